"""The game's three pictures."""

from collections.abc import Mapping, Sequence

from PIL import Image

from chasqui.render.art.canvas import Canvas
from chasqui.render.art.painter import CanvasPainter
from chasqui.render.contract import Scene
from chasqui.render.i18n.catalogue import Translator
from chasqui.render.machu_picchu.art import board, closeup, result, topics
from engine.machu_picchu.edition import Edition
from engine.machu_picchu.state import View


class MachuPainter(CanvasPainter[View]):
    def draw_board(self, scene: Scene[View]) -> Canvas:
        return board.draw_board(scene)

    def draw_closeup(self, scene: Scene[View], seat: int) -> Canvas:
        return closeup.draw_closeup(scene, seat)

    def draw_result(self, scene: Scene[View], history: Sequence[View]) -> Canvas:
        return result.draw_result(scene, history)

    def draw_topic(self, key: str, edition: Edition, tr: Translator) -> Canvas | None:
        return topics.draw_topic(key, edition, tr)

    def draw_icons(self, size: int) -> Mapping[str, Image.Image]:
        return topics.icons(size)


PAINTER = MachuPainter()
