"""Starts the bot on a simulated Discord, serves its page, and keeps both going."""

import asyncio
import contextlib
import logging
import secrets
import signal
import threading
import webbrowser
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from zoneinfo import ZoneInfo

import tzlocal
from platformdirs import user_data_path

from chasqui.cli.errors import CommandError
from chasqui.cli.local.server import TableServer
from chasqui.cli.local.simulation import Simulation
from chasqui.cli.local.welcome import greet
from cogs.app import Chasqui
from cogs.ui.bot import Config
from referee.people import changing_person
from referee.referee import Referee

TICK_SECONDS = 0.5

log = logging.getLogger(__name__)


def run(editions: Path | None, port: int | None, open_browser: bool, database: Path | None) -> None:
    """Serve the table until Ctrl-C or SIGTERM."""
    if database is None:
        database = user_data_path("chasqui", appauthor=False, ensure_exists=True) / "local.db"
    asyncio.run(_serve(Config(database, editions, ticking=False, local=True), port, open_browser))


async def _serve(config: Config, port: int | None, open_browser: bool) -> None:
    bot = Chasqui(config)
    simulation = Simulation(bot)
    async with contextlib.AsyncExitStack() as stack:
        stop = stack.enter_context(_stop_signals())
        stack.push_async_callback(bot.close)
        await simulation.connect()
        zone = _time_zone()
        for user in simulation.people.values():
            async with changing_person(bot.referee, user) as person:
                person.zone = person.zone or zone
        for emoji, image in (await bot.prepare_art()).items():
            simulation.keep_emoji(emoji, image)
        translate = await greet(bot, simulation)
        await bot.repost()
        server = TableServer(simulation, await _ticket(bot.referee), translate, partial(_tick, bot))
        stack.push_async_callback(server.close)
        await _open(server, port, bot.referee)
        print(f"The table is open at {server.url}")
        print(
            f"Press a game's name there to start. Ctrl-C closes it; games are kept in {config.database}",
            flush=True,
        )
        if open_browser:
            # A browser that runs in the terminal would hold this thread until it is closed.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        await _keep_time(bot, simulation, server, stop)


def _time_zone() -> str:
    try:
        return ZoneInfo(tzlocal.get_localzone_name()).key
    except (LookupError, TypeError, ValueError):
        return "UTC"


async def _ticket(referee: Referee) -> str:
    ticket = await referee.recall("local ticket") or secrets.token_urlsafe(24)
    await referee.remember("local ticket", ticket)
    return ticket


async def _open(server: TableServer, port: int | None, referee: Referee) -> None:
    """With no port given, the last one is best: tabs that are still open look for the table there."""
    try:
        await server.open(port or int(await referee.recall("local port") or 0))
    except OSError as error:
        if port:
            raise CommandError(
                f"port {port} is in use or not allowed; give another --port, or none"
            ) from error
        await server.open(0)
    await referee.remember("local port", str(server.port))


async def _keep_time(bot: Chasqui, simulation: Simulation, server: TableServer, stop: asyncio.Event) -> None:
    """Tick, and show each tab what is new. The tick in hand is finished."""
    news = asyncio.Event()
    simulation.on_change = news.set
    tick = asyncio.create_task(_tick(bot))
    while not stop.is_set():
        try:
            await asyncio.wait_for(news.wait(), TICK_SECONDS)
        except TimeoutError:
            simulation.forget_the_old()
            if tick.done():
                tick = asyncio.create_task(_tick(bot))
        news.clear()
        await server.catch_up()
    await tick


async def _tick(bot: Chasqui) -> None:
    try:
        await bot.tick()
    except Exception:
        log.exception("A tick failed")


@contextlib.contextmanager
def _stop_signals() -> Iterator[asyncio.Event]:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    before = {
        number: signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield stop
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
