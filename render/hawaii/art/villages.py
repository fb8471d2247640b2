"""A realm's villages as rows that grow towards the tikis: small on the board, large in the close-up."""

from collections.abc import Collection
from dataclasses import dataclass

from engine.hawaii.edition import Edition
from engine.hawaii.realm import counts, length_needed, village_length
from engine.hawaii.state import Realm
from render.hawaii.art.icons import icon
from render.hawaii.art.parts import mark_last
from render.kit.canvas import Canvas, Item
from render.kit.colour import INK, WHITE, fade
from render.kit.pen import Pen, panel
from render.kit.shapes import circle, rect

Spot = tuple[int, int]
"""A village and a place in it, both from 1."""


@dataclass(frozen=True)
class Grid:
    """Column 0 is the kahunas', and row 0 the tikis'."""

    left: float
    top: float
    cell: int
    pitch: float
    rows: int

    def x(self, column: float) -> float:
        return self.left + (column + 0.5) * self.cell

    def y(self, row: int) -> float:
        return self.top + self.cell / 2 + row * self.pitch


def columns_for(edition: Edition, realm: Realm) -> int:
    return 1 + max(*edition.lengths_needed, *(village_length(edition, village) for village in realm.villages))


def _plot(pen: Pen, width: int, height: int, level: int) -> None:
    """The ground under a tile. At level 2 it is gold, with a dark edge and two studs."""
    line = max(1.0, height / 36)
    outline = rect(line, line, width - line, height - line, height / 6)
    if level == 0:
        pen.shape(outline, "#ffffff38", "#3a5a2048", line)
    elif level == 1:
        pen.shape(outline, fade("#fffaea", "#f6e2b0"), "#b08f52", line)
    else:
        pen.shape(outline, fade("#ffe873", "#ffb62e"), "#8f3f10", line * 1.5)
        for stud in (0.14, 0.28):
            pen.shape(circle(height * stud, height * 0.15, height * 0.055), "#8f3f10")


def _finish(pen: Pen, width: int, height: int) -> None:
    """The line that a village must cross."""
    pen.shape(rect(0, 0, width, height, width / 2), INK)
    for y in range(width, height - 2 * width, 4 * width):
        pen.shape(rect(width * 0.2, y, width * 0.8, y + 2 * width), WHITE)


def draw_villages(
    canvas: Canvas, edition: Edition, realm: Realm, grid: Grid, new: Collection[Spot], on: Item | None = None
) -> None:
    cell, needed = grid.cell, length_needed(edition, realm)
    height = round(grid.pitch * grid.rows - grid.pitch + cell)
    line = panel(_finish, max(3, cell // 14), height)
    for column in set(edition.lengths_needed[: realm.tikis + 1]):
        canvas.piece(icon("tiki", cell), grid.x(column), grid.y(1) - cell - 1, "tiki", on=on)
    for row in range(1, grid.rows + 1):
        y = grid.y(row)
        if row <= realm.kahunas:
            canvas.piece(icon("kahuna", cell), grid.x(0), y, f"kahuna {row}", on=on)
        village = realm.villages[row - 1] if row <= len(realm.villages) else ()
        for column in range(village_length(edition, village) + 1, needed + 1):
            canvas.decorate(panel(_plot, cell, cell, 0), grid.x(column), y)
        column = 1
        for tile, level in village:
            span = village_length(edition, ((tile, level),))
            x = grid.x(column + (span - 1) / 2)
            plot = canvas.piece(panel(_plot, cell * span, cell, level), x, y, f"{tile} {level}", on=on)
            canvas.piece(icon(tile, round(cell * 0.92)), x, y, tile, over=plot)
            column += span
        if village and counts(edition, realm, village):
            size = max(22, round(cell * 0.4))
            x = grid.x(column - 0.5) - size * 0.3
            canvas.highlight(icon("tick", size), x, y + (cell - size) / 2, f"village {row} counts")
    canvas.decorate(line, grid.x(needed - 0.5), (grid.y(1) + grid.y(grid.rows)) / 2)
    for row, place in new:
        village = realm.villages[row - 1]
        before, after = (village_length(edition, village[:end]) for end in (place - 1, place))
        x, size = grid.x((before + after + 1) / 2), (cell * (after - before), cell)
        mark_last(canvas, f"village {row} tile {place}", x, grid.y(row), size, cell // 5)
