"""Asks computer players for moves. Those that search do it in other processes, so that tables stay quick."""

import asyncio
import json
import logging
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress
from pathlib import Path
from typing import Any

import engine
from engine.chance import Rng
from engine.contract import AnyGame, Move
from engine.moves import check_move
from engine.players import choose

log = logging.getLogger(__name__)


class ComputerPool:
    command: tuple[str, ...] = (sys.executable, "-m", "chasqui.referee.computers.worker")
    patience = 15.0

    def __init__(self, effort: int) -> None:
        self._level = f"hard@{effort}"
        self._room = asyncio.Semaphore(max(1, min(4, (os.cpu_count() or 1) - 1)))
        self._idle: list[Process] = []

    async def choose(self, game: AnyGame, level: str, view: Any, seed: int) -> Move:
        if level != "hard":
            return choose(game, level, view, Rng(seed))
        try:
            async with self._room:
                move = await self._ask(pickle.dumps((game.key, self._level, view, seed)))
            check_move(game, view, move)
        except Exception as error:
            log.warning("The hard player crashed or overran (%r), so easy makes this move", error)
            return choose(game, "easy", view, Rng(seed))
        return move

    async def _ask(self, question: bytes) -> Move:
        worker = self._idle.pop() if self._idle else await self._start()
        assert worker.stdin and worker.stdout
        try:
            worker.stdin.write(question)
            move = tuple(json.loads(await asyncio.wait_for(worker.stdout.readline(), self.patience)))
        except BaseException:
            await self._end(worker)
            raise
        self._idle.append(worker)
        return move

    async def _start(self) -> Process:
        environment = {key: value for key, value in os.environ.items() if key != "DISCORD_TOKEN"}
        return await asyncio.create_subprocess_exec(
            *self.command, stdin=PIPE, stdout=PIPE, cwd=Path(engine.__file__).parents[1], env=environment
        )

    @staticmethod
    async def _end(worker: Process) -> None:
        with suppress(ProcessLookupError):
            worker.kill()
        await worker.communicate(b"")

    async def close(self) -> None:
        while self._idle:
            await self._end(self._idle.pop())
