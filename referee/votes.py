"""What a table does by agreement."""

from collections.abc import Sequence
from typing import cast

from db.posts import Ballot
from db.tables import LogRow
from engine.clocks import Pace
from engine.table import Motion, Vote
from referee import seats, timing, undo
from referee.refusal import LONG_SILENCE, LONG_SILENCE_LIVE, Refusal
from referee.sitting import Sitting


def end(sitting: Sitting) -> None:
    if not sitting.table.is_open:
        raise Refusal("over")
    if sitting.table.status == "running":
        sitting.note("ended")
    sitting.close("ended")


def _carry_out(sitting: Sitting, vote: Vote, log: Sequence[LogRow]) -> None:
    table = sitting.table
    match vote.motion:
        case "end":
            end(sitting)
        case "pause" | "resume":
            table.paused = "agreed" if vote.motion == "pause" else ""
            sitting.note("paused" if table.paused else "resumed")
            sitting.update_card()
        case "pace":
            timing.set_pace(sitting, cast(Pace, vote.value))
            table.paused = ""
            sitting.note("pace", value=vote.value)
            sitting.update_card()
        case "undo":
            undo.take_back(sitting, log, vote.seat, int(vote.value))
        case "replace":
            seats.vacate(sitting, int(vote.value), "replaced")


def _check_silent(sitting: Sitting, asker: int, number: int) -> None:
    table = sitting.table
    if number not in table.people:
        raise Refusal("not-a-person")
    if number == asker:
        raise Refusal("own-seat")
    seat = table.seats[number]
    silence = LONG_SILENCE_LIVE if table.pace == "live" else LONG_SILENCE
    waited = 0 if seat.waiting_since is None or table.trouble else sitting.now - seat.waiting_since
    if not seat.held and waited < silence:
        raise Refusal("not-silent", silence)


def _voters(sitting: Sitting, seat: int, motion: Motion, value: str, log: Sequence[LogRow]) -> list[int]:
    """Who must agree. Those who have left their seats to the computer hold nothing up."""
    table = sitting.table
    others = [other for other in table.people if other != seat and not table.seats[other].held]
    match motion:
        case "undo":
            affected = undo.whose_consent(undo.going(log, seat, int(value)), seat)
            return [other for other in table.people if other in affected]
        case "replace":
            _check_silent(sitting, seat, int(value))
            return [
                other for other in others if other != int(value) and not table.is_absent(other, sitting.now)
            ]
        case "pause" if table.paused:
            raise Refusal("no-change")
        case "resume" if not table.paused:
            raise Refusal("no-change")
        case "pace" if value == table.pace:
            raise Refusal("no-change")
    return others


def propose(sitting: Sitting, user: int, motion: Motion, value: str = "", log: Sequence[LogRow] = ()) -> bool:
    """Ask those who must agree; if there are none, do it. Says whether it is done. Undo needs the log."""
    table = sitting.table
    sitting.require_running()
    dozing = table.paused == "idle"
    seat = seats.show_up(sitting, user)
    if dozing and motion == "resume":
        return True
    for vote in table.votes:
        if (vote.motion, vote.value) == (motion, value) and (motion != "undo" or vote.seat == seat):
            if seat not in vote.missing:
                raise Refusal("asked-already")
            return answer(sitting, user, vote.number, log, agree=True)
    vote = Vote(table.version + 1, motion, seat, value, _voters(sitting, seat, motion, value, log))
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
        sitting.note("declined", seat)
    return True
