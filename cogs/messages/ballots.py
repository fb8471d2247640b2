"""The message that asks for a vote, and what it says once the vote is over."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.messages import pings, wording
from cogs.messages.button_ids import Ref
from cogs.messages.game_log import earlier, log_lines
from cogs.messages.screens import (
    CONTENT,
    Outgoing,
    Screen,
    button,
    last_lines,
    moment,
)
from model.log import LogRow
from model.posts import Ballot, BallotClosed, Outcome
from model.table import Motion
from referee.sitting import Sitting
from referee.tables import undo, votes
from render.i18n.catalogue import Translator, tr_later

_MOTIONS: dict[Motion, str] = {
    "end": tr_later("{name} asks to end this game, with no winner."),
    "pause": tr_later("{name} asks to pause the clocks and reminders."),
    "resume": tr_later("{name} asks to start the clocks again."),
    "pace": tr_later("{name} asks to change the pace. {value}."),
    "undo": tr_later("{name} asks to take back a move, and with it the moves made since."),
    "replace": tr_later("{name} asks to free the seat of {value}, who has been silent for long."),
}


def ballot(tr: Translator, sitting: Sitting, post: Ballot, log: Sequence[LogRow]) -> Outgoing | None:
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
    if vote.motion == "undo":
        going = log_lines(tr, sitting, undo.going(log, vote.seat, int(vote.value)))
        text = "\n".join([text, *(f"> {line}" for line in last_lines(going, CONTENT // 2, earlier(tr))), ""])
    else:
        text += " "
    first_line = pings.first_line(
        tr, sitting, tr_later("{who}, there is a vote in **{game}**."), vote.missing
    )
    closes = moment(votes.closes_at(sitting, vote))
    if vote.motion in votes.CARRIED_BY_SILENCE:
        first_line += " " + tr("Unless someone declines, it passes {when}.", when=closes)
    else:
        first_line += " " + tr("Unless all agree, it lapses {when}.", when=closes)
    buttons = [
        button(tr("Agree"), Ref("agree", table.id, vote.number), ButtonStyle.success),
        button(tr("Decline"), Ref("decline", table.id, vote.number), ButtonStyle.danger),
    ]
    return pings.for_seats(
        Screen(f"{first_line}\n{text}{tr('Do you agree?')}", [buttons]), sitting, vote.missing
    )


# Without names, since a seat may have changed hands by the vote itself.
_SUBJECTS: dict[Motion, str] = {
    "end": tr_later("Vote on ending the game: {outcome}."),
    "pause": tr_later("Vote on a pause: {outcome}."),
    "resume": tr_later("Vote on starting the clocks again: {outcome}."),
    "pace": tr_later("Vote on a new pace: {outcome}."),
    "undo": tr_later("Vote on taking moves back: {outcome}."),
    "replace": tr_later("Vote on freeing a seat: {outcome}."),
}


_OUTCOMES: dict[Outcome, str] = {
    "agreed": tr_later("passed"),
    "declined": tr_later("declined"),
    "withdrawn": tr_later("withdrawn"),
    "lapsed": tr_later("lapsed, since not everyone answered"),
    "overtaken": tr_later("closed, since things have changed"),
}


def closed_ballot(tr: Translator, post: BallotClosed) -> Outgoing:
    return Outgoing(Screen(tr(_SUBJECTS[post.motion], outcome=tr(_OUTCOMES[post.outcome]))))
