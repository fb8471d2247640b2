"""The messages that say whose turn it is: the turn itself, reminders, alarms and direct messages."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.messages import pictures, pings, wording
from cogs.messages.button_ids import Ref
from cogs.messages.cards import learn_button, next_level_button, standing
from cogs.messages.game_log import earlier, log_lines
from cogs.messages.screens import (
    CONTENT,
    Item,
    Outgoing,
    Screen,
    button,
    last_lines,
    link,
    size,
)
from engine.contract import State
from engine.players import has_computer
from model.posts import Alarm, Direct, Reminder, Turn
from model.table import Table
from referee import learners
from referee.referee import Referee
from referee.sitting import Sitting
from render.i18n.catalogue import Translator, tr_later


def play_button(tr: Translator, table: Table) -> Item:
    return button(tr("Play"), Ref.at(table, "play"), ButtonStyle.primary)


def table_buttons(tr: Translator, sitting: Sitting) -> list[Item]:
    table = sitting.table
    if not table.is_open:
        return [
            button(tr("Rematch"), Ref.at(table, "rematch"), ButtonStyle.primary),
            *next_level_button(tr, sitting),
            *([button(tr("Review"), Ref.at(table, "review"))] if has_computer(sitting.game) else []),
            button(tr("Board"), Ref.at(table, "board")),
            button(tr("Log"), Ref.at(table, "log")),
        ]
    hand = [button(tr("Hand"), Ref.at(table, "hand"))] if sitting.game.has_hands else []
    return [
        play_button(tr, table),
        *hand,
        button(tr("Board"), Ref.at(table, "board")),
        button(tr("Rules"), Ref.at(table, "rules")),
    ]


def end_damaged_button(tr: Translator, table: int) -> Item:
    return button(tr("End game #{n}", n=table), Ref("end-damaged", table), ButtonStyle.danger)


_YOUR_TURN = tr_later("{who}, it is your turn in **{game}**.")
_OVER = tr_later("{who}, **{game}** is over.")


def _your_turn(tr: Translator, sitting: Sitting, state: State, post: Turn, seats: Sequence[int]) -> list[str]:
    table, game = sitting.table, sitting.game
    asked = any(game.is_asked(game.view(state, seat)) for seat in seats)
    text = tr_later("{who}, you have a choice to make in **{game}**.") if asked else _YOUR_TURN
    lines = [pings.first_line(tr, sitting, text, seats or state.board.to_act)]
    if post.last == table.logged:
        lines[0] += pings.time_left(tr, sitting, seats)
    following = game.up_next(game.view(state, None))
    if following is not None and following not in state.board.to_act:
        is_invited = following in table.people and table.pace != "live"
        text = (
            tr_later("Next is {name}, who can press Play to plan.")
            if is_invited
            else tr_later("Next is {name}.")
        )
        lines.append("-# " + tr(text, name=wording.names(tr, table)[following]))
    return lines


async def turn(tr: Translator, referee: Referee, sitting: Sitting, post: Turn, excuse: str = "") -> Outgoing:
    """With an excuse, it goes without pictures."""
    table = sitting.table
    narrator = wording.narrator(tr, table)
    rows = await referee.log(table.id, min(post.first, post.last), post.last)
    state = sitting.codec.state(rows[-1].state)
    view = sitting.game.view(state, None)
    told = log_lines(tr, sitting, [row for row in rows if row.number >= post.first])
    if excuse:
        files = []
    elif view.board.to_act:
        files = await pictures.board(tr, sitting, rows)
    else:
        # The board is a tap away, and would push the winner out of sight.
        files = await pictures.result(tr, sitting, await referee.log(table.id))
    foot = [] if files else [f"-# {excuse}" if excuse else pictures.missing(tr)]
    buttons = table_buttons(tr, sitting)
    if view.board.to_act:
        seats = [seat for seat in post.ping if seat in table.people]
        first_line, *more = _your_turn(tr, sitting, state, post, seats)
        head, foot = f"{first_line}\n-# {narrator.headline(view)}", foot + more
        if any([await learners.is_newcomer(referee, table, seat) for seat in seats]):
            buttons += learn_button(tr, table.game)
    else:
        seats, result = table.people, narrator.result_text(view)
        told = [f"-# {line}" for line in told if line not in result]
        head = f"🏆 {standing(tr, table)} {pings.first_line(tr, sitting, _OVER, seats)}\n{result}\n"
    lines = last_lines(told, CONTENT - size("\n\n".join([head, *foot])) - 2, earlier(tr))
    text = "\n".join([head, *lines, "", *foot]).rstrip()
    return pings.for_seats(Screen(text, [buttons], files), sitting, seats)


def bare_turn(tr: Translator, sitting: Sitting, post: Turn) -> Outgoing:
    """With no name and no picture, for when Discord refuses the whole post or it cannot be made."""
    table = sitting.table
    text = f"**{wording.title(tr, table)}** · {tr('This game is over.')}"
    if post.ping:
        text = pings.first_line(tr, sitting, _YOUR_TURN, post.ping) + pings.time_left(tr, sitting, post.ping)
    note = tr("I could not post the whole turn. `/board` and `/log` have it.")
    screen = Screen(f"{text}\n-# {note}", [table_buttons(tr, sitting)])
    return pings.for_seats(screen, sitting, post.ping)


def reminder(tr: Translator, sitting: Sitting, post: Reminder) -> Outgoing | None:
    table = sitting.table
    if table.position != post.position:
        return None
    who, buttons = pings.mentions(tr, table, post.seats), [table_buttons(tr, sitting)]
    if post.kind == "keep-alive":
        waiting = wording.listed(tr, table, table.to_act)
        return Outgoing(
            Screen(tr("This game is still open, and waits for {names}.", names=waiting), buttons), silent=True
        )
    if not who:
        return None
    text = {
        "reminder": tr_later("{who}, **{game}** is waiting for you."),
        "nudge": tr_later("{who}, a friendly nudge from the table: it is your turn in **{game}**."),
        "warning": tr_later("{who}, your time is nearly up in **{game}**."),
    }[post.kind]
    screen = Screen(
        pings.first_line(tr, sitting, text, post.seats) + pings.time_left(tr, sitting, post.seats), buttons
    )
    if post.kind == "warning":
        screen.text += "\n" + tr("After that, the computer makes this move for you.")
    # A live table pings once a turn.
    quiet = table.pace == "live" and post.kind == "warning"
    return Outgoing(screen) if quiet else pings.for_seats(screen, sitting, post.seats)


def alarm(tr: Translator, sitting: Sitting, post: Alarm) -> Outgoing | None:
    table = sitting.table
    if table.trouble != post.trouble:
        return None
    text = f"{pings.mentions(tr, table, table.people)} ⚠️ {wording.trouble(tr, table)}"
    return pings.for_seats(Screen(text, [table_buttons(tr, sitting)]), sitting, table.people)


async def direct(
    tr: Translator, referee: Referee, sitting: Sitting, post: Direct, *, pictured: bool
) -> Outgoing | None:
    """The whole turn can be taken from it."""
    table = sitting.table
    buttons = [
        link(tr("Go to the game"), wording.address(await referee.mailbox(table.mailbox))),
        button(tr("Stop direct messages"), Ref("no-dms")),
    ]
    if table.trouble:
        screen = Screen(wording.trouble(tr, table), [buttons])
    elif post.seat in table.waiting_for(sitting.now):
        text = tr("**{game}** is waiting for you.", game=wording.title(tr, table))
        rows = await referee.log(table.id, max(0, table.logged - 1), table.logged)
        files = await pictures.board(tr, sitting, rows, post.seat) if pictured else []
        screen = Screen(
            text + pings.time_left(tr, sitting, [post.seat]), [[play_button(tr, table)], buttons], files
        )
    else:
        return None
    return pings.for_seats(screen, sitting, [post.seat])._replace(ping=())
