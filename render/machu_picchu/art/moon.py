"""The moon tiles and the sun disc."""

from engine.machu_picchu.edition import MoonTile
from engine.machu_picchu.events import Rested
from render.art.canvas import PIECE, Box, Canvas, Item
from render.art.colour import WHITE, fade
from render.art.highlights import ring
from render.art.pen import Pen, fitted, panel
from render.art.plates import plate
from render.art.seats import seat_emblem
from render.art.shapes import rect, star
from render.machu_picchu.art import tokens
from render.machu_picchu.art.outlook import Outlook
from render.machu_picchu.art.rebus import Icon, bundle, rebus, span

_Y, _HEIGHT, _ROOM = 125, 76, 830


def _night_tile(pen: Pen, width: int, height: int) -> None:
    outline = rect(1, 1, width - 1, height - 1, 20)
    pen.shape(outline, fade("#232766", "#4a52a8"))
    for x, y in ((12, 13), (width - 10, height - 14)):
        pen.shape(star(x, y, 5.5, 1.6, 4), "#fff6d0")
    pen.shape(outline, None, "#dfe3ff", 2)


def tile_width(tile: MoonTile) -> int:
    return max(_HEIGHT + 4, span(bundle(tile.goods, tile.steps), PIECE, 44) + 22)


def moon_tile(canvas: Canvas, tile: MoonTile, x: float, y: float, width: int, on: Item | None = None) -> Item:
    item = canvas.piece(panel(_night_tile, width, _HEIGHT), x, y, f"moon tile {tile.name}", on=on)
    rebus(canvas, bundle(tile.goods, tile.steps), x, y, width - 4, PIECE, item, WHITE, 44)
    return item


def _taken(canvas: Canvas, outlook: Outlook, tile: MoonTile, x: float, width: int) -> Item:
    slot = canvas.piece(plate(width, _HEIGHT, "#ffffff90", WHITE, 20, 2), x, _Y, f"taken {tile.name}")
    things = [part for part in bundle(tile.goods, tile.steps) if isinstance(part, Icon)]
    for index, thing in enumerate(things):
        left = x + (index - (len(things) - 1) / 2) * min(52, width / len(things))
        canvas.decorate(fitted(thing.drawing, 50, *thing.args, spent=True), left, _Y - 6)
    for seat, player in enumerate(outlook.before.seats):
        if tile.name in player.tiles:
            size = min(50, width)
            canvas.sign(seat_emblem(seat, size), x + (width - size) / 2, _Y + 13, f"holder {seat}", on=slot)
    return slot


def _sun_disc(canvas: Canvas, outlook: Outlook, x: float) -> None:
    """With its holder or, until it is taken, the number of tiles to go."""
    board = outlook.before
    disc = canvas.piece(fitted(tokens.sun_disc, _HEIGHT), x, _Y, "sun disc")
    canvas.parts["sun disc"] = Box.around(x + 4, _Y, 100, 92)
    if board.sun_disc is not None:
        canvas.sign(seat_emblem(board.sun_disc, 50), x + 22, _Y + 16, f"holder {board.sun_disc}", over=disc)
    else:
        to_go = board.edition.moon.sun_disc - (len(board.edition.tiles) - len(board.moon))
        canvas.label(str(to_go), x + 30, _Y + 22, 44, over=disc)


def draw_moon(canvas: Canvas, outlook: Outlook) -> None:
    tiles = outlook.before.edition.moon.tiles
    share = min(1, _ROOM / sum(map(tile_width, tiles)))
    fresh = {event.tile for event in outlook.events if isinstance(event, Rested)}
    left = 10
    for tile in tiles:
        width = int(tile_width(tile) * share)
        x, left = left + width / 2, left + width
        if tile.name in outlook.before.moon:
            item = moon_tile(canvas, tile, x, _Y, width - 6)
        else:
            item = _taken(canvas, outlook, tile, x, width - 6)
        if tile in fresh:
            ring(canvas, f"rested {tile.name}", item.box, 20, outlook.colour)
    canvas.parts["moon"] = Box(6, _Y - 46, left + 4, _Y + 46)
    _sun_disc(canvas, outlook, left + 42)
