"""The bot has one processor's worth of Python, which taking turns at each queue does not share out.

So a server that has been busy steps aside while a far quieter one is served, for at most half of the time.
"""

import asyncio
import math
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager

from model.fair_queue import on_behalf_of

BUSY = 400
"""Recent steps, of which a turn takes about fifty."""
HALF_LIFE = 5.0
GAP = 0.02
"""The longest between two steps of one piece of work."""
STILL_WAITING = 3 * GAP
"""The longest between two looks of a server that waits."""
LONGEST_PAUSE = 0.3


class RightOfWay:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock, self._halved_at = clock, clock()
        self._use: Counter[Hashable] = Counter()
        self._working: Counter[Hashable] = Counter()
        self._worked_at: dict[Hashable, float] = {}
        self._waited_at, self._owed = -math.inf, 0.0
        """When a server last waited, and the seconds by which waiting was then ahead of going on."""
        self._paid_back_at = -math.inf

    def must_wait(self, server: Hashable) -> bool:
        now, use = self._clock(), self._use[server]
        if use < BUSY or now < self._paid_back_at:
            return False
        self._worked_at = {other: at for other, at in self._worked_at.items() if now < at + GAP}
        if not any(2 * self._use[other] < use for other in (*self._working, *self._worked_at)):
            return False
        # Only time that was spent waiting counts: a quiet server's taps must not use up its Confirm's share.
        since, self._waited_at = now - self._waited_at, now
        self._owed = self._owed + since if since < STILL_WAITING else max(0, self._owed - since)
        if self._owed >= LONGEST_PAUSE:
            self._paid_back_at = now + self._owed
        return self._owed < LONGEST_PAUSE

    @asynccontextmanager
    async def step(self) -> AsyncIterator[None]:
        """Around a read, a write or a drawing. Nothing that other servers share may be held on entering."""
        if (server := on_behalf_of.get()) is None:
            yield
            return
        if halvings := int((self._clock() - self._halved_at) / HALF_LIFE):
            self._halved_at = self._clock()
            self._use = +Counter({each: use >> halvings for each, use in self._use.items()})
        while self.must_wait(server):  # noqa: ASYNC110 (the clock ends the wait, not an event)
            await asyncio.sleep(GAP / 2)
        self._use[server] += 1
        self._working[server] += 1
        try:
            yield
        finally:
            self._working -= Counter([server])
            self._worked_at[server] = self._clock()


RIGHT_OF_WAY = RightOfWay()
