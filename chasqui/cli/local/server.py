"""The local table's web server. Only this computer can reach it, and only a page that has its key."""

import mimetypes
import re
import secrets
from collections.abc import Awaitable, Callable
from html import escape
from pathlib import Path
from string import Template

import discord
import simcord
from aiohttp import web
from aiohttp.typedefs import Handler

from chasqui.cli.local.simulation import PEOPLE, Simulation
from chasqui.cli.local.tabs import Tab
from render.i18n.catalogue import Translator, translator

LOOPBACK = "127.0.0.1"
PAGE = Path(__file__).with_name("page")
FONTS = Path(simcord.__file__).with_name("preview") / "static" / "fonts"
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def _words(tr: Translator) -> dict[str, str]:
    return {
        "title": tr("Local table"),
        "channel": tr("table"),
        "direct": tr("Direct messages"),
        "playing_as": tr("Playing as"),
        "type_here": tr("Type / for commands"),
        "send": tr("Send"),
        "close": tr("Close"),
        "download": tr("Download"),
        "newest": tr("Go to the newest message"),
        "no_messages": tr("The bot's direct messages to you appear here. Commands work here too."),
        "closed": tr("The table is closed. Start it again, and this page comes back by itself."),
        "no_key": tr("This page lacks the table's key. Open the address that the terminal shows."),
    }


def _browser_locale(request: web.Request) -> str:
    found = re.match(r"[a-z]{2}(?:-[A-Z]{2}|-[0-9]{3})?(?![\w-])", request.headers.get("Accept-Language", ""))
    return found[0] if found else "en-US"


def _discord_locale(locale: str) -> str:
    """The browser's language stands in for the one that a person has chosen in Discord."""
    return next((each.value for each in discord.Locale if each.value[:2] == locale[:2]), "en-US")


class TableServer:
    def __init__(
        self,
        simulation: Simulation,
        ticket: str,
        on_visit: Callable[[str], Awaitable[None]],
        tick: Callable[[], Awaitable[None]],
    ) -> None:
        """The key is in the address, and is new at each start. A tab that has shown it gets the ticket,
        which lets that tab back in after a restart."""
        self._simulation, self._on_visit, self._tick = simulation, on_visit, tick
        self._key, self._ticket = secrets.token_urlsafe(24), ticket
        self._tabs: set[Tab] = set()
        self.port = 0
        app = web.Application(middlewares=[self._guard])
        app.router.add_get("/", self._page)
        app.router.add_get("/socket", self._socket)
        app.router.add_get("/files/{key}/{path:.+}", self._file)
        app.router.add_static("/page", PAGE)
        app.router.add_static("/fonts", FONTS)
        self._runner = web.AppRunner(app, access_log=None)

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/#{self._key}"

    async def open(self, port: int) -> None:
        if self._runner.server is None:
            await self._runner.setup()
        await web.TCPSite(self._runner, LOOPBACK, port).start()
        self.port = self._runner.addresses[0][1]

    async def close(self) -> None:
        for tab in list(self._tabs):
            await tab.socket.close()
        await self._runner.cleanup()

    async def catch_up(self) -> None:
        for tab in list(self._tabs):
            await tab.catch_up()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Another site's page has an origin of its own, or a name of its own that it points here."""
        ours = request.host in (f"{name}:{self.port}".removesuffix(":80") for name in (LOOPBACK, "localhost"))
        if not ours or request.headers.get("Origin") not in (None, f"http://{request.host}"):
            raise web.HTTPForbidden
        response = await handler(request)
        if not response.prepared:
            response.headers.update(HEADERS)
            response.headers.setdefault("Cache-Control", "no-cache")
        return response

    async def _page(self, request: web.Request) -> web.Response:
        locale = _browser_locale(request)
        tr = translator(locale)
        page = Template((PAGE / "index.html").read_text("utf-8")).substitute(
            {name: escape(words) for name, words in _words(tr).items()},
            locale=locale if locale[:2] == tr.language else "en-GB",
            people="".join(f"<option>{name}</option>" for name in PEOPLE),
        )
        return web.Response(text=page, content_type="text/html")

    async def _file(self, request: web.Request) -> web.Response:
        path = request.match_info["path"]
        if not _same(request.match_info["key"], self._key) or (data := self._simulation.file(path)) is None:
            raise web.HTTPNotFound
        kind = mimetypes.guess_type(path)[0] or "application/octet-stream"
        return web.Response(body=data, content_type=kind, headers={"Cache-Control": "private, max-age=86400"})

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        socket, given = web.WebSocketResponse(timeout=1), request.query
        await socket.prepare(request)
        if not (_same(given.get("key", ""), self._key) or _same(given.get("ticket", ""), self._ticket)):
            await socket.close(code=4003)
            return socket
        locale = _discord_locale(given.get("locale", ""))
        tab = Tab(socket, self._simulation, locale, f"/files/{self._key}", self._tick)
        await self._on_visit(locale)
        await tab.tell(ticket=self._ticket)
        self._tabs.add(tab)
        try:
            await tab.listen()
        finally:
            self._tabs.discard(tab)
        return socket


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())
