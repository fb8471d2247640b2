"""Discord as the local table has it: one server, one channel, twelve people and their direct messages.

It stands on simcord's private parts, which is why that version is pinned.
"""

import asyncio
import mimetypes
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any, NamedTuple

import discord
import simcord
from simcord import _dpy_internals as internals
from simcord._clock import Clock
from simcord.backend import serializers
from simcord.backend.cdn import CDN_BASE
from simcord.backend.models import Interaction, Message
from simcord.gateway import ShardRouter
from simcord.http.client import FakeHTTPClient, FakeWebhookAdapter
from simcord.interactions import base_payload

PEOPLE = ("Ana", "Kai", "Leo", "Mia", "Noor", "Eva", "Hugo", "Ines", "Jan", "Lena", "Omar", "Sara")
"""Short enough for every place on a board, and at home in each language."""
FIRST_PEOPLE = 5
"""Those whom the first release had. The others come last, so that no stored id changes."""
MESSAGES_KEPT = 200

Payload = dict[str, Any]

# Python before 3.13 knows this type only if the system does, and a board must show as a picture.
mimetypes.add_type("image/webp", ".webp")


class WallClock(Clock):
    """simcord's clock stands still, which would put every deadline months away."""

    def now(self) -> datetime:
        return datetime.now(UTC)


class Visit(NamedTuple):
    """Who is looking, where, and in which of Discord's languages."""

    user: int
    channel: int
    locale: str


class Simulation:
    def __init__(self, bot: discord.AutoShardedClient) -> None:
        """Stored games name ids that come from the order of these lines and from simcord's own clock."""
        env = simcord.Env(bot, shard_count=1)
        self.bot, self.backend = bot, env.backend
        self.backend.bot_user.name = "Chasqui"
        users = [env.create_user(name) for name in PEOPLE[:FIRST_PEOPLE]]
        guild = env.create_guild("Local table", owner=users[0])
        self.guild, self.channel = guild.id, guild.create_text_channel("table").id
        members = [guild.add_member(user) for user in users]
        members += [guild.add_member(env.create_user(name)) for name in PEOPLE[FIRST_PEOPLE:]]
        self.people = {member.name: member.id for member in members}
        self.direct = {member.id: self.backend.get_dm_channel(member.id).id for member in members}
        self.backend.clock = WallClock()
        self.on_change: Callable[[], None] = lambda: None

    async def connect(self) -> None:
        """Call it before starting any task that uses the bot: they inherit its way to answer interactions."""
        bot, backend = self.bot, self.backend
        internals.install_http(bot, FakeHTTPClient(backend, asyncio.get_running_loop()))
        internals.set_webhook_adapter(FakeWebhookAdapter(backend))
        internals.set_guild_ready_timeout(bot, 0)
        state = internals.get_state(bot)
        bot.shard_count = state.shard_count = 1
        state.shard_ids = [0]
        gateway = ShardRouter(backend, state, bot.dispatch, 1, (0,))
        await bot.login("simulated")
        internals.install_shards(bot, gateway.shards)
        gateway.identify(0)
        backend.subscribers += [gateway.feed, lambda *_: self.on_change()]
        gateway.feed("GUILD_CREATE", serializers.guild_create_payload(backend, backend.guilds[self.guild]))

    def messages(self, user: int, channel: int) -> list[Message]:
        return [each for each in self.backend.messages.get(channel, {}).values() if each.visible_to(user)]

    def commands(self) -> list[Payload]:
        return list(self.backend.commands.get(None, {}).values())

    def file(self, path: str) -> bytes | None:
        return self.backend.cdn.get(f"{CDN_BASE}/{path}")

    def keep_emoji(self, emoji: int, image: bytes) -> None:
        """simcord throws an uploaded emoji's picture away."""
        self.backend.cdn._blobs[f"{CDN_BASE}/emojis/{emoji}.png"] = image

    def resolved(self, visit: Visit, users: list[int]) -> Payload:
        """What Discord tells of the people whom a command names."""
        backend, guild = self.backend, self.backend.guilds[self.guild]
        found: Payload = {"users": {str(id): serializers.user_payload(backend.users[id]) for id in users}}
        if visit.channel == self.channel:
            found["members"] = {
                str(id): serializers.member_payload(backend, guild, guild.members[id], with_user=False)
                for id in users
            }
        return found

    async def interact(
        self, visit: Visit, kind: discord.InteractionType, data: Payload, on: Message | None = None
    ) -> Interaction:
        """Returns when the bot has dealt with it."""
        record, payload = base_payload(
            self.backend,
            type=kind.value,
            channel_id=visit.channel,
            guild_id=self.guild if visit.channel == self.channel else None,
            user_id=visit.user,
            data=data,
        )
        # A slow computer is to make the table slow, and not to lose a tap.
        record.initial_response_deadline = None
        payload["locale"] = visit.locale
        if on:
            record.source_message_id = on.id
            payload["message"] = serializers.message_payload(self.backend, on)
        before = asyncio.all_tasks()
        self.backend.emit("INTERACTION_CREATE", payload)
        if handlers := asyncio.all_tasks() - before:
            await asyncio.wait(handlers)
        return record

    def forget_the_old(self) -> None:
        """simcord keeps everything."""
        backend, now = self.backend, self.backend.now_iso()
        for messages in backend.messages.values():
            for old in list(messages)[:-MESSAGES_KEPT]:
                del messages[old]
        kept = [message for messages in backend.messages.values() for message in messages.values()]
        shown = {file["url"] for message in kept for file in message.attachments}
        for url in [url for url in backend.cdn._blobs if "/attachments/" in url and url not in shown]:
            del backend.cdn._blobs[url]
        for record in [each for each in backend.interactions.values() if str(each.expires_at) < now]:
            del backend.interactions[record.id], backend.interaction_tokens[record.token]
        backend.transcript.clear()
        backend.http_requests.clear()
