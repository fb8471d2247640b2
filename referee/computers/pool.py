"""Runs computer players, and other long sums, in worker processes, so that tables stay quick."""

import asyncio
import logging
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import TypeVar

from pebble import ProcessPool

from engine.chance import Rng
from engine.contract import AnyGame, Move, View
from engine.moves import check_move
from engine.players import choose, has_computer
from model.fair_queue import FairQueue
from referee.computers import worker

log = logging.getLogger(__name__)

T = TypeVar("T")


def _stopgap(game: AnyGame, view: View, seed: int) -> Move:
    """It thinks in this process. `easy` needs the network too, which may be the very fault."""
    try:
        return choose(game, "easy", view, Rng(seed))
    except Exception:
        log.exception("The easy player failed too, so this move is made at random")
        return choose(game, "random", view, Rng(seed))


class ComputerPool:
    patience = 15.0

    def __init__(self, effort: int) -> None:
        self._effort = effort
        self._room = FairQueue(max(1, min(4, (os.cpu_count() or 1) - 1)))
        self._idle: list[ProcessPool] = []

    async def choose(self, game: AnyGame, level: str, view: View, seed: int) -> Move:
        if level == "random" or not has_computer(game):
            return choose(game, level, view, Rng(seed))
        try:
            word = f"hard@{self._effort}" if level == "hard" else level
            move = await self.run(worker.move_of, game.key, word, view, seed)
            check_move(game, view, move)
        except Exception as error:
            log.warning("The %s player crashed or overran (%r), so easy makes this move", level, error)
            return _stopgap(game, view, seed)
        return move

    async def run(self, function: Callable[..., T], *arguments: object) -> T:
        """Servers take turns, a call at a time, so split long work into calls of a second or two."""
        async with self._room.turn():
            while self._idle:
                # One that has died while idle never began the job, which goes to the next.
                with suppress(BrokenProcessPool):
                    return await self._run_in(self._idle.pop(), function, arguments)
            fresh = ProcessPool(1, initializer=worker.begin, context=multiprocessing.get_context("spawn"))
            return await self._run_in(fresh, function, arguments)

    async def _run_in(
        self, pool: ProcessPool, function: Callable[..., T], arguments: tuple[object, ...]
    ) -> T:
        """Each pool is of one worker, so that no more are started than are needed at once."""
        try:
            if not pool.active:
                raise BrokenProcessPool
            answer = await asyncio.wrap_future(pool.schedule(function, arguments, timeout=self.patience))
        except BaseException:
            await _end(pool)
            raise
        self._idle.append(pool)
        return answer

    async def close(self) -> None:
        while self._idle:
            await _end(self._idle.pop())


async def _end(pool: ProcessPool) -> None:
    pool.stop()  # type: ignore[no-untyped-call]
    await asyncio.to_thread(pool.join)
