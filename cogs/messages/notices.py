"""Short public news of a table, such as a pause or a seat that has changed hands."""

from discord import ButtonStyle

from chasqui.cogs.messages import pings, wording
from chasqui.cogs.messages.button_ids import Ref
from chasqui.cogs.messages.posts import table_buttons
from chasqui.cogs.messages.screens import (
    Outgoing,
    Screen,
    button,
    moment,
)
from chasqui.db.posts import Note, NoteKind
from chasqui.referee.sitting import Sitting
from chasqui.render.i18n.catalogue import Translator, mark
from chasqui.render.words.safety import escape

_NOTES: dict[NoteKind, str] = {
    "ended": mark("This game was ended, with no winner."),
    "deserted": mark("No person is left at the table, so this game has ended."),
    "paused": mark(
        "The clocks and reminders are paused. You can still move; `/game resume` starts them again."
    ),
    "idle": mark(
        "Everyone has run out of time in a row, so the game is paused. Any move starts it again, and so does"
        " `/game resume`."
    ),
    "resumed": mark("The game goes on."),
    "pace": mark("The pace has changed. {value}."),
    "declined": mark("{name} says no, so things stay as they are."),
    "held": mark("The computer keeps the seat of {name} until they come back and press Play."),
    "moved": mark("This game goes on in {value}."),
    "restored": mark(
        "My host has restored a backup, so any later moves are lost. The game goes on from here."
    ),
    "back": mark("{name} is back."),
    "resigned": mark("{value} has left the game. The computer plays the seat until someone takes it."),
    "left": mark("{value} has left the server. The computer plays the seat until someone takes it."),
    "replaced": mark(
        "The table has freed the seat of {value}. The computer plays it until someone takes it."
    ),
    "offered": mark("{value}, {name} offers you their seat in **{game}**."),
    "seated": mark("{name} has taken a seat."),
    "away": mark("{name} is away until {value}."),
}


def note(tr: Translator, sitting: Sitting, post: Note) -> Outgoing | None:
    table, buttons, ping = sitting.table, table_buttons(tr, sitting), []
    name, value = "", wording.pace(tr, post.value)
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
            value = moment(seat.routine.away_until, "f")
        if ping or (seat.vacant and post.kind != "declined"):
            take = button(tr("Take the seat"), Ref("take", table.id, key=str(post.seat)), ButtonStyle.success)
            buttons = [take, *buttons]
    screen = Screen(tr(_NOTES[post.kind], name=name, value=value, game=wording.title(tr, table)), [buttons])
    if post.kind == "held" and post.seat in table.people and table.pace != "live":
        # No turn will ping them again, so this is the last chance to say how to come back.
        first_line = pings.first_line(
            tr, sitting, mark("{who}, the computer is playing for you in **{game}**."), [post.seat]
        )
        screen.text = f"{first_line}\n{screen.text}"
        return pings.for_seats(screen, sitting, [post.seat])
    return Outgoing(screen, ping, silent=not ping)
