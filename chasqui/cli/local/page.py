"""simcord's preview, a tool for looking at one scene, made into a page to play whole games on.

It stands on simcord's private parts, which is why that version is pinned.
"""

import io
import mimetypes
import re
import sys
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any

import discord
import simcord
from aiohttp import web
from PIL import Image
from simcord.backend.cdn import CDN_BASE
from simcord.preview import Preview, _action_plans, _snapshot
from simcord.preview._media import MediaInfo, MediaWorker
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from chasqui.cli.local.edits import edited

BOARDS_KEPT = 2
MESSAGES_KEPT = 200

# Python before 3.13 knows this type only if the system does, and a board must show as a picture.
mimetypes.add_type("image/webp", ".webp")
# Every message on the page is parsed again at each click. Earlier ones are a button away.
for _module in (_action_plans, _snapshot):
    vars(_module).update(HISTORY_WINDOW_SIZE=16, HISTORY_STEP=8)


class TableServer(PreviewServer):
    """The browser's language stands in for the one that a person has chosen in Discord."""

    locale = discord.Locale.american_english
    commands: Sequence[Mapping[str, Any]] = ()
    on_visit: Callable[[str], Awaitable[None]] | None = None

    @staticmethod
    def _language(request: web.Request) -> str:
        found = re.match(
            r"[a-z]{2}(?:-[A-Z]{2}|-[0-9]{3})?(?![\w-])", request.headers.get("Accept-Language", "")
        )
        return found[0] if found else "en-US"

    async def _action(self, request: web.Request) -> Any:
        language = self._language(request)[:2]
        self.locale = next((each for each in discord.Locale if each.value[:2] == language), self.locale)
        return await super()._action(request)

    async def _pages(self, request: web.Request) -> Any:
        if self.on_visit and self._authorized(request):
            await self.on_visit(self._language(request))
        return await super()._pages(request)

    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        if response.content_type != "font/ttf":
            response.text = edited(request.path, str(response.text), self._language(request), self.commands)
        return response


class OwnPictures(MediaWorker):
    """Every picture here is the bot's own, so none needs a new process to vet it and encode it again."""

    async def validate(self, key: str, blob: bytes, *, media_time: float | None = None) -> MediaInfo:
        with Image.open(io.BytesIO(blob)) as image:
            kind = str(image.format)
            return MediaInfo(kind, *image.size, 1, len(blob), blob, Image.MIME[kind])


class TablePage(Preview):
    # A tab left asleep overnight must still work. The least used tab makes room for a new one instead.
    _PAGE_LEASE_SECONDS = sys.float_info.max

    def __init__(
        self,
        env: simcord.Env,
        channel: simcord.ChannelHandle,
        people: Sequence[simcord.MemberActor],
        port: int,
        zone: str,
    ) -> None:
        super().__init__(
            env,
            channel,
            tuple(people),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone=zone,
            presentation_time=None,
            assets=None,
            port=port,
        )
        self._server: TableServer = TableServer(self, port)
        self._media_worker = OwnPictures()
        self._behind: set[str] = set()
        env.backend.subscribers.insert(0, self._overhear)

    def _overhear(self, event: str, payload: Any) -> None:
        """Every event on its way to the bot."""
        if event == "INTERACTION_CREATE":
            payload["locale"] = self._server.locale.value
        elif event.startswith("MESSAGE_"):
            self._behind.update(self._pages)

    def speak(
        self, commands: Sequence[Mapping[str, Any]], on_visit: Callable[[str], Awaitable[None]]
    ) -> None:
        """The commands with their translations, and whom to tell the language of each tab that opens."""
        self._server.commands, self._server.on_visit = commands, on_visit

    def keep_emoji(self, emoji: int, image: bytes) -> None:
        """simcord throws an uploaded emoji's picture away."""
        self.env.backend.cdn._blobs[f"{CDN_BASE}/emojis/{emoji}.png"] = image

    def catch_up(self) -> None:
        """Show each tab what has been posted since it was last drawn."""
        behind, self._behind = self._behind, set()
        for page in [page for page in self._pages.values() if page.id in behind]:
            self._publish(page, reason="refresh")

    def _publish(self, page: _Page, *, reason: Any = "action") -> None:
        self._behind.discard(page.id)
        self._forget_the_old()
        self._advance_presentation_time()
        # A search that finds nothing: else the hidden list of all messages is built anew for each click.
        page.navigation_query = "0"
        if page is not self._python:
            super()._publish(page, reason=reason)

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> _Page:
        tabs = [page for page in self._pages.values() if page is not self._python]
        if len(tabs) >= self._MAX_PAGES:
            self._close_page(min(tabs, key=lambda page: page.last_activity).id)
        return super()._open_page(viewer_id, target_id)

    def _initial_target(self, viewer: Any, channel_id: int) -> int | None:
        """No message is singled out, so that the page opens at its end and stays there."""
        return None

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        # simcord drops a click made in the half second before a tab learns of a new post.
        page = self._get_page(context_id)
        if isinstance(body, Mapping) and page.publication_reason == "refresh":
            body = {**body, "published_revision": page.revision}
        return await super()._action(context_id, body)

    def _forget_the_old(self) -> None:
        """simcord keeps everything, and the page loads every picture again for each player."""
        backend = self.env.backend
        messages = backend.messages[self.channel.id]
        for old in list(messages)[:-MESSAGES_KEPT]:
            del messages[old]
        pictured = [
            message
            for message in messages.values()
            if any(file["content_type"].startswith("image/") for file in message.attachments)
        ]
        for private in (False, True):
            for message in [each for each in pictured if each.is_ephemeral == private][:-BOARDS_KEPT]:
                message.attachments, message.embeds = [], []
        shown = {file["url"] for message in messages.values() for file in message.attachments}
        for url in [url for url in backend.cdn._blobs if "/attachments/" in url and url not in shown]:
            del backend.cdn._blobs[url]
        backend.transcript.clear()
        backend.http_requests.clear()
