"""The real bot in this process, on a simulated Discord, with a clock that the test sets."""

import asyncio
import contextlib
import contextvars
import json
import logging
import re
from datetime import UTC, datetime, timedelta
from unittest import mock

import aiohttp
import discord
from simcord import _dpy_internals as internals
from simcord._clock import Clock
from simcord.backend import serializers
from simcord.backend.errors import BackendError
from simcord.gateway import ShardRouter
from simcord.http import client, router

from tests.support.faults import Dropped
from tests.support.stage import Stage

START = datetime(2026, 3, 16, 12, tzinfo=UTC)
PATIENCE = 120

in_bot = contextvars.ContextVar("in_bot", default=False)


async def call(backend, route, body, params, files, form):
    """One REST call, ending as it does in discord.py once its own retries are spent."""
    if form:
        body, files = router.parse_form(list(form), list(files or ()))
    await asyncio.sleep(0)
    try:
        answer = backend.request(route.method, client._path_of(route.url), body, params, files or ())
    except Dropped:
        raise aiohttp.ServerDisconnectedError from None
    except (router.RouteNotImplemented, router.UnsupportedField):
        raise
    except BackendError as error:
        kinds = {403: discord.Forbidden, 404: discord.NotFound}
        kind = kinds.get(
            error.status, discord.DiscordServerError if error.status >= 500 else discord.HTTPException
        )
        raise kind(client._FakeResponse(error.status), error.to_json()) from None
    answer = json.dumps(answer)
    await asyncio.sleep(0)
    return json.loads(answer)


class Rest(client.FakeHTTPClient):
    async def request(self, route, *, files=None, form=None, json=None, params=None, **_):
        return await call(self.backend, route, json, params, files, form)


class Webhooks(client.FakeWebhookAdapter):
    async def request(self, route, session, *, payload=None, multipart=None, files=None, params=None, **_):
        return await call(self.backend, route, payload, params, files, multipart)


class ErrorLog(logging.Handler):
    def __init__(self, problems):
        super().__init__(logging.ERROR)
        self.problems = problems

    def emit(self, record):
        self.problems.append(f"{record.name} logged: {self.format(record)}")


class World(Stage):
    """`make_bot(world)` is called for each start. Use it as an asynchronous context manager."""

    def __init__(self, make_bot, start=START):
        clock = Clock()
        clock.advance((start - clock.now()).total_seconds())
        super().__init__(clock)
        self.make_bot, self.bot = make_bot, None
        self._problems = self.discord.mistakes
        self._expecting = False
        self._tasks = set()
        self._exit = contextlib.AsyncExitStack()

    async def __aenter__(self):
        async with contextlib.AsyncExitStack() as stack:
            loop, log = asyncio.get_running_loop(), ErrorLog(self._problems)
            logging.root.addHandler(log)
            stack.callback(logging.root.removeHandler, log)
            stack.callback(loop.set_task_factory, loop.get_task_factory())
            loop.set_task_factory(self._make_task)
            stack.enter_context(mock.patch("discord.utils.utcnow", self.discord.clock.now))
            stack.push_async_callback(self.stop)
            await self.start()
            self._exit = stack.pop_all()
        return self

    async def __aexit__(self, kind, *_):
        await self._exit.aclose()
        if kind is None:
            self._check()

    @property
    def now(self):
        return self.discord.clock.now()

    def time(self):
        """The bot's clock."""
        return self.now.timestamp()

    async def start(self):
        bot = self.bot = self.make_bot(self)
        internals.install_http(bot, Rest(self.discord, asyncio.get_running_loop()))
        internals.set_guild_ready_timeout(bot, 0)
        state = internals.get_state(bot)
        bot.shard_count = state.shard_count = 1
        state.shard_ids = [0]
        self._gateway = ShardRouter(self.discord, state, bot.dispatch, 1, (0,))
        with self._as_bot():
            await bot.login("simulated")
            internals.install_shards(bot, self._gateway.shards)
            self._gateway.identify(0)
        self.discord.subscribers.append(self._feed)
        for guild in self.discord.guilds.values():
            self._feed("GUILD_CREATE", self.discord.guild_payload(guild))
        await self.settle()

    async def stop(self):
        bot, self.bot = self.bot, None
        self.discord.subscribers.clear()
        if bot:
            await bot.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def restart(self, **downtime):
        """A new bot on the same database, after `hours=5` or the like. It has not ticked yet."""
        await self.stop()
        self.discord.clock.advance(timedelta(**downtime).total_seconds())
        self.discord.archive_quiet_threads()
        await self.start()

    async def new_session(self):
        """Discord's gateway begins afresh, and lists the servers that the bot is in now."""
        guilds, user = self.discord.guilds, serializers.user_payload(self.discord.bot_user)
        listed = [{"id": str(guild), "unavailable": True} for guild in guilds]
        self._feed("READY", {"user": user, "guilds": listed, "shard": [0, 1]})
        for guild in guilds.values():
            self._feed("GUILD_CREATE", self.discord.guild_payload(guild))
        await self.settle()

    @contextlib.contextmanager
    def unheard(self):
        """What happens on Discord within this never reaches the bot."""
        self.discord.subscribers.remove(self._feed)
        yield
        self.discord.subscribers.append(self._feed)

    async def tick(self):
        with self._as_bot():
            posted = await self.bot.tick()
        await self.settle()
        return posted

    async def pass_time(self, *, step=timedelta(minutes=15), **span):
        """Let `hours=3` or the like go by, with a tick after every step."""
        await self.pass_until(self.now + timedelta(**span), step=step)

    async def pass_until(self, moment, *, step=timedelta(minutes=15)):
        while self.now < moment:
            self.discord.clock.advance(min(step, moment - self.now).total_seconds())
            self.discord.archive_quiet_threads()
            await self.tick()

    async def settle(self):
        """Wait for all that the bot has begun, and fail if anything went wrong."""
        while busy := [task for task in self._tasks if not task.done()]:
            done, _ = await asyncio.wait(busy, timeout=PATIENCE)
            assert done, f"The bot is stuck in {busy}"
        self._check()

    async def answered(self, interaction):
        await self.settle()
        if (not interaction.responded or interaction.loading) and interaction.id not in self.discord.excused:
            self._problems.append(f"An interaction was left unanswered: {interaction}")
        self._check()

    @contextlib.contextmanager
    def expect_errors(self, pattern=""):
        """Within this, at least one problem must arise, and every one must match. Gives their list."""
        self._check()
        seen, self._expecting = [], True
        try:
            yield seen
        finally:
            self._expecting = False
        seen += self._problems
        self._problems[:] = [problem for problem in seen if not re.search(pattern, problem)]
        self._check()
        assert seen, f"No error like {pattern!r} arose"

    def _check(self):
        if self._problems and not self._expecting:
            report = "\n\n".join(self._problems)
            self._problems.clear()
            raise AssertionError(report)

    @contextlib.contextmanager
    def _as_bot(self):
        token, adapter = in_bot.set(True), internals.set_webhook_adapter(Webhooks(self.discord))
        try:
            yield
        finally:
            internals.reset_webhook_adapter(adapter)
            in_bot.reset(token)

    def _feed(self, event, payload):
        with self._as_bot():
            self._gateway.feed(event, payload)

    def _make_task(self, loop, coroutine, **options):
        task = asyncio.Task(coroutine, loop=loop, **options)
        # A modal's timeout sleeps for minutes, and is no work in hand.
        if in_bot.get() and "timeout_task" not in getattr(coroutine, "__qualname__", ""):
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        return task
