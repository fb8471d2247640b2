"""The public messages of a running game: the turn, reminders, votes and notes."""

from collections.abc import Sequence

from discord import ButtonStyle

from chasqui.cogs.messages import pictures, wording
from chasqui.cogs.messages.button_ids import Ref
from chasqui.cogs.messages.cards import learn_button, standing
from chasqui.cogs.messages.game_log import earlier, log_lines
from chasqui.cogs.messages.screens import (
    CONTENT,
    Item,
    Outgoing,
    Screen,
    button,
    last_lines,
    link,
    moment,
    size,
)
from chasqui.db.posts import Alarm, Ballot, BallotClosed, Direct, Note, NoteKind, Outcome, Reminder, Turn
from chasqui.referee import learners
from chasqui.referee.referee import Referee
from chasqui.referee.sitting import Sitting
from chasqui.referee.tables import votes
from chasqui.referee.time import seat_clocks
from chasqui.render.i18n.catalogue import Translator, mark
from chasqui.render.words.safety import escape
from engine.contract import State
from engine.players import has_computer
from engine.table import Motion, Table


def _for_seats(screen: Screen, sitting: Sitting, seats: Sequence[int]) -> Outgoing:
    """Silent if any of them is asleep or away: they all still find the mention."""
    table, now = sitting.table, sitting.now
    silent = any(table.routine(seat).next_awake(now) > now for seat in seats)
    return Outgoing(screen, wording.users_in(table, seats), silent)


def _mentions(tr: Translator, table: Table, seats: Sequence[int]) -> str:
    return wording.mentions(tr, wording.users_in(table, seats))


def table_buttons(tr: Translator, sitting: Sitting) -> list[Item]:
    table = sitting.table
    ref = Ref("", table.id, table.position)
    if not table.is_open:
        return [
            button(tr("Rematch"), ref._replace(action="rematch"), ButtonStyle.primary),
            *([button(tr("Review"), ref._replace(action="review"))] if has_computer(sitting.game) else []),
            button(tr("Board"), ref._replace(action="board")),
            button(tr("Log"), ref._replace(action="log")),
        ]
    hand = [button(tr("Hand"), ref._replace(action="hand"))] if sitting.game.has_hands else []
    return [
        button(tr("Play"), ref._replace(action="play"), ButtonStyle.primary),
        *hand,
        button(tr("Board"), ref._replace(action="board")),
        button(tr("Rules"), ref._replace(action="rules")),
    ]


def end_damaged_button(tr: Translator, table: int) -> Item:
    return button(tr("End game #{n}", n=table), Ref("end-damaged", table), ButtonStyle.danger)


def _time_left(tr: Translator, sitting: Sitting, seats: Sequence[int]) -> str:
    deadlines = [at for seat in seats if (at := seat_clocks.deadline(sitting, seat)) is not None]
    return " " + tr("Time runs out {when}.", when=moment(min(deadlines))) if deadlines else ""


def _call(tr: Translator, sitting: Sitting, text: str, seats: Sequence[int]) -> str:
    """A post's first line, which is all that a push notification shows: who, and which game."""
    table = sitting.table
    who = _mentions(tr, table, seats) or wording.listed(tr, table, seats)
    return tr(text, who=who, game=wording.title(tr, table))


_YOUR_TURN = mark("{who}, it is your turn in **{game}**.")
_OVER = mark("{who}, **{game}** is over.")
PLAN_UNDONE = mark("Your last move was taken back, so I dropped the plan that you made after it.")


def _summons(tr: Translator, sitting: Sitting, state: State, post: Turn, seats: Sequence[int]) -> list[str]:
    table, game = sitting.table, sitting.game
    asked = any(game.is_asked(game.view(state, seat)) for seat in seats)
    text = mark("{who}, you have a choice to make in **{game}**.") if asked else _YOUR_TURN
    lines = [_call(tr, sitting, text, seats or state.board.to_act)]
    if post.last == table.logged:
        lines[0] += _time_left(tr, sitting, seats)
    plans = [plan for seat in seats if (plan := table.seats[seat].plan) and plan.dropped]
    if plans:
        spoilt = mark("Your plan no longer fits, so I dropped it. Play shows why.")
        lines.append(tr(PLAN_UNDONE) if plans[0].undone else tr(spoilt))
    return lines


async def turn(tr: Translator, referee: Referee, sitting: Sitting, post: Turn, excuse: str = "") -> Outgoing:
    """With an excuse, it goes without pictures."""
    table = sitting.table
    narrator = wording.narrator(tr, table)
    rows = await referee.log(table.id, min(post.first, post.last), post.last)
    state = sitting.codec.state(rows[-1].state)
    view = sitting.game.view(state, None)
    told = log_lines(tr, sitting, [row for row in rows if row.number >= post.first])
    files = [] if excuse else await pictures.board(tr, sitting, rows)
    foot = [] if files else [f"-# {excuse}" if excuse else pictures.missing(tr)]
    buttons = table_buttons(tr, sitting)
    if view.board.to_act:
        seats = [seat for seat in post.ping if seat in table.people]
        call, *more = _summons(tr, sitting, state, post, seats)
        foot += more
        if any([await learners.is_newcomer(referee, table, seat) for seat in seats]):
            buttons += learn_button(tr, table.game)
    else:
        seats, result = table.people, narrator.result_text(view)
        files += [] if excuse else await pictures.result(tr, sitting, await referee.log(table.id))
        told = [line for line in told if line not in result]
        call = f"{_call(tr, sitting, _OVER, seats)} {standing(tr, table)}"
        foot.append(result)
    head = f"{call}\n-# {narrator.headline(view)}"
    lines = last_lines(told, CONTENT - size("\n\n".join([head, *foot])) - 2, earlier(tr))
    text = "\n".join([head, *lines, "", *foot]).rstrip()
    return _for_seats(Screen(text, [buttons], files), sitting, seats)


def bare_turn(tr: Translator, sitting: Sitting, post: Turn) -> Outgoing:
    """With no name and no picture, for when Discord refuses the whole post or it cannot be made."""
    table = sitting.table
    text = f"**{wording.title(tr, table)}** · {tr('This game is over.')}"
    if post.ping:
        text = _call(tr, sitting, _YOUR_TURN, post.ping) + _time_left(tr, sitting, post.ping)
    note = tr("I could not post the whole turn. `/board` and `/log` have it.")
    screen = Screen(f"{text}\n-# {note}", [table_buttons(tr, sitting)])
    return _for_seats(screen, sitting, post.ping)


def reminder(tr: Translator, sitting: Sitting, post: Reminder) -> Outgoing | None:
    table = sitting.table
    if table.position != post.position:
        return None
    who, buttons = _mentions(tr, table, post.seats), [table_buttons(tr, sitting)]
    if post.kind == "keep-alive":
        waiting = wording.listed(tr, table, table.to_act)
        return Outgoing(
            Screen(tr("This game is still open, and waits for {names}.", names=waiting), buttons), silent=True
        )
    if not who:
        return None
    call = {
        "reminder": mark("{who}, **{game}** is waiting for you."),
        "nudge": mark("{who}, a friendly nudge from the table: it is your turn in **{game}**."),
        "warning": mark("{who}, your time is nearly up in **{game}**."),
    }[post.kind]
    screen = Screen(_call(tr, sitting, call, post.seats) + _time_left(tr, sitting, post.seats), buttons)
    if post.kind == "warning":
        screen.text += "\n" + tr("After that, the computer makes this move for you.")
    # A live table pings once a turn.
    quiet = table.pace == "live" and post.kind == "warning"
    return Outgoing(screen) if quiet else _for_seats(screen, sitting, post.seats)


_MOTIONS: dict[Motion, str] = {
    "end": mark("{name} asks to end this game, with no winner."),
    "pause": mark("{name} asks to pause the clocks and reminders."),
    "resume": mark("{name} asks to start the clocks again."),
    "pace": mark("{name} asks to change the pace. {value}."),
    "undo": mark("{name} asks to take back a move, and with it the moves made since."),
    "replace": mark("{name} asks to free the seat of {value}, who has been silent for long."),
}


def ballot(tr: Translator, sitting: Sitting, post: Ballot) -> Outgoing | None:
    table, names = sitting.table, wording.names(tr, sitting.table)
    if (vote := next((vote for vote in table.votes if vote.number == post.vote), None)) is None:
        return None
    value = names[int(vote.value)] if vote.motion == "replace" else wording.pace(tr, vote.value)
    text = tr(_MOTIONS[vote.motion], name=names[vote.seat], value=value)
    if vote.motion == "undo" and (moves := int(vote.value)) > 1:
        text = tr(
            "{name} asks to take back their last {n} moves, and all made since.",
            name=names[vote.seat],
            n=moves,
        )
    call = _call(tr, sitting, mark("{who}, there is a vote in **{game}**."), vote.missing)
    closes = moment(votes.closes_at(sitting, vote))
    if vote.motion in votes.CARRIED_BY_SILENCE:
        call += " " + tr("Unless someone declines, it passes {when}.", when=closes)
    else:
        call += " " + tr("Unless all agree, it lapses {when}.", when=closes)
    buttons = [
        button(tr("Agree"), Ref("agree", table.id, vote.number), ButtonStyle.success),
        button(tr("Decline"), Ref("decline", table.id, vote.number), ButtonStyle.danger),
    ]
    return _for_seats(Screen(f"{call}\n{text} {tr('Do you agree?')}", [buttons]), sitting, vote.missing)


# Without names, since a seat may have changed hands by the vote itself.
_SUBJECTS: dict[Motion, str] = {
    "end": mark("Vote on ending the game: {outcome}."),
    "pause": mark("Vote on a pause: {outcome}."),
    "resume": mark("Vote on starting the clocks again: {outcome}."),
    "pace": mark("Vote on a new pace: {outcome}."),
    "undo": mark("Vote on taking moves back: {outcome}."),
    "replace": mark("Vote on freeing a seat: {outcome}."),
}
_OUTCOMES: dict[Outcome, str] = {
    "agreed": mark("passed"),
    "declined": mark("declined"),
    "withdrawn": mark("withdrawn"),
    "lapsed": mark("lapsed, since not everyone answered"),
    "overtaken": mark("closed, since things have changed"),
}


def closed_ballot(tr: Translator, post: BallotClosed) -> Outgoing:
    return Outgoing(Screen(tr(_SUBJECTS[post.motion], outcome=tr(_OUTCOMES[post.outcome]))))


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
        call = _call(tr, sitting, mark("{who}, the computer is playing for you in **{game}**."), [post.seat])
        screen.text = f"{call}\n{screen.text}"
        return _for_seats(screen, sitting, [post.seat])
    return Outgoing(screen, ping, silent=not ping)


def alarm(tr: Translator, sitting: Sitting, post: Alarm) -> Outgoing | None:
    table = sitting.table
    if table.trouble != post.trouble:
        return None
    text = f"{_mentions(tr, table, table.people)} ⚠️ {wording.trouble(tr, table)}"
    return _for_seats(Screen(text, [table_buttons(tr, sitting)]), sitting, table.people)


async def direct(tr: Translator, referee: Referee, sitting: Sitting, post: Direct) -> Outgoing | None:
    table = sitting.table
    if not table.trouble and post.seat not in table.waiting_for(sitting.now):
        return None
    if table.trouble:
        text = wording.trouble(tr, table)
    else:
        text = tr("**{game}** is waiting for you.", game=wording.title(tr, table))
    buttons = [
        link(tr("Go to the game"), wording.address(await referee.place(table.place))),
        button(tr("Stop direct messages"), Ref("no-dms")),
    ]
    screen = Screen(text + _time_left(tr, sitting, [post.seat]), [buttons])
    return _for_seats(screen, sitting, [post.seat])._replace(ping=())
