"""The ten places: what each sells, its prices, and the walk there."""

import math
from collections.abc import Sequence
from itertools import pairwise

from engine.hawaii.components import GODS, HUTS, Tile
from engine.hawaii.edition import Edition
from engine.hawaii.rules.costs import walk_cost
from render.art.canvas import PIECE, Box, Canvas, Item
from render.art.colour import PAPER, WHITE
from render.art.highlights import CHOSEN, ring
from render.art.pen import Pen, panel, sprite
from render.art.plates import plate
from render.art.shapes import Point, circle
from render.art.text import SMALLEST, width_of
from render.hawaii.art import scenery, symbols
from render.hawaii.art.icons import chief, icon
from render.hawaii.art.outlook import Outlook
from render.hawaii.art.parts import TOKEN, WALKING, price_token
from render.hawaii.words.terms import name, place_name
from render.i18n.catalogue import Translator

_MOST_PIPS, _MOST_GODS = 5, 3
_LABEL = 380
_BROWN = "#6e4520"
_GOD_SPOTS = ((-124, -43), (-57, -43), (9, -43), (-124, 46), (-33, 46), (75, 46))
_GOD_NAMES = ((-128, 4), (-56, 4), (27, 4), (-124, 90), (-33, 90), (84, 90))
_GOD_PRICES = ((76, -41), (143, -41), (143, 34))
"""From the middle of their clearing, which six names and three prices fill to its edges."""


def cluster(count: int, columns: int, x: float, y: float, across: float, down: float) -> list[Point]:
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
        pen.shape(circle(height / 2 + index * height, height / 2, height * 0.4), _BROWN)


def _wares(canvas: Canvas, outlook: Outlook, sells: Sequence[Tile], area: Box, place: Item) -> None:
    """What a place sells, with how many are left: as dots if they are few."""
    columns = len(sells) if len(sells) <= 2 else math.ceil(len(sells) / 2)
    size = 112 if len(sells) == 1 else min(96, int(area.width) // 2 - 2) if len(sells) == 2 else PIECE
    spots = cluster(len(sells), columns, area.x, area.y - 5, min(area.width / columns, size + 18), 70)
    for tile, (x, y) in zip(sells, spots, strict=True):
        left = outlook.before.supply[tile]
        x -= 26 if len(sells) == 1 else 0
        ware = canvas.piece(icon(tile, size, spent=not left), x, y, tile if left else f"no {tile}", on=place)
        if len(sells) == 1:
            canvas.text(f"×{left}", x + 48, y + 44, 36, _BROWN, align="left", halo=PAPER, on=place, over=ware)
        elif left > _MOST_PIPS:
            x, y = x + size / 2, y + size / 2 - 14
            canvas.text(str(left), x, y, align="right", halo=PAPER, on=place, over=ware)
        elif left:
            pip = 14 if len(sells) == 2 else 9
            canvas.sign(
                panel(_pips, pip * left, pip, left), x, y + (size + pip) / 2, f"{left} left", on=place
            )
        if tile == outlook.action.tile and outlook.action.verb == "buy" and len(sells) > 1:
            ring(canvas, f"chosen {tile}", Box.around(ware.box.x, ware.box.y, size + 8, size + 8), 18, CHOSEN)


def _stock(pen: Pen, width: int, height: int, count: int) -> None:
    for index in range(count):
        pen.shape(circle(width / 2, (index + 0.5) * width, width * 0.36), _BROWN, PAPER, 2)


def _gods(canvas: Canvas, outlook: Outlook, place: Item) -> None:
    """Each has its name, so the place needs none."""
    middle = place.box
    place.box = middle._replace(bottom=middle.bottom + 2)
    for god, (across, down), (name_x, name_y) in zip(GODS, _GOD_SPOTS, _GOD_NAMES, strict=True):
        x, y, left = middle.x + across, middle.y + down, outlook.before.supply[god]
        face = canvas.piece(icon(god, PIECE, spent=not left), x, y, god if left else f"no {god}", on=place)
        if left:
            canvas.sign(
                panel(_stock, 15, 15 * left, left), x + 26, y + 27 - 7.5 * left, f"{left} left", over=face
            )
        if god == outlook.action.tile and outlook.action.verb == "buy":
            ring(canvas, f"chosen {god}", Box.around(x, y, PIECE + 8, PIECE + 8), 18, CHOSEN)
        canvas.text(name(outlook.tr, god), middle.x + name_x, middle.y + name_y, halo=PAPER, over=face)


def _short_name(tr: Translator, tile: Tile) -> str:
    """For a crowded label: a hut goes without the word, which its picture says."""
    short = {
        "shell-hut": tr.sense("hut", "Shell"),
        "foot-hut": tr.sense("hut", "Foot"),
        "spear-hut": tr.sense("hut", "Spear"),
        "exchange-hut": tr.sense("hut", "Exchange"),
        "long-hut": tr.sense("hut", "Long"),
        "irrigation": tr.sense("short", "Irrigation"),
    }
    return short.get(tile) or place_name(tr, [tile])


def place_label(tr: Translator, sells: Sequence[Tile]) -> str:
    """The fullest name that fits."""
    short = [_short_name(tr, tile) for tile in sells]
    huts_in_full = [place_name(tr, [tile]) if tile in HUTS else _short_name(tr, tile) for tile in sells]
    names = [place_name(tr, sells), " / ".join(huts_in_full), " / ".join(short), "/".join(short)]
    if len(sells) == 2 and set(sells) <= set(HUTS):
        names.insert(1, tr("{one} / {other} Hut", one=short[0], other=short[1]))
    return next((each for each in names if width_of(each, SMALLEST, True) <= _LABEL), names[-1])


def _chiefs(canvas: Canvas, seats: Sequence[int], spots: Sequence[Point], place: Item) -> None:
    """They stand where the tokens that they took were lying."""
    for seat, spot in zip(seats, spots, strict=False):
        canvas.piece(chief(seat, TOKEN), *spot, f"chief {seat}", on=place)
    for spot in spots[len(seats) :]:
        canvas.decorate(sprite(symbols.hollow, TOKEN + 12), *spot)


def _place(canvas: Canvas, outlook: Outlook, index: int) -> None:
    board, (x, y) = outlook.before, scenery.SITES[index]
    site = board.sites[index]
    place = canvas.region(Box.around(x, y, *scenery.CLEARING), f"site {index}")
    if not site.tokens:
        canvas.decorate(panel(scenery.shade, *scenery.CLEARING, index), x, y)
    chiefs = [seat for seat, realm in enumerate(board.realms) if realm.chief == index]
    spaces = max(site.place.spaces, len(site.tokens) + len(chiefs))
    columns, right = math.ceil(spaces / 2), x + 168
    edge = right - columns * (TOKEN + 1)
    spots = cluster(spaces, columns, (edge + right) / 2, y - 1, TOKEN + 1, TOKEN + 2)
    # Another edition may have other wares or more prices there, or more of a god than dots can show.
    fits = spaces <= len(_GOD_PRICES) and all(board.supply[god] <= _MOST_GODS for god in GODS)
    is_temple = fits and set(site.place.sells) == set(GODS)
    if is_temple:
        _gods(canvas, outlook, place)
        spots = [(x + across, y + down) for across, down in _GOD_PRICES[:spaces]]
    elif site.place.sells:
        # Many wares and three prices need all of the clearing.
        left = min(x - 144, edge - math.ceil(len(site.place.sells) / 2) * (PIECE + 1))
        _wares(canvas, outlook, site.place.sells, Box(left, y - 70, edge, y + 70), place)
    discs = [
        price_token(canvas, token, *spot, place) for token, spot in zip(site.tokens, spots, strict=False)
    ]
    _chiefs(canvas, chiefs, spots[len(discs) :], place)
    if outlook.drafting and outlook.move.site == index:
        wanted = outlook.action.price, outlook.action.spear
        for token, disc in zip(site.tokens, discs, strict=True):
            if (token.value, token.spear) == wanted:
                ring(canvas, f"chosen {disc.name}", Box.around(disc.box.x, disc.box.y, 74, 74), 37, CHOSEN)
                break
    if not is_temple:
        canvas.label(place_label(outlook.tr, site.place.sells), x, y + 85, 36, room=_LABEL, over=place)
    for tile in site.place.sells:
        canvas.parts[f"place {tile}"] = Box(x - 204, y - 80, x + 184, y + 110)
    if board.to_act and not board.realms[outlook.seat].passed:
        _signpost(canvas, outlook, index, place)


def _signpost(canvas: Canvas, outlook: Outlook, index: int, place: Item) -> None:
    """What the walk costs. It is grey where nothing can be bought."""
    board = outlook.before
    walk = walk_cost(board, board.realms[outlook.seat], index)
    x, y = place.box.left - 4, place.box.y - 12
    chosen = outlook.drafting and outlook.move.site == index
    fill = CHOSEN if chosen else WALKING if board.sites[index].tokens else "#77857a"
    post = canvas.piece(plate(48, 98, fill, WHITE, 22, 2), x, y, f"walk {index}", over=place)
    canvas.sign(icon("feet", 38), x, y - 22, "feet", on=post)
    canvas.text(str(walk), x, y + 22, 46, WHITE, room=44, heavy=True, on=post)


def _across(site: int | None, goal: int) -> float:
    return 0 if site is None else abs(scenery.SITES[site][0] - scenery.SITES[goal][0])


def route(edition: Edition, start: int | None, goal: int) -> list[int | None]:
    """The shortest way, which begins on the beach if that is nearer."""
    away = edition.distances(goal)
    way: list[int | None] = [start if away[start] <= away[None] else None]
    while away[here := way[-1]]:
        beside = (other if one == here else one for one, other in edition.links if here in (one, other))
        way.append(min(beside, key=lambda site: (away[site], _across(site, goal))))
    return way


def _bead(pen: Pen) -> None:
    pen.shape(circle(50, 50, 38), CHOSEN, WHITE, 16)


def _walk(canvas: Canvas, outlook: Outlook, goal: int) -> None:
    """Beads along the way, which the places' wares are then drawn over."""
    way = route(outlook.before.edition, outlook.before.realms[outlook.seat].chief, goal)
    stops = [scenery.SITES[site] for site in way if site is not None]
    if way[0] is None:
        stops.insert(0, (stops[0][0], scenery.BEACH_Y))
    for start, end in pairwise(stops):
        count = round(math.dist(start, end) / 24)
        for step in range(count):
            x, y = (a + (b - a) * step / count for a, b in zip(start, end, strict=True))
            if not Box.around(*scenery.SITES[goal], *scenery.CLEARING).meets(Box(x, y, x, y)):
                canvas.highlight(sprite(_bead, 28), x, y, "walk")


def draw_island(canvas: Canvas, outlook: Outlook) -> None:
    site = outlook.move.site
    if site is not None:
        if outlook.drafting:
            _walk(canvas, outlook, site)
        box = Box.around(*scenery.SITES[site], 360, 154)
        ring(canvas, f"site {site}", box, 56, outlook.colour)
    for index in range(len(outlook.before.sites)):
        _place(canvas, outlook, index)
