"""Empties the outbox: each place's letters in order, with the cards and threads that they need."""

import logging
from typing import TYPE_CHECKING

import discord

from chasqui.cogs import parcels, wording
from chasqui.cogs.call import Call
from chasqui.cogs.faults import (
    ARCHIVED,
    DISCORD_FAULTS,
    MISSING_ACCESS,
    TOO_MANY_EDITS,
    UNKNOWN_MESSAGE,
    code_of,
    trouble_of,
)
from chasqui.cogs.postbox import BAD_SPAN, Postbox
from chasqui.cogs.posts import Parcel
from chasqui.cogs.screens import clip
from chasqui.db import outbox
from chasqui.db.errors import StoreError
from chasqui.db.outbox import Letter, Place
from chasqui.db.posts import Card, NightCard, Note, Reminder, Turn
from chasqui.referee import troubles
from chasqui.render.i18n.catalogue import translator
from engine.clocks import MINUTE
from engine.table import Table

if TYPE_CHECKING:
    from chasqui.cogs.app import Chasqui

log = logging.getLogger(__name__)

EARSHOT = 2 * MINUTE
CARD_TRIES = 3


class Courier:
    def __init__(self, bot: "Chasqui") -> None:
        self._bot, self._referee, self._store = bot, bot.referee, bot.referee.store
        self.postbox = Postbox(bot)
        self._callers: dict[int, tuple[float, Call]] = {}

    def keep_posted(self, table: int, call: Call) -> None:
        """If the table's posts fail soon, tell this person: a private answer needs no permission."""
        now, callers = self._referee.clock(), self._callers
        callers.pop(table, None)
        callers[table] = now, call
        while callers[oldest := next(iter(callers))][0] < now - EARSHOT:
            del callers[oldest]

    async def deliver(self, place_id: int) -> None:
        """Send a place's letters until there are no more, or one fails."""
        held_up = False
        while letter := await self._store.outbox.first(place_id):
            place = await self._store.outbox.place(place_id)
            try:
                if isinstance(letter.post, NightCard):
                    await self._send(letter, place)
                else:
                    table = (await self._referee.look(letter.post.table)).table
                    if table.trouble and letter.attempts and self.postbox.is_wary:
                        await self._store.outbox.retry(letter, self._referee.clock() + BAD_SPAN)
                        return
                    held_up |= bool(table.trouble)
                    await self._table_letter(letter, place, table, held_up=held_up)
            except DISCORD_FAULTS as error:
                if await self._failed(letter, place, error):
                    return
            except StoreError:
                raise
            except Exception:
                log.exception("Dropped a post that could not be made: %r", letter.post)
            await self._store.outbox.sent(letter, place)
            self.postbox.forget(letter)

    async def _table_letter(self, letter: Letter, place: Place, table: Table, *, held_up: bool) -> None:
        post = letter.post
        if place.threaded and not place.thread and table.status != "lobby" and not isinstance(post, Card):
            await self._make_thread(place, table)
        if isinstance(post, Reminder):
            for user in wording.users_in(table, post.seats):
                if await self.postbox.has_left(table.guild, user):
                    await troubles.left_server(self._referee, table.id, user)
        # Those who played on while nothing could be posted are not called to each of those turns.
        quiet = held_up and isinstance(post, Turn) and await self._is_past(table, post)
        posted = await self._send(letter, place, quiet=quiet)
        await troubles.clear(self._referee, table, place, posted=posted)

    async def _is_past(self, table: Table, post: Turn) -> bool:
        last_moves = [await self._store.tables.last_move_of(table.id, seat) for seat in post.ping]
        return bool(post.ping) and (not table.is_open or min(last_moves) > post.last)

    async def _send(self, letter: Letter, place: Place, *, quiet: bool = False) -> bool:
        """In the fullest form that Discord takes. Says whether that made a new post where the game is."""
        form: parcels.Form = "whole"
        while parcel := await parcels.pack(self._referee, letter.post, place, form):
            try:
                if isinstance(letter.post, Card | NightCard):
                    return await self._put_card(letter, place, parcel)
                await self.postbox.send(letter, place, parcel._replace(ping=()) if quiet else parcel)
                return True
            except DISCORD_FAULTS as error:
                if not (plainer := parcels.plainer(letter, form, error)):
                    if isinstance(letter.post, Note) and trouble_of(error) == "refused":
                        log.warning("Discord refuses a note, which the game can do without: %r", error)
                        break
                    raise
                log.warning("Discord did not take %r, so it goes %s: %r", letter.post, plainer, error)
                form = plainer
        return False

    async def _put_card(self, letter: Letter, place: Place, parcel: Parcel) -> bool:
        if place.card:
            try:
                await self.postbox.edit(place, place.card, parcel)
                return False
            except DISCORD_FAULTS as error:
                stuck = code_of(error) in (UNKNOWN_MESSAGE, ARCHIVED, TOO_MANY_EDITS)
                if not place.thread:
                    # A card that cannot be edited is posted anew, which also reopens an archived thread.
                    if not stuck:
                        raise
                elif not stuck and trouble_of(error) == "unreachable" and letter.attempts + 1 < CARD_TRIES:
                    raise
                else:
                    log.warning("A card stays as it was, rather than hold up its thread: %r", error)
        if place.thread or not parcel.screen.rows:
            return False
        place.card = await self.postbox.send(letter, place, parcel)
        return True

    async def _make_thread(self, place: Place, table: Table) -> None:
        tr = translator(table.language)
        title = wording.title(tr, table)
        names = (clip(f"{title}: {', '.join(wording.plain_names(tr, table))}", 100), title)
        for name in names if place.card else ():
            try:
                await self.postbox.start_thread(place, place.card or 0, name)
            except discord.HTTPException as error:
                if trouble_of(error) == "unreachable" or error.code == MISSING_ACCESS:
                    raise
                log.warning("Game %d got no thread: %s", table.id, error)
                if trouble_of(error) == "refused":
                    continue
            else:
                place.thread, place.last_message = place.card, None
            break
        place.threaded = place.thread is not None
        links = [outbox.enqueue(place.id, Card(table.id))]
        if table.night and (night := await self._store.nights.load(table.night)):
            links.append(outbox.enqueue(night.place, NightCard(night.id)))
        await self._store.write([outbox.save_place(place), *(links if place.thread else [])])

    async def _failed(self, letter: Letter, place: Place, error: BaseException) -> bool:
        """Says whether the letter is to be tried again."""
        log.warning("Could not post %r (try %d): %r", letter.post, letter.attempts + 1, error)
        guild = self._bot.get_guild(place.guild)
        noticeboard = guild.system_channel.id if guild and guild.system_channel else None
        verdict = await troubles.report(self._referee, letter, place, trouble_of(error), noticeboard)
        if verdict.again_in:
            await self._store.outbox.retry(letter, self._referee.clock() + verdict.again_in)
        if (table := verdict.stopped) and table.trouble:
            since, call = self._callers.pop(table.id, (0, None))
            if call and since >= self._referee.clock() - EARSHOT:
                await call.add(wording.trouble(call.tr, table))
        return bool(verdict.again_in)
