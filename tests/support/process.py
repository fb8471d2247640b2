"""The bot's own process, started through the launcher."""

import asyncio
import contextlib
import os
import signal
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


class BotProcess:
    def __init__(self, process):
        self.process = process
        self.stdout = self.stderr = ""
        self.ending = asyncio.create_task(self._follow())

    @classmethod
    async def start(cls, address, folder, env, *, pictures=False, seed=0, arguments=()):
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("CHASQUI_")}
        env = inherited | {"PYTHONPATH": str(ROOT), "PYTHONUNBUFFERED": "1"} | env
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.support.launcher", address, "drawn" if pictures else "blank"),
            str(seed),
            *arguments,
            cwd=folder,
            env={name: value for name, value in env.items() if value is not None},
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
        )
        return cls(process)

    @property
    def output(self):
        return self.stdout + self.stderr

    @property
    def running(self):
        return not self.ending.done()

    def send(self, number):
        if self.process.returncode is None:
            with contextlib.suppress(ProcessLookupError):
                os.kill(self.process.pid, number)

    async def wait(self):
        """Its exit status."""
        async with asyncio.timeout(60):
            return await asyncio.shield(self.ending)

    async def terminate(self):
        self.send(signal.SIGTERM)
        return await self.wait()

    async def kill(self):
        self.send(signal.SIGKILL)
        return await self.wait()

    async def _follow(self):
        await asyncio.gather(self._read("stdout"), self._read("stderr"))
        return await self.process.wait()

    async def _read(self, stream):
        async for line in getattr(self.process, stream):
            setattr(self, stream, getattr(self, stream) + line.decode())
