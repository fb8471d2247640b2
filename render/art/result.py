"""What the pictures of finished games share: the winner's crown, a score as a bar, and the race."""

import math
from collections.abc import Sequence
from itertools import pairwise

from PIL import Image

from render.art.canvas import WIDTH, Box, Canvas
from render.art.colour import GOLD, INK, MUTED, darker, fade, lit
from render.art.names import seat_name
from render.art.pen import Pen
from render.art.plates import plate
from render.art.seats import SEATS, seat_emblem
from render.art.shapes import circle, rect
from render.art.text import SMALLEST, width_of
from render.i18n.catalogue import Translator

INNER = WIDTH - 60


def crown(pen: Pen) -> None:
    pen.shape("M16 82 L8 30 L32 52 L50 20 L68 52 L92 30 L84 82", lit(GOLD), INK, 5)
    for x, y in ((10, 28), (50, 17), (90, 28)):
        pen.shape(circle(x, y, 7), "#fff1b8", INK, 4)
    pen.line("M22 70 H78", darker(GOLD), 4)


def headline(tr: Translator, names: Sequence[str], winners: Sequence[int]) -> str:
    if len(winners) != 1:
        return tr("A shared victory!")
    return tr("{name} wins!", name=seat_name(names, winners[0], tr, 680))


def standing_plate(height: int, won: bool) -> Image.Image:
    return plate(INNER, height, fade("#fff6cf", "#ffe391"), "#c98a12") if won else plate(INNER, height)


def score_bar(shares: Sequence[tuple[str, int]], best: int, width: int) -> Image.Image:
    """A stretch of each colour for its points. The best score would fill the width."""
    unit, x = width / max(1, best), 0.0
    pen = Pen(width, 18)
    pen.shape(rect(0, 0, width, 18, 9), "#5a3c1418")
    with pen.inside(rect(0, 0, unit * sum(points for _, points in shares), 18, 9)):
        for colour, points in shares:
            if points:
                pen.shape(rect(x, 0, x + max(1, points * unit - 2), 18), colour)
            x += points * unit
    return pen.image


def _spread(wanted: Sequence[float], gap: float, bottom: float) -> list[float]:
    """Heights near those wanted, which are in order, but a gap apart and above the bottom."""
    placed: list[float] = []
    for y in wanted:
        placed.append(max(y, placed[-1] + gap) if placed else y)
    return [min(y, bottom - gap * (len(placed) - 1 - index)) for index, y in enumerate(placed)]


def draw_race(
    canvas: Canvas,
    title: str,
    race: Sequence[Sequence[float]],
    stages: Sequence[int],
    top: float,
    height: int,
) -> None:
    """For each moment, `race` has everyone's standing by seat, and `stages` the round or day."""
    card = canvas.piece(plate(INNER, height), WIDTH / 2, top + height / 2, "race")
    race = race if len(race) > 1 else [race[0], race[0]]
    plot = Box(126, card.box.top + 78, 1090, card.box.bottom - 56)
    highest = max(1, *(max(moment) for moment in race))
    lowest = min(0, *(min(moment) for moment in race))
    rough = (highest - lowest) / max(2, plot.height // 48)
    unit = 10 ** max(0, math.floor(math.log10(rough)))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= rough)
    pen = Pen(WIDTH, round(card.box.height))

    def across(moment: float) -> float:
        return plot.left + plot.width * moment / (len(race) - 1)

    def up(value: float) -> float:
        return plot.bottom - plot.height * (value - lowest) / (highest - lowest)

    canvas.text(title, 56, card.box.top + 34, 36, align="left", heavy=True, room=1080, on=card)
    with pen.at(0, -card.box.top):
        starts = {str(stage): across(stages.index(stage)) for stage in stages}
        spans = pairwise([*starts.values(), plot.right])
        for index, (label, (left, right)) in enumerate(zip(starts, spans, strict=True)):
            pen.shape(rect(left, plot.top, right, plot.bottom), "#c8964624" if index % 2 else "#c896460e")
            if width_of(label, SMALLEST) + 6 <= right - left:
                canvas.text(label, (left + right) / 2, plot.bottom + 30, colour=MUTED, on=card)
        for value in range(math.ceil(lowest / step) * step, int(highest) + 1, step):
            pen.line([(plot.left, up(value)), (plot.right, up(value))], "#7a655240" if value else MUTED, 2)
            canvas.text(
                str(value).replace("-", "−"), plot.left - 10, up(value), colour=MUTED, align="right", on=card
            )
        ranked = sorted(range(len(race[-1])), key=lambda seat: -race[-1][seat])
        for seat in reversed(ranked):
            line = [(across(index), up(moment[seat])) for index, moment in enumerate(race)]
            pen.line(line, darker(SEATS[seat].colour, 0.55), 10)
            pen.line(line, SEATS[seat].colour, 6)
    canvas.decorate(pen.image, WIDTH / 2, card.box.y)
    for seat, y in zip(ranked, _spread([up(race[-1][s]) for s in ranked], 44, plot.bottom + 20), strict=True):
        canvas.piece(seat_emblem(seat, 44), plot.right + 36, y, f"seat {seat}", on=card)
