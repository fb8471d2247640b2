"""What everyone has: a line for each player."""

from engine.machu_picchu.components import GOODS, PRIESTS
from engine.machu_picchu.state import Player
from render.art.canvas import PIECE, WIDTH, Box, Canvas, Item
from render.art.colour import INK, MUTED, WHITE, mix
from render.art.figures import ink_for
from render.art.names import seat_name
from render.art.plates import plate
from render.art.seats import SEATS, seat_emblem
from render.machu_picchu.art import tokens
from render.machu_picchu.art.outlook import Outlook
from render.machu_picchu.art.rebus import Icon, entry_icon, icon

_HEAD, _LINE = 102, 48
_NAMES, _COLUMN, _GAP, _CARDS = 256, 60, 10, 118


def height_of(players: int) -> int:
    return _HEAD + players * _LINE + 6


def _groups(player: Player) -> list[list[int]]:
    goods, incas = ([counts[good] for good in GOODS] for counts in (player.goods, player.incas))
    return [goods, incas, [player.priests[priest] for priest in PRIESTS], [player.cards]]


def _columns() -> list[list[float]]:
    """The middle of each column, by group."""
    groups, left = [], _NAMES
    for count in (len(GOODS), len(GOODS), len(PRIESTS)):
        groups.append([left + (index + 0.5) * _COLUMN for index in range(count)])
        left += count * _COLUMN + _GAP
    return [*groups, [left + _CARDS / 2 - 2]]


def _head(canvas: Canvas, outlook: Outlook, top: int, card: Item) -> None:
    tr = outlook.tr
    titles = tr("Goods"), tr("Incas at work"), tr("Priests"), tr.sense("close-up", "Cards")
    signs = [*map(icon, GOODS)], [*map(icon, GOODS)], [*map(icon, PRIESTS)], [Icon(tokens.card_back)]
    for title, icons, columns in zip(titles, signs, _columns(), strict=True):
        room = max(_CARDS, len(columns) * _COLUMN + 8)
        canvas.text(title, (columns[0] + columns[-1]) / 2, top + 21, room=room, heavy=True, on=card)
        for sign, x in zip(icons, columns, strict=True):
            canvas.piece(sign.image(PIECE), x, top + 70, sign.name, on=card)
    deck = tr("Deck: {n}", n=outlook.board.deck)
    canvas.text(deck, 24, top + 72, colour=MUTED, align="left", room=_NAMES - 30, on=card)


def _line(canvas: Canvas, outlook: Outlook, seat: int, top: int, card: Item) -> None:
    was, now, y = outlook.before.seats[seat], outlook.board.seats[seat], top + _LINE / 2
    tint = mix(SEATS[seat].colour, WHITE, 0.55 if seat == 4 else 0.8)
    canvas.image.paste(tint, (16, top + 1, WIDTH - 16, top + _LINE - 1))
    line = canvas.region(Box(16, top, WIDTH - 16, top + _LINE), f"line {seat}", on=card)
    canvas.sign(seat_emblem(seat, 44), 40, y, f"seat {seat}", on=line)
    room = _NAMES - 72 - (42 if now.inbox else 0)
    canvas.text(seat_name(outlook.names, seat, outlook.tr, room), 66, y, 36, align="left", room=room, on=line)
    if now.inbox:
        waiting = entry_icon(now.inbox[0])
        canvas.sign(waiting.image(38), _NAMES - 26, y, f"waiting {waiting.name}", on=line)
    for olds, news, columns in zip(_groups(was), _groups(now), _columns(), strict=True):
        for old, new, x in zip(olds, news, columns, strict=True):
            ink = ink_for(old, new, INK if new else mix(tint, INK, 0.45))
            canvas.text(str(new), x, y, 42, ink, room=_COLUMN, heavy=0 < new < 100, on=line)


def draw_standings(canvas: Canvas, outlook: Outlook, top: int) -> None:
    players = outlook.board.players
    height = height_of(players)
    card = canvas.piece(plate(WIDTH - 20, height, radius=20), WIDTH / 2, top + height / 2, "standings")
    canvas.parts["standings"] = card.box
    _head(canvas, outlook, top, card)
    for seat in range(players):
        _line(canvas, outlook, seat, top + _HEAD + seat * _LINE, card)
    for columns in _columns():
        left = round(columns[0] - (_COLUMN if len(columns) > 1 else _CARDS - 4) / 2 - _GAP / 2)
        canvas.image.paste("#b9a884", (left - 1, top + 8, left + 2, top + height - 7))
