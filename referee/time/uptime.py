"""When the bot was down, so that this time is charged to nobody."""

import logging
from collections.abc import Callable

from chasqui.db.store import Store
from engine.clocks import DAY, Span

log = logging.getLogger(__name__)

HEARTBEAT = 10
REMEMBERED = 180 * DAY


class Uptime:
    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self._store, self._clock = store, clock
        self.outages: list[Span] = []
        self.last_beat = 0.0

    async def load(self) -> None:
        now = self._clock()
        self.outages = await self._store.outages(now - REMEMBERED)
        self.last_beat = float(await self._store.recall("heartbeat") or now)
        await self.come_back()

    async def come_back(self) -> None:
        """All the time since the last heartbeat was an outage."""
        now = self._clock()
        if now > self.last_beat:
            log.info("Down for %.0f s, which no clock counts", now - self.last_beat)
            await self._store.add_outage((self.last_beat, now))
            self.outages.append((self.last_beat, now))
        await self.beat(force=True)

    async def beat(self, *, force: bool = False) -> None:
        now = self._clock()
        if force or now >= self.last_beat + HEARTBEAT:
            await self._store.remember("heartbeat", repr(now))
            self.last_beat = now
