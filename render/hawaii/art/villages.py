"""A realm's villages as lanes that grow towards the tikis: small on the board, large in the close-up."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from chasqui.render.art.canvas import Box, Canvas, Item
from chasqui.render.art.colour import INK, WHITE, fade
from chasqui.render.art.pen import Pen, panel
from chasqui.render.art.shapes import circle, ellipse, rect
from chasqui.render.hawaii.art import buildings
from chasqui.render.hawaii.art.icons import icon
from chasqui.render.hawaii.art.parts import mark_last
from engine.hawaii.components import Tile, Village
from engine.hawaii.edition import Edition
from engine.hawaii.rules.realm import counts, length_needed, village_length
from engine.hawaii.state import Realm

TICK_ROOM = 0.7
"""In cells, after a village."""


class Plot(NamedTuple):
    """Where a tile stands in its village, counted from 0."""

    line: int
    column: int
    span: int


def plots(edition: Edition, village: Village, columns: int) -> list[Plot]:
    """A village that is longer than there is room for goes on in a second line."""
    found: list[Plot] = []
    line = column = 0
    for tile in village:
        span = village_length(edition, (tile,))
        if column and column + span > columns:
            line, column = line + 1, 0
        found.append(Plot(line, column, span))
        column += span
    return found


def lines_of(edition: Edition, village: Village, columns: int) -> int:
    return plots(edition, village, columns)[-1].line + 1 if village else 1


def widths_for(edition: Edition, realm: Realm) -> range:
    """The columns that a realm can be laid out in: from as far as the tikis to its longest village."""
    fewest = max(*edition.lengths_needed, edition.long_hut_length)
    return range(fewest, max(fewest, *(village_length(edition, each) for each in realm.villages)) + 1)


@dataclass(frozen=True)
class Grid:
    """Columns count from 1. Kahunas stand in column 0, and tikis above the first lane."""

    left: int
    """Of column 1."""
    tops: Sequence[int]
    """Of each lane."""
    cell: int
    columns: int

    def x(self, column: float) -> float:
        return self.left + (column - 0.5) * self.cell


def _lane(pen: Pen, width: int, height: int, cell: int, built: int, needed: int) -> None:
    """Sand as far as the village is built, and a bare plot for each tile that it still lacks."""
    for column in range(built, needed):
        plot = ellipse((column + 0.5) * cell, cell * 0.54, cell * 0.38, cell * 0.32)
        pen.shape(plot, "#1c4a1a98" if built else "#24561f22")
    if built:
        line = max(1.0, cell / 30)
        lane = rect(line, line, built * cell - line, height - line, cell * 0.22)
        pen.shape(lane, fade("#fff7dc", "#f6dc9c"), "#b08f52", line)


def _tile(pen: Pen, width: int, height: int, tile: Tile, level: int) -> None:
    """At level 2 it stands on a golden mat with two studs."""
    if level > 1:
        line = max(1.2, height / 30)
        mat = rect(line, line, width - line, height - line, height * 0.22)
        pen.shape(mat, fade("#ffe873", "#ffab24"), "#a8480f", line)
        for stud in (0.15, 0.28):
            pen.shape(circle(height * stud, height * 0.15, height * 0.05), "#8f3f10")
    if width > height:
        with pen.at(height * 0.08, 0, height / 100):
            buildings.long_hut(pen, round(100 * width / height) - 16)
    else:
        pen.stamp(icon(tile, round(height * (0.94 if height < 48 else 0.86))), width / 2, height / 2)


def _finish(pen: Pen, width: int, height: int) -> None:
    """The line that a village must reach."""
    pen.shape(rect(0, 0, width, height, width / 2), INK)
    for y in range(width, height - 2 * width, 4 * width):
        pen.shape(rect(width * 0.2, y, width * 0.8, y + 2 * width), WHITE)


def _tiles(
    canvas: Canvas, edition: Edition, village: Village, grid: Grid, top: int, on: Item | None
) -> list[Box]:
    boxes, cell = [], grid.cell
    for (tile, level), plot in zip(village, plots(edition, village, grid.columns), strict=True):
        left, y = grid.left + plot.column * cell, top + plot.line * cell
        boxes.append(box := Box(left, y, left + plot.span * cell, y + cell))
        canvas.piece(
            panel(_tile, plot.span * cell, cell, tile, level), box.x, box.y, f"{tile} {level}", on=on
        )
    return boxes


def draw_villages(
    canvas: Canvas,
    edition: Edition,
    realm: Realm,
    grid: Grid,
    new: tuple[int, int] | None,
    on: Item | None = None,
) -> None:
    """`new` is the village and the place in it, both from 1, of a tile to be marked."""
    cell, needed, marked = grid.cell, length_needed(edition, realm), None
    for column in set(edition.lengths_needed[: realm.tikis + 1]):
        canvas.piece(icon("tiki", cell), grid.x(column), grid.tops[0] - cell / 2 - 1, "tiki", on=on)
    for row, top in enumerate(grid.tops, 1):
        canvas.decorate(panel(_finish, max(3, cell // 14), cell), grid.x(needed + 0.5), top + cell / 2)
        if row <= realm.kahunas:
            canvas.piece(icon("kahuna", cell), grid.x(0), top + cell / 2, f"kahuna {row}", on=on)
        village = realm.villages[row - 1] if row <= len(realm.villages) else ()
        built = min(grid.columns, village_length(edition, village))
        width, height = max(built, needed) * cell, lines_of(edition, village, grid.columns) * cell
        canvas.decorate(
            panel(_lane, width, height, cell, built, needed), grid.left + width / 2, top + height / 2
        )
        boxes = _tiles(canvas, edition, village, grid, top, on)
        if village and counts(edition, realm, village):
            size = max(round(cell * 0.6), min(cell + 2, 30))
            x = grid.x(built + 0.5 + TICK_ROOM) - size / 2 + 2
            canvas.highlight(icon("tick", size), x, top + height / 2, f"village {row} counts")
        if new and new[0] == row:
            marked = boxes[new[1] - 1]
    if marked:
        mark_last(canvas, "new tile", marked.x, marked.y, (round(marked.width), cell), cell // 4)
