"""A painter that lays its pictures out on canvases, which tests and benchmarks can look into."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import Any

from PIL import Image

from engine.contract import V
from render.art.canvas import Canvas
from render.art.encode import encode
from render.art.highlights import point_at
from render.contract import Painter, Picture, Scene
from render.i18n.catalogue import Translator

ICON = 128


def _square_png(image: Image.Image) -> bytes:
    square, file = Image.new("RGBA", (ICON, ICON)), BytesIO()
    square.paste(image, ((ICON - image.width) // 2, (ICON - image.height) // 2))
    square.save(file, "PNG")
    return file.getvalue()


class CanvasPainter(Painter[V]):
    @abstractmethod
    def draw_board(self, scene: Scene[V]) -> Canvas: ...

    @abstractmethod
    def draw_closeup(self, scene: Scene[V], seat: int) -> Canvas: ...

    @abstractmethod
    def draw_result(self, scene: Scene[V], history: Sequence[V]) -> Canvas: ...

    def draw_topic(self, key: str, edition: Any, tr: Translator) -> Canvas | None:
        return None

    def draw_icons(self, size: int) -> Mapping[str, Image.Image]:
        return {}

    def parts_in_focus(self, scene: Scene[V]) -> Sequence[str]:
        """The names of the canvas's parts that the draft's next step is about. With none, all of it is."""
        return ()

    def draw_focus(self, scene: Scene[V]) -> Image.Image:
        parts = () if scene.draft else scene.spotlight
        return self.draw_spotlit(scene).strips(parts or self.parts_in_focus(scene))

    def focus(self, scene: Scene[V]) -> Picture:
        return encode(self.draw_focus(scene))

    def draw_spotlit(self, scene: Scene[V]) -> Canvas:
        canvas = self.draw_board(scene)
        point_at(canvas, scene.spotlight)
        return canvas

    def board(self, scene: Scene[V]) -> Picture:
        return encode(self.draw_spotlit(scene).image)

    def leaves(self, scene: Scene[V]) -> Sequence[Picture]:
        return [encode(leaf) for leaf in self.draw_spotlit(scene).leaves()]

    def closeup(self, scene: Scene[V], seat: int) -> Picture:
        return encode(self.draw_closeup(scene, seat).image)

    def result(self, scene: Scene[V], history: Sequence[V]) -> Picture:
        return encode(self.draw_result(scene, history).image)

    def topic(self, key: str, edition: Any, tr: Translator) -> Picture | None:
        canvas = self.draw_topic(key, edition, tr)
        return encode(canvas.image) if canvas else None

    def icons(self) -> Mapping[str, bytes]:
        return {name: _square_png(image) for name, image in self.draw_icons(ICON).items()}
