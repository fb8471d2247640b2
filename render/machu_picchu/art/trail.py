"""The Inca trail and its runners."""

from collections.abc import Sequence

from PIL import ImageDraw

from engine.machu_picchu.rules import queries
from engine.machu_picchu.state import Board
from render.art.canvas import PIECE, WIDTH, Box, Canvas
from render.art.colour import INK, WHITE, fade
from render.art.pen import Pen, fitted, sprite
from render.art.seats import draw_emblem
from render.art.shapes import ellipse
from render.art.text import width_of
from render.machu_picchu.art import landscape, tokens

_APART = PIECE + 1


def _paving(pen: Pen, taken: bool) -> None:
    pen.shape(ellipse(50, 57, 45, 36), "#6b5d48")
    pen.shape(
        ellipse(50, 49, 45, 36), fade("#fff6c0", "#ffd23c") if taken else fade("#fffaf0", "#dccfb4"), INK, 4
    )


def _side_by_side(wanted: Sequence[float]) -> list[float]:
    """Places near those wanted, which are in order: runners that would touch stand in a row."""
    rows: list[list[float]] = []

    def start(row: list[float]) -> float:
        length = (len(row) - 1) * _APART
        return min(max(36, sum(row) / len(row) - length / 2), WIDTH - 110 - length)

    for x in wanted:
        rows.append([x])
        while len(rows) > 1 and start(rows[-2]) + len(rows[-2]) * _APART > start(rows[-1]):
            rows[-2:] = [rows[-2] + rows[-1]]
    return [start(row) + index * _APART for row in rows for index in range(len(row))]


def draw_trail(
    canvas: Canvas, board: Board, runners: Sequence[int], climbers: Sequence[int] = (), lift: int = 0
) -> None:
    """`lift` is how much of the landscape's top the picture leaves out."""
    summit = board.edition.trail.summit

    def point(space: int) -> tuple[float, float]:
        x, y = landscape.trail_point(space / summit)
        return x, y - lift

    spaces = {seat: queries.space(board, seat) for seat in runners}
    for space in range(summit):
        canvas.decorate(sprite(_paving, min(40, 900 // summit), False), *point(space))
    numbered: list[float] = []
    for space in dict.fromkeys([*spaces.values(), summit, *range(0, summit, 5)]):
        x, y = point(space)
        if all(abs(x - other) > width_of("20", 33, True) + 6 for other in numbered):
            numbered.append(x)
            canvas.decorate(sprite(_paving, 60, space in spaces.values()), x, y)
            canvas.text(str(space), x, y - 1, heavy=True)
    x, y = point(summit)
    canvas.piece(fitted(tokens.card_back, 66), x + 60, y - 12, "summit")
    canvas.parts["trail"] = Box(6, y - 50, WIDTH - 6, point(0)[1] + 30)

    order = sorted(runners, key=spaces.__getitem__)
    stones = [point(spaces[seat]) for seat in order]
    across = _side_by_side([x for x, _ in stones])
    spots = [(x, landscape.trail_point(min(1, (x - 4) / 1060))[1] - lift - 54) for x in across]
    for seat, spot, (x, y) in zip(order, spots, stones, strict=True):
        if seat in climbers:
            canvas.highlight(sprite(tokens.glow, 112, "#fffbe0"), *spot, "climbed")
        # A runner who had to step aside is tied to his stone.
        ImageDraw.Draw(canvas.image).line([(spot[0], spot[1] + 16), (x, y - 20)], WHITE, 5)
    for seat, spot in zip(order, spots, strict=True):
        canvas.piece(fitted(draw_emblem, PIECE, seat), *spot, f"runner {seat}")
