"""The fifteen districts, with what each offers and who is there."""

import math
from collections.abc import Sequence

from engine.machu_picchu import queries
from engine.machu_picchu.choices import reachable
from engine.machu_picchu.events import Moved, Placed
from engine.machu_picchu.names import (
    HIRED_AT,
    HOUSE,
    PRODUCES,
    SERVED_BY,
    TEMPLES,
    WARES,
    WORKPLACE,
    District,
)
from engine.machu_picchu.state import MachuBoard, MachuView
from render.catalogue import Translator
from render.contract import Scene
from render.kit.canvas import Box, Canvas, Item
from render.kit.colour import INK, PAPER, WHITE
from render.kit.pen import panel, sprite, sticker
from render.kit.plates import plate
from render.kit.seats import SEATS, draw_mark
from render.kit.shapes import Point
from render.machu_picchu.art import terraces, tokens
from render.machu_picchu.art.landscape import HORIZON
from render.machu_picchu.art.rebus import GIVES, STEPS, Icon, Part, icon, price_tag, rebus, span
from render.machu_picchu.art.terraces import DEEP, FLOOR, WIDE

_ROOM = 200
_INCA = Icon(tokens.inca, scale=0.9)
_STANDS = {1: (-64,), 2: (-66, 66), 3: (-68, 0, 68), 4: (-78, -26, 26, 78), 5: (-86, -43, 0, 43, 86)}
_PRINCE_SIZES = {1: 96, 2: 96, 3: 92, 4: 80, 5: 68}


def _signs(tr: Translator) -> dict[District, str]:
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


def sites(board: MachuBoard) -> dict[District, Point]:
    """The middle of each district's wall, from the back of the city to the front."""
    return {
        district: (6 + WIDE * (column + (1 if row == 1 else 0.5)), HORIZON + 140 + DEEP * row)
        for row, districts in enumerate(board.edition.city.rows)
        for column, district in enumerate(districts)
    }


def walks(board: MachuBoard) -> set[District]:
    """Where the prince whose turn it is can go without paying."""
    if board.phase != "before-move":
        return set()
    within_reach = reachable(board, board.seats[board.active])
    return {district for district in within_reach if not queries.fare(board, board.active, district)}


def _cells(canvas: Canvas, floor: Item, lines: Sequence[Sequence[Sequence[Part]]]) -> None:
    """One or two lines, each of evenly spaced groups."""
    size, type_size = (50, 42) if len(lines) == 1 else (36, 34)
    for index, groups in enumerate(lines):
        y = floor.box.y + (index - (len(lines) - 1) / 2) * 37
        step = _ROOM / max(1, len(groups))
        for place, parts in enumerate(groups):
            x = floor.box.x + (place - (len(groups) - 1) / 2) * step
            rebus(canvas, parts, x, y, step - 1, size, floor, type_size=type_size)


def _workers(board: MachuBoard, district: District) -> list[list[list[Part]]]:
    good = PRODUCES[district]
    gangs: list[list[Part]] = [
        [Icon(draw_mark, (seat,)), str(player.incas[good])]
        for seat, player in enumerate(board.seats)
        if player.incas[good]
    ]
    if len(gangs) > 2:
        half = (len(gangs) + 1) // 2
        return [gangs[:half], gangs[half:]]
    return [gangs]


def _offer(board: MachuBoard, district: District) -> list[list[list[Part]]]:
    """What the lower terrace shows: lines of groups."""
    edition = board.edition
    if district in PRODUCES:
        return _workers(board, district)
    if priest := SERVED_BY.get(district):
        worth = queries.llama_worth(board, priest)
        return [[[icon("llama"), GIVES, str(worth or "–"), STEPS]]]
    if district == "main-temple":
        return [[[icon(good) for good in WARES]], [["1", GIVES, str(edition.temples.main_steps), STEPS]]]
    if district == "market":
        stalls: list[list[Part]] = [
            [icon(good), str(queries.price(board, good)), icon("corn", 0.7)] for good in WARES
        ]
        return [stalls[:2], stalls[2:]]
    if district == "sundial":
        return [[[_INCA, GIVES, icon("coca", 0.7), icon("pottery", 0.7), icon("cloth", 0.7)]]]
    if hired := [good for good, place in HIRED_AT.items() if place == district]:
        costs = [price_tag(edition.production[good].inca_cost, 2) for good in hired]
        return [[[_INCA, icon(good, 0.9)] for good in hired], costs]
    sold = [priest for priest, house in HOUSE.items() if house == district]
    tags = {priest: price_tag(edition.priests[priest].cost, 5) for priest in sold}
    if len(sold) == 1:
        return [[[str(board.for_sale[sold[0]]), icon(sold[0])]], [tags[sold[0]]]]
    return [[[str(board.for_sale[priest]), icon(priest), ":", *tags[priest]]] for priest in sold]


def _pile(canvas: Canvas, board: MachuBoard, district: District, x: float, y: float) -> None:
    """What the day's first visitor takes, or a tick once that has been."""
    visit = queries.visit(board, board.active, district)
    if visit.late:
        canvas.piece(sprite(tokens.tick, 44), x - 24, y, f"{district} has worked")
    elif district in board.bonus:
        parts: list[Part] = [f"+{visit.steps}", STEPS]
        for good, count in visit.bonus.items():
            parts = [f"+{count}", icon(good)]
        width = span(parts, 34) + 12
        tag = canvas.piece(plate(width, 40, PAPER, INK, 14, 2), x - width / 2, y, f"pile in {district}")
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


def _track(canvas: Canvas, seat: int, start: Point, end: Point) -> None:
    """Beads in an arc from where the prince stood. They pass behind whatever is to be read."""
    length = math.dist(start, end)
    count = max(2, round(length / 22))
    bead = sprite(tokens.bead, 20, SEATS[seat].colour, WHITE)
    taken = [item.box for item in canvas.items if not item.name.startswith("terrace")]
    for step in range(count):
        t = step / count
        x = start[0] + (end[0] - start[0]) * t
        y = start[1] + (end[1] - start[1]) * t - 130 * t * (1 - t)
        image = bead if step else sprite(tokens.bead, 36, SEATS[seat].colour, WHITE)
        spot = Box(x - 9, y - 9, x + 9, y + 9)
        if not any(spot.meets(box) for box in taken):
            canvas.highlight(image, x, y, "track")


def draw_city(canvas: Canvas, scene: Scene[MachuView]) -> None:
    board, signs = scene.view.board, _signs(scene.tr)
    places, near = sites(board), walks(board)
    move = next((event for event in reversed(scene.last) if isinstance(event, Moved)), None)
    placed = [WORKPLACE[event.good] for event in scene.last if isinstance(event, Placed)]
    for row in board.edition.city.rows:
        for district in row[:-1]:
            x, y = places[district]
            canvas.decorate(panel(terraces.stairs, 40, 124), x + WIDE / 2, y - 92)
        for district in row:
            spent = board.bonus.get(district) == 0
            canvas.decorate(terraces.picture(district, district in near, spent), *places[district])
    for district, (x, y) in places.items():
        wall = canvas.region(Box(x - 103, y - 19, x + 103, y + 22), f"terrace wall of {district}")
        sign: list[Part] = [Icon(tokens.temple)] if district in TEMPLES else []
        rebus(canvas, [*sign, signs[district]], x, y, _ROOM, 32, wall)
        floor = canvas.region(Box(x - 103, y + 22, x + 103, y + 2 * FLOOR - 22), f"terrace of {district}")
        if district in placed:
            canvas.highlight(plate(204, 72, "#fffbd0", "#e8a012", 24), x, y + FLOOR, "last move")
        _cells(canvas, floor, _offer(board, district))
        here = [seat for seat, player in enumerate(board.seats) if player.district == district]
        _princes(canvas, here, x, y, move.seat if move else None)
        _pile(canvas, board, district, x + 104, y - 136)
        if district in near:
            canvas.piece(sprite(tokens.footprints, 46), x - 78, y - 137, f"walk to {district}")
    if move and move.origin:
        (x0, y0), (x1, y1) = places[move.origin], places[move.district]
        _track(canvas, move.seat, (x0 - 64, y0 - 44), (x1 - 64, y1 - 56))
