"""The fifteen districts, with what each offers and who is there."""

import math
from collections.abc import Sequence
from itertools import pairwise

from chasqui.render.art.canvas import WIDTH, Box, Canvas, Item
from chasqui.render.art.colour import INK, PAPER, WHITE
from chasqui.render.art.pen import Pen, faded, panel, sprite, sticker
from chasqui.render.art.plates import plate
from chasqui.render.art.seats import SEATS, draw_mark
from chasqui.render.art.shapes import Point, rect
from chasqui.render.contract import Scene
from chasqui.render.i18n.catalogue import Translator
from chasqui.render.machu_picchu.art import terraces, tokens
from chasqui.render.machu_picchu.art.landscape import HORIZON
from chasqui.render.machu_picchu.art.rebus import (
    GIVES,
    STEPS,
    Icon,
    Part,
    icon,
    offering,
    price_tag,
    rebus,
    span,
    worker,
)
from chasqui.render.machu_picchu.art.terraces import DEEP, FLOOR, WIDE
from engine.machu_picchu.components import (
    HIRED_AT,
    HOUSE,
    PRODUCES,
    SERVED_BY,
    TEMPLES,
    WARES,
    WORKPLACE,
    District,
    Good,
)
from engine.machu_picchu.edition import Goods
from engine.machu_picchu.events import Moved, Placed
from engine.machu_picchu.moves.legal import reachable
from engine.machu_picchu.rules import queries
from engine.machu_picchu.state import Board, View

_ROOM = 200
_PATH = 31
"""How far above the middle of a wall princes walk."""
_INCA = Icon(tokens.inca, scale=0.9)
_STANDS = {1: (-64,), 2: (-66, 66), 3: (-68, 0, 68), 4: (-78, -26, 26, 78), 5: (-86, -43, 0, 43, 86)}
_PRINCE_SIZES = {1: 96, 2: 92, 3: 92, 4: 80, 5: 68}


def signs(tr: Translator) -> dict[District, str]:
    """Names short enough for a wall. A temple's follows a picture of a temple."""
    return {
        "corn": tr.sense("wall", "Corn"),
        "llamas": tr.sense("wall", "Llamas"),
        "coca": tr.sense("wall", "Coca"),
        "potters": tr.sense("wall", "Potters"),
        "weavers": tr.sense("wall", "Weavers"),
        "watchman": tr.sense("wall", "Watchman"),
        "palace": tr.sense("wall", "Palace"),
        "sundial": tr.sense("wall", "Sundial"),
        "market": tr.sense("wall", "Market"),
        "virgins": tr.sense("wall", "Virgins"),
        "priests": tr.sense("wall", "Priests"),
        "sun-temple": tr.sense("wall", "Sun"),
        "puma-temple": tr.sense("wall", "Puma"),
        "condor-temple": tr.sense("wall", "Condor"),
        "main-temple": tr.sense("wall", "Main"),
    }


def sites(board: Board) -> dict[District, Point]:
    """The middle of each district's wall, from the back of the city to the front."""
    return {
        district: (6 + WIDE * (column + (1 if row == 1 else 0.5)), HORIZON + 140 + DEEP * row)
        for row, districts in enumerate(board.edition.city.rows)
        for column, district in enumerate(districts)
    }


def walks(board: Board) -> set[District]:
    """Where the prince whose turn it is can go without paying."""
    if board.phase != "before-move":
        return set()
    within_reach = reachable(board, board.seats[board.active])
    return {district for district in within_reach if not queries.fare(board, board.active, district)}


def _line(canvas: Canvas, floor: Item, groups: Sequence[Sequence[Part]], y: float, size: int) -> None:
    """Groups evenly spaced across a lower terrace, `y` below its middle."""
    step = _ROOM / max(1, len(groups))
    for place, parts in enumerate(groups):
        x = floor.box.x + (place - (len(groups) - 1) / 2) * step
        rebus(canvas, parts, x, floor.box.y + y, step - 1, size, floor, type_size=34 if size < 40 else 44)


def _lines(canvas: Canvas, floor: Item, groups: Sequence[Sequence[Part]]) -> None:
    half = (len(groups) + 1) // 2
    _line(canvas, floor, groups[:half], -18, 36)
    _line(canvas, floor, groups[half:], 18, 36)


def _workers(canvas: Canvas, floor: Item, board: Board, good: Good) -> None:
    gangs = {seat: str(player.incas[good]) for seat, player in enumerate(board.seats) if player.incas[good]}
    if not gangs:
        canvas.decorate(faded(tokens.inca, 50), floor.box.x, floor.box.y)
    elif len(gangs) <= 2:
        _line(canvas, floor, [[worker(seat), count] for seat, count in gangs.items()], 0, 68)
    else:
        _lines(canvas, floor, [[Icon(draw_mark, (seat,)), count] for seat, count in gangs.items()])


def _ticket(pen: Pen, width: int, height: int, head: int, upright: bool) -> None:
    """What is sold lies on the ochre end, and its price on the pale one."""
    outline = rect(1, 1, width - 1, height - 1, 9)
    pen.shape(outline, "#fffaf0")
    with pen.inside(outline):
        pen.shape(rect(0, 0, width, head) if upright else rect(0, 0, head, height), "#f0c674")
    pen.shape(outline, None, "#7a4a2e", 2)


def _upright_tickets(canvas: Canvas, floor: Item, offers: Sequence[tuple[list[Part], Goods]]) -> None:
    step = 207 // len(offers)
    for place, (sold, cost) in enumerate(offers):
        x, y = floor.box.x + (place - (len(offers) - 1) / 2) * step, floor.box.y
        canvas.decorate(panel(_ticket, step - 2, 74, 37, True), x, y)
        rebus(canvas, sold, x, y - 18, step - 4, 34, floor)
        rebus(canvas, price_tag(cost, step // 34), x, y + 18, step - 2, 34, floor)


def _priests(canvas: Canvas, floor: Item, board: Board, district: District) -> None:
    offers: list[tuple[list[Part], Goods]] = [
        ([str(board.for_sale[priest]), icon(priest)], board.edition.priests[priest].cost)
        for priest, house in HOUSE.items()
        if house == district
    ]
    if len(offers) == 1:
        _upright_tickets(canvas, floor, offers)
        return
    for (sold, cost), y in zip(offers, (floor.box.y - 19, floor.box.y + 19), strict=True):
        canvas.decorate(panel(_ticket, 206, 38, 68, False), floor.box.x, y)
        rebus(canvas, sold, floor.box.x - 68, y, 68, 34, floor)
        rebus(canvas, price_tag(cost, 4), floor.box.x + 34, y, 134, 32, floor)


def _offer(canvas: Canvas, floor: Item, board: Board, district: District) -> None:
    edition = board.edition
    if district in PRODUCES:
        _workers(canvas, floor, board, PRODUCES[district])
    elif district in SERVED_BY:
        _line(canvas, floor, [offering(queries.llama_worth(board, SERVED_BY[district]))], 0, 56)
    elif district == "main-temple":
        _lines(canvas, floor, [[*map(icon, WARES)], ["1", GIVES, str(edition.temples.main_steps), STEPS]])
    elif district == "market":
        _lines(canvas, floor, [[icon(g), str(queries.price(board, g)), icon("corn", 0.7)] for g in WARES])
    elif district == "sundial":
        _line(canvas, floor, [[Icon(tokens.inca), Icon(tokens.turn_back, scale=0.7)]], 0, 62)
    elif district in HOUSE.values():
        _priests(canvas, floor, board, district)
    else:
        hired = [good for good, place in HIRED_AT.items() if place == district]
        costs = [edition.production[good].inca_cost for good in hired]
        _upright_tickets(canvas, floor, [([_INCA, icon(g)], c) for g, c in zip(hired, costs, strict=True)])


def _tail(pen: Pen) -> None:
    pen.shape("M14 0 L6 74 L84 0", PAPER)
    pen.line("M13 12 L6 74 L72 12", INK, 8)


def _pile(canvas: Canvas, board: Board, district: District, x: float, y: float) -> None:
    """What the day's first visitor takes, or a tick once that has been."""
    visit = queries.visit(board, board.active, district)
    if visit.late:
        canvas.piece(sprite(tokens.tick, 44), x - 40, y, f"{district} has worked")
    elif district in board.bonus:
        parts: list[Part] = [f"+{visit.steps}", STEPS]
        for good, count in visit.bonus.items():
            parts = [f"+{count}", icon(good)]
        width = span(parts, 34) + 12
        tag = canvas.piece(plate(width, 40, PAPER, INK, 14, 2), x - width / 2, y, f"pile in {district}")
        canvas.decorate(sprite(_tail, 24), x - width + 34, y + 28)
        rebus(canvas, parts, tag.box.x, y, width, 34, tag)


def _princes(canvas: Canvas, seats: Sequence[int], x: float, y: float, moved: int | None) -> None:
    if not seats:
        return
    size = _PRINCE_SIZES[len(seats)]
    for seat, offset in zip(seats, _STANDS[len(seats)], strict=True):
        middle = x + offset, y - 19 - size / 2
        if seat == moved:
            canvas.highlight(sprite(tokens.glow, size * 3 // 2, "#fffbe0"), *middle, "last move")
    for seat, offset in zip(seats, _STANDS[len(seats)], strict=True):
        figure = sticker(tokens.prince, size, seat, rim=WHITE, width=2 if len(seats) < 5 else 1)
        canvas.piece(figure, x + offset, y - 19 - size / 2, f"prince {seat}")


def _route(start: Point, end: Point) -> list[Point]:
    """From one district's lawn to another's, changing rows between terraces, where nothing is written."""
    (x, y), (goal, bottom) = sorted((start, end), key=lambda site: site[1])
    stand = _STANDS[1][0]
    corners = [(x + stand, y - _PATH)]
    while y < bottom:
        seams = [x + WIDE * (n + 0.5) for n in range(-5, 5)]
        x = min((seam for seam in seams if 20 < seam < WIDTH - 20), key=lambda seam: abs(seam - goal))
        corners += [(x, y - _PATH), (x, y + DEEP - _PATH)]
        y += DEEP
    corners.append((goal + stand, y - _PATH))
    return corners if start[1] <= end[1] else corners[::-1]


def _track(canvas: Canvas, seat: int, route: Sequence[Point]) -> None:
    """Beads from where the prince stood. They pass behind whatever is to be read."""
    taken = [item.box for item in canvas.items if not item.name.startswith("terrace")]
    size = 34
    for start, end in pairwise(route):
        count = round(math.dist(start, end) / 23)
        for step in range(count):
            x, y = (a + (b - a) * step / count for a, b in zip(start, end, strict=True))
            if not any(Box(x - 5, y - 6, x + 5, y + 6).meets(box) for box in taken):
                canvas.highlight(sprite(tokens.bead, size, SEATS[seat].colour, WHITE), x, y, "track")
            size = 18


def draw_city(canvas: Canvas, scene: Scene[View]) -> None:
    board, names = scene.view.board, signs(scene.tr)
    places, near = sites(board), walks(board)
    move = next((event for event in reversed(scene.last) if isinstance(event, Moved)), None)
    placed = [WORKPLACE[event.good] for event in scene.last if isinstance(event, Placed)]
    for index, row in enumerate(board.edition.city.rows):
        flight = 124 if index else 44
        for x, y in (places[district] for district in row[:-1]):
            canvas.decorate(panel(terraces.stairs, 76, flight), x + WIDE / 2, y - 30 - flight / 2)
        for district in filter(near.__contains__, row):
            canvas.decorate(panel(terraces.aura, 272, 296), *places[district])
        for district in row:
            spent = board.bonus.get(district) == 0
            terraces.draw_terrace(canvas, district, *places[district], district in near, spent)
    for district, (x, y) in places.items():
        wall = canvas.region(Box(x - 103, y - 19, x + 103, y + 22), f"terrace wall of {district}")
        sign: list[Part] = [Icon(tokens.temple)] if district in TEMPLES else []
        rebus(canvas, [*sign, names[district]], x, y, _ROOM, 32, wall)
        floor = canvas.region(Box(x - 104, y + 22, x + 104, y + 2 * FLOOR - 22), f"terrace of {district}")
        if district in placed:
            canvas.highlight(plate(204, 72, "#fffbd0", "#e8a012", 24), x, y + FLOOR, "last move")
        _offer(canvas, floor, board, district)
        here = [seat for seat, player in enumerate(board.seats) if player.district == district]
        _princes(canvas, here, x, y, move.seat if move else None)
        _pile(canvas, board, district, x + 106, y - 132)
        if district in near:
            canvas.piece(sprite(tokens.footprints, 46), x - 68, y - 138, f"walk to {district}")
    if move and move.origin:
        _track(canvas, move.seat, _route(places[move.origin], places[move.district]))
