"""The simulated Discord as a server on loopback, for the bot in a process of its own."""

import asyncio
import io
import json
import time
from datetime import UTC, datetime
from types import SimpleNamespace

from aiohttp import web
from simcord.backend.errors import BackendError

from tests.support.faults import Dropped
from tests.support.gateway import Gateway
from tests.support.process import BotProcess
from tests.support.rates import Rates, too_fast
from tests.support.stage import Stage

TOKEN = "MTIzNDU2Nzg5MDEyMzQ1Njc4.Gloop0.this-token-opens-only-the-loopback-server"


class NoAnswer(AssertionError):
    """The bot did not finish answering an interaction."""


class WallClock:
    def now(self):
        return datetime.now(UTC)


def reply(body, status=200, headers=None):
    # discord.py wants exactly this content type, and retries a 429 only if it came "Via" something.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"} | (headers or {})
    if body is None:
        return web.Response(status=204)
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


async def read_body(request):
    if not request.content_type.startswith("multipart/"):
        return json.loads(await request.read() or "null"), []
    parts = [(part.filename, bytes(await part.read())) async for part in await request.multipart()]
    [body] = [json.loads(data) for name, data in parts if not name]
    described = body.get("data", body.get("message", body)).get("attachments", ())
    alt = {each.get("filename"): each.get("description") for each in described}
    return body, [
        SimpleNamespace(filename=name, fp=io.BytesIO(data), description=alt.get(name))
        for name, data in parts
        if name
    ]


class Loopback(Stage):
    """An asynchronous context manager. The bot's processes run in `folder`, and end with it.

    Discord's 3 s for a first answer are stretched to `deadline`, so that a busy machine fails no test.
    """

    patience = 60

    def __init__(self, folder, *, rates=None, deadline=patience):
        super().__init__(WallClock())
        self.folder, self.database = folder, folder / "chasqui.db"
        self.rates, self.discord.answer_seconds = rates or Rates.unlimited(), deadline
        self.gateway = Gateway(self.discord, TOKEN)
        self.processes = []
        self.waits = []
        """Seconds from each interaction to its first answer."""
        self.after_request = None
        """Awaited with (method, path, body) once a request has taken effect, before the bot hears so."""
        self._awaited = {}

    async def __aenter__(self):
        app = web.Application(client_max_size=2**27)
        app.router.add_get("/gateway{slash:/?}", self.gateway.serve)
        app.router.add_route("*", "/api/v10{path:/.*}", self._serve)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, kind, *_):
        for process in self.processes:
            await process.kill()
        await self._runner.cleanup()
        assert kind or not self.discord.mistakes, self.discord.mistakes

    async def launch(self, *, env=None, **how):
        """Start the bot's process. In `env`, None takes a variable away."""
        env = {"DISCORD_TOKEN": TOKEN, "CHASQUI_DB": str(self.database)} | (env or {})
        process = await BotProcess.start(self.address, self.folder, env, **how)
        self.processes.append(process)
        return process

    async def start(self, **how):
        """Launch the bot, and wait until it is connected."""
        self.gateway.drop(resumable=False)
        identifies = self.gateway.identifies
        self.bot = bot = await self.launch(**how)
        await self.until(lambda: self.gateway.identifies > identifies or not bot.running)
        assert self.gateway.identifies > identifies, bot.output
        return bot

    async def until(self, happened):
        """Wait until a function gives something true, and return that."""
        ends = time.monotonic() + self.patience
        while not (result := happened()):
            assert time.monotonic() < ends, f"Waited {self.patience} s.\n{self.processes[-1].output}"
            await asyncio.sleep(0.01)
        return result

    @property
    def is_up(self):
        return self.gateway.connected and self.bot.running

    async def until_up(self):
        await self.until(lambda: self.is_up)

    async def answered(self, interaction):
        bot = self.bot
        answer = self._awaited[interaction.id] = asyncio.get_running_loop().create_future()
        await asyncio.wait([answer, bot.ending], timeout=self.patience, return_when=asyncio.FIRST_COMPLETED)
        del self._awaited[interaction.id]
        assert answer.done() or not bot.running, f"No answer in {self.patience} s.\n{bot.output}"
        if not answer.done():
            raise NoAnswer(f"The bot ended before it answered.\n{bot.output}")

    def _note_answer(self, interaction, path):
        """A deferred private message is yet to be filled. A public one may get no more than the nod."""
        answer = self._awaited.get(interaction.id)
        message = self.discord.messages.get(interaction.channel_id, {}).get(interaction.message_id)
        pending = interaction.loading or (interaction.deferred and message and message.is_ephemeral)
        if answer and not answer.done() and (path.startswith("/webhooks/") or not pending):
            answer.set_result(None)

    async def _serve(self, request):
        method, path = request.method, request.match_info["path"]
        try:
            body, files = await read_body(request)
        except ConnectionError:
            return reply(None)
        interaction = self.discord.interaction_in(path)
        if not interaction and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return reply({"code": 0, "message": "401: Unauthorized"}, 401)
        headers, refused = self.rates.admit(method, path)
        if refused:
            return reply(refused, 429, headers)
        if path == "/gateway/bot":
            limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
            return reply({"url": f"ws://{self.address}/gateway", "shards": 1, "session_start_limit": limit})
        if interaction and path.endswith("/callback"):
            # An id holds the millisecond in which it was made.
            self.waits.append(time.time() - ((interaction.id >> 22) + 1420070400000) / 1000)
        try:
            answer = self.discord.request(method, path, body, dict(request.query), files)
            if interaction:
                self._note_answer(interaction, path)
            if self.after_request:
                await self.after_request(method, path, body)
        except Dropped:
            request.transport.abort()
            return reply(None)
        except BackendError as error:
            return reply(too_fast(0.2) if error.status == 429 else error.to_json(), error.status, headers)
        return reply(answer, headers=headers)
