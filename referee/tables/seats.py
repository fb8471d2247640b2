"""Seats changing hands during a game."""

from contextlib import suppress
from hashlib import blake2b

from db import drafts
from engine.players import STAND_IN
from model.posts import Note, NoteKind
from model.table import Holder, Seat, Table
from referee.refusal import Refusal
from referee.sitting import Sitting
from referee.time import seat_clocks


def fingerprint(table: Table, user: int) -> str:
    return blake2b(b"%d:%d" % (table.seed, user), digest_size=8).hexdigest()


def show_up(sitting: Sitting, user: int) -> int:
    """A player has done something, so their seat is theirs again."""
    table, number = sitting.table, sitting.seat_of(user)
    seat = table.seats[number]
    table.active_at = sitting.now
    if table.status != "running":
        return number
    if seat.held:
        seat_clocks.reset_clock(sitting, number)
        sitting.note("back", number)
        sitting.update_card()
    elif seat.overdue:
        seat_clocks.end_wait(sitting, number)
        seat_clocks.add_time(sitting, number)
    seat.held, seat.vacant, seat.timeouts = False, False, 0
    return number


def resume_if_idle(sitting: Sitting) -> None:
    """A table that dozed off wakes. Only play does this: a question must not start the others' clocks."""
    if sitting.table.paused == "idle":
        sitting.table.paused = ""
        sitting.note("resumed")
        sitting.update_card()


def _replace(sitting: Sitting, number: int, seat: Seat) -> None:
    table, old = sitting.table, sitting.table.seats[number]
    seat.seen_by = old.seen_by + seat.seen_by
    seat.earlier = [*old.earlier, Holder(table.logged + 1, old.user, old.name, old.user is None)]
    table.seats[number] = seat
    if old.user is not None:
        sitting.statements += [drafts.clear(table.id, old.user), drafts.clear_scratch_boards(table.id)]
    # What was asked by or about the last holder no longer means the same, nor does a consent to undo.
    table.votes = [
        vote
        for vote in table.votes
        if number not in (vote.seat, *(vote.missing if vote.motion == "undo" else ()))
        and (vote.motion, vote.value) != ("replace", str(number))
    ]
    seat_clocks.reset_clock(sitting, number)
    sitting.update_card()


def last_rival(table: Table, number: int) -> int | None:
    """The one person whom a seat still plays against, if no computer was there from the start."""
    others = [other for other in table.people if other != number]
    if len(others) != 1 or any(seat.first_holder.is_computer for seat in table.seats):
        return None
    return others[0]


def would_concede(table: Table, number: int) -> bool:
    """Someone who took a seat over risks nothing, so they can only give it back."""
    seat = table.seats[number]
    return seat.first_holder.user == seat.user and last_rival(table, number) is not None


def outlasted_all(table: Table, number: int) -> bool:
    """Whether the seat's holder is the last of those who began a rated game, with no other person there."""
    seat = table.seats[number]
    return table.rated and table.people == [number] and seat.first_holder.user == seat.user and not seat.held


def resign(sitting: Sitting, number: int) -> None:
    table = sitting.table
    if would_concede(table, number):
        table.conceded, table.winners = number, [other for other in table.people if other != number]
        sitting.note("conceded", number)
        sitting.close("ended")
    elif outlasted_all(table, number):
        desert(sitting)
    else:
        vacate(sitting, number, "resigned")


def vacate(sitting: Sitting, number: int, why: NoteKind, *, named: bool = True) -> None:
    """The computer plays the seat until someone takes it. With no person left, the game ends."""
    old = sitting.table.seats[number] if named else Seat()
    _replace(sitting, number, Seat(level=STAND_IN, vacant=True))
    if sitting.table.people:
        sitting.post(Note(sitting.table.id, why, number, old.name, old.user))
    else:
        desert(sitting)


def desert(sitting: Sitting) -> None:
    sitting.note("deserted")
    sitting.close("ended")


def _check_unseen(sitting: Sitting, number: int, user: int) -> None:
    table = sitting.table
    if table.seat_of(user) is not None:
        raise Refusal("seated")
    if user in table.barred:
        raise Refusal("barred")
    others = (seat for other, seat in enumerate(table.seats) if other != number)
    if sitting.game.has_hands and any(fingerprint(table, user) in seat.seen_by for seat in others):
        raise Refusal("seen-hand")


def free_for(sitting: Sitting, user: int) -> list[int]:
    free = []
    for number in (n for n, seat in enumerate(sitting.table.seats) if seat.vacant or seat.offered_to == user):
        with suppress(Refusal):
            _check_unseen(sitting, number, user)
            free.append(number)
    return free


def offer(sitting: Sitting, number: int, user: int) -> None:
    """The seat stays its owner's until the other person takes it."""
    _check_unseen(sitting, number, user)
    if sitting.table.seats[number].offered_to == user:
        raise Refusal("asked-already")
    sitting.table.seats[number].offered_to = user
    sitting.note("offered", number)


def take(sitting: Sitting, number: int, newcomer: Seat) -> None:
    table, user = sitting.table, newcomer.user
    assert user is not None
    sitting.require_running()
    if number not in range(len(table.seats)):
        raise Refusal("no-seat")
    if table.seat_of(user) == number:
        show_up(sitting, user)
        return
    if not (table.seats[number].vacant or table.seats[number].offered_to == user):
        raise Refusal("no-seat")
    _check_unseen(sitting, number, user)
    newcomer.seen_by = [fingerprint(table, user)]
    _replace(sitting, number, newcomer)
    sitting.note("seated", number)
    show_up(sitting, user)
    resume_if_idle(sitting)
