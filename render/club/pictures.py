"""Each picture is a function of plain values, so that a worker process can draw it."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from render.art.canvas import WIDTH, Box, Canvas
from render.art.colour import GOLD, INK, MUTED, PAPER, WHITE, darker, fade, lit
from render.art.encode import encode
from render.art.names import readable
from render.art.pen import Pen, backdrop, sprite
from render.art.plates import plate
from render.art.result import crown
from render.art.shapes import circle, rect, star
from render.contract import Picture

MEDALS = (GOLD, "#cfd8de", "#dc9a5c")
_LINE = "#1d7f8c"
_ROW = 72


class Row(NamedTuple):
    rank: int
    name: str
    figures: Sequence[str]
    marked: bool = False


def _evening(pen: Pen, width: int, height: int) -> None:
    pen.shape(rect(0, 0, width, height), fade("#16394f", "#1f6b78", "#e9a95c"))
    for index in range(26):
        pen.shape(star(index * 457 % width, 14 + index * 97 % 230, 7, 3, 4), "#fff6cf70")
    for lift, colour in ((230, "#2c5a6388"), (130, "#24474fcc")):
        ridge = [
            (x, height - lift * (0.55 + 0.45 * math.sin(x * 0.9 + lift))) for x in range(0, width + 1, 150)
        ]
        pen.shape([(0, height), *ridge, (width, height)], colour)


def _canvas(title: str, height: int) -> Canvas:
    canvas = Canvas(backdrop(_evening, height))
    canvas.label(title, WIDTH / 2, 60, 60, room=1120)
    return canvas


def _medal(pen: Pen, rank: int) -> None:
    pen.shape(circle(50, 50, 44), lit(MEDALS[rank - 1]), darker(MEDALS[rank - 1], 0.5), 5)


def table(title: str, headings: Sequence[str], rows: Sequence[Row]) -> Canvas:
    canvas = _canvas(title, 220 + _ROW * max(4, len(rows)))
    columns = [1140 - 190 * index for index in reversed(range(len(headings)))]
    for heading, x in zip(headings, columns, strict=True):
        canvas.text(heading, x, 144, colour=WHITE, align="right", room=180, halo=INK)
    for index, row in enumerate(rows):
        y = 212 + index * _ROW
        ground = (
            plate(1140, _ROW - 8, fade("#fff6cf", "#ffdc73"), "#c9521a", line=6)
            if row.marked
            else plate(1140, _ROW - 8)
        )
        line = canvas.piece(ground, WIDTH / 2, y, "marked row" if row.marked else "row")
        if row.rank <= len(MEDALS):
            canvas.decorate(sprite(_medal, 58, row.rank), 96, y)
        canvas.text(str(row.rank), 96, y, 36, heavy=True, room=104, on=line)
        name = readable(row.name) or "?"
        canvas.text(name, 164, y - 2, 40, align="left", heavy=row.marked, room=columns[0] - 320, on=line)
        for number, (figure, x) in enumerate(zip(row.figures, columns, strict=True)):
            canvas.text(
                figure, x, y, 40, MUTED if number else INK, align="right", heavy=not number, room=150, on=line
            )
    return canvas


def graph(title: str, axis: str, ratings: Sequence[int]) -> Canvas:
    """The first rating is the one before any game."""
    canvas = _canvas(title, 720)
    card = canvas.piece(plate(1140, 570, PAPER), WIDTH / 2, 405, "graph")
    plot = Box(160, 190, 1090, 570)
    step = next(
        each for each in (10, 25, 50, 100, 250, 500, 10**6) if (max(ratings) - min(ratings)) / each <= 4
    )
    low, high = min(ratings) // step * step, (max(ratings) // step + 1) * step
    games = max(1, len(ratings) - 1)

    def at(game: int, rating: float) -> tuple[float, float]:
        return plot.left + plot.width * game / games, plot.bottom - plot.height * (rating - low) / (
            high - low
        )

    pen, line = Pen(WIDTH, 720), [at(game, rating) for game, rating in enumerate(ratings)]
    for rating in range(low, high + 1, step):
        pen.line([at(0, rating), at(games, rating)], "#7a655240", 2)
        canvas.text(str(rating), plot.left - 18, at(0, rating)[1], colour=MUTED, align="right", on=card)
    for game in range(0, games + 1, math.ceil(games / 8)):
        canvas.text(str(game), at(game, low)[0], plot.bottom + 36, colour=MUTED, on=card)
    pen.shape([at(0, low), *line, at(games, low)], fade(f"{_LINE}60", f"{_LINE}08"))
    pen.line(line, _LINE, 8)
    for x, y in line if games <= 30 else line[-1:]:
        pen.shape(circle(x, y, 10), WHITE, _LINE, 6)
    canvas.decorate(pen.image, WIDTH / 2, 360)
    canvas.text(axis, plot.x, plot.bottom + 84, colour=MUTED, room=900, on=card)
    canvas.text(str(ratings[-1]), line[-1][0], line[-1][1] - 40, 44, _LINE, heavy=True, halo=PAPER, on=card)
    return canvas


def podium(title: str, subtitle: str, rows: Sequence[Row]) -> Canvas:
    canvas = _canvas(title, 760)
    canvas.text(subtitle, WIDTH / 2, 132, 40, WHITE, room=1100, halo=INK)
    for row, x, height in zip(rows, (600, 220, 980), (360, 270, 200), strict=False):
        colour, top = MEDALS[row.rank - 1], 730 - height
        block = canvas.piece(
            plate(364, height, lit(colour), darker(colour, 0.5), line=5), x, top + height / 2, "step"
        )
        canvas.text(str(row.rank), x, top + 70, 110, heavy=True, on=block)
        canvas.text(row.figures[0], x, top + 160, 40, room=330, on=block)
        canvas.label(readable(row.name) or "?", x, top - 46, 56, room=360)
        if row.rank == 1:
            canvas.piece(sprite(crown, 120), x, top - 140, "crown")
    return canvas


def drawn(draw: Callable[..., Canvas], *values: object) -> Picture:
    return encode(draw(*values).image)
