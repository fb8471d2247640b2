"""What a table does by agreement."""

from collections.abc import Sequence
from typing import cast

from model.clocks import Pace
from model.log import LogRow
from model.posts import Ballot, BallotClosed
from model.table import Motion, Table, Vote
from referee.refusal import LONG_SILENCE, LONGEST_WAIT, VOTE_LIFE, Refusal
from referee.sitting import Sitting
from referee.tables import seats, undo
from referee.time import seat_clocks

CARRIED_BY_SILENCE: tuple[Motion, ...] = ("resume", "replace")
"""These get a game going again, so those who have vanished must not be able to block them."""


def end(sitting: Sitting) -> None:
    sitting.require_open()
    if sitting.table.status == "running":
        sitting.note("ended")
    sitting.close("ended")


def may_end_alone(table: Table, moderator: int) -> bool:
    """Not even a moderator may cancel a rated game of their own, unless it can no longer be played."""
    return not (table.rated and moderator in table.began and table.trouble != "broken")


def _carry_out(sitting: Sitting, vote: Vote, log: Sequence[LogRow]) -> None:
    table = sitting.table
    sitting.outcomes[vote.number] = "agreed"
    if vote.motion in ("pause", "resume", "pace"):
        table.votes = [other for other in table.votes if other.motion not in ("pause", "resume")]
    match vote.motion:
        case "end":
            end(sitting)
        case "pause":
            table.paused, table.paused_at = "agreed", sitting.now
            sitting.note("paused")
            sitting.update_card()
        case "resume":
            seat_clocks.resume(sitting)
            sitting.note("resumed")
            sitting.update_card()
        case "pace":
            seat_clocks.set_pace(sitting, cast(Pace, vote.value))
            sitting.note("pace", value=vote.value)
            sitting.update_card()
        case "undo":
            undo.take_back(sitting, log, vote.seat, int(vote.value))
        case "replace":
            seats.vacate(sitting, int(vote.value), "replaced")


def _is_silent(sitting: Sitting, number: int) -> bool:
    """Nobody is silent who is within their time, or has said that they are away."""
    table, seat = sitting.table, sitting.table.seats[number]
    if seat.held:
        return True
    if seat.waiting_since is None or seat.call_due is not None or table.trouble or table.paused == "agreed":
        return False
    counted, back = seat_clocks.working_time(sitting).counted, table.routine(number).back_at(sitting.now)
    if counted(seat.waiting_since, sitting.now) >= LONGEST_WAIT:
        return True
    return table.pace == "relaxed" and counted(max(seat.waiting_since, back), sitting.now) >= LONG_SILENCE


def _check_silent(sitting: Sitting, asker: int, number: int) -> None:
    table = sitting.table
    if number not in table.people:
        raise Refusal("not-a-person")
    if number == asker:
        raise Refusal("own-seat")
    if not _is_silent(sitting, number):
        raise Refusal("not-silent", LONG_SILENCE)


def _voters(sitting: Sitting, seat: int, motion: Motion, value: str, log: Sequence[LogRow]) -> list[int]:
    """Who must agree. Those who have left their seats to the computer hold nothing up."""
    table = sitting.table
    others = [other for other in table.people if other != seat and not table.seats[other].held]
    match motion:
        case "undo":
            return undo.whose_consent(table, undo.going(log, seat, int(value)), seat)
        case "replace":
            _check_silent(sitting, seat, int(value))
            return [
                other for other in others if other != int(value) and not table.is_absent(other, sitting.now)
            ]
        case "end" if table.rated:
            # Or a loser could cancel the result while the winner's back is turned.
            return [other for other in table.people if other != seat]
        case "pause" if table.paused == "agreed":
            raise Refusal("no-change")
        case "resume" if not table.paused:
            raise Refusal("no-change")
        case "resume" if table.paused == "idle":
            return []
        case "resume" if sitting.now >= table.paused_at + LONGEST_WAIT:
            # Or a loser could keep a game paused for ever.
            return []
        case "pace" if value == table.pace:
            raise Refusal("no-change")
    return others


def propose(sitting: Sitting, user: int, motion: Motion, value: str = "", log: Sequence[LogRow] = ()) -> bool:
    """Ask those who must agree; if there are none, do it. Says whether it is done. Undo needs the log."""
    table = sitting.table
    sitting.require_running()
    seat = seats.show_up(sitting, user)
    for vote in table.votes:
        if (vote.motion, vote.value) == (motion, value) and (motion != "undo" or vote.seat == seat):
            if seat not in vote.missing:
                raise Refusal("asked-already")
            return answer(sitting, user, vote.number, log, agree=True)
    vote = Vote(
        table.version + 1, motion, seat, value, _voters(sitting, seat, motion, value, log), sitting.now
    )
    table.votes = [other for other in table.votes if other.motion != motion]
    if not vote.missing:
        _carry_out(sitting, vote, log)
        return True
    table.votes.append(vote)
    sitting.post(Ballot(table.id, vote.number))
    return False


def answer(sitting: Sitting, user: int, number: int, log: Sequence[LogRow], *, agree: bool) -> bool:
    """Says whether that decided the vote. Whoever proposed it may withdraw it."""
    table, seat = sitting.table, sitting.seat_of(user)
    if (vote := next((vote for vote in table.votes if vote.number == number), None)) is None:
        raise Refusal("no-vote")
    if seat not in vote.missing and (agree or seat != vote.seat):
        raise Refusal("not-asked")
    seats.show_up(sitting, user)
    vote.missing = [other for other in vote.missing if other != seat]
    if agree and vote.missing:
        return False
    table.votes.remove(vote)
    if agree:
        _carry_out(sitting, vote, log)
    else:
        sitting.outcomes[vote.number] = "withdrawn" if seat == vote.seat else "declined"
        if seat != vote.seat:
            sitting.note("declined", seat)
    return True


def closes_at(sitting: Sitting, vote: Vote) -> float:
    return seat_clocks.working_time(sitting).after(vote.asked_at, VOTE_LIFE)


def close(sitting: Sitting, vote: Vote) -> None:
    """Its time is up, and nobody has said no."""
    sitting.table.votes.remove(vote)
    if vote.motion in CARRIED_BY_SILENCE:
        _carry_out(sitting, vote, ())
    else:
        sitting.outcomes[vote.number] = "lapsed"


def close_ballots(sitting: Sitting) -> None:
    """For each vote that has gone, in whatever way. These go last, so that no ping waits for an edit."""
    table = sitting.table
    still_open = {vote.number for vote in table.votes}
    for vote in sitting.votes_found:
        if vote.number not in still_open:
            outcome = sitting.outcomes.get(vote.number, "overtaken")
            sitting.posts.append(BallotClosed(table.id, vote.number, vote.motion, outcome))


def review(sitting: Sitting) -> None:
    """No vote waits for someone who has gone since, or frees the seat of someone who is silent no more."""
    table = sitting.table
    for vote in list(table.votes):
        if vote.motion == "undo" or vote not in table.votes:
            continue
        needs_all = vote.motion == "end" and table.rated
        vote.missing = [
            seat
            for seat in vote.missing
            if seat in table.people and (needs_all or not table.seats[seat].held)
        ]
        if vote.motion == "replace" and not _is_silent(sitting, int(vote.value)):
            table.votes.remove(vote)
        elif not vote.missing:
            table.votes.remove(vote)
            _carry_out(sitting, vote, ())
            # That may have freed a seat which an earlier vote waits for.
            review(sitting)
