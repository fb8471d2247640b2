"""A painter that lays its pictures out on canvases, which tests and benchmarks can look into."""

from abc import abstractmethod
from collections.abc import Sequence

from chasqui.render.art.canvas import Canvas
from chasqui.render.art.encode import encode
from chasqui.render.contract import Painter, Picture, Scene
from engine.contract import V


class CanvasPainter(Painter[V]):
    @abstractmethod
    def draw_board(self, scene: Scene[V]) -> Canvas: ...

    @abstractmethod
    def draw_closeup(self, scene: Scene[V], seat: int) -> Canvas: ...

    @abstractmethod
    def draw_result(self, scene: Scene[V], history: Sequence[V]) -> Canvas: ...

    def board(self, scene: Scene[V]) -> Picture:
        return encode(self.draw_board(scene).image)

    def closeup(self, scene: Scene[V], seat: int) -> Picture:
        return encode(self.draw_closeup(scene, seat).image)

    def result(self, scene: Scene[V], history: Sequence[V]) -> Picture:
        return encode(self.draw_result(scene, history).image)
