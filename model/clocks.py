"""Clocks that stop for sleep, holidays and the bot's own downtime. Times are seconds since the epoch."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from math import inf
from typing import Literal, NamedTuple
from zoneinfo import ZoneInfo

from msgspec import Struct

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

Pace = Literal["relaxed", "daily", "live"]
Reminders = Literal["often", "normal", "rarely", "never", "digest"]
Span = tuple[float, float]


class Allowance(NamedTuple):
    bank: float
    per_move: float
    most: float
    warning: float


ALLOWANCES: dict[Pace, Allowance] = {
    "daily": Allowance(48 * HOUR, 24 * HOUR, 72 * HOUR, 6 * HOUR),
    "live": Allowance(4 * MINUTE, 2 * MINUTE, 10 * MINUTE, MINUTE),
}
FIRST_REMINDER: dict[Reminders, float] = {"often": 4 * HOUR, "normal": 12 * HOUR, "rarely": 2 * DAY}
LONGEST_SILENCE = 6 * DAY  # Discord archives a thread after seven quiet days.


class Routine(Struct, frozen=True, omit_defaults=True):
    """When a person can be expected to move."""

    zone: str = "UTC"
    quiet: tuple[int, int] = (0, 0)
    """From and until, in minutes after local midnight. Equal means no quiet hours."""
    reminders: Reminders = "normal"
    direct_messages: bool = False
    away_until: float = 0
    computer_meanwhile: bool = False
    away_from: float = 0

    def is_away(self, at: float) -> bool:
        return self.away_from <= at < self.away_until

    def back_at(self, now: float) -> float:
        """The end of the last holiday that has begun."""
        return self.away_until if self.away_from <= now else 0

    def next_quiet(self, at: float) -> Span:
        """The first quiet hours that end after a moment."""
        start, end = self.quiet
        if start == end:
            return inf, inf
        if end < start:
            end += 24 * 60
        today = datetime.fromtimestamp(at, ZoneInfo(self.zone)).replace(
            hour=0, minute=0, second=0, microsecond=0, fold=0
        )
        # Adding to an aware datetime keeps wall-clock time, which is right across a daylight-saving change.
        nights = (
            (
                (today + timedelta(days=day, minutes=start)).timestamp(),
                (today + timedelta(days=day, minutes=end)).timestamp(),
            )
            for day in range(-1, 3)
        )
        return next(night for night in nights if night[1] > at)

    def next_awake(self, at: float) -> float:
        """The first moment from `at` that is neither in quiet hours nor on holiday."""
        while True:
            at = max(at, self.back_at(at))
            start, end = self.next_quiet(at)
            if at < start:
                return at
            at = end

    def reminder_gap(self, sent: int) -> float:
        """Each wait for a reminder is twice the last."""
        if self.reminders not in FIRST_REMINDER:
            return inf
        return min(FIRST_REMINDER[self.reminders] * (1 << min(sent, 10)), LONGEST_SILENCE)


class Calendar(NamedTuple):
    """The time that counts against one person."""

    routine: Routine
    outages: Sequence[Span]

    def _running(self, start: float) -> Iterator[Span]:
        at, gaps = start, [(self.routine.away_from, self.routine.away_until), *self.outages]
        while at < inf:
            stop, resume = min([self.routine.next_quiet(at), *(gap for gap in gaps if gap[1] > at)])
            if stop > at:
                yield at, stop
            at = resume

    def counted(self, start: float, end: float) -> float:
        total = 0.0
        for since, until in self._running(start):
            if since >= end:
                break
            total += min(until, end) - since
        return total

    def after(self, start: float, seconds: float) -> float:
        """When that many seconds that count will have passed."""
        for since, until in self._running(start):
            if seconds <= until - since:
                return since + seconds
            seconds -= until - since
        raise AssertionError("the last span has no end")
