"""What lies on the island: places, the cove, the beach and the docks."""

import math
from collections.abc import Sequence

from chasqui.render.art.canvas import Box, Canvas, Item
from chasqui.render.art.colour import PAPER, WHITE, fade
from chasqui.render.art.pen import Pen, panel, sprite
from chasqui.render.art.plates import plate
from chasqui.render.art.seats import seat_mark
from chasqui.render.art.shapes import Point, circle
from chasqui.render.hawaii.art import nature, scenery, symbols
from chasqui.render.hawaii.art.icons import chief, icon
from chasqui.render.hawaii.art.last_move import LastMove
from chasqui.render.hawaii.art.parts import (
    TOKEN,
    WALKING,
    counter,
    fish_token,
    label,
    mark_last,
    price_token,
    tag,
)
from chasqui.render.hawaii.words.terms import name, place_name
from chasqui.render.i18n.catalogue import Translator
from engine.hawaii.components import HUTS, ISLAND_LEVEL, PAIRED, Tile
from engine.hawaii.edition import Island
from engine.hawaii.rules.costs import walk_cost
from engine.hawaii.state import Board

_MOST_PIPS = 5


def _cluster(count: int, columns: int, x: float, y: float, across: float, down: float) -> list[Point]:
    """Middles for so many things, in centred rows."""
    rows = math.ceil(count / columns)
    spots = []
    for index in range(count):
        row, column = divmod(index, columns)
        beside = min(columns, count - row * columns)
        spots.append((x + (column - (beside - 1) / 2) * across, y + (row - (rows - 1) / 2) * down))
    return spots


def _pips(pen: Pen, width: int, height: int, count: int) -> None:
    for index in range(count):
        pen.shape(circle(height / 2 + index * height, height / 2, height * 0.4), "#6e4520")


def _wares(canvas: Canvas, board: Board, sells: Sequence[Tile], area: Box, place: Item) -> None:
    """What a place sells, with how many are left: as dots if they are few."""
    columns = len(sells) if len(sells) <= 2 else math.ceil(len(sells) / 2)
    across = min(96, area.width / columns)
    size = (
        min(112, int(area.width) - 22)
        if len(sells) == 1
        else int(across) - 2
        if len(sells) == 2
        else min(54, int(across) - 1)
    )
    spots = _cluster(len(sells), columns, area.x, area.y - 8, min(across, size + 12), 63)
    for tile, (x, y) in zip(sells, spots, strict=True):
        left = board.supply[tile]
        x -= min(24, (area.width - size) / 2 + 4) * (len(sells) == 1)
        ware = canvas.piece(icon(tile, size, spent=not left), x, y, tile, on=place)
        if len(sells) == 1:
            canvas.text(f"×{left}", x + 42, y + 46, colour="#6e4520", align="left", halo=PAPER, over=ware)
        elif left > _MOST_PIPS:
            canvas.text(str(left), x + size / 2, y + size / 2 - 14, align="right", halo=PAPER, over=ware)
        elif left:
            pip = 12 if len(sells) == 2 else 8
            canvas.piece(
                panel(_pips, pip * left, pip, left), x, y + (size + pip) / 2, f"{left} left", on=place
            )


def _place_label(tr: Translator, sells: Sequence[Tile]) -> str:
    """Two huts' names would not fit, and their emblems tell them apart."""
    others = [tile for tile in sells if tile not in HUTS]
    if len(sells) == 1 or len(others) == len(sells):
        return place_name(tr, sells)
    huts = tr("Hut") if len(sells) - len(others) == 1 else tr("Huts")
    return f"{huts} / {place_name(tr, others)}" if others else huts


def _place(canvas: Canvas, board: Board, index: int, tr: Translator) -> None:
    site, (x, y) = board.sites[index], scenery.SITES[index]
    place = canvas.region(Box(x - 152, y - 72, x + 152, y + 68), f"site {index}")
    # A chief stands where the token that he took was lying.
    chiefs = [seat for seat, realm in enumerate(board.realms) if realm.chief == index]
    spaces = max(site.place.spaces, len(site.tokens) + len(chiefs))
    columns = math.ceil(spaces / 2)
    edge = x + 134 - columns * (TOKEN - 2)
    if site.place.sells:
        _wares(canvas, board, site.place.sells, Box(x - 121, y - 64, edge, y + 64), place)
    spots = _cluster(spaces, columns, (edge + x + 134) / 2, y - 3, TOKEN - 1, TOKEN - 1)
    for token, spot in zip(site.tokens, spots, strict=False):
        price_token(canvas, token, *spot, place)
    for number, spot in enumerate(spots[len(site.tokens) :]):
        if number < len(chiefs):
            canvas.piece(chief(chiefs[number], TOKEN - 2), *spot, f"chief {chiefs[number]}", on=place)
        else:
            canvas.decorate(sprite(symbols.hollow, TOKEN), *spot)
    label(canvas, _place_label(tr, site.place.sells), x, y + 77, 364, over=place)
    if board.to_act:
        _signpost(canvas, board, index, place)


def _signpost(canvas: Canvas, board: Board, index: int, place: Item) -> None:
    """What the walk costs the player to move. It is grey where nothing can be bought."""
    walk = walk_cost(board, board.realms[board.to_act[0]], index)
    x, y = place.box.left + 4, place.box.top + 22
    fill = WALKING if board.sites[index].tokens else "#77857a"
    post = canvas.piece(plate(48, 84, fill, WHITE, 22, 2), x, y, f"walk {index}", over=place)
    canvas.piece(icon("feet", 36), x, y - 18, "feet", on=post)
    canvas.text(str(walk), x, y + 19, 38, WHITE, room=44, heavy=True, on=post)


def _cove(canvas: Canvas, board: Board, tr: Translator) -> None:
    for token, spot in zip(board.cove, _cluster(len(board.cove), 3, 124, 818, 72, 54), strict=True):
        fish_token(canvas, token, *spot)
    if not board.cove:
        canvas.decorate(sprite(nature.turtle, 90), 124, 818)
    label(canvas, name(tr, "cove"), 160, 962, 200)


def _beach(canvas: Canvas, board: Board, last: LastMove, tr: Translator) -> None:
    y = scenery.BEACH_Y
    waiting = [s for s in board.order if board.realms[s].chief is None and not board.realms[s].passed]
    for seat, spot in zip(waiting, _cluster(len(waiting), 5, 420, y + 4, 62, 0), strict=True):
        canvas.piece(chief(seat, 72), *spot, f"chief {seat}")
    label(canvas, tr("Next order"), 1160, y - 58, 260, "right")
    for number, space in enumerate(board.order_spaces, 1):
        x = 1108 - (len(board.order_spaces) - number) * 114
        mat = canvas.piece(
            plate(106, 72, fade("#e2b56a", "#cf9a4c"), "#8a5a2c", 12), x, y + 4, f"space {number}"
        )
        canvas.text(str(number), x - 34, y + 4, heavy=True, on=mat)
        if space.seat is not None:
            canvas.piece(seat_mark(space.seat, 60), x + 16, y + 4, f"seat {space.seat}", on=mat)
        elif space.token:
            price_token(canvas, space.token, x + 16, y + 4, mat)
        if number == last.space:
            mark_last(canvas, mat.name, x, y + 4, (108, 74), 14)


def _reward(canvas: Canvas, island: Island, x: float, y: float, islet: Item) -> None:
    if not island.tiles:
        key, amount = ("fruit", island.fruit) if island.fruit else ("points", island.points)
        counter(canvas, key, str(amount), x - (50 if amount < 10 else 66), y, 58, islet)
        return
    tiles = (
        island.tiles * ISLAND_LEVEL if len(island.tiles) == 1 and island.tiles[0] in PAIRED else island.tiles
    )
    size = 88 if len(tiles) == 1 else 72 if len(tiles) == 2 else 50
    columns = len(tiles) if len(tiles) <= 3 else math.ceil(len(tiles) / 2)
    for tile, spot in zip(tiles, _cluster(len(tiles), columns, x, y, size + 1, size + 1), strict=True):
        canvas.piece(icon(tile, size), *spot, tile, on=islet)


def _docks(canvas: Canvas, board: Board, last: LastMove) -> None:
    y = scenery.PIER_TOP + 78
    for pier, dock, island in zip(scenery.PIERS, board.edition.docks, board.docks, strict=True):
        x = pier + 136
        if dock.feet == last.dock:
            mark_last(canvas, f"dock {dock.feet}", x, y + 2, (176, 112), 50)
        if island:
            canvas.decorate(panel(scenery.islet, 210, 150), x, y - 4)
            _reward(
                canvas,
                island,
                x,
                y + 2,
                canvas.region(Box(x - 84, y - 58, x + 84, y + 62), f"island {dock.feet}"),
            )
        else:
            canvas.decorate(
                icon("boat", 84) if dock.feet == last.dock else sprite(nature.whale, 76), x, y + 4
            )
        tag(canvas, "feet", str(dock.feet), pier, y - 34)
        tag(canvas, "points", str(dock.points), pier, y + 22)


def draw_island(canvas: Canvas, board: Board, last: LastMove, tr: Translator) -> None:
    if last.site is not None:
        mark_last(canvas, f"site {last.site}", *scenery.SITES[last.site], (308, 142), 66)
    if last.fished:
        mark_last(canvas, "cove", 124, 818, (228, 224), 60)
    for index in range(len(board.sites)):
        _place(canvas, board, index, tr)
    _cove(canvas, board, tr)
    _beach(canvas, board, last, tr)
    _docks(canvas, board, last)
