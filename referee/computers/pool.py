"""Runs computer players, and other long sums, in worker processes, so that tables stay quick."""

import asyncio
import logging
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from base64 import b64decode
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import engine
from engine.chance import Rng
from engine.contract import AnyGame, Move, View
from engine.moves import check_move
from engine.players import choose, has_computer
from model.fair_queue import FairQueue
from referee.computers import worker

log = logging.getLogger(__name__)

T = TypeVar("T")
LONGEST_ANSWER = 1 << 24


class ComputerPool:
    command: tuple[str, ...] = (sys.executable, "-m", "referee.computers.worker")
    patience = 15.0

    def __init__(self, effort: int) -> None:
        self._effort = effort
        self._room = FairQueue(max(1, min(4, (os.cpu_count() or 1) - 1)))
        self._idle: list[Process] = []

    async def choose(self, game: AnyGame, level: str, view: View, seed: int) -> Move:
        if level == "random" or not has_computer(game):
            return choose(game, level, view, Rng(seed))
        try:
            word = f"hard@{self._effort}" if level == "hard" else level
            move = await self.run(worker.move_of, game.key, word, view, seed)
            check_move(game, view, move)
        except Exception as error:
            log.warning("The %s player crashed or overran (%r), so easy makes this move", level, error)
            return choose(game, "easy", view, Rng(seed))
        return move

    async def run(self, function: Callable[..., T], *arguments: object) -> T:
        """Servers take turns, a call at a time, so split long work into calls of well under a second."""
        async with self._room.turn():
            process = self._idle.pop() if self._idle else await self._start()
            assert process.stdin and process.stdout
            try:
                process.stdin.write(pickle.dumps((function, arguments)))
                line = await asyncio.wait_for(process.stdout.readline(), self.patience)
                answer: T = pickle.loads(b64decode(line))
            except BaseException:
                await self._end(process)
                raise
            self._idle.append(process)
            return answer

    async def _start(self) -> Process:
        environment = {key: value for key, value in os.environ.items() if key != "DISCORD_TOKEN"}
        return await asyncio.create_subprocess_exec(
            *self.command,
            stdin=PIPE,
            stdout=PIPE,
            cwd=Path(engine.__file__).parents[1],
            env=environment,
            limit=LONGEST_ANSWER,
        )

    @staticmethod
    async def _end(process: Process) -> None:
        with suppress(ProcessLookupError):
            process.kill()
        await process.communicate(b"")

    async def close(self) -> None:
        while self._idle:
            await self._end(self._idle.pop())
