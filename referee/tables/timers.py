"""What happens at a table when nobody does anything. Timers are worked out from the stored table."""

from collections.abc import Callable, Iterator
from functools import partial
from math import inf

from model.clocks import ALLOWANCES, DAY, LONGEST_SILENCE
from model.posts import Reminder
from referee.refusal import DOORS_CLOSE, NUDGE_AFTER, NUDGE_GAP, Refusal
from referee.sitting import Sitting
from referee.tables import lobby, seats, turns, votes
from referee.time import seat_clocks

TIMEOUTS_TO_HOLD = 3
LOBBY_LIFE = 14 * DAY
GIVE_UP = 60 * DAY
"""With nobody doing anything for this long, the bot falls silent. The game stays as it is."""

Timer = tuple[float, Callable[[], None]]


def _remind(sitting: Sitting, number: int) -> None:
    seat = sitting.table.seats[number]
    seat.reminders, seat.reminded_at = seat.reminders + 1, sitting.now
    sitting.post(Reminder(sitting.table.id, "reminder", [number], sitting.table.position))
    turns.message_directly(sitting, number)


def _warn(sitting: Sitting, number: int) -> None:
    table, seat = sitting.table, sitting.table.seats[number]
    seat_clocks.stop_clock(sitting, number)
    # However late the warning comes, the whole of its time follows it.
    seat.bank = max(seat.bank, ALLOWANCES[table.pace].warning)
    seat.warned, seat.reminded_at, seat.counting_since = True, sitting.now, sitting.now
    seat.warning_due = True
    sitting.post(Reminder(table.id, "warning", [number], table.position))
    turns.message_directly(sitting, number)


def _time_out(sitting: Sitting, number: int) -> None:
    table, seat = sitting.table, sitting.table.seats[number]
    seat_clocks.stop_clock(sitting, number)
    seat.overdue, seat.timeouts, seat.timed_out_at = True, seat.timeouts + 1, sitting.now
    no_show = table.organiser is not None and table.pace == "live" and not seat.waits
    if not seat.held and (seat.timeouts >= TIMEOUTS_TO_HOLD or no_show):
        seat.held, seat.vacant = True, no_show
        sitting.note("held", number)
        sitting.update_card()
    people = [table.seats[other] for other in table.people]
    if all(other.held or other.timed_out_at > table.active_at for other in people):
        table.paused = "idle"
        sitting.note("idle")
        sitting.update_card()


def _forget_warning(sitting: Sitting, number: int) -> None:
    """A warning from before a holiday is long forgotten after it."""
    sitting.table.seats[number].warned = False


def _keep_alive(sitting: Sitting) -> None:
    table = sitting.table
    sitting.post(Reminder(table.id, "keep-alive", table.waiting_for(sitting.now), table.position))


def _seat_timers(sitting: Sitting, number: int) -> Iterator[Timer]:
    table, seat = sitting.table, sitting.table.seats[number]
    routine = table.routine(number)

    def awake(at: float) -> float:
        return routine.next_awake(max(at, sitting.now))

    if (deadline := seat_clocks.deadline(sitting, number)) is not None:
        if seat.warned:
            if seat.reminded_at < routine.away_from < deadline:
                yield routine.away_from, partial(_forget_warning, sitting, number)
            yield deadline, partial(_time_out, sitting, number)
        elif (warning := seat_clocks.deadline(sitting, number, ALLOWANCES[table.pace].warning)) is not None:
            yield awake(warning), partial(_warn, sitting, number)
    if seat.waiting_since is not None and seat.call_due is None and not seat.warned:
        due = max(seat.waiting_since, seat.reminded_at) + routine.reminder_gap(seat.reminders)
        if due < max(table.active_at, routine.away_until) + GIVE_UP:
            yield awake(due), partial(_remind, sitting, number)


def _timers(sitting: Sitting) -> Iterator[Timer]:
    """The more pressing come first."""
    table = sitting.table
    if table.status == "lobby":
        if (at := lobby.fills_at(sitting)) is not None:
            yield at, partial(lobby.fill, sitting)
        yield (
            seat_clocks.working_time(sitting).after(table.active_at, LOBBY_LIFE),
            partial(sitting.close, "ended"),
        )
    if table.status != "running" or table.trouble:
        return
    for vote in table.votes:
        yield votes.closes_at(sitting, vote), partial(votes.close, sitting, vote)
    if table.organiser and all(table.seats[number].vacant for number in table.people):
        # Nobody came, and its organiser's standings must not wait for ever.
        yield table.active_at + DOORS_CLOSE, partial(seats.desert, sitting)
    # A table that dozed off has no clocks, but without reminders it would never wake.
    if table.paused != "agreed":
        for number in table.waiting_for(sitting.now):
            yield from _seat_timers(sitting, number)
    last_heard = max(table.active_at, *(seat.routine.away_until for seat in table.seats))
    # Direct messages are never archived.
    if table.guild and table.posted_at < last_heard + GIVE_UP:
        yield table.posted_at + LONGEST_SILENCE, partial(_keep_alive, sitting)


def fire(sitting: Sitting) -> None:
    while action := next((action for at, action in _timers(sitting) if at <= sitting.now), None):
        action()


def wake_at(sitting: Sitting) -> float | None:
    """When the table next needs the referee."""
    table = sitting.table
    if table.trouble != "broken" and len(table.waiting_for(sitting.now)) < len(table.to_act):
        return sitting.now
    # A holiday's start can give the computer a reason to play, and its end a reason to play for another.
    routines = [seat.routine for seat in table.seats if table.status == "running"]
    holidays = [at for each in routines for at in (each.away_from, each.away_until) if at > sitting.now]
    times = [*(at for at, _ in _timers(sitting)), *holidays]
    return soonest if (soonest := min(times, default=inf)) < inf else None


def nudge(sitting: Sitting, user: int) -> None:
    table = sitting.table
    sitting.require_running()
    others = [number for number in table.waiting_for(sitting.now) if number != sitting.seat_of(user)]
    if not others or table.paused == "agreed":
        raise Refusal("nobody-to-nudge")
    allowed = max(
        table.nudged_at + NUDGE_GAP,
        *((table.seats[number].waiting_since or sitting.now) + NUDGE_AFTER for number in others),
        sitting.now,
    )
    allowed = max(table.routine(number).next_awake(allowed) for number in others)
    if allowed > sitting.now:
        raise Refusal("nudge-later", allowed)
    table.nudged_at = table.active_at = sitting.now
    for number in others:
        table.seats[number].reminded_at = sitting.now
    sitting.post(Reminder(table.id, "nudge", others, table.position))
