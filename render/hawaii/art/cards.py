"""The players' cards along the foot of the board, in turn order."""

from itertools import accumulate

from chasqui.render.art.canvas import TALLEST, WIDTH, Box, Canvas, Item
from chasqui.render.art.colour import GOLD, INK, PAPER, WHITE, darker, fade, lit
from chasqui.render.art.pen import Pen, panel
from chasqui.render.art.seats import SEATS, seat_mark, seat_name
from chasqui.render.art.shapes import rect
from chasqui.render.art.text import SMALLEST, width_of
from chasqui.render.contract import Scene
from chasqui.render.hawaii.art.icons import icon
from chasqui.render.hawaii.art.last_move import LastMove
from chasqui.render.hawaii.art.parts import counter
from chasqui.render.hawaii.art.symbols import GOOD
from chasqui.render.hawaii.art.villages import TICK_ROOM, Grid, draw_villages, lines_of, widths_for
from chasqui.render.hawaii.words.phrases import least_total
from engine.hawaii.edition import Edition
from engine.hawaii.events import Standing
from engine.hawaii.rules.scoring import score, standings
from engine.hawaii.state import Board, Realm, View

_TOP, _BOTTOM = 1142, TALLEST - 6
_BAND = 50
_LINE = 42
_GAP = 3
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
    """Spread from edge to edge. The icons shrink to make room for a hoard."""
    goods = {"feet": realm.goods.feet, "shells": realm.goods.shells, "fruit": realm.goods.fruit}
    size = 38 if right - left > 300 else SMALLEST
    widths = [width_of(str(amount), size, True) + 1 for amount in goods.values()]
    spare = right - left - sum(widths)
    picture = max(8, min(size + 2, int(spare / 3)))
    for (key, amount), width in zip(goods.items(), widths, strict=True):
        canvas.piece(icon(key, picture), left + picture / 2, y, key, on=card)
        canvas.text(str(amount), left + picture + 1, y, size, align="left", heavy=True, on=card)
        left += picture + width + (spare - 3 * picture) / 2


def _standing(
    canvas: Canvas, edition: Edition, standing: Standing, left: float, right: float, y: float, card: Item
) -> None:
    """The round's total against the least that beats the shield, and the bonus that it would win now."""
    text = f"{standing.total}/{least_total(edition, standing.shield)}"
    end = counter(canvas, "beaten shield" if standing.rank else "shield", text, left, y, 35, card).box.right
    if not standing.rank:
        canvas.piece(icon("cross", 34), end + 20, y, "falls short", on=card)
    elif end + width_of(bonus := f"+{standing.bonus}", SMALLEST) < right:
        canvas.text(bonus, end + 6, y, colour=darker(GOOD, 0.2), align="left", on=card)


def _grid(edition: Edition, realm: Realm, area: Box, columns: int) -> Grid:
    """The lanes in so many columns, as large as the area allows. Spare room shows villages yet to come."""
    kahunas, most = min(1, realm.kahunas), len(edition.kahunas)
    lines = [lines_of(edition, village, columns) for village in realm.villages]
    lines += [1] * (realm.kahunas - len(lines))
    across, height = kahunas + columns + TICK_ROOM, int(area.height)
    cell = min(54, int(area.width / across), (height - _GAP * len(lines)) // (sum(lines) + 1))
    spare = height - cell - sum(lines) * cell - _GAP * len(lines)
    lines += [1] * min(most - len(lines), spare // (cell + _GAP))
    tops = accumulate((count * cell + _GAP for count in lines[:-1]), initial=round(area.top) + cell + _GAP)
    return Grid(round(area.x + (kahunas - across / 2) * cell), list(tops), cell, columns)


def _lawn(canvas: Canvas, board: Board, seat: int, area: Box, last: LastMove, card: Item) -> None:
    realm = board.realms[seat]
    grids = [_grid(board.edition, realm, area, columns) for columns in widths_for(board.edition, realm)]
    # Villages are folded only where their tiles would be tiny.
    grid = max(grids, key=lambda grid: (min(grid.cell, 32), grid.columns))
    draw_villages(canvas, board.edition, realm, grid, last.built_by(seat), card)


def _contents(canvas: Canvas, scene: Scene[View], standing: Standing, wide: bool, card: Item) -> None:
    board, seat = scene.view.board, standing.seat
    realm, left, right = board.realms[seat], card.box.left + 8, card.box.right - 8
    canvas.piece(seat_mark(seat, 42), left + 18, _TOP + _BAND / 2, f"seat {seat}", on=card)
    name, y, ink = seat_name(scene.names, seat, scene.tr), _TOP + _BAND / 2 + 1, SEATS[seat].ink
    canvas.text(name, left + 42, y, 36, ink, align="left", room=right - left - 40, heavy=True, on=card)
    first, second, third = (_TOP + _BAND + 3 + _LINE * (line + 0.5) for line in range(3))
    points = realm.points if board.to_act else score(board.edition, realm).total
    counter(canvas, "points", str(points), left + 2, first, 38, card)
    if not realm.passed:
        space = str(sum(realm.ready_boats))
        counter(canvas, "boat", space, right - 40 - width_of(space, 34, True), first, 34, card)
    elif board.to_act:
        canvas.piece(icon("passed", 44), right - 20, first + 1, "passed", on=card)
    if wide:
        _standing(canvas, board.edition, standing, left + 190, right - 100, first, card)
    else:
        _standing(canvas, board.edition, standing, left + 2, right, third, card)
    _goods(canvas, realm, left, right - 1, second, card)


def draw_cards(canvas: Canvas, scene: Scene[View], last: LastMove) -> None:
    board = scene.view.board
    by_seat = {standing.seat: standing for standing in standings(board)}
    step = (WIDTH - 4) // board.players
    width, height = (step - 6) // 2 * 2, _BOTTOM - _TOP
    wide = board.players <= 2
    lawn = _BAND + (2 if wide else 3) * _LINE + 6
    # The card of the player to move comes last, so that its glow lies over its neighbours.
    for place, seat in sorted(enumerate(board.order), key=lambda pair: pair[1] in board.to_act):
        x = WIDTH // 2 + round((place - (board.players - 1) / 2) * step)
        box = Box(x - width / 2, _TOP, x + width / 2, _BOTTOM)
        ground = panel(_card, width + 2 * _ROOM, height + 2 * _ROOM, seat, lawn, seat in board.to_act)
        canvas.decorate(ground, x, box.y)
        card = canvas.region(box, f"card {seat}")
        _contents(canvas, scene, by_seat[seat], wide, card)
        _lawn(canvas, board, seat, Box(box.left + 6, _TOP + lawn + 2, box.right - 6, _BOTTOM - 6), last, card)
