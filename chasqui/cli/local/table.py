"""Seats the bot and twelve people in one simulated channel, and keeps it going."""

import asyncio
import contextlib
import logging
import signal
import threading
import webbrowser
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import simcord
import tzlocal
from platformdirs import user_data_path
from simcord._clock import Clock
from simcord.backend.errors import SetupError

from chasqui.cli.errors import CommandError
from chasqui.cli.local.page import TablePage
from chasqui.cli.local.welcome import greet
from cogs.app import Chasqui
from cogs.ui.bot import Config
from referee.people import changing_person

PEOPLE = ("Ana", "Kai", "Leo", "Mia", "Noor", "Eva", "Hugo", "Ines", "Jan", "Lena", "Omar", "Sara")
"""Short enough for every place on a board, and at home in each language."""
FIRST_PEOPLE = 5
"""Those whom the first release had. The others come last, so that no stored id changes."""
TICK_SECONDS = 0.5

log = logging.getLogger(__name__)


class WallClock(Clock):
    """simcord's clock stands still, which would put every deadline months away."""

    def now(self) -> datetime:
        return datetime.now(UTC)


def run(editions: Path | None, port: int | None, open_browser: bool, database: Path | None) -> None:
    """Serve the table until Ctrl-C or SIGTERM."""
    if database is None:
        database = user_data_path("chasqui", appauthor=False, ensure_exists=True) / "local.db"
    asyncio.run(_serve(Config(database, editions, ticking=False, local=True), port or 0, open_browser))


async def _serve(config: Config, port: int, open_browser: bool) -> None:
    bot = Chasqui(config)
    env = simcord.Env(bot, shard_count=1, settle_timeout=600)
    channel, people = _furnish(env)
    zone = _time_zone()
    page = TablePage(env, channel, people, port, zone)
    with _stop_signals() as stop:
        try:
            await env.start()
            await _open(page, port)
            for member in people:
                async with changing_person(bot.referee, member.id) as person:
                    person.zone = person.zone or zone
            for emoji, image in (await bot.prepare_art()).items():
                page.keep_emoji(emoji, image)
            translate = await greet(bot, env, channel.id)
            page.speak(await bot.command_payload(), translate)
            await bot.repost()
            page.catch_up()
            print(f"The table is open at {page.url}")
            print(
                f"Press a game's name there to start. Ctrl-C closes it; games are kept in {config.database}",
                flush=True,
            )
            if open_browser:
                # A browser that runs in the terminal would hold this thread until it is closed.
                threading.Thread(target=webbrowser.open, args=[page.url], daemon=True).start()
            await _keep_time(bot, page, stop)
        finally:
            await page.close()
            await bot.close()
            await env.shutdown()


def _furnish(env: simcord.Env) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor]]:
    """Stored games name these ids, which come from the order of these lines and from simcord's own clock."""
    env.backend.bot_user.name = "Chasqui"
    users = [env.create_user(name) for name in PEOPLE[:FIRST_PEOPLE]]
    guild = env.create_guild("Local table", owner=users[0])
    channel = guild.create_text_channel("table")
    people = [guild.add_member(user) for user in users]
    people += [guild.add_member(env.create_user(name)) for name in PEOPLE[FIRST_PEOPLE:]]
    env.backend.clock = WallClock()
    return channel, people


def _time_zone() -> str:
    try:
        return ZoneInfo(tzlocal.get_localzone_name()).key
    except (LookupError, TypeError, ValueError):
        return "UTC"


async def _open(page: TablePage, port: int) -> None:
    try:
        await page.__aenter__()
    except SetupError as error:
        if not isinstance(error.__cause__, OSError):
            raise CommandError(str(error)) from error
        raise CommandError(f"port {port} is in use or not allowed; give another --port, or none") from error


async def _keep_time(bot: Chasqui, page: TablePage, stop: asyncio.Event) -> None:
    """Tick from outside the bot, since simcord stops the bot's own timers. The tick in hand is finished."""
    tick = asyncio.create_task(_tick(bot))
    while not stop.is_set():
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), TICK_SECONDS)
        page.catch_up()
        if tick.done():
            tick = asyncio.create_task(_tick(bot))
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
