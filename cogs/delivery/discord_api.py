"""The bot's own requests to Discord: within its rates, and with no post posted twice."""

import asyncio
import logging
from collections import defaultdict, deque
from collections.abc import AsyncIterator, Hashable, Iterable, Iterator
from contextlib import asynccontextmanager, suppress

import discord

from cogs.discord_errors import (
    DISCORD_FAULTS,
    THREAD_EXISTS,
    UNKNOWN_MEMBER,
    LockedThread,
    code_of,
    trouble_of,
)
from cogs.messages.screens import Item, Outgoing, Screen
from cogs.ui.bot import Bot
from model.clocks import MINUTE
from model.fair_queue import on_behalf_of
from model.mailboxes import Mailbox, QueuedPost
from model.table import Posted
from referee.delivery import Delivery

log = logging.getLogger(__name__)

HISTORY_SEARCHED = 2000
REQUESTS_A_SECOND, SHRINKS_A_SECOND = 40, 5  # Discord allows 50 in all.
SHRINK_PATIENCE = 10
SERVERS_SHARE = 25
"""Of those, for one server, so that another's request need not wait."""
# Discord bans an address for 10,000 answers of 401, 403 or 429 in ten minutes.
BAD_ANSWERS, BAD_SPAN = 500, 10 * MINUTE


class _Rate:
    """At most so many in any second."""

    def __init__(self, most: int) -> None:
        self._slots: deque[float] = deque(maxlen=most)

    async def wait(self) -> None:
        now, slots = asyncio.get_running_loop().time(), self._slots
        slots.append(max(now, slots[0] + 1) if len(slots) == slots.maxlen else now)
        if slots[-1] > now:
            await asyncio.sleep(slots[-1] - now)


def _custom_ids(components: Iterable[object]) -> Iterator[str]:
    """Of any kind of component, however nested: most of the newer kinds have none."""
    for part in components:
        yield getattr(part, "custom_id", None) or ""
        yield from _custom_ids(getattr(part, "children", ()))


def _marked(first: Item, nonce: str) -> Item:
    """History does not show nonces, so a post's first button carries it too."""
    first.custom_id = f"{str(first.custom_id).partition('~')[0]}~{nonce}"
    return first


async def shrink(message: discord.PartialMessage, play: Item) -> discord.Message:
    """Its words are left out of the edit, and so stay."""
    fields = Screen("", [[play]]).fields("attachments")
    del fields["content"]
    return await message.edit(**fields)


class DiscordApi:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self.sent = 0
        self._inherited = 0
        self._doubted: set[int] = set()
        self._taken: dict[int, int] = {}
        self._bad_answers: deque[float] = deque(maxlen=BAD_ANSWERS)
        self._rate, self._shrinking = _Rate(REQUESTS_A_SECOND), _Rate(SHRINKS_A_SECOND)
        self._shares: defaultdict[Hashable, _Rate] = defaultdict(lambda: _Rate(SERVERS_SHARE))

    async def open(self) -> None:
        """The last process may have posted any post that is waiting now."""
        self._inherited = await Delivery(self._bot.referee).newest()

    @property
    def is_wary(self) -> bool:
        """Whether so much has been refused of late that what will probably fail should wait."""
        bad = self._bad_answers
        return len(bad) == bad.maxlen and self._bot.referee.clock() < bad[0] + BAD_SPAN

    @asynccontextmanager
    async def _request(self) -> AsyncIterator[None]:
        # discord.py slows down only after a 429, and those count towards the ban.
        if self._bot.config.ticking:
            await self._shares[on_behalf_of.get()].wait()
            await self._rate.wait()
        async with self._watching():
            yield

    @asynccontextmanager
    async def _watching(self) -> AsyncIterator[None]:
        try:
            yield
        except discord.HTTPException as error:
            if error.status in (401, 403, 429):
                self._bad_answers.append(self._bot.referee.clock())
            raise

    async def send(self, queued: QueuedPost, mailbox: Mailbox, outgoing: Outgoing) -> int:
        """The id of the post's one message, which is posted unless an earlier try got through."""
        if queued.id not in self._taken:
            channel = await self._channel(mailbox)
            in_doubt = queued.id <= self._inherited or queued.id in self._doubted
            found = await self._find(channel, mailbox, queued.nonce) if in_doubt else None
            if not found and await self._is_locked(mailbox):
                raise LockedThread
            self._taken[queued.id] = found or await self._post(channel, queued, outgoing)
        mailbox.last_message = self._taken[queued.id]
        return mailbox.last_message

    def message_of(self, queued: QueuedPost) -> int | None:
        """None if it made no new message."""
        return self._taken.get(queued.id)

    def forget(self, queued: QueuedPost) -> None:
        """Once the post has left the outbox; on a full disk, that can be long after it was posted."""
        self._doubted.discard(queued.id)
        self._taken.pop(queued.id, None)

    async def _is_locked(self, mailbox: Mailbox) -> bool:
        """An archived thread is not in the cache, so Discord is asked. If it will not say, the post will."""
        if not (guild := self._bot.get_guild(mailbox.guild)):
            return False
        channel: object = guild.get_channel_or_thread(mailbox.spot)
        if channel is None:
            with suppress(*DISCORD_FAULTS):
                async with self._request():
                    channel = await self._bot.fetch_channel(mailbox.spot)
        return isinstance(channel, discord.Thread) and channel.locked

    async def _channel(self, mailbox: Mailbox) -> discord.abc.Messageable:
        if mailbox.id > 0:
            return self._bot.get_partial_messageable(mailbox.spot, guild_id=mailbox.guild)
        async with self._request():
            return await self._bot.create_dm(discord.Object(-mailbox.id))

    async def _post(self, channel: discord.abc.Messageable, queued: QueuedPost, outgoing: Outgoing) -> int:
        _marked(next(item for row in outgoing.screen.rows for item in row if item.custom_id), queued.nonce)
        pinged = [discord.Object(user) for user in outgoing.ping]
        try:
            async with self._request():
                message = await channel.send(
                    **outgoing.screen.fields("files"),
                    nonce=queued.nonce,
                    silent=outgoing.silent or not (pinged or isinstance(channel, discord.DMChannel)),
                    allowed_mentions=discord.AllowedMentions(everyone=False, roles=False, users=pinged),
                )
        except DISCORD_FAULTS as error:
            if trouble_of(error) == "unreachable":
                self._doubted.add(queued.id)
            raise
        self.sent += 1
        return message.id

    async def _find(self, channel: discord.abc.Messageable, mailbox: Mailbox, nonce: str) -> int | None:
        try:
            async with self._request():
                async for message in channel.history(limit=HISTORY_SEARCHED):
                    if message.id <= (mailbox.last_message or 0):
                        break
                    marked = any(each.endswith(f"~{nonce}") for each in _custom_ids(message.components))
                    if marked and message.author == self._bot.user:
                        return message.id
        except discord.Forbidden:
            log.warning("I may not read the history of channel %d, so a post may be repeated", mailbox.spot)
        return None

    async def edit(self, mailbox: Mailbox, message: int, outgoing: Outgoing) -> None:
        channel = self._bot.get_partial_messageable(mailbox.channel, guild_id=mailbox.guild)
        async with self._request():
            await channel.get_partial_message(message).edit(**outgoing.screen.fields("attachments"))
        self.sent += 1

    async def shrink(self, older: Posted, play: Item) -> None:
        """At a rate of its own, so that it takes no post's turn."""
        if self.is_wary:
            return
        if self._bot.config.ticking:
            await self._shrinking.wait()
        async with self._watching(), asyncio.timeout(SHRINK_PATIENCE):
            channel = self._bot.get_partial_messageable(older.channel)
            await shrink(channel.get_partial_message(older.message), _marked(play, older.nonce))

    async def start_thread(self, mailbox: Mailbox, message: int, name: str) -> None:
        """It takes the message's id, so a second try cannot make a second thread."""
        try:
            async with self._request():
                await self._bot.http.start_thread_with_message(
                    mailbox.channel, message, name=name, auto_archive_duration=10080
                )
        except discord.HTTPException as error:
            if error.code != THREAD_EXISTS:
                raise

    async def has_left(self, guild: int, user: int) -> bool:
        """Only if Discord says so plainly. Hearing of it as it happens would need a privileged intent."""
        try:
            async with self._request():
                await self._bot.http.get_member(guild, user)
        except DISCORD_FAULTS as error:
            return code_of(error) == UNKNOWN_MEMBER
        return False
