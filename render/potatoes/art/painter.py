"""One picture serves as the board, a close-up and the result: a row of sacks for the path and each seat."""

from collections.abc import Sequence

from PIL import Image

from engine.potatoes.state import View
from render.art.canvas import WIDTH, Canvas
from render.art.colour import INK, PAPER, lit
from render.art.painter import CanvasPainter
from render.art.pen import Pen, sprite
from render.art.seats import seat_emblem
from render.contract import Scene

_ROW = 190


def _sack(pen: Pen) -> None:
    pen.shape("M34 8 L66 8 L58 24 C96 44 100 94 50 94 C0 94 4 44 42 24 Z", lit("#d9b06a"), INK, 4)


def _draw_row(canvas: Canvas, top: float, title: str, sacks: Sequence[int]) -> None:
    canvas.text(title, 110, top + 40, 44, align="left", room=1000)
    for index, potatoes in enumerate(sacks):
        x = 80 + index * min(100, 1080 / len(sacks))
        sack = canvas.piece(sprite(_sack, 90), x, top + 125, "sack")
        canvas.text(str(potatoes), x, top + 135, 40, on=sack)


class PotatoesPainter(CanvasPainter[View]):
    def draw_board(self, scene: Scene[View]) -> Canvas:
        board = scene.view.board
        canvas = Canvas(Image.new("RGB", (WIDTH, _ROW * (board.players + 1)), PAPER))
        _draw_row(canvas, 0, scene.tr("On the path"), board.path)
        for seat, basket in enumerate(board.baskets):
            top = _ROW * (seat + 1)
            canvas.piece(seat_emblem(seat, 60), 65, top + 40, f"seat {seat}")
            _draw_row(canvas, top, f"{scene.names[seat]}: {sum(basket)}", basket)
        return canvas

    def draw_closeup(self, scene: Scene[View], seat: int) -> Canvas:
        return self.draw_board(scene)

    def draw_result(self, scene: Scene[View], history: Sequence[View]) -> Canvas:
        return self.draw_board(scene)


PAINTER = PotatoesPainter()
