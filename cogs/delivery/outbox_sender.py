"""Empties the outbox: each mailbox's posts in order, with the cards and threads that they need."""

import logging
from functools import partial

import discord

from cogs.delivery import compose
from cogs.delivery.discord_api import BAD_SPAN, DiscordApi
from cogs.discord_errors import (
    ARCHIVED,
    DISCORD_FAULTS,
    MISSING_ACCESS,
    TOO_MANY_EDITS,
    UNKNOWN_MESSAGE,
    code_of,
    trouble_of,
)
from cogs.messages import posts, wording
from cogs.messages.screens import Outgoing, clip
from cogs.ui.bot import Bot, ClubPosts
from model.errors import DamagedTable, StoreError
from model.fair_queue import FairQueue
from model.mailboxes import Mailbox, QueuedPost
from model.posts import Ballot, BallotClosed, Card, ContestCard, Direct, Note, Reminder, TablePost, Turn
from model.table import Posted, Table
from referee import delivery_faults
from referee.delivery import Delivery
from render.i18n.catalogue import translator

log = logging.getLogger(__name__)

CARD_TRIES = 3
MAILBOXES_AT_ONCE = 40
MAILBOXES_A_SERVER = 4


def _destination(queued: QueuedPost, mailbox: Mailbox) -> int:
    """A thread that is yet to be made will have its card's id."""
    in_thread = mailbox.threaded and not queued.post.is_card
    return (in_thread and mailbox.card) or mailbox.spot or mailbox.id


class OutboxSender:
    def __init__(self, bot: Bot, club_posts: ClubPosts) -> None:
        self._bot, self._referee, self._outbox = bot, bot.referee, Delivery(bot.referee)
        self._club_posts = club_posts
        self.api = DiscordApi(bot)
        self._sending = FairQueue(MAILBOXES_AT_ONCE, each=MAILBOXES_A_SERVER)

    async def deliver(self, mailbox_id: int) -> None:
        """Send a mailbox's posts until there are no more, or one fails."""
        held_up = False
        while queued := await self._outbox.next_for(mailbox_id):
            mailbox = await self._referee.mailbox(mailbox_id)
            if queued.post.comes_last:
                await self._bot.scheduler.until_posted(await self._outbox.ahead_of(queued, mailbox))
            try:
                # A channel takes few posts a second, so all that wait for one channel use one turn.
                async with (
                    self._referee.locks("channel", _destination(queued, mailbox)),
                    self._sending.turn(),
                ):
                    if not isinstance(queued.post, TablePost):
                        await self._send(queued, mailbox)
                    else:
                        table = (await self._referee.look(queued.post.table)).table
                        if table.trouble and queued.attempts and self.api.is_wary:
                            await self._outbox.retry(queued, BAD_SPAN, table.trouble)
                            return
                        held_up |= bool(table.trouble)
                        await self._table_post(queued, mailbox, table, held_up=held_up)
            except DamagedTable as error:
                log.error("Dropped a post, as its game no longer loads: %s", error)
                await self._referee.tell_of_damage(error.table)
            except DISCORD_FAULTS as error:
                if await self._failed(queued, mailbox, error):
                    return
            except StoreError:
                raise
            except Exception:
                log.exception("Dropped a post that could not be made: %r", queued.post)
            older = await self._outbox.sent(queued, mailbox, self.api.message_of(queued))
            self.api.forget(queued)
            if older and isinstance(queued.post, Turn):
                shrinking = partial(self._shrink, queued.post.table, older)
                self._bot.scheduler.on_the_side("shrinking", older.message, shrinking)

    async def _shrink(self, table_id: int, older: Posted) -> None:
        """An older turn keeps its words and Play, so that its pictures do not bury the talk."""
        table = (await self._referee.look(table_id)).table
        try:
            await self.api.shrink(older, posts.play_button(translator(table.language), table))
        except DISCORD_FAULTS as error:
            log.debug("An older turn's post stays as it was: %r", error)

    async def _table_post(self, queued: QueuedPost, mailbox: Mailbox, table: Table, *, held_up: bool) -> None:
        post = queued.post
        if mailbox.threaded and not mailbox.thread and table.status != "lobby" and not isinstance(post, Card):
            await self._make_thread(mailbox, table)
        if (
            isinstance(post, Direct)
            and not table.trouble
            and await self.api.has_left(table.guild, -mailbox.id)
        ):
            return
        if isinstance(post, Reminder) and table.guild:
            for user in wording.users_in(table, post.seats):
                if await self.api.has_left(table.guild, user):
                    await delivery_faults.left_server(self._referee, table.id, user)
        # Those who played on while nothing could be posted are not called to each of those turns.
        quiet = held_up and isinstance(post, Turn) and await self._is_past(table, post)
        posted = await self._send(queued, mailbox, quiet=quiet)
        if posted and isinstance(post, Ballot) and mailbox.last_message:
            await self._outbox.ballots.note(post.table, post.vote, mailbox.spot, mailbox.last_message)
        await delivery_faults.clear(self._referee, table, mailbox, posted=posted)

    async def _is_past(self, table: Table, post: Turn) -> bool:
        last_moves = [await self._referee.last_move_of(table.id, seat) for seat in post.ping]
        return bool(post.ping) and (not table.is_open or min(last_moves) > post.last)

    async def _send(self, queued: QueuedPost, mailbox: Mailbox, *, quiet: bool = False) -> bool:
        """In the fullest form that Discord takes. Says whether that made a new post where the game is."""
        form: compose.Form = "whole"
        while outgoing := await compose.compose(self._bot, self._club_posts, queued.post, mailbox, form):
            try:
                if queued.post.is_card:
                    return await self._put_card(queued, mailbox, outgoing)
                if isinstance(queued.post, BallotClosed):
                    await self._close_ballots(queued.post, outgoing)
                    return False
                await self.api.send(queued, mailbox, outgoing._replace(ping=()) if quiet else outgoing)
                return True
            except DISCORD_FAULTS as error:
                if not (plainer := compose.plainer(queued, form, error, outgoing)):
                    if isinstance(queued.post, Note) and trouble_of(error) == "refused":
                        log.warning("Discord refuses a note, which the game can do without: %r", error)
                        break
                    raise
                log.warning("Discord did not take %r, so it goes %s: %r", queued.post, plainer, error)
                form = plainer
        return False

    async def _close_ballots(self, post: BallotClosed, outgoing: Outgoing) -> None:
        for channel, message in await self._outbox.ballots.of(post.table, post.vote):
            try:
                await self.api.edit(Mailbox(0, guild=0, channel=channel), message, outgoing)
            except DISCORD_FAULTS as error:
                log.warning("A ballot stays as it was, rather than hold up its game: %r", error)
        await self._outbox.ballots.drop(post.table, post.vote)

    async def _put_card(self, queued: QueuedPost, mailbox: Mailbox, outgoing: Outgoing) -> bool:
        if mailbox.card:
            try:
                await self.api.edit(mailbox, mailbox.card, outgoing)
                return False
            except DISCORD_FAULTS as error:
                stuck = code_of(error) in (UNKNOWN_MESSAGE, ARCHIVED, TOO_MANY_EDITS)
                if not mailbox.thread:
                    # A card that cannot be edited is posted anew, which also reopens an archived thread.
                    if not stuck:
                        raise
                elif not stuck and trouble_of(error) == "unreachable" and queued.attempts + 1 < CARD_TRIES:
                    raise
                else:
                    log.warning("A card stays as it was, rather than hold up its thread: %r", error)
        only_edit = isinstance(queued.post, ContestCard) and queued.post.only_edit
        if mailbox.thread or only_edit or not outgoing.screen.rows:
            return False
        mailbox.card = await self.api.send(queued, mailbox, outgoing)
        return True

    async def _make_thread(self, mailbox: Mailbox, table: Table) -> None:
        tr = translator(table.language)
        title = wording.plain_title(tr, table)
        names = (
            clip(f"{title}: {', '.join(wording.plain_names(tr, table))}", 100),
            wording.numbered(tr, table),
        )
        for name in names if mailbox.card else ():
            try:
                await self.api.start_thread(mailbox, mailbox.card or 0, name)
            except discord.HTTPException as error:
                if trouble_of(error) == "unreachable" or error.code == MISSING_ACCESS:
                    raise
                log.warning("Game %d got no thread: %s", table.id, error)
                if trouble_of(error) == "refused":
                    continue
            else:
                mailbox.thread, mailbox.last_message = mailbox.card, None
            break
        mailbox.threaded = mailbox.thread is not None
        await self._outbox.thread_settled(table.id, mailbox)

    async def _failed(self, queued: QueuedPost, mailbox: Mailbox, error: BaseException) -> bool:
        """Says whether the post is to be tried again."""
        log.warning("Could not post %r (try %d): %r", queued.post, queued.attempts + 1, error)
        guild = self._bot.get_guild(mailbox.guild)
        noticeboard = guild.system_channel.id if guild and guild.system_channel else None
        verdict = await delivery_faults.report(self._referee, queued, mailbox, trouble_of(error), noticeboard)
        if verdict.again_in:
            await self._outbox.retry(queued, verdict.again_in, trouble_of(error))
        if (table := verdict.stopped) and table.trouble:
            await self._bot.last_askers.tell_trouble(table)
        return bool(verdict.again_in)
