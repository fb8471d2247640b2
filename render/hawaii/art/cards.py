"""The players' cards along the foot of the board, in turn order."""

from engine.hawaii.events import Standing
from engine.hawaii.scoring import score, standings
from engine.hawaii.state import Board, Realm, View
from render.contract import Scene
from render.hawaii.art.icons import icon
from render.hawaii.art.last_move import LastMove
from render.hawaii.art.parts import counter
from render.hawaii.art.symbols import GOOD
from render.hawaii.art.villages import Grid, columns_for, draw_villages
from render.kit.canvas import TALLEST, WIDTH, Box, Canvas, Item
from render.kit.colour import GOLD, INK, PAPER, WHITE, darker, fade, lit
from render.kit.pen import Pen, panel
from render.kit.seats import SEATS, seat_mark, seat_name
from render.kit.shapes import rect
from render.kit.text import SMALLEST, width_of

_TOP, _BOTTOM = 1142, TALLEST - 6
_BAND = 50
_LINE = 42
_ROOM = 14
"""Round a card, for its glow."""


def _card(pen: Pen, width: int, height: int, seat: int, lawn: int, to_move: bool) -> None:
    left, top, right, bottom = _ROOM, _ROOM, width - _ROOM, height - _ROOM
    outline = rect(left, top, right, bottom, 18)
    if to_move:
        pen.shape(outline, None, WHITE, 11)
    pen.shape(outline, "#fff3b8" if to_move else PAPER)
    with pen.inside(outline):
        pen.shape(rect(left, top, right, top + _BAND), lit(SEATS[seat].colour))
        pen.shape(rect(left, top + lawn, right, bottom), fade("#a9dc78", "#7cc653"))
    pen.shape(outline, None, GOLD if to_move else darker(SEATS[seat].colour, 0.5), 5 if to_move else 2)
    if to_move:
        with pen.at(width / 2, 0):
            pen.shape("M-17 2 H17 L0 21", GOLD, INK, 2.5)


def _goods(canvas: Canvas, realm: Realm, left: float, right: float, y: float, card: Item) -> None:
    goods = {"feet": realm.goods.feet, "shells": realm.goods.shells, "fruit": realm.goods.fruit}
    size = 38 if right - left > 300 else SMALLEST
    widths = [size + 2 + width_of(str(amount), size, True) for amount in goods.values()]
    gap = (right - left - sum(widths)) / 3
    for (key, amount), width in zip(goods.items(), widths, strict=True):
        counter(canvas, key, str(amount), left + gap / 2, y, size, card)
        left += width + gap


def _standing(canvas: Canvas, standing: Standing, left: float, right: float, y: float, card: Item) -> None:
    """The round's total against the shield, and whether it beats it."""
    text = f"{standing.total}/{standing.shield}".replace("-", "−")
    end = counter(canvas, "shield", text, left, y, SMALLEST + 1, card).box.right
    sign = canvas.piece(
        icon("tick" if standing.rank else "cross", 32),
        end + 20,
        y,
        "qualifies" if standing.rank else "short",
        on=card,
    )
    if standing.rank and sign.box.right + width_of(bonus := f"+{standing.bonus}", SMALLEST) < right:
        canvas.text(bonus, sign.box.right + 3, y, colour=darker(GOOD, 0.2), align="left", on=card)


def _lawn(canvas: Canvas, board: Board, seat: int, area: Box, last: LastMove, card: Item) -> None:
    realm = board.realms[seat]
    columns = columns_for(board.edition, realm)
    widest = int(area.width / columns)
    used = max(2, *(max(len(other.villages), other.kahunas) for other in board.realms))
    cell = min(widest, int((area.height - 2) / (used + 1)))
    rows = max(used, min(len(board.edition.kahunas), int((area.height - 2) / cell) - 1))
    pitch = min(cell + 4, (area.height - 2 - 2 * cell) // (rows - 1))
    top = area.y - (2 * cell + (rows - 1) * pitch) / 2 + cell - pitch
    grid = Grid(round(area.x - columns * cell / 2), round(top), cell, pitch, rows)
    draw_villages(canvas, board.edition, realm, grid, last.built_by(seat), card)


def draw_cards(canvas: Canvas, scene: Scene[View], last: LastMove) -> None:
    board = scene.view.board
    by_seat = {standing.seat: standing for standing in standings(board)}
    step = (WIDTH - 4) // board.players
    width, height = (step - 6) // 2 * 2, _BOTTOM - _TOP
    wide = board.players <= 2
    lawn = _BAND + (2 if wide else 3) * _LINE + 6
    for place, seat in sorted(enumerate(board.order), key=lambda pair: pair[1] in board.to_act):
        realm, x = board.realms[seat], WIDTH // 2 + round((place - (board.players - 1) / 2) * step)
        box = Box(x - width / 2, _TOP, x + width / 2, _BOTTOM)
        ground = panel(_card, width + 2 * _ROOM, height + 2 * _ROOM, seat, lawn, seat in board.to_act)
        canvas.decorate(ground, x, box.y)
        card = canvas.region(box, f"card {seat}")
        left, right, y = box.left + 8, box.right - 8, _TOP + _BAND / 2
        resting = realm.passed and bool(board.to_act)
        canvas.piece(seat_mark(seat, 42), left + 19, y, f"seat {seat}", on=card)
        if resting:
            canvas.piece(icon("passed", 40), right - 16, y, "passed", on=card)
        name, room = seat_name(scene.names, seat, scene.tr), width - 58 - 38 * resting
        canvas.text(name, left + 44, y + 1, 36, SEATS[seat].ink, align="left", room=room, heavy=True, on=card)
        first, second, third = (_TOP + _BAND + 3 + _LINE * (line + 0.5) for line in range(3))
        points = realm.points if board.to_act else score(board.edition, realm).total
        counter(canvas, "points", str(points), left + 2, first, 38, card)
        space = str(sum(realm.ready_boats))
        counter(canvas, "boat", space, right - 40 - width_of(space, 34, True), first, 34, card)
        if wide:
            _standing(canvas, by_seat[seat], left + 170, right - 100, first, card)
        else:
            _standing(canvas, by_seat[seat], left + 2, right, third, card)
        _goods(canvas, realm, left - 5, right + 5, second, card)
        _lawn(canvas, board, seat, Box(left - 2, _TOP + lawn + 2, right + 2, _BOTTOM - 6), last, card)
