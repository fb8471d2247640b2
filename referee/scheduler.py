"""Finds what is due (timers, computer moves, posts, the daily backup) and does each in a task of its own."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from model.clocks import DAY, HOUR
from model.errors import StoreError
from model.fair_queue import on_behalf_of
from referee import upkeep
from referee.referee import Referee

log = logging.getLogger(__name__)

LONGEST_WAIT_FOR_POST = 15
REST = 15
"""Seconds before something that failed is tried again."""

Work = Callable[[int], Awaitable[None]]


class Scheduler:
    def __init__(self, referee: Referee, deliver: Work, tell_host: Callable[[str], Awaitable[bool]]) -> None:
        self._referee, self._deliver, self._tell_host = referee, deliver, tell_host
        self.online = True
        """While the bot cannot hear anyone, no clock runs out."""
        self._jobs: dict[tuple[str, int], asyncio.Task[None]] = {}
        self._resting: dict[tuple[str, int], float] = {}
        self._handlers: set[asyncio.Task[Any]] = set()
        self._side_kinds: set[str] = set()
        self._again = self._closed = False
        self._day = self._hour = 0

    @contextmanager
    def handling(self, *, makes_work: bool = True) -> Iterator[None]:
        """Around an answer to a person: shutdown waits for it, and what it makes due is done at once."""
        task = asyncio.current_task()
        assert task
        self._handlers.add(task)
        try:
            yield
        finally:
            self._handlers.discard(task)
            if makes_work:
                self.look_for_work()

    def look_for_work(self) -> None:
        self._again = True
        if not self._closed:
            self._start("search", 0, self._search)

    def beat(self) -> None:
        """Called every second or so."""
        self._start("heartbeat", 0, self._heartbeat_and_upkeep)
        self.look_for_work()

    def on_the_side(self, kind: str, number: int, work: Callable[[], Awaitable[object]]) -> None:
        """Start something that nothing waits for, not even a stop."""

        async def job(_: int) -> None:
            await work()

        if not self._referee.stopping:
            self._side_kinds.add(kind)
            self._start(kind, number, job)

    async def settle(self) -> None:
        while self._jobs:
            await asyncio.wait(list(self._jobs.values()))

    async def until_posted(self, mailboxes: Iterable[int], table: int = 0) -> None:
        """Until a table's computers have moved and those posts are out, or that takes too long."""
        jobs = (("search", 0), ("table", table), *(("mailbox", each) for each in mailboxes))
        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_WAIT_FOR_POST):
                while busy := [self._jobs[job] for job in jobs if job in self._jobs]:
                    await asyncio.wait(busy, return_when=asyncio.FIRST_COMPLETED)

    async def finish(self, patience: float) -> None:
        """Let the turns in hand be committed and posted. What is left is still in the database."""
        self._referee.stopping = True
        for job in [job for job in self._jobs if job[0] in self._side_kinds]:
            self._jobs.pop(job).cancel()
        try:
            async with asyncio.timeout(patience):
                if self._handlers:
                    await asyncio.wait(self._handlers)
                await self.settle()
        except TimeoutError:
            log.warning("Stopping with work in hand, which the next start takes up")
            unfinished = [*self._jobs.values(), *self._handlers]
            self._closed = True
            for task in unfinished:
                task.cancel()
            await asyncio.gather(*unfinished, return_exceptions=True)

    def _start(self, kind: str, number: int, work: Work, guild: int | None = None) -> None:
        """Every job starts at once. Whatever is scarce has a `FairQueue`, in which servers take turns."""
        job = (kind, number)
        if job not in self._jobs and not 0 < self._resting.get(job, 0) - self._referee.clock() <= REST:
            self._resting.pop(job, None)
            self._jobs[job] = asyncio.create_task(self._run(job, work, guild))

    async def _run(self, job: tuple[str, int], work: Work, guild: int | None) -> None:
        on_behalf_of.set(guild)
        try:
            await work(job[1])
        except Exception as error:
            log.error("Failed at %s %d: %s", *job, error, exc_info=not isinstance(error, StoreError))
            self._resting[job] = self._referee.clock() + REST
        finally:
            self._jobs.pop(job, None)
        if guild is not None:
            self.look_for_work()

    async def _search(self, _: int) -> None:
        referee, store = self._referee, self._referee.store
        while self._again:
            self._again, now = False, referee.clock()
            if self.online and not referee.stopping:
                for table, guild in await store.tables.due(now):
                    self._start("table", table, referee.wake, guild)
                for activity in referee.activities:
                    for number, guild in await activity.due(now):
                        self._start(activity.kind, number, activity.wake, guild)
            for mailbox, guild in await store.outbox.due(now):
                self._start("mailbox", mailbox, self._deliver, guild)

    async def _heartbeat_and_upkeep(self, _: int) -> None:
        referee, now = self._referee, self._referee.clock()
        if self.online:
            await referee.uptime.beat()
        # Each is set first: what fails is tried again next time, not until the disk is full.
        if (hour := int(now // HOUR)) != self._hour:
            self._hour = hour
            self._start("packing", 0, lambda _: upkeep.pack_logs(referee))
        if referee.store.journal_holds_deleted:
            await referee.store.wipe_journal()
        if (day := int(now // DAY)) != self._day and self.online:
            self._day = day
            self._start("backup", day, self._daily)

    async def _daily(self, _: int) -> None:
        try:
            await upkeep.erase_left_servers(self._referee)
        finally:
            await self._back_up()

    async def _back_up(self) -> None:
        try:
            await upkeep.back_up(self._referee)
        except StoreError as error:
            log.error("Today's backup failed: %s", error)
            await self._tell_host(f"Today's backup failed: {error}")
        await upkeep.report_damage(self._referee, self._tell_host)
