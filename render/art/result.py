"""The picture of a finished game: each score by source, and how the race went. Each game dresses it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image

from chasqui.render.art.canvas import TALLEST, WIDTH, Box, Canvas, Item
from chasqui.render.art.colour import GOLD, INK, MUTED, PAPER, WHITE, darker, fade, lit, mix
from chasqui.render.art.names import seat_name
from chasqui.render.art.pen import Drawing, Pen, backdrop, sprite
from chasqui.render.art.plates import plate
from chasqui.render.art.seats import SEATS, seat_mark
from chasqui.render.art.shapes import circle, rect
from chasqui.render.art.text import SMALLEST, width_of
from chasqui.render.i18n.catalogue import Translator

_INNER = WIDTH - 60
_ROW = 124


class Source(NamedTuple):
    label: str
    icon: Image.Image
    """About 48 px square."""
    colour: str
    points: Sequence[int]
    """By seat."""


@dataclass(frozen=True)
class Outcome:
    scenery: Drawing
    """The backdrop. Its top 220 px show, behind white lettering."""
    subtitle: str
    winners: Sequence[int]
    scores: Sequence[int]
    sources: Sequence[Source]
    """At most nine."""
    race_title: str
    race: Sequence[Sequence[float]]
    """Everyone's standing, by seat, at each moment. It may be negative."""
    stages: Sequence[tuple[int, str]]
    """The moment at which each round or day begins, and its short label."""
    notes: Sequence[str] = ()
    """A few words beside each seat's score."""
    places: Sequence[int] = ()
    """By seat, where the rules break ties below the first."""


def crown(pen: Pen) -> None:
    pen.shape("M16 82 L8 30 L32 52 L50 20 L68 52 L92 30 L84 82", lit(GOLD), INK, 5)
    for x, y in ((10, 28), (50, 17), (90, 28)):
        pen.shape(circle(x, y, 7), "#fff1b8", INK, 4)
    pen.line("M22 70 H78", darker(GOLD), 4)


def headline(outcome: Outcome, names: Sequence[str], tr: Translator) -> str:
    if len(outcome.winners) != 1:
        return tr("A shared victory!")
    return tr("{name} wins!", name=names[outcome.winners[0]])


def score_bar(outcome: Outcome, seat: int, width: int) -> Image.Image:
    parts = [(max(0, source.points[seat]), source.colour) for source in outcome.sources]
    best = max(sum(max(0, s.points[i]) for s in outcome.sources) for i in range(len(outcome.scores)))
    unit, x = width / max(1, best), 0.0
    pen = Pen(width, 18)
    pen.shape(rect(0, 0, width, 18, 9), "#5a3c1418")
    with pen.inside(rect(0, 0, unit * sum(points for points, _ in parts), 18, 9)):
        for points, colour in parts:
            if points:
                pen.shape(rect(x, 0, x + max(1, points * unit - 2), 18), colour)
            x += points * unit
    return pen.image


def _row(canvas: Canvas, outcome: Outcome, seat: int, name: str, y: float) -> None:
    won = seat in outcome.winners
    ground = (
        plate(_INNER, _ROW - 8, fade("#fff6cf", "#ffe391"), "#c98a12") if won else plate(_INNER, _ROW - 8)
    )
    row = canvas.piece(ground, WIDTH / 2, y, "standing")
    canvas.piece(seat_mark(seat, 76), 84, y, f"seat {seat}", on=row)
    canvas.text(str(outcome.scores[seat]), 1096, y, 66, heavy=True, room=126, on=row)
    note = outcome.notes[seat] if outcome.notes else ""
    end = canvas.text(note, 1014, y - 30, colour=MUTED, align="right", room=440, on=row).box.left
    label = canvas.text(name, 138, y - 30, 35, align="left", heavy=True, room=end - 210, on=row)
    if won:
        canvas.piece(sprite(crown, 44), label.box.right + 32, y - 33, "crown", on=row)
    canvas.piece(score_bar(outcome, seat, 876), 576, y, "bar", on=row)
    step = min(146, 890 / max(1, len(outcome.sources)))
    for index, source in enumerate(outcome.sources):
        x, points = 138 + index * step, source.points[seat]
        canvas.piece(source.icon, x + 22, y + 33, source.label, on=row)
        colour = INK if points else mix(MUTED, PAPER, 0.35)
        canvas.text(str(points), x + 49, y + 33, colour=colour, align="left", on=row)


def _legend(canvas: Canvas, sources: Sequence[Source], top: float) -> float:
    widest = max((width_of(source.label, SMALLEST) for source in sources), default=0)
    columns = 4 if widest < 185 else 3
    height = math.ceil(len(sources) / columns) * 50 + 16
    card = canvas.piece(plate(_INNER, height), WIDTH / 2, top + height / 2, "legend")
    step = (_INNER - 24) / columns
    for index, source in enumerate(sources):
        x, y = 48 + index % columns * step, top + 33 + index // columns * 50
        canvas.decorate(plate(14, 34, source.colour, radius=7), x + 7, y)
        canvas.piece(source.icon, x + 46, y, source.label, on=card)
        canvas.text(source.label, x + 78, y, align="left", room=step - 84, on=card)
    return top + height


def _spread(wanted: Sequence[float], gap: float, bottom: float) -> list[float]:
    """Heights near those wanted, which are in order, but a gap apart and above the bottom."""
    placed: list[float] = []
    for y in wanted:
        placed.append(max(y, placed[-1] + gap) if placed else y)
    return [min(y, bottom - gap * (len(placed) - 1 - index)) for index, y in enumerate(placed)]


def draw_race(canvas: Canvas, outcome: Outcome, card: Item) -> None:
    race = outcome.race if len(outcome.race) > 1 else [*(outcome.race or [[0] * len(outcome.scores)])] * 2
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

    canvas.text(outcome.race_title, 56, card.box.top + 34, 36, align="left", heavy=True, room=1080, on=card)
    with pen.at(0, -card.box.top):
        starts = [across(moment) for moment, _ in outcome.stages]
        for index, (left, right) in enumerate(zip(starts, [*starts[1:], plot.right], strict=False)):
            pen.shape(rect(left, plot.top, right, plot.bottom), "#c8964624" if index % 2 else "#c896460e")
            if width_of(label := outcome.stages[index][1], SMALLEST) + 6 <= right - left:
                canvas.text(label, (left + right) / 2, plot.bottom + 30, colour=MUTED, on=card)
        for value in range(math.ceil(lowest / step) * step, int(highest) + 1, step):
            pen.line([(plot.left, up(value)), (plot.right, up(value))], "#7a655240" if value else MUTED, 2)
            canvas.text(
                str(value).replace("-", "−"), plot.left - 10, up(value), colour=MUTED, align="right", on=card
            )
        ranked = sorted(range(len(outcome.scores)), key=lambda seat: -race[-1][seat])
        for seat in reversed(ranked):
            line = [(across(index), up(moment[seat])) for index, moment in enumerate(race)]
            pen.line(line, darker(SEATS[seat].colour, 0.55), 10)
            pen.line(line, SEATS[seat].colour, 6)
    canvas.decorate(pen.image, WIDTH / 2, card.box.y)
    for seat, y in zip(ranked, _spread([up(race[-1][s]) for s in ranked], 44, plot.bottom + 20), strict=True):
        canvas.piece(seat_mark(seat, 44), plot.right + 36, y, f"seat {seat}", on=card)


def draw_result(outcome: Outcome, names: Sequence[str], tr: Translator) -> Canvas:
    canvas = Canvas(backdrop(outcome.scenery, WIDTH, TALLEST))
    seats = range(len(outcome.scores))
    shown = [seat_name(names, seat, tr, 680) for seat in seats]
    canvas.text(headline(outcome, shown, tr), WIDTH / 2, 82, 84, WHITE, room=1100, heavy=True, halo=INK)
    canvas.text(outcome.subtitle, WIDTH / 2, 166, 40, WHITE, room=1100, halo=INK)
    places = outcome.places or [int(seat not in outcome.winners) for seat in seats]
    top = 222 if len(seats) > 3 else 300
    for seat in sorted(seats, key=lambda seat: (places[seat], -outcome.scores[seat])):
        _row(canvas, outcome, seat, shown[seat], top + _ROW / 2)
        top += _ROW
    bottom = _legend(canvas, outcome.sources, top + 6) + 12
    height = round(TALLEST - 26 - bottom) // 2 * 2
    draw_race(canvas, outcome, canvas.piece(plate(_INNER, height), WIDTH / 2, bottom + height / 2, "race"))
    return canvas
