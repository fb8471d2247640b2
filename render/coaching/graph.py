"""Each player's chance of winning, move by move."""

import math
from collections.abc import Sequence

from engine.reviews import Review
from render.art.canvas import WIDTH, Box, Canvas
from render.art.colour import INK, MUTED, WHITE, darker
from render.art.names import seat_name
from render.art.pen import Pen
from render.art.seats import SEATS, seat_emblem
from render.art.shapes import circle
from render.art.sheets import sheet
from render.coaching.words import percent
from render.i18n.catalogue import translator

_HEIGHT = 860
_PLOT = Box(140, 160, 1150, 640)
_FLAG = 26


def chances(review: Review, names: Sequence[str], language: str) -> Canvas:
    tr, canvas, pen = translator(language), sheet(_HEIGHT), Pen(WIDTH, _HEIGHT)
    last = max(1, review.moments[-1].number)

    def at(number: int, chance: float) -> tuple[float, float]:
        return _PLOT.left + _PLOT.width * number / last, _PLOT.bottom - _PLOT.height * chance

    canvas.text(tr("Chance of winning, move by move"), WIDTH / 2, 48, 48, heavy=True, room=1120)
    for chance in (0, 0.25, 0.5, 0.75, 1):
        pen.line([at(0, chance), at(last, chance)], "#7a655240", 2)
        canvas.text(percent(tr, chance), _PLOT.left - 14, at(0, chance)[1], colour=MUTED, align="right")
    for number in range(0, last + 1, 10 * math.ceil(last / 80)):
        canvas.text(str(number), at(number, 0)[0], _PLOT.bottom + 40, colour=MUTED)
    turns = [at(review.moments[index].number, 0)[0] for index in review.turning_points()]
    # Flags that would touch move apart, towards the left, where there is room.
    flags = [min(x - 2.3 * _FLAG * n for n, x in enumerate(turns[first:])) for first in range(len(turns))]
    for x, flag in zip(turns, flags, strict=True):
        pen.line([(flag, _PLOT.top - 44), (x, _PLOT.top - 8), (x, _PLOT.bottom)], "#33231c90", 3)
        pen.shape(circle(flag, _PLOT.top - 44, _FLAG), INK)
    for seat in sorted(range(len(names)), key=review.moments[-1].chances.__getitem__):
        line = [at(moment.number, moment.chances[seat]) for moment in review.moments]
        pen.line(line, darker(SEATS[seat].colour, 0.55), 10)
        pen.line(line, SEATS[seat].colour, 6)
    canvas.decorate(pen.image, WIDTH / 2, _HEIGHT / 2)
    for number, flag in enumerate(flags, 1):
        canvas.text(str(number), flag, _PLOT.top - 44, 36, WHITE, heavy=True)
    for seat in range(len(names)):
        # Each line carries its shape where it stands furthest from the others, so colour is not needed.
        clearest = max(
            review.moments[len(review.moments) // 8 : len(review.moments) * 7 // 8 + 1],
            key=lambda each: min(
                abs(each.chances[seat] - c) for s, c in enumerate(each.chances) if s != seat
            ),
        )
        canvas.decorate(seat_emblem(seat, 52), *at(clearest.number, clearest.chances[seat]))
        x, y = 70 + seat % 3 * 380, 748 + seat // 3 * 66
        canvas.piece(seat_emblem(seat, 60), x, y, f"seat {seat}")
        canvas.text(seat_name(names, seat, tr, 300), x + 40, y, 38, align="left", room=300)
    return canvas
