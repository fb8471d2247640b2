"""The game's three pictures."""

from collections.abc import Sequence

from chasqui.render.art.canvas import TALLEST, WIDTH, Canvas
from chasqui.render.art.painter import CanvasPainter
from chasqui.render.art.pen import backdrop
from chasqui.render.contract import Scene
from chasqui.render.machu_picchu.art import closeup, landscape, ledger, result
from chasqui.render.machu_picchu.art.city import draw_city
from chasqui.render.machu_picchu.art.sky import draw_sky
from engine.machu_picchu.state import View


class MachuPainter(CanvasPainter[View]):
    def draw_board(self, scene: Scene[View]) -> Canvas:
        land = backdrop(landscape.land, WIDTH, TALLEST)
        canvas = Canvas(land.crop((0, 0, WIDTH, ledger.bottom(scene.view.board.players))))
        draw_sky(canvas, scene)
        draw_city(canvas, scene)
        ledger.draw_ledger(canvas, scene)
        return canvas

    def draw_closeup(self, scene: Scene[View], seat: int) -> Canvas:
        return closeup.draw_closeup(scene, seat)

    def draw_result(self, scene: Scene[View], history: Sequence[View]) -> Canvas:
        return result.draw_result(scene, history)


PAINTER = MachuPainter()
