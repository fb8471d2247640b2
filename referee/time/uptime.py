"""The bot's clock, and when the bot was down, so that this time is charged to nobody."""

import logging
from collections.abc import Callable
from contextlib import suppress

from db.store import Store
from model.clocks import DAY, Span

log = logging.getLogger(__name__)

HEARTBEAT = 10
REMEMBERED = 180 * DAY
JUMP = 60
"""Seconds between two readings that mean the machine slept, or its clock was set."""
READINGS_TO_BELIEVE = 10


class Uptime:
    def __init__(self, store: Store, host_clock: Callable[[], float]) -> None:
        self._store, self._host_clock = store, host_clock
        self.outages: list[Span] = []
        self.last_beat = 0.0
        self._believed: float | None = None
        self._doubted: list[float] = []

    def now(self) -> float:
        """The host's time, unless that has jumped and may yet jump back: until then, time stands still."""
        reading = self._host_clock()
        return reading if self._believed is None or abs(reading - self._believed) <= JUMP else self._believed

    def watch(self) -> None:
        """Called every second or so. A jump is believed once it has lasted."""
        reading = self._host_clock()
        if self._believed is not None and abs(reading - self._believed) > JUMP:
            self._doubted = [*(each for each in self._doubted if abs(reading - each) <= JUMP), reading]
            if len(self._doubted) < READINGS_TO_BELIEVE:
                return
            log.warning(
                "The host's clock has jumped by %.0f s, which no game's clock counts",
                reading - self._believed,
            )
        self._believed, self._doubted = reading, []

    @property
    def has_missed_beats(self) -> bool:
        return abs(self.now() - self.last_beat) > JUMP

    @property
    def has_gone_back(self) -> bool:
        """Whether stored times lie in the future, because the clock is wrong or was."""
        return max(self.last_beat, 0, *(until for _, until in self.outages)) > self.now() + JUMP

    async def load(self) -> None:
        now = self.now()
        self.outages = await self._store.outages(now - REMEMBERED)
        self.last_beat = now
        with suppress(ValueError):  # It is damaged, and the next beat replaces it.
            self.last_beat = float(await self._store.recall("heartbeat") or now)

    async def forget_the_future(self) -> None:
        await self._store.cut_outages(self.now())
        self.outages[:] = await self._store.outages(self.now() - REMEMBERED)

    async def come_back(self) -> None:
        """All the time since the last heartbeat was an outage."""
        now = self.now()
        if now > self.last_beat:
            log.info("Down for %.0f s, which no clock counts", now - self.last_beat)
            await self._store.add_outage((self.last_beat, now))
            self.outages.append((self.last_beat, now))
        await self.beat(force=True)

    async def beat(self, *, force: bool = False) -> None:
        now = self.now()
        if force or now >= self.last_beat + HEARTBEAT:
            await self._store.remember("heartbeat", repr(now))
            self.last_beat = now
