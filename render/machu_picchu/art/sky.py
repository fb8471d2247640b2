"""Above the city: whose turn it is, and the race between the endings."""

from engine.machu_picchu.rules import queries
from render.art.canvas import Box, Canvas
from render.art.colour import GOLD, INK, MUTED, PAPER, WHITE, lit
from render.art.names import seat_name
from render.art.pen import Drawing, fitted
from render.art.plates import plate
from render.art.seats import SEATS, seat_emblem
from render.art.text import width_of
from render.machu_picchu.art import tokens
from render.machu_picchu.art.outlook import Outlook
from render.machu_picchu.words.terms import ending_name

_BANNER, _Y = 496, 44


def _call(outlook: Outlook, name: str) -> str:
    board, tr = outlook.before, outlook.tr
    if outlook.ahead:
        return tr("{name} is planning", name=name)
    if board.phase == "placing":
        return tr("{name} places an Inca", name=name)
    if board.to_act[0] != board.active or board.phase != "before-move" or queries.question(board):
        return tr("{name} must answer", name=name)
    return tr("{name} to move", name=name)


def _banner(canvas: Canvas, outlook: Outlook) -> None:
    board, tr, x = outlook.before, outlook.tr, 8 + _BANNER / 2
    if not board.to_act or outlook.ended:
        banner = canvas.piece(plate(_BANNER, 72, lit(GOLD), INK, 36), x, _Y, "banner")
        over = tr("Game ended")
        if board.ending and not outlook.ended:
            over = tr("Game over: {ending}", ending=ending_name(tr, board.ending))
        canvas.text(over, x, _Y, 42, room=_BANNER - 30, heavy=True, on=banner)
        return
    seat, room = board.to_act[0], _BANNER - 76
    banner = canvas.piece(plate(_BANNER, 72, SEATS[seat].colour, WHITE, 36), x, _Y, "banner")
    canvas.sign(seat_emblem(seat, 54), 42, _Y, f"seat {seat} to act", on=banner)
    name = seat_name(outlook.names, seat, tr, room - width_of(_call(outlook, "x"), 33, True) + 12)
    canvas.text(
        _call(outlook, name), 72, _Y, 46, SEATS[seat].ink, align="left", room=room, heavy=True, on=banner
    )


def _ending(canvas: Canvas, key: str, sign: Drawing, count: str, more: str, left: int, width: int) -> Box:
    card = canvas.piece(plate(width, 76, PAPER, INK, 20, 2), left + width / 2, _Y, key)
    canvas.sign(fitted(sign, 38), left + width - 32, _Y - 16, sign.__name__, on=card)
    canvas.text(count, left + 12, _Y - 18, 36, align="left", room=width - 66, heavy=True, on=card)
    canvas.text(more, left + 12, _Y + 18, colour=MUTED, align="left", room=width - 24, on=card)
    return card.box


def draw_sky(canvas: Canvas, outlook: Outlook) -> None:
    board, tr = outlook.before, outlook.tr
    _banner(canvas, outlook)
    today = tr("Day {day} of {last}", day=board.day, last=board.edition.days.last)
    conquest = _ending(canvas, "conquest", tokens.galleon, today, tr("then conquest"), 510, 300)
    left = queries.priests_left(board)
    whom = tr.plural("priest or virgin", "priests and virgins", left)
    rescue = _ending(canvas, "rescue", tokens.hidden_city, tr("Rescue: {n} more", n=left), whom, 816, 376)
    canvas.parts["endings"] = conquest._replace(right=rescue.right)
