"""Sharing something scarce among servers, so that a busy one delays only itself."""

import asyncio
from collections import Counter, deque
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from contextvars import ContextVar

on_behalf_of: ContextVar[Hashable] = ContextVar("on_behalf_of", default=None)
"""The server for which the running task works."""


class FairQueue:
    """Lets `room` tasks in at once, and `each` for one server. Servers that wait take turns."""

    def __init__(self, room: int = 1, each: int | None = None) -> None:
        self._room, self._each = room, each or room
        self._inside: Counter[Hashable] = Counter()
        self._waiting: dict[Hashable, deque[asyncio.Future[None]]] = {}

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        server, admitted = on_behalf_of.get(), asyncio.get_running_loop().create_future()
        self._waiting.setdefault(server, deque()).append(admitted)
        self._admit()
        try:
            await admitted
            yield
        finally:
            if not admitted.cancelled():
                self._leave(server)

    def _leave(self, server: Hashable) -> None:
        self._inside -= Counter([server])
        if server in self._waiting:
            self._waiting[server] = self._waiting.pop(server)
        self._admit()

    def _admit(self) -> None:
        while self._inside.total() < self._room:
            for server in self._waiting:
                if self._inside[server] < self._each:
                    break
            else:
                return
            queue = self._waiting.pop(server)
            if not (first := queue.popleft()).cancelled():
                self._inside[server] += 1
                first.set_result(None)
            if queue:
                self._waiting[server] = queue
