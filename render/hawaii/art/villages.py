"""A realm's villages, as lanes that grow towards the tikis."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from engine.hawaii.components import Tile
from engine.hawaii.edition import Edition
from engine.hawaii.rules.realm import counts, length_needed, village_length
from engine.hawaii.state import Realm
from render.art.canvas import Box, Canvas, Item
from render.art.colour import INK, WHITE, fade
from render.art.pen import Pen, panel
from render.art.shapes import circle, ellipse, rect
from render.hawaii.art import buildings
from render.hawaii.art.icons import PAINTED_HUTS, icon

Spot = tuple[int, int]
"""A village and a place in it, both from 1."""


def columns_for(edition: Edition, realm: Realm) -> int:
    """As far as the last tiki, or the end of the longest village."""
    tikis = length_needed(edition, realm) + max(0, realm.tikis - 1)
    return max(tikis, *(village_length(edition, each) for each in realm.villages))


@dataclass(frozen=True)
class Grid:
    """Columns count from 1. Kahunas stand in column 0, and tikis above the first lane."""

    left: int
    """Of column 1."""
    tops: Sequence[int]
    """Of each lane."""
    cell: int

    def x(self, column: float) -> float:
        return self.left + (column - 0.5) * self.cell

    def box(self, village: int, column: int, span: int = 1) -> Box:
        left, top = self.left + (column - 1) * self.cell, self.tops[village - 1]
        return Box(left, top, left + span * self.cell, top + self.cell)


def _lane(pen: Pen, width: int, height: int, built: int, needed: int) -> None:
    """Sand as far as the village is built, and a bare plot for each tile that it still lacks."""
    for column in range(built, needed):
        plot = ellipse((column + 0.5) * height, height * 0.54, height * 0.36, height * 0.28)
        pen.shape(plot, "#1c4a1a70" if built else "#24561f22")
    if built:
        line = max(1.0, height / 30)
        lane = rect(line, line, built * height - line, height - line, height * 0.22)
        pen.shape(lane, fade("#fff7dc", "#f6dc9c"), "#b08f52", line)


def _tile(pen: Pen, width: int, height: int, tile: Tile, level: int) -> None:
    """At level 2 it stands on a golden mat with two studs."""
    line = max(1.2, height / 30)
    if level > 1:
        mat = rect(line, line, width - line, height - line, height * 0.22)
        pen.shape(mat, fade("#ffe873", "#ffab24"), "#a8480f", line)
    if width > height:
        with pen.at(height * 0.08, 0, height / 100):
            buildings.long_hut(pen, round(100 * width / height) - 16)
    else:
        # A painted hut is square, and would hide its mat.
        share = 0.76 if level > 1 and tile in PAINTED_HUTS else 0.94 if height < 72 else 0.86
        pen.stamp(icon(tile, round(height * share)), width / 2, height / 2)
    for stud in (0.15, 0.28) if level > 1 else ():
        pen.shape(circle(height * stud, height * 0.14, height * 0.055), "#8f3f10", "#ffe873", line / 2)


def tile_image(edition: Edition, tile: Tile, level: int, cell: int) -> Image.Image:
    return panel(_tile, village_length(edition, ((tile, level),)) * cell, cell, tile, level)


def _finish(pen: Pen, width: int, height: int) -> None:
    """The line that a village must reach."""
    pen.shape(rect(0, 0, width, height, width / 2), INK)
    for y in range(width, height - 2 * width, 4 * width):
        pen.shape(rect(width * 0.2, y, width * 0.8, y + 2 * width), WHITE)


def _tikis(canvas: Canvas, realm: Realm, grid: Grid, needed: int, on: Item | None) -> None:
    """The leftmost stands over the last plot that a village must fill."""
    size = max(min(grid.cell, 62), grid.cell * 3 // 4)
    y = grid.tops[0] - size / 2 - 2
    for number in range(realm.tikis):
        canvas.piece(icon("tiki", size), grid.x(needed + number), y, "tiki", on=on)
    if not realm.tikis:
        canvas.sign(icon("flag", size - 10), grid.x(needed + 0.5) + size * 0.26, y + 5, "flag", on=on)
    right = grid.x(needed + max(1, realm.tikis) - 0.5) + (0 if realm.tikis else size)
    canvas.parts["tikis"] = Box(grid.x(needed - 0.5), y - size / 2 - 4, right, grid.tops[0] + 2)


def draw_villages(
    canvas: Canvas, edition: Edition, realm: Realm, grid: Grid, on: Item | None = None
) -> dict[Spot, Box]:
    """Gives where each tile went."""
    cell, needed, boxes = grid.cell, length_needed(edition, realm), {}
    _tikis(canvas, realm, grid, needed, on)
    for row, top in enumerate(grid.tops, 1):
        y = top + cell / 2
        if row <= realm.kahunas:
            canvas.piece(icon("kahuna", cell - 4), grid.x(0), y, f"kahuna {row}", on=on)
        village = realm.villages[row - 1] if row <= len(realm.villages) else ()
        built = village_length(edition, village)
        width = max(built, needed) * cell
        canvas.decorate(panel(_finish, max(3, cell // 14), cell), grid.x(needed + 0.5), y)
        canvas.decorate(panel(_lane, width, cell, built, needed), grid.left + width / 2, y)
        for place, (tile, level) in enumerate(village):
            start = village_length(edition, village[:place]) + 1
            box = boxes[row, place + 1] = grid.box(row, start, village_length(edition, ((tile, level),)))
            canvas.piece(tile_image(edition, tile, level, cell), box.x, y, f"{tile} {level}", on=on)
        if village and counts(edition, realm, village):
            size = min(60, cell * 3 // 4)
            x = grid.x(built + 0.5) + size / 2 + 8
            canvas.highlight(icon("tick", size), x, y, f"village {row} counts")
    return boxes
