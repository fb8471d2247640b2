"""One player's purse and villages, large: those of the player to move, with the move being built."""

from engine.hawaii.components import GODS
from engine.hawaii.rules.realm import village_length
from engine.hawaii.rules.scoring import score
from render.art.canvas import PIECE, WIDTH, Box, Canvas, Item
from render.art.colour import INK, PAPER, WHITE, darker, fade, lit
from render.art.figures import change, change_width
from render.art.highlights import CHOSEN, ring
from render.art.names import seat_name
from render.art.pen import Pen, panel, sprite
from render.art.plates import plate
from render.art.seats import SEATS, seat_emblem
from render.art.shapes import rect
from render.art.text import SMALLEST, width_of
from render.hawaii.art import nature
from render.hawaii.art.icons import icon
from render.hawaii.art.outlook import Outlook
from render.hawaii.art.villages import Grid, columns_for, draw_villages
from render.hawaii.words.terms import name

MARGIN = 12
_BAND, _TIKIS, _GAP = 88, 70, 4
_STATUS = 190
_DEEP_GREEN = "#174a1c"


def _rows(outlook: Outlook) -> int:
    realm = outlook.realm
    return max(2, len(realm.villages), realm.kahunas, *outlook.openings)


def _cell(outlook: Outlook, room: int) -> int:
    columns = columns_for(outlook.board.edition, outlook.realm) + (2 if outlook.openings else 1)
    fits = min((room - _BAND - _TIKIS - 8) // _rows(outlook) - _GAP, (WIDTH - 56 - _STATUS) // columns)
    # A few sizes only, so that the tiles are nearly always drawn already.
    return next((cell for cell in (84, 66) if cell <= fits), fits)


def height_of(outlook: Outlook, room: int) -> int:
    return _BAND + _TIKIS + _rows(outlook) * (_cell(outlook, room) + _GAP) + 8


def _card(pen: Pen, width: int, height: int) -> None:
    pen.shape(rect(2, 2, width - 2, height - 2, 24), fade("#b4e184", "#7cc653"), WHITE, 4)
    for x, y, size in ((width - 62, height - 70, 130), (width - 136, height - 48, 84)):
        pen.stamp(sprite(nature.palm, size, True), x, y)


def _band(pen: Pen, width: int, height: int, seat: int) -> None:
    pen.shape(rect(2, 2, width - 2, height + 30, 24), lit(SEATS[seat].colour), WHITE, 4)
    pen.line([(4, height - 1), (width - 4, height - 1)], darker(SEATS[seat].colour), 2)


def _purse(canvas: Canvas, outlook: Outlook, y: float, card: Item) -> None:
    before, after = outlook.before.realms[outlook.seat].goods, outlook.goods
    purse = canvas.piece(plate(690, 72, PAPER, radius=36), 830, y, "purse", on=card)
    canvas.parts["purse"] = purse.box
    for index, key in enumerate(("feet", "shells", "fruit")):
        old, new = getattr(before, key), getattr(after, key)
        left = 606 + index * 224 - (PIECE + 6 + change_width(old, new, 60, 150)) / 2
        canvas.piece(icon(key, PIECE), left + PIECE / 2, y, key, on=purse)
        change(canvas, old, new, left + PIECE + 6, y, 60, 150, purse)


def _verdicts(canvas: Canvas, outlook: Outlook, grid: Grid, card: Item) -> None:
    """After each lane: its points, or what it lacks."""
    scored, tr = score(outlook.board.edition, outlook.realm), outlook.tr
    for row, village in enumerate(scored.villages, 1):
        end = grid.x(max(village.length, scored.length_needed) + 0.5)
        y = grid.tops[row - 1] + grid.cell / 2
        if not village.counts:
            text = tr("{n} short", n=scored.length_needed - village.length)
            x, size, ink = end + 16, 40, _DEEP_GREEN
        elif row in outlook.openings:
            continue
        else:
            text, x, size, ink = f"+{sum(village.sources.values())}", end + 76, 48, INK
        said = canvas.text(
            text, x, y, size, ink, align="left", heavy=True, room=1180 - x, halo="#d8f2b8", on=card
        )
        for god in (tile for tile, _ in outlook.realm.villages[row - 1] if tile in GODS):
            if (x := said.box.right + 14) + width_of(name(tr, god), SMALLEST, True) <= 1180:
                said = canvas.label(name(tr, god), x, y, align="left", over=card)
        canvas.parts[f"village {row}"] = Box(
            grid.x(-0.5), y - grid.cell / 2, said.box.right + 14, y + grid.cell / 2
        )
    for row in range(len(scored.villages), outlook.realm.kahunas):
        text = tr("+{n} for a village here", n=outlook.board.edition.kahunas[row].points)
        x, y = grid.x(scored.length_needed + 0.5) + 16, grid.tops[row] + grid.cell / 2
        canvas.text(text, x, y, 34, _DEEP_GREEN, align="left", room=1180 - x, halo="#c4ea98", on=card)


def _openings(canvas: Canvas, outlook: Outlook, grid: Grid, card: Item) -> None:
    """The number of each village that could take the tile, on the plot where it would go."""
    edition, villages = outlook.board.edition, outlook.realm.villages
    for row in outlook.openings:
        box = grid.box(row, village_length(edition, villages[row - 1] if row <= len(villages) else ()) + 1)
        image = plate(grid.cell - 2, grid.cell - 2, CHOSEN, WHITE, 16, 4)
        canvas.highlight(image, box.x, box.y, f"village {row} has room")
        canvas.text(str(row), box.x, box.y, 48, WHITE, heavy=True, on=card)


def _caption(canvas: Canvas, outlook: Outlook, y: float, card: Item) -> None:
    edition, tr = outlook.board.edition, outlook.tr
    before, after = score(edition, outlook.before.realms[outlook.seat]), score(edition, outlook.realm)
    right = card.box.right - 20
    if before.total == after.total:
        text = tr("Length needed: {n}", n=after.length_needed)
    else:
        text = tr("If it ended now")
        right -= change_width(before.total, after.total, 50, 200)
        change(canvas, before.total, after.total, right, y, 50, 200, card)
        right -= 14
    room = right - canvas.parts["tikis"].right
    if width_of(text, SMALLEST, True) <= room:
        canvas.text(text, right, y, 38, _DEEP_GREEN, align="right", room=room, heavy=True, on=card)


def draw_realm(canvas: Canvas, outlook: Outlook, top: int, room: int) -> None:
    seat, cell, height = outlook.seat, _cell(outlook, room), height_of(outlook, room)
    width, y = WIDTH - 2 * MARGIN, top + _BAND / 2
    canvas.decorate(panel(_card, width, height), WIDTH / 2, top + height / 2)
    canvas.decorate(panel(_band, width, _BAND, seat), WIDTH / 2, y)
    card = canvas.region(Box(MARGIN, top, WIDTH - MARGIN, top + height), f"realm {seat}")
    canvas.sign(seat_emblem(seat, 76), 60, y, f"seat {seat}", on=card)
    who = seat_name(outlook.names, seat, outlook.tr, 370)
    canvas.text(who, 104, y, 54, SEATS[seat].ink, align="left", room=370, heavy=True, on=card)
    _purse(canvas, outlook, y, card)

    first = top + _BAND + _TIKIS
    grid = Grid(24 + cell, [first + row * (cell + _GAP) for row in range(_rows(outlook))], cell)
    boxes = draw_villages(canvas, outlook.board.edition, outlook.realm, grid, card)
    canvas.parts["villages"] = Box(MARGIN + 6, top + _BAND + 2, WIDTH - MARGIN - 6, top + height - 4)
    _verdicts(canvas, outlook, grid, card)
    _openings(canvas, outlook, grid, card)
    _caption(canvas, outlook, first - _TIKIS / 2, card)
    if built := outlook.move.built_by(seat):
        ring(canvas, "new tile", boxes[built], cell // 4, outlook.colour)
