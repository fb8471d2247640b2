"""Finds what is due (timers, computer moves, posts, the daily backup) and does each in a task of its own."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Any

from chasqui.db.backup import daily_backup
from chasqui.db.errors import StoreError
from chasqui.referee.referee import Referee
from engine.clocks import DAY

log = logging.getLogger(__name__)

TABLES_AT_ONCE = 100
PLACES_AT_ONCE = 40
REST = 15
"""Seconds before something that failed is tried again."""

Work = Callable[[int], Awaitable[None]]


class Scheduler:
    def __init__(self, referee: Referee, deliver: Work) -> None:
        self._referee, self._deliver = referee, deliver
        self.online = True
        """While the bot cannot hear anyone, no clock runs out."""
        self._jobs: dict[tuple[str, int], asyncio.Task[None]] = {}
        self._resting: dict[tuple[str, int], float] = {}
        self._handlers: set[asyncio.Task[Any]] = set()
        self._again = False
        self._backed_up = 0

    @contextmanager
    def handling(self) -> Iterator[None]:
        """Around an answer to a person: shutdown waits for it, and what it makes due is done at once."""
        task = asyncio.current_task()
        assert task
        self._handlers.add(task)
        try:
            yield
        finally:
            self._handlers.discard(task)
            self.stir()

    def stir(self) -> None:
        self._again = True
        self._start("search", 0, self._search)

    def beat(self) -> None:
        """Called every second or so."""
        self._start("heartbeat", 0, self._keep_house)
        self.stir()

    async def settle(self) -> None:
        while self._jobs:
            await asyncio.wait(list(self._jobs.values()))

    async def finish(self, patience: float) -> None:
        """Let the turns in hand be committed and posted. What is left is still in the database."""
        self._referee.stopping = True
        try:
            async with asyncio.timeout(patience):
                if self._handlers:
                    await asyncio.wait(self._handlers)
                await self.settle()
        except TimeoutError:
            log.warning("Stopping with work in hand, which the next start takes up")
            unfinished = [*self._jobs.values(), *self._handlers]
            self._resting[("search", 0)] = float("inf")
            for task in unfinished:
                task.cancel()
            await asyncio.gather(*unfinished, return_exceptions=True)

    def _start(self, kind: str, number: int, work: Work) -> None:
        job = (kind, number)
        if job not in self._jobs and self._resting.get(job, 0) <= self._referee.clock():
            self._resting.pop(job, None)
            self._jobs[job] = asyncio.create_task(self._run(job, work))

    async def _run(self, job: tuple[str, int], work: Work) -> None:
        try:
            await work(job[1])
        except Exception as error:
            log.error("Failed at %s %d: %s", *job, error, exc_info=not isinstance(error, StoreError))
            self._resting[job] = self._referee.clock() + REST
        finally:
            del self._jobs[job]
        if job[0] not in ("search", "heartbeat", "backup"):
            self.stir()

    async def _search(self, _: int) -> None:
        referee, store = self._referee, self._referee.store
        while self._again:
            self._again, now = False, referee.clock()
            if self.online and not referee.stopping:
                for table in await store.tables.due(now, TABLES_AT_ONCE + len(self._resting)):
                    self._start("table", table, referee.wake)
                for activity in referee.activities:
                    for number in await activity.due(now):
                        self._start(activity.kind, number, activity.wake)
            for place in await store.outbox.due(now, PLACES_AT_ONCE + len(self._resting)):
                self._start("place", place, self._deliver)

    async def _keep_house(self, _: int) -> None:
        if self.online:
            await self._referee.uptime.beat()
        if (day := int(self._referee.clock() // DAY)) != self._backed_up:
            self._start("backup", day, self._back_up)

    async def _back_up(self, day: int) -> None:
        # Set first: a backup that fails is tried again tomorrow, not until the disk is full.
        self._backed_up = day
        await asyncio.to_thread(daily_backup, self._referee.store.path, day * DAY)
