"""The cove, the beach with its order spaces, and the docks."""

import math

from engine.hawaii.components import ISLAND_LEVEL, PAIRED
from engine.hawaii.edition import Island
from render.art.canvas import PIECE, Box, Canvas, Item
from render.art.colour import fade
from render.art.highlights import ring
from render.art.pen import panel, sprite
from render.art.plates import plate
from render.art.seats import seat_emblem
from render.hawaii.art import nature, scenery
from render.hawaii.art.icons import chief, icon
from render.hawaii.art.island import cluster
from render.hawaii.art.outlook import Outlook
from render.hawaii.art.parts import counter, fish_token, price_token, tag
from render.hawaii.words.terms import name


def _cove(canvas: Canvas, outlook: Outlook) -> None:
    cove, (x, y) = outlook.before.cove, scenery.COVE
    canvas.parts["cove"] = box = Box(8, y - 104, 244, y + 150)
    if outlook.move.fished:
        ring(canvas, "cove", box, 50, outlook.colour)
    caught = list(outlook.action.catch)
    for token, spot in zip(cove, cluster(len(cove), 3, x, y + 4, 73, 53), strict=True):
        fish = fish_token(canvas, token, *spot)
        if token.fish in caught:
            caught.remove(token.fish)
            ring(canvas, f"chosen {fish.name}", Box.around(*spot, 76, 58), 28, outlook.colour)
    if not cove:
        canvas.decorate(sprite(nature.turtle, 90), x, y)
    canvas.label(name(outlook.tr, "cove"), x, y + 130, 36, room=220)


def _beach(canvas: Canvas, outlook: Outlook) -> None:
    board, y = outlook.before, scenery.BEACH_Y
    waiting = [s for s in board.order if board.realms[s].chief is None and not board.realms[s].passed]
    first = 1132 - (len(board.order_spaces) - 1) * 114
    for seat, spot in zip(waiting, cluster(len(waiting), 5, 352, y, 50, 0), strict=True):
        canvas.piece(chief(seat, 72), *spot, f"chief {seat}")
    canvas.parts["order"] = Box(first - 170, y - 44, 1194, y + 44)
    canvas.label(outlook.tr.sense("beach", "Pass"), first - 62, y, 36, align="right", room=124)
    for number, space in enumerate(board.order_spaces, 1):
        x = first + (number - 1) * 114
        mat = canvas.piece(plate(108, 76, fade("#e2b56a", "#cf9a4c"), "#8a5a2c", 12), x, y, f"space {number}")
        canvas.text(str(number), x - 37, y - 16, 33, "#6e4520", heavy=True, on=mat)
        if space.seat is not None:
            canvas.sign(seat_emblem(space.seat, 70), x + 15, y, f"seat {space.seat}", on=mat)
        elif space.token:
            price_token(canvas, space.token, x + 16, y, mat)
        if number == outlook.move.space:
            ring(canvas, mat.name, mat.box, 14, outlook.colour)


def _reward(canvas: Canvas, outlook: Outlook, island: Island, islet: Item, chosen: bool) -> None:
    """A tile that is sold out is no gift, and is grey."""
    x, y, supply = islet.box.x, islet.box.y, outlook.before.supply
    if not island.tiles:
        key, amount = ("fruit", island.fruit) if island.fruit else ("points", island.points)
        counter(canvas, key, str(amount), x - (54 if amount < 10 else 76), y, 66, islet)
        return
    tiles = island.tiles
    if len(tiles) == 1 and tiles[0] in PAIRED:
        tiles *= max(1, min(ISLAND_LEVEL, supply[tiles[0]]))
    size = 100 if len(tiles) == 1 else 84 if len(tiles) == 2 else PIECE
    columns = len(tiles) if len(tiles) <= 3 else math.ceil(len(tiles) / 2)
    for tile, spot in zip(tiles, cluster(len(tiles), columns, x, y, size + 1, size + 1), strict=True):
        left = supply[tile]
        canvas.piece(icon(tile, size, spent=not left), *spot, tile if left else f"no {tile}", on=islet)
        if chosen and tile == outlook.action.tile and len(island.tiles) > 1:
            ring(canvas, f"chosen {tile}", Box.around(*spot, size + 6, size + 6), 18, outlook.colour)


def _docks(canvas: Canvas, outlook: Outlook) -> None:
    board, y = outlook.before, scenery.PIER_TOP + 66
    canvas.parts["docks"] = Box(6, y - 66, 1194, y + 62)
    for pier, dock, island in zip(scenery.PIERS, board.edition.docks, board.docks, strict=True):
        x, marked = pier + 146, dock.feet == outlook.move.dock
        if island:
            canvas.decorate(panel(scenery.islet, 208, 134), x, y)
        if marked:
            ring(canvas, f"dock {dock.feet}", Box.around(x, y, 200, 124), 44, outlook.colour)
        if island:
            islet = canvas.region(Box.around(x, y, 194, 126), f"island {dock.feet}")
            _reward(canvas, outlook, island, islet, marked)
        else:
            canvas.decorate(icon("boat", 84) if marked else sprite(nature.whale, 76), x, y + 4)
        tag(canvas, "feet", str(dock.feet), pier, y - 30)
        tag(canvas, "points", str(dock.points), pier, y + 30)


def draw_shore(canvas: Canvas, outlook: Outlook) -> None:
    _cove(canvas, outlook)
    _beach(canvas, outlook)
    _docks(canvas, outlook)
