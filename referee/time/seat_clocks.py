"""Each seat's clock: starting it, charging it, and saying when it runs out."""

from engine.contract import Board
from model.clocks import ALLOWANCES, Calendar, Pace, Routine
from model.posts import Reminder, Turn
from referee.sitting import Sitting


def _calendar(sitting: Sitting, seat: int) -> Calendar:
    return Calendar(sitting.table.routine(seat), sitting.outages)


def _counting_since(sitting: Sitting, seat: int) -> float | None:
    """Until a call or a warning has been posted, the clock is always just about to start."""
    clock = sitting.table.seats[seat]
    if clock.counting_since is not None and (clock.call_due is not None or clock.warning_due):
        return sitting.now
    return clock.counting_since


def time_left(sitting: Sitting, seat: int) -> float:
    clock = sitting.table.seats[seat]
    if (since := _counting_since(sitting, seat)) is None:
        return clock.bank
    return max(0.0, clock.bank - _calendar(sitting, seat).counted(since, sitting.now))


def deadline(sitting: Sitting, seat: int, early: float = 0) -> float | None:
    """When a running clock has `early` seconds left."""
    clock = sitting.table.seats[seat]
    if (since := _counting_since(sitting, seat)) is None:
        return None
    return _calendar(sitting, seat).after(since, max(0.0, clock.bank - early))


def working_time(sitting: Sitting) -> Calendar:
    """All the time that the bot was up."""
    return Calendar(Routine(), sitting.outages)


def waited(sitting: Sitting, seat: int) -> float:
    """For how long the table has been waiting for someone who has been told so."""
    clock = sitting.table.seats[seat]
    if clock.waiting_since is None or clock.call_due is not None:
        return 0
    return working_time(sitting).counted(clock.waiting_since, sitting.now)


def posted(sitting: Sitting, post: Turn | Reminder) -> None:
    """A post has gone out, so the clocks that waited for it start."""
    for seat in post.ping if isinstance(post, Turn) else post.seats:
        stop_clock(sitting, seat)
        clock = sitting.table.seats[seat]
        if isinstance(post, Reminder):
            clock.warning_due = False
        elif clock.call_due is not None and clock.call_due <= post.last:
            clock.call_due, clock.waiting_since = None, sitting.now


def stop_clock(sitting: Sitting, seat: int) -> None:
    """Charge the time used so far. `run_clocks` starts the clock again if it should be running."""
    clock = sitting.table.seats[seat]
    clock.bank, clock.counting_since = time_left(sitting, seat), None


def end_wait(sitting: Sitting, seat: int) -> None:
    """The seat is no longer waited for. If it is again, that is a new turn, with a new ping."""
    stop_clock(sitting, seat)
    clock = sitting.table.seats[seat]
    clock.waiting_since, clock.warned, clock.overdue = None, False, False
    clock.call_due, clock.warning_due = None, False
    clock.reminders, clock.reminded_at = 0, 0


def earns_time(turn: int, after: Board, seat: int) -> bool:
    """Whether a move in that turn ended its seat's wait. An answer on the way to one's own move does not."""
    return after.turn != turn or seat not in after.to_act


def add_time(sitting: Sitting, seat: int, moves: int = 1) -> None:
    if allowance := ALLOWANCES.get(sitting.table.pace):
        clock = sitting.table.seats[seat]
        clock.bank = max(allowance.warning, min(clock.bank + moves * allowance.per_move, allowance.most))


def reset_clock(sitting: Sitting, seat: int) -> None:
    allowance, clock = ALLOWANCES.get(sitting.table.pace), sitting.table.seats[seat]
    clock.bank, clock.counting_since, clock.warned = allowance.bank if allowance else 0, None, False


def set_pace(sitting: Sitting, pace: Pace) -> None:
    sitting.table.pace = pace
    for number in range(len(sitting.table.seats)):
        reset_clock(sitting, number)
    resume(sitting)


def resume(sitting: Sitting) -> None:
    sitting.table.paused = ""
    call_afresh(sitting)


def call_afresh(sitting: Sitting) -> None:
    """Whoever is to move is pinged again, and has at least a move's time."""
    table = sitting.table
    for number in table.waiting_for(sitting.now):
        end_wait(sitting, number)
        if allowance := ALLOWANCES.get(table.pace):
            table.seats[number].bank = max(table.seats[number].bank, allowance.per_move)


def set_routine(sitting: Sitting, seat: int, routine: Routine) -> None:
    """Time already used stays charged by the old routine."""
    clock = sitting.table.seats[seat]
    if routine != clock.routine:
        stop_clock(sitting, seat)
        clock.routine = routine
        if sitting.table.routine(seat).is_away(sitting.now):
            # A warning from before a holiday is long forgotten after it.
            clock.warned = False


def run_clocks(sitting: Sitting) -> None:
    """Let exactly those clocks run whose people are waited for."""
    table = sitting.table
    timed = table.pace in ALLOWANCES and not table.paused and not table.trouble
    waited_for = table.waiting_for(sitting.now) if timed else []
    for number, seat in enumerate(table.seats):
        if number not in waited_for:
            stop_clock(sitting, number)
        elif seat.counting_since is None:
            seat.counting_since = sitting.now


def bring_back(sitting: Sitting) -> None:
    """The host's clock has been set back, and nothing can have happened later than now."""
    table, now = sitting.table, sitting.now
    table.active_at, table.posted_at = min(table.active_at, now), min(table.posted_at, now)
    table.nudged_at = min(table.nudged_at, now)
    for vote in table.votes:
        vote.asked_at = min(vote.asked_at, now)
    for seat in table.seats:
        seat.counting_since = seat.counting_since and min(seat.counting_since, now)
        seat.waiting_since = seat.waiting_since and min(seat.waiting_since, now)
        seat.reminded_at, seat.timed_out_at = min(seat.reminded_at, now), min(seat.timed_out_at, now)
