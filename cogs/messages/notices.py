"""Short public news of a table, such as a pause or a seat that has changed hands."""

from discord import ButtonStyle

from cogs.messages import pings, wording
from cogs.messages.arguments import SeatNumber
from cogs.messages.button_ids import Ref
from cogs.messages.cards import standing
from cogs.messages.posts import table_buttons
from cogs.messages.screens import (
    Outgoing,
    Screen,
    button,
    moment,
)
from model.posts import Note, NoteKind
from referee.sitting import Sitting
from render.i18n.catalogue import Translator, tr_later
from render.words.safety import escape

_NOTES: dict[NoteKind, str] = {
    "ended": tr_later("This game was ended, with no winner."),
    "deserted": tr_later("No person is left at the table, so this game has ended."),
    "paused": tr_later(
        "The clocks and reminders are paused. You can still move; `/game resume` starts them again."
    ),
    "idle": tr_later(
        "Everyone has run out of time in a row, so the game is paused. Any move starts it again, and so does"
        " `/game resume`."
    ),
    "resumed": tr_later("The game goes on."),
    "pace": tr_later("The pace has changed. {value}."),
    "declined": tr_later("{name} says no, so things stay as they are."),
    "held": tr_later("The computer keeps the seat of {name} until they come back and press Play."),
    "moved": tr_later("This game goes on in {value}."),
    "restored": tr_later(
        "My host has restored a backup, so any later moves are lost. The game goes on from here."
    ),
    "back": tr_later("{name} is back."),
    "resigned": tr_later("{value} has left the game. The computer plays the seat until someone takes it."),
    "left": tr_later("{value} has left the server. The computer plays the seat until someone takes it."),
    "replaced": tr_later(
        "The table has freed the seat of {value}. The computer plays it until someone takes it."
    ),
    "offered": tr_later("{value}, {name} offers you their seat in **{game}**."),
    "seated": tr_later("{name} has taken a seat."),
    "conceded": tr_later("{who}, {name} has conceded **{game}**, so you win."),
    "away": tr_later("{name} is away until {value}."),
}


def note(tr: Translator, sitting: Sitting, post: Note) -> Outgoing | None:
    table, buttons, ping = sitting.table, table_buttons(tr, sitting), []
    text, name, value, start = _NOTES[post.kind], "", wording.pace(tr, post.value), ""
    if post.kind == "moved":
        value = f"<#{post.value}>"
    if post.seat is not None:
        seat, name = table.seats[post.seat], wording.names(tr, table)[post.seat]
        value = escape(post.value) or tr("A player")
        if post.kind == "offered":
            if seat.offered_to is None:
                return None
            ping, value = [seat.offered_to], f"<@{seat.offered_to}>"
        elif post.kind == "away":
            start, value = moment(seat.routine.away_from, "f"), moment(seat.routine.away_until, "f")
            if seat.routine.away_from > sitting.now:
                text = tr_later("{name} will be away from {start} until {value}.")
        if ping or (seat.vacant and post.kind != "declined"):
            take = button(
                tr("Take the seat"),
                Ref("take", table.id, key=SeatNumber(post.seat or 0).key),
                ButtonStyle.success,
            )
            buttons = [take, *buttons]
    who, game = pings.mentions(tr, table, table.winners), wording.title(tr, table)
    screen = Screen(tr(text, name=name, value=value, start=start, who=who, game=game), [buttons])
    if post.kind == "conceded":
        return pings.for_seats(screen, sitting, table.winners)
    if post.kind in ("ended", "deserted") and table.winners:
        screen.text = f"**{game}** · {tr('This game is over.')} {standing(tr, table)}"
    if post.kind == "held" and post.seat in table.people and table.pace != "live":
        # No turn will ping them again, so this is the last chance to say how to come back.
        first_line = pings.first_line(
            tr, sitting, tr_later("{who}, the computer is playing for you in **{game}**."), [post.seat]
        )
        screen.text = f"{first_line}\n{screen.text}"
        return pings.for_seats(screen, sitting, [post.seat])
    return Outgoing(screen, ping, silent=not ping)
