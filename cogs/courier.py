"""Empties the outbox: each post goes out once, in order, whatever Discord or the bot's own process does."""

import asyncio
import logging
from dataclasses import replace
from typing import TYPE_CHECKING

import discord

from cogs import cards, posts, wording
from cogs.call import DISCORD_FAULTS, code_of
from cogs.posts import Parcel
from cogs.screens import clip
from db import outbox
from db.errors import StoreError
from db.outbox import Letter, Place
from db.posts import Alarm, Ballot, Card, Direct, NightCard, Note, Reminder, Turn
from engine.clocks import HOUR, MINUTE
from engine.table import Trouble
from referee import troubles
from referee.sitting import Sitting
from render.catalogue import Translator, translator

if TYPE_CHECKING:
    from cogs.app import Chasqui

log = logging.getLogger(__name__)

TROUBLES: dict[int, Trouble] = {
    **dict.fromkeys((10003, 10004), "gone"),
    **dict.fromkeys((50001, 50013), "forbidden"),
    **dict.fromkeys((50083, 160005), "locked"),
    **dict.fromkeys((50035, 40005, 200000, 200001), "refused"),
}
UNKNOWN_MEMBER, UNKNOWN_MESSAGE, TOO_MANY_EDITS, THREAD_EXISTS = 10007, 10008, 30046, 160004
TRIES_BEFORE_STOPPING_CLOCKS = 4
HISTORY_SEARCHED = 2000
REQUESTS_A_SECOND = 40  # Discord allows 50.


def _is_passing(error: BaseException) -> bool:
    """Whether trying again could help without anyone mending anything."""
    if not isinstance(error, discord.HTTPException):
        return True
    return error.status >= 500 or error.status == 429 or error.code in (TOO_MANY_EDITS, 40003)


class Courier:
    def __init__(self, bot: "Chasqui") -> None:
        self._bot, self._referee, self._store = bot, bot.referee, bot.referee.store
        self.sent = 0
        self._inherited = 0
        self._tried: set[int] = set()
        self._next_request = 0.0

    async def open(self) -> None:
        self._inherited = await self._store.outbox.newest()

    async def deliver(self, place_id: int) -> None:
        """Send a place's letters until there are no more, or one fails."""
        while letter := await self._store.outbox.first(place_id):
            place, post = await self._store.outbox.place(place_id), letter.post
            try:
                if isinstance(post, NightCard):
                    await self._night_card(letter, place, post)
                else:
                    await self._table_post(letter, place, await self._referee.look(post.table))
            except DISCORD_FAULTS as error:
                await self._failed(letter, place, error)
                return
            except StoreError:
                raise
            except Exception:
                log.exception("Dropped a post that could not be made: %r", post)
                await self._store.outbox.sent(letter, place)
            self._tried.discard(letter.id)

    async def _night_card(self, letter: Letter, place: Place, post: NightCard) -> None:
        night = await self._store.nights.load(post.night)
        assert night
        await self._put_card(
            letter, place, await cards.night_card(translator(night.language), self._referee, night)
        )
        await self._store.outbox.sent(letter, place)

    async def _table_post(self, letter: Letter, place: Place, sitting: Sitting) -> None:
        table, post = sitting.table, letter.post
        tr = translator(table.language)
        if isinstance(post, Card):
            await self._table_card(letter, place, cards.card(tr, sitting, place))
            await self._store.outbox.sent(letter, place)
            if table.status != "running":
                await troubles.clear(self._referee, table, place)
            return
        if place.threaded and not place.thread and table.status != "lobby":
            await self._make_thread(tr, place, sitting)
        if isinstance(post, Reminder) and await self._someone_left(sitting, post):
            sitting = await self._referee.look(table.id)
        if parcel := await self._parcel(tr, sitting, letter):
            await self._send_somehow(tr, sitting, letter, place, parcel)
        await self._store.outbox.sent(letter, place)
        if parcel:
            await troubles.clear(self._referee, table, place)

    async def _parcel(self, tr: Translator, sitting: Sitting, letter: Letter) -> Parcel | None:
        """None if it has been overtaken by events."""
        match post := letter.post:
            case Turn():
                try:
                    return await posts.turn(tr, self._store, sitting, post)
                except StoreError:
                    raise
                except Exception:
                    log.exception("Could not tell a turn of game %d", post.table)
                    return posts.bare_turn(tr, sitting, post)
            case Reminder():
                return posts.reminder(tr, sitting, post)
            case Ballot():
                return posts.ballot(tr, sitting, post)
            case Note():
                return posts.note(tr, sitting, post)
            case Alarm():
                return posts.alarm(tr, sitting, post)
            case Direct():
                return await posts.direct(tr, self._store, sitting, post)
        raise AssertionError(post)

    async def _someone_left(self, sitting: Sitting, post: Reminder) -> bool:
        """Hearing of it as it happens would need a privileged intent."""
        left = False
        for user in wording.users_in(sitting.table, post.seats):
            try:
                await self._pace()
                await self._bot.http.get_member(sitting.table.guild, user)
            except DISCORD_FAULTS as error:
                if code_of(error) == UNKNOWN_MEMBER:
                    await troubles.left_server(self._referee, sitting.table.id, user)
                    left = True
        return left

    async def _make_thread(self, tr: Translator, place: Place, sitting: Sitting) -> None:
        """From the card, whose id it takes, so that a second try cannot make a second thread."""
        table = sitting.table
        name = clip(f"{wording.title(tr, table)}: {', '.join(wording.plain_names(tr, table))}", 100)
        for each in (name, wording.title(tr, table)) if place.card else ():
            try:
                await self._pace()
                await self._bot.http.start_thread_with_message(
                    place.channel, place.card or 0, name=each, auto_archive_duration=10080
                )
            except discord.HTTPException as error:
                if _is_passing(error):
                    raise
                if TROUBLES.get(error.code) == "refused":
                    continue
                if error.code != THREAD_EXISTS:
                    log.warning("Game %d is played in its channel, for want of a thread: %s", table.id, error)
                    break
            place.thread, place.last_message = place.card, None
            break
        place.threaded = place.thread is not None
        links = [outbox.enqueue(place.id, Card(table.id))]
        if table.night and (night := await self._store.nights.load(table.night)):
            links.append(outbox.enqueue(night.place, NightCard(night.id)))
        await self._store.write([outbox.save_place(place), *(links if place.thread else [])])

    async def _table_card(self, letter: Letter, place: Place, parcel: Parcel) -> None:
        """Once a game has its thread, no failure of the card holds up its turns."""
        try:
            await self._put_card(letter, place, parcel)
        except discord.HTTPException as error:
            if TROUBLES.get(error.code) == "refused" and not place.thread:
                title = parcel.screen.text.partition("\n")[0]
                await self._put_card(letter, place, Parcel(replace(parcel.screen, text=title)))
            elif not place.thread and (not place.card or error.code != TOO_MANY_EDITS):
                raise

    async def _put_card(self, letter: Letter, place: Place, parcel: Parcel) -> None:
        channel = self._bot.get_partial_messageable(place.channel, guild_id=place.guild)
        if place.card:
            try:
                await self._pace()
                await channel.get_partial_message(place.card).edit(**parcel.screen.fields("attachments"))
                self.sent += 1
                return
            except discord.HTTPException as error:
                # A deleted card is posted anew; so is one in an archived thread, which a post reopens.
                if error.code not in (UNKNOWN_MESSAGE, 50083) or place.thread:
                    raise
        if not place.thread and parcel.screen.rows:
            place.card = await self._send(letter, place, parcel)

    async def _send_somehow(
        self, tr: Translator, sitting: Sitting, letter: Letter, place: Place, parcel: Parcel
    ) -> None:
        """A turn goes out even if its picture, or its words, may not."""
        tries = [parcel]
        if isinstance(letter.post, Turn):
            note = tr("I cannot post the board here: I need the Attach Files permission. `/board` shows it.")
            text = f"-# {note}\n{parcel.screen.text}"
            tries += [parcel._replace(screen=replace(parcel.screen, text=text, files=()))]
            tries += [posts.bare_turn(tr, sitting, letter.post)]
        while True:
            try:
                await self._send(letter, place, tries.pop(0))
                return
            except discord.HTTPException as error:
                refused = TROUBLES.get(error.code) == "refused"
                if refused and not isinstance(letter.post, Turn):
                    log.warning("Discord refused a post, which is dropped: %s", error)
                    return
                tries = tries[-1:] if refused else tries if error.code == 50013 and len(tries) == 2 else []
                if not tries:
                    raise

    async def _send(self, letter: Letter, place: Place, parcel: Parcel) -> int:
        channel: discord.PartialMessageable | discord.DMChannel
        if place.id < 0:
            channel = await self._bot.create_dm(discord.Object(-place.id))
        else:
            channel = self._bot.get_partial_messageable(place.spot, guild_id=place.guild)
        perhaps_sent = letter.attempts or letter.id <= self._inherited or letter.id in self._tried
        message = await self._find(channel, place, letter.nonce) if perhaps_sent else None
        if message is None:
            # History does not show nonces, so the first button carries it too.
            marked = next(item for row in parcel.screen.rows for item in row if item.custom_id)
            marked.custom_id = f"{str(marked.custom_id).partition('~')[0]}~{letter.nonce}"
            self._tried.add(letter.id)
            await self._pace()
            message = await channel.send(
                **parcel.screen.fields("files"),
                nonce=letter.nonce,
                silent=parcel.silent,
                allowed_mentions=discord.AllowedMentions(
                    everyone=False, roles=False, users=[discord.Object(user) for user in parcel.ping]
                ),
            )
            self.sent += 1
        place.last_message = message.id
        return message.id

    async def _find(
        self, channel: discord.abc.Messageable, place: Place, nonce: str
    ) -> discord.Message | None:
        await self._pace()
        try:
            async for message in channel.history(limit=HISTORY_SEARCHED):
                if message.id == place.last_message:
                    break
                items = (item for row in message.components for item in getattr(row, "children", ()))
                if any((item.custom_id or "").endswith(f"~{nonce}") for item in items):
                    return message
        except discord.Forbidden:
            log.warning("I may not read the history of channel %d, so a post may be repeated", place.spot)
        return None

    async def _pace(self) -> None:
        """discord.py slows down only after a 429, and too many of those get the address banned."""
        if not self._bot.config.ticking:
            return
        now = asyncio.get_running_loop().time()
        slot = max(now, self._next_request)
        self._next_request = slot + 1 / REQUESTS_A_SECOND
        await asyncio.sleep(slot - now)

    async def _failed(self, letter: Letter, place: Place, error: BaseException) -> None:
        post, passing = letter.post, _is_passing(error)
        log.warning("Could not post %r (try %d): %r", post, letter.attempts + 1, error)
        trouble: Trouble | None = None
        if not passing:
            trouble = TROUBLES.get(code_of(error), "refused")
        elif letter.attempts + 1 >= TRIES_BEFORE_STOPPING_CLOCKS:
            trouble = "unreachable"
        wanted = not isinstance(post, NightCard) and await troubles.report(
            self._referee, post, place, trouble
        )
        if passing or wanted:
            first, most = (2, 5 * MINUTE) if passing else (MINUTE, 6 * HOUR)
            wait = min(first * (1 << min(letter.attempts, 12)), most)
            await self._store.outbox.retry(letter, self._referee.clock() + wait)
        else:
            await self._store.outbox.sent(letter, place)
        self._tried.discard(letter.id)
