"""Runs the bot on Discord until it is told to stop."""

import asyncio
import logging
import signal
import sys
import time
from collections.abc import Coroutine
from contextlib import closing
from pathlib import Path
from typing import Any

import discord

from chasqui.cli.connecting import CONNECTION_FAULTS, why_not_connected
from chasqui.cli.doctor import edition_findings
from chasqui.cli.errors import CommandError
from chasqui.cli.logins import Logins
from chasqui.cli.logs import start_logging
from chasqui.cli.settings import Settings, doubts
from cogs.app import Chasqui
from cogs.ui.bot import Config
from db.errors import explained
from db.journal import has_foreign_journal
from db.schema import check_sqlite, claim, read_only, version_of

log = logging.getLogger(__name__)


def _check_database(path: Path) -> None:
    """Refuse a database that is in use or not ours before a login is spent on it."""
    check_sqlite()
    claim(path).release()
    if path.exists() and not has_foreign_journal(path):
        with explained(path), closing(read_only(path)) as connection:
            version_of(connection, path)


def _stop_signal() -> asyncio.Event:
    """Set by SIGTERM or Ctrl-C. A second one ends the process at once."""
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    numbers = (signal.SIGINT, signal.SIGTERM)

    def stopping() -> None:
        stop.set()
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)

    for number in numbers:
        try:
            loop.add_signal_handler(number, stopping)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopping))
    return stop


async def _race(work: Coroutine[Any, Any, None], stop: asyncio.Event) -> asyncio.Task[None]:
    """Wait until the work is done or a stop is asked for."""
    task, stopped = asyncio.create_task(work), asyncio.create_task(stop.wait())
    await asyncio.wait([task, stopped], return_when=asyncio.FIRST_COMPLETED)
    stopped.cancel()
    return task


async def _end(task: asyncio.Task[None]) -> None:
    """Cancel it if it still runs, and raise what it failed with."""
    task.cancel()
    await asyncio.wait([task])
    if not task.cancelled():
        task.result()


async def _run(settings: Settings, token: str) -> None:
    stop, logins = _stop_signal(), Logins(Path(f"{settings.database}.logins"), token)
    if wait := logins.wait(time.time()):
        log.warning("Waiting %.0f s before logging in, as there have been many tries lately", wait)
        await _end(await _race(asyncio.sleep(wait), stop))
    if stop.is_set():
        return
    logins.tried(time.time())

    async def on_ready() -> None:
        logins.worked()

    config = Config(database=settings.database, editions=settings.editions, host=settings.host)
    async with Chasqui(config) as bot:
        bot.add_listener(on_ready)
        await _end(await _race(bot.login(token), stop))
        if stop.is_set():
            return
        connection = await _race(bot.connect(), stop)
        if stop.is_set():
            log.info("Stopping: finishing the turns in hand")
        await bot.close()
        await _end(connection)
    log.info("Stopped")


def serve(settings: Settings) -> None:
    assert settings.token
    settings.check_token()
    _check_database(settings.database)
    start_logging(settings.log_level, settings.token)
    for doubt in doubts(settings):
        log.warning("%s", doubt)
    if settings.editions:
        for finding in edition_findings(settings.editions):
            if finding.is_fault:
                log.warning("%s", finding.text)
    # It would warn of missing voice libraries, and there is no voice.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    # The event loop waits this long for a drawing thread each time that it wakes, dozens of times a turn.
    sys.setswitchinterval(0.0005)
    try:
        asyncio.run(_run(settings, settings.token))
    except CONNECTION_FAULTS as error:
        raise CommandError(why_not_connected(error)) from None
