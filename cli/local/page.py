"""simcord's preview, a tool for looking at one scene, made into a page to play whole games on.

It stands on simcord's private parts, which is why that version is pinned.
"""

import io
import mimetypes
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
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

BOARDS_KEPT = 2
MESSAGES_KEPT = 200

# What is changed in simcord's files as they are served.
EDITS = {
    "/": {
        "SimCord Preview": "Chasqui",
        '"true">S<': '"true">C<',
        "<strong>SimCord</strong><small>Preview": "<strong>Chasqui</strong><small>Local table",
        "Viewing as": "Playing as",
    },
    "/commands.js": {
        # After an option is picked, Enter is to send the command, not to pick the option again.
        "renderCompose({ focus: Boolean(next) });": (
            "document.activeElement.blur(); renderCompose({ focus: true });"
        ),
        # What is typed after /move goes into its only option.
        "else { drafts.focus(null);": (
            "else if (entry.options.length === 1) addOptional(entry.options[0]); else { drafts.focus(null);"
        ),
        "Math.min(24, Math.max(2,": "Math.min(80, Math.max(2,",
    },
    "/actions.js": {'return labels[kind || ""] || "Action completed";': 'return "";', "Preview ready": ""},
    "/timeline.js": {
        "return { policy: ui.timeline": "return { policy: following || ui.timeline",
        "const desired = [];": "if (hasNewTail) state.scrollIntent = follow(); const desired = [];",
    },
    # A picture keeps its place while it is loaded again, or the page would jump under an opening menu.
    "/media.js": {
        "image.height = height;": "image.height = height; image.style.aspectRatio = width / height;"
    },
    # A menu shows more than three choices at once.
    "/select-drafts.js": {"scrollHeight, 220)": "scrollHeight, 480)", "Math.min(220, ": "Math.min(480, "},
}
ADDITIONS = {"/preview.css": "table.css", "/timeline.js": "following.js"}

# Python before 3.13 knows this type only if the system does, and a board must show as a picture.
mimetypes.add_type("image/webp", ".webp")
# Every message on the page is parsed again at each click. Earlier ones are a button away.
for _module in (_action_plans, _snapshot):
    vars(_module).update(HISTORY_WINDOW_SIZE=16, HISTORY_STEP=8)


class TableServer(PreviewServer):
    locale = discord.Locale.american_english

    async def _action(self, request: web.Request) -> Any:
        """The browser's language stands in for the one that a person has chosen in Discord."""
        language = request.headers.get("Accept-Language", "")[:2].lower()
        self.locale = next((each for each in discord.Locale if each.value[:2] == language), self.locale)
        return await super()._action(request)

    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        for theirs, ours in EDITS.get(request.path, {}).items():
            response.text = str(response.text).replace(theirs, ours)
        if addition := ADDITIONS.get(request.path):
            response.text = f"{response.text}\n{Path(__file__).with_name(addition).read_text('utf-8')}"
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
