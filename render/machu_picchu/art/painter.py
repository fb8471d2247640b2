"""The game's three pictures."""

from collections.abc import Sequence

from engine.machu_picchu.state import MachuView
from render.contract import Scene
from render.kit.canvas import TALLEST, WIDTH, Canvas
from render.kit.painter import CanvasPainter
from render.kit.pen import backdrop
from render.machu_picchu.art import closeup, landscape, ledger, result
from render.machu_picchu.art.city import draw_city
from render.machu_picchu.art.sky import draw_sky


class MachuPainter(CanvasPainter[MachuView]):
    def draw_board(self, scene: Scene[MachuView]) -> Canvas:
        land = backdrop(landscape.land, WIDTH, TALLEST)
        canvas = Canvas(land.crop((0, 0, WIDTH, ledger.bottom(scene.view.board.players))))
        draw_sky(canvas, scene)
        draw_city(canvas, scene)
        ledger.draw_ledger(canvas, scene)
        return canvas

    def draw_closeup(self, scene: Scene[MachuView], seat: int) -> Canvas:
        return closeup.draw_closeup(scene, seat)

    def draw_result(self, scene: Scene[MachuView], history: Sequence[MachuView]) -> Canvas:
        return result.draw_result(scene, history)


PAINTER = MachuPainter()
