"""The woven cloth under the city, with a stripe for each player's belongings."""

from collections.abc import Sequence

from chasqui.render.art.canvas import WIDTH, Box, Canvas, Item
from chasqui.render.art.colour import INK, PAPER, mix
from chasqui.render.art.pen import panel, sprite
from chasqui.render.art.plates import plate
from chasqui.render.art.seats import SEATS, seat_mark, seat_name
from chasqui.render.contract import Scene
from chasqui.render.machu_picchu.art import landscape, tokens
from chasqui.render.machu_picchu.art.palette import MUTED
from chasqui.render.machu_picchu.art.rebus import Icon, Part, icon, rebus, span
from engine.contract import Event
from engine.machu_picchu import events
from engine.machu_picchu.components import GOODS, PRIESTS
from engine.machu_picchu.rules import queries
from engine.machu_picchu.state import Board, Entry, Harvest, Moonlight, Offering, Summit, View

TOP = 1168
_BAND, _HEAD = 14, 50
_STRIPES = {2: 76, 3: 72, 4: 66, 5: 53}
_NAMES, _INBOX = 300, 984
_COLUMNS: dict[str, tuple[Icon, int]] = {
    **{good: (icon(good), 80 if good == "corn" else 64) for good in GOODS},
    **{priest: (icon(priest), 52) for priest in PRIESTS},
    "reserve": (Icon(tokens.inca), 64),
    "space": (Icon(tokens.steps, scale=0.85), 64),
    "cards": (Icon(tokens.card_back), 64),
}
_GROUP_STARTS = ("virgin", "reserve")
_TINTS = ("#fbd9cf", "#d3e6fb", "#ffefb5", "#e3d6f0", "#d5f5e6")


def bottom(players: int) -> int:
    return TOP + _BAND + _HEAD + players * _STRIPES[players]


def _figures(board: Board, seat: int) -> list[int]:
    player = board.seats[seat]
    held = [*(player.goods[good] for good in GOODS), *(player.priests[priest] for priest in PRIESTS)]
    return [*held, player.reserve, queries.space(board, seat), player.cards]


def _gains(last: Sequence[Event]) -> set[tuple[int, str]]:
    """The seats and columns that the last turn added to."""
    gains: set[tuple[int, str]] = set()
    for event in last:
        match event:
            case events.TookBonus() | events.Produced() if event.amount:
                gains.add((event.seat, event.good))
            case events.Bought():
                gains.add((event.seat, event.good))
            case events.Sold():
                gains.add((event.seat, "corn"))
            case events.Recruited():
                gains.add((event.seat, event.priest))
            case events.MoonPaid(goods=goods) | events.Recalled(refund=goods):
                gains.update((event.seat, good) for good, count in goods.items() if count)
            case events.Climbed():
                gains.add((event.seat, "space"))
            case events.Drew():
                gains.add((event.seat, "cards"))
    return gains


def entry_icon(entry: Entry) -> Icon:
    match entry:
        case Harvest():
            return icon(entry.good)
        case Offering():
            return Icon(tokens.altar)
        case Moonlight():
            return Icon(tokens.crescent)
        case Summit():
            return Icon(tokens.summit)
    return Icon(tokens.card_back)


def _inbox(canvas: Canvas, inbox: Sequence[Entry], stripe: Item) -> None:
    """In order, with each entry's amount while there is room for it."""
    room = WIDTH - _INBOX - 16
    parts: list[Part] = []
    for entry in inbox:
        if isinstance(entry, Harvest | Offering):
            parts.append(f"+{entry.incas * entry.output}" if isinstance(entry, Harvest) else str(entry.most))
        parts.append(entry_icon(entry))
    if span(parts, 36) > room:
        parts = [entry_icon(entry) for entry in inbox]
    if len(inbox) > 5:
        parts = [*parts[:3], f"+{len(inbox) - 3}"]
    rebus(canvas, parts, (_INBOX + WIDTH) / 2, stripe.box.y, room, 44, stripe)


def _stripe(canvas: Canvas, scene: Scene[View], seat: int, top: int, height: int) -> None:
    board, y = scene.view.board, top + height / 2
    acting, colour = seat in board.to_act, SEATS[seat].colour
    tint = _TINTS[seat]
    canvas.image.paste(tint, (0, top + 2, WIDTH, top + height))
    stripe = canvas.region(Box(0, top, WIDTH, top + height), f"stripe {seat}")
    if acting:
        canvas.decorate(plate(_NAMES - 6, height - 4, colour, INK, 24, 2), _NAMES / 2, y + 1)
    canvas.piece(seat_mark(seat, 46), 32, y, f"seat {seat}", on=stripe)
    room = _NAMES - 72
    if board.sun_disc == seat:
        canvas.piece(sprite(tokens.sun_disc, 42), _NAMES - 30, y, "sun disc", on=stripe)
        room -= 42
    name, ink = seat_name(scene.names, seat, scene.tr), SEATS[seat].ink if acting else INK
    canvas.text(name, 60, y, 36, ink, align="left", room=room, on=stripe)
    left, gains = _NAMES, _gains(scene.last)
    for (key, (_, width)), figure in zip(_COLUMNS.items(), _figures(board, seat), strict=True):
        x = left + width / 2
        if (seat, key) in gains:
            canvas.highlight(
                plate(width - 4, 44, "#fffde8", "#e8a012", 14), x, y, f"seat {seat} gained {key}"
            )
        ink = INK if figure else mix(tint, INK, 0.5)
        canvas.text(str(figure), x, y, 40, ink, room=width - 2, heavy=bool(figure), on=stripe)
        left += width
    _inbox(canvas, board.seats[seat].inbox, stripe)


def draw_ledger(canvas: Canvas, scene: Scene[View]) -> None:
    players, top = scene.view.board.players, TOP + _BAND
    canvas.image.paste(PAPER, (0, top, WIDTH, bottom(players)))
    canvas.decorate(panel(landscape.weave, WIDTH, _BAND), WIDTH / 2, TOP + _BAND / 2)
    for seat in range(players):
        _stripe(canvas, scene, seat, top + _HEAD + seat * _STRIPES[players], _STRIPES[players])
    left, y = _NAMES, top + _HEAD / 2 + 1
    for key, (sign, width) in _COLUMNS.items():
        if key in _GROUP_STARTS:
            canvas.image.paste(PAPER, (left - 1, top, left + 2, bottom(players)))
        canvas.piece(sign.image(46), left + width / 2, y, key)
        left += width
    canvas.image.paste(PAPER, (left - 1, top, left + 2, bottom(players)))
    deck = scene.tr("Deck: {n}", n=scene.view.board.deck)
    canvas.text(deck, 14, y, colour=MUTED, align="left", room=_NAMES - 20)
    canvas.text(scene.tr("Inbox"), (_INBOX + WIDTH) / 2, y, colour=MUTED, room=WIDTH - _INBOX - 8)
