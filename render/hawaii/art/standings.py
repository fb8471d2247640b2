"""How the race stands: a line for each player, in turn order."""

from engine.hawaii.events import Standing
from engine.hawaii.rules.scoring import score, standings, winners
from render.art.canvas import PIECE, WIDTH, Box, Canvas, Item
from render.art.colour import INK, MUTED, mix
from render.art.figures import ink_for
from render.art.highlights import GAIN
from render.art.names import seat_name
from render.art.plates import plate
from render.art.seats import SEATS, seat_emblem
from render.art.text import SMALLEST, width_of
from render.hawaii.art.icons import icon
from render.hawaii.art.outlook import Outlook
from render.hawaii.words.phrases import least_total

_HEAD, _LINE = 80, 54
_POINTS, _NOW, _TOTAL, _VILLAGES, _BOATS = 332, 472, 860, 1036, 1148
_GOODS = {"feet": 590, "shells": 660, "fruit": 730}


def height_of(players: int) -> int:
    return _HEAD + players * _LINE + 8


def _head(canvas: Canvas, outlook: Outlook, y: float, card: Item) -> None:
    tr, over = outlook.tr, not outlook.before.to_act
    titles = {
        _POINTS: tr("Points\nin play") if over else tr("Points\nso far"),
        _NOW: tr("Final\nscore") if over else tr("If ended\nnow"),
        _TOTAL: tr("Total /\nneeded"),
        _VILLAGES: tr("Villages\ncounting"),
    }
    for x, title in titles.items():
        for line, offset in zip(title.split("\n"), (-18, 17), strict=True):
            canvas.text(line, x, y + offset, colour=MUTED, room=160, on=card)
    for key, x in {**_GOODS, "boat": _BOATS}.items():
        canvas.piece(icon(key, PIECE), x, y, key, on=card)


def _total(canvas: Canvas, outlook: Outlook, standing: Standing, y: float, line: Item) -> None:
    """Against the least that beats the shield, with the bonus that it wins as things stand."""
    text = f"{standing.total}/{least_total(outlook.board.edition, standing.shield)}"
    bonus = f"+{standing.bonus}" if standing.rank else ""
    size = 40 if width_of(text + bonus, 40, True) < 178 else SMALLEST
    left = _TOTAL - (width_of(text + bonus, size, True) + (8 if bonus else 0)) / 2
    end = canvas.text(
        text, left, y, size, INK if bonus else MUTED, align="left", heavy=True, on=line
    ).box.right
    if bonus:
        canvas.text(bonus, end + 8, y, size, GAIN, align="left", heavy=True, on=line)


def _line(canvas: Canvas, outlook: Outlook, standing: Standing, top: int, leads: bool, card: Item) -> None:
    board, seat, y = outlook.board, standing.seat, top + _LINE / 2
    realm, was = board.realms[seat], outlook.before.realms[seat]
    tint = mix(SEATS[seat].colour, "#ffffff", 0.55 if seat == 4 else 0.8)
    canvas.image.paste(tint, (20, top + 1, WIDTH - 20, top + _LINE - 1))
    line = canvas.region(Box(20, top, WIDTH - 20, top + _LINE), f"line {seat}", on=card)
    canvas.sign(seat_emblem(seat, 48), 48, y, f"seat {seat}", on=line)
    canvas.text(seat_name(outlook.names, seat, outlook.tr, 204), 78, y, 38, align="left", room=204, on=line)
    scored = score(board.edition, realm)
    if leads:
        canvas.decorate(plate(116, _LINE - 6, "#ffd95c", "#c98a12", 24, 2), _NOW, y)
    figures = [(_POINTS, was.points, realm.points, 42), (_NOW, scored.total, scored.total, 48)]
    figures += [(x, getattr(was.goods, key), getattr(realm.goods, key), 42) for key, x in _GOODS.items()]
    for x, old, new, size in figures:
        room = 66 if x in _GOODS.values() else 100
        canvas.text(str(new), x, y, size, ink_for(old, new), room=room, heavy=True, on=line)
    _total(canvas, outlook, standing, y, line)
    counting = sum(village.counts for village in scored.villages)
    canvas.text(f"{counting}/{len(scored.villages)}", _VILLAGES, y, 42, heavy=True, on=line)
    if realm.passed:
        canvas.sign(icon("passed", 46), _BOATS, y, "passed", on=line)
    else:
        canvas.text(str(sum(realm.ready_boats)), _BOATS, y, 42, room=60, heavy=True, on=line)


def draw_standings(canvas: Canvas, outlook: Outlook, top: int) -> None:
    board = outlook.board
    height = height_of(board.players)
    card = canvas.piece(plate(WIDTH - 24, height, radius=24), WIDTH / 2, top + height / 2, "standings")
    _head(canvas, outlook, top + _HEAD / 2 + 1, card)
    by_seat = {standing.seat: standing for standing in standings(board)}
    leaders = winners(board)
    if len({score(board.edition, realm).total for realm in board.realms}) == 1 and board.to_act:
        leaders = []
    for place, seat in enumerate(board.order):
        _line(canvas, outlook, by_seat[seat], top + _HEAD + place * _LINE, seat in leaders, card)
    canvas.parts["standings"] = card.box
    canvas.parts["totals"] = Box(766, top, 954, top + height)
    canvas.parts["boats"] = Box(1112, top, 1184, top + height)
