"""The message that asks for a vote, and what it says once the vote is over."""

from discord import ButtonStyle

from chasqui.cogs.messages import pings, wording
from chasqui.cogs.messages.button_ids import Ref
from chasqui.cogs.messages.screens import (
    Outgoing,
    Screen,
    button,
    moment,
)
from chasqui.db.posts import Ballot, BallotClosed, Outcome
from chasqui.referee.sitting import Sitting
from chasqui.referee.tables import votes
from chasqui.render.i18n.catalogue import Translator, mark
from engine.table import Motion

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
    first_line = pings.first_line(tr, sitting, mark("{who}, there is a vote in **{game}**."), vote.missing)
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
        Screen(f"{first_line}\n{text} {tr('Do you agree?')}", [buttons]), sitting, vote.missing
    )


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
