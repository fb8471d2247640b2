"""The fifteen districts: which are neighbours, what a visit gives, and who is there."""

import math
from collections.abc import Sequence

from engine.machu_picchu.components import HIRED_AT, HOUSE, PRODUCES, SERVED_BY, TEMPLES, WORKPLACE, District
from engine.machu_picchu.edition import Edition
from engine.machu_picchu.events import Moved, Placed
from engine.machu_picchu.moves.legal import reachable
from engine.machu_picchu.rules import queries
from engine.machu_picchu.state import Board
from render.art.canvas import PIECE, WIDTH, Box, Canvas
from render.art.colour import MUTED
from render.art.pen import fitted, panel, sprite, sticker
from render.art.seats import SEATS
from render.art.shapes import Point
from render.i18n.catalogue import Translator
from render.machu_picchu.art import terraces, tokens
from render.machu_picchu.art.outlook import Outlook
from render.machu_picchu.art.rebus import GIVES, STEPS, Icon, Part, icon, rebus, worker
from render.machu_picchu.art.terraces import DEEP, FLOOR, WIDE

TOP = 424
"""The middle of the first row."""
_ROOM = 192
_STANDS = {1: (-66,), 2: (-66, 66), 3: (-68, 0, 68), 4: (-75, -25, 25, 75), 5: (-84, -42, 0, 42, 84)}
_PRINCE_SIZES = {1: 96, 2: 92, 3: 92, 4: 76, 5: 66}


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


def _sites(edition: Edition) -> dict[District, Point]:
    """The middle of each district, from the back of the city to the front."""
    return {
        district: (6 + WIDE * (column + (1 if row == 1 else 0.5)), TOP + DEEP * row)
        for row, districts in enumerate(edition.city.rows)
        for column, district in enumerate(districts)
    }


def _walks(board: Board, seat: int) -> set[District]:
    """Where a prince can go without paying, once the first Incas are placed."""
    if board.phase not in ("before-move", "after-move"):
        return set()
    return {
        district
        for district in reachable(board, board.seats[seat])
        if not queries.fare(board, seat, district)
    }


def _gift(board: Board, seat: int, district: District) -> list[Part]:
    """What the day's first visitor takes, with the Incas that this seat has there."""
    visit = queries.visit(board, seat, district)
    if district in TEMPLES:
        return [f"+{visit.steps}", STEPS._replace(scale=1)]
    good = PRODUCES[district]
    own = board.seats[seat].incas[good]
    bonus: list[Part] = [f"+{visit.bonus[good]}", icon(good)]
    return [*bonus, worker(seat), str(own)] if own else bonus


def _wares(board: Board, district: District, tr: Translator) -> list[Part]:
    """What can be had there. The prices are on the lower leaf."""
    if district == "market":
        return [icon("corn"), Icon(tokens.swap, scale=0.7, minor=True), icon("pottery")]
    if district == "sundial":
        return [Icon(tokens.inca), Icon(tokens.turn_back, scale=0.7, minor=True)]
    if priests := [priest for priest, house in HOUSE.items() if house == district]:
        left = [priest for priest in priests if board.for_sale[priest]]
        offers: list[Part] = [part for priest in left for part in (str(board.for_sale[priest]), icon(priest))]
        return offers or [tr.sense("wall", "none left")]
    return [icon(good) for good, place in HIRED_AT.items() if place == district]


def _footnote(board: Board, district: District, tr: Translator) -> list[Part]:
    """In the terrace's tip: a temple's rate, or that Incas are hired here."""
    if district in HIRED_AT.values():
        return [tr.sense("wall", "Incas")]
    if district == "main-temple":
        return [icon("pottery", 0.6), GIVES, str(board.edition.temples.main_steps)]
    worth = queries.llama_worth(board, SERVED_BY[district]) if district in SERVED_BY else 0
    return [icon("llama", 0.6), GIVES, str(worth)] if worth else []


def _floor(canvas: Canvas, outlook: Outlook, district: District, x: float, wall: float) -> None:
    board, y = outlook.before, wall + FLOOR
    floor = canvas.region(Box(x - 100, wall + 22, x + 100, wall + 121), f"terrace of {district}")
    if board.bonus.get(district) == 0:
        used: list[Part] = [Icon(tokens.tick, minor=True), outlook.tr.sense("wall", "used")]
        rebus(canvas, used, x, y - 4, _ROOM, 36, floor, MUTED, 36)
    else:
        parts = (
            _gift(board, outlook.seat, district)
            if district in board.bonus
            else _wares(board, district, outlook.tr)
        )
        rebus(canvas, parts, x, y - 3, _ROOM, PIECE, floor, type_size=48 if len(parts) > 1 else 36)
    size = 42 if district in TEMPLES else 33
    rebus(canvas, _footnote(board, district, outlook.tr), x, y + 45, 110, PIECE, floor, type_size=size)


def _princes(canvas: Canvas, seats: Sequence[int], x: float, y: float) -> None:
    for seat, offset in zip(seats, _STANDS.get(len(seats), ()), strict=True):
        size = _PRINCE_SIZES[len(seats)]
        figure = sticker(tokens.prince, size, seat, rim=2.4 if len(seats) < 5 else 1)
        canvas.piece(figure, x + offset, y - 22 - size / 2, f"prince {seat}")


def _bridges(canvas: Canvas, edition: Edition, places: dict[District, Point], here: District | None) -> None:
    for one, (x, y) in places.items():
        for other in sorted(edition.neighbours[one]):
            if (places[other][1], places[other][0]) > (y, x):
                across, down = places[other][0] - x, places[other][1] - y
                # Those within a row lie above the walls, clear of what is written.
                middle = x + across / 2, y + down / 2 if down else y - 56
                image = sprite(
                    terraces.bridge, 48, round(math.degrees(math.atan2(down, across))), here in (one, other)
                )
                canvas.highlight(image, *middle, f"bridge {one} {other}")


def _districts(canvas: Canvas, outlook: Outlook, places: dict[District, Point], near: set[District]) -> None:
    """The terraces with their names, before anything lies on them."""
    board, outlined = outlook.before, _outlined(outlook)
    for district, spot in places.items():
        terraces.draw_ground(canvas, district, *spot, district in near)
    for district, colour in outlined.items():
        canvas.highlight(
            panel(terraces.outline, *terraces.SIZE, colour), *places[district], f"outline {district}"
        )
    _bridges(canvas, board.edition, places, next(iter(outlined), None) if near else None)
    names = signs(outlook.tr)
    for district, (x, y) in places.items():
        terraces.draw_building(canvas, district, x, y, board.bonus.get(district) == 0)
        wall = canvas.region(Box(x - 100, y - 22, x + 100, y + 22), f"wall of {district}")
        sign: list[Part] = [Icon(tokens.temple, minor=True)] if district in TEMPLES else []
        rebus(canvas, [*sign, names[district]], x, y, _ROOM + 4, 30, wall, type_size=37)
        canvas.parts[f"district {district}"] = Box(x - 112, y - 140, x + 112, y + 144)


def _outlined(outlook: Outlook) -> dict[District, str]:
    """First where the prince stands, in his colour; then where the draft or the last move leads."""
    here = outlook.before.seats[outlook.seat].district
    found = {here: SEATS[outlook.seat].colour} if here else {}
    goals = [event.district for event in outlook.events if isinstance(event, Moved)]
    goals += [WORKPLACE[event.good] for event in outlook.events if isinstance(event, Placed)]
    if goal := outlook.goal or next(reversed(goals), None):
        found.setdefault(goal, outlook.colour)
    return found


def draw_city(canvas: Canvas, outlook: Outlook) -> None:
    board, places = outlook.before, _sites(outlook.before.edition)
    near = set() if outlook.goal else _walks(board, outlook.seat)
    _districts(canvas, outlook, places, near)
    canvas.parts["city"] = Box(4, TOP - 140, WIDTH - 4, TOP + 2 * DEEP + 142)
    stands = [player.district for player in board.seats]
    stands[outlook.seat] = outlook.goal or stands[outlook.seat]
    for district, (x, y) in places.items():
        _floor(canvas, outlook, district, x, y)
        _princes(canvas, [seat for seat, stand in enumerate(stands) if stand == district], x, y)
        if district in near:
            canvas.highlight(fitted(tokens.footprints, 44), x + 78, y - 84, f"walk to {district}")
