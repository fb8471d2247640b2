"""Messages waiting to go out, in order for each place."""

import secrets
from typing import NamedTuple

import msgspec
from msgspec import Struct

from chasqui.db.database import Statement
from chasqui.db.documents import as_doc
from chasqui.db.posts import Post
from chasqui.db.section import Section

_POST = msgspec.json.Decoder[Post](Post)


class Venue(Struct, frozen=True):
    """Where something is to be opened."""

    channel: int
    threaded: bool = False
    private: bool = False


class Place(Struct):
    """Where a table's or a night's messages go, and what has been posted there."""

    id: int
    guild: int
    channel: int
    threaded: bool = False
    """Whether the game is to get a thread, made from its card."""
    thread: int | None = None
    card: int | None = None
    last_message: int | None = None
    private: bool = False
    """Whether only some of the server can see the channel, so that nobody else may hear of the game."""

    @property
    def venue(self) -> Venue:
        return Venue(self.channel, self.threaded, self.private)

    @property
    def spot(self) -> int:
        return self.thread or self.channel


class QueuedPost(NamedTuple):
    id: int
    nonce: str
    post: Post
    attempts: int


class DamagedPost(Exception):
    def __init__(self, row: int, cause: object) -> None:
        super().__init__(f"outbox row {row}: {cause}")
        self.row = row


def direct_to(user: int) -> int:
    """A person's direct messages are the place whose id is minus theirs. It has no row."""
    return -user


def enqueue(place: int, post: Post) -> Statement:
    sql = "INSERT INTO outbox (place, nonce, doc) SELECT ?1, ?2, ?3"
    if post.is_card:
        # A card shows how things stand when it is sent, so one that has yet to be begun will do.
        sql += (
            " WHERE NOT EXISTS (SELECT 1 FROM outbox WHERE place = ?1 AND doc = ?3"
            " AND id > (SELECT min(id) FROM outbox WHERE place = ?1))"
        )
    return Statement(sql, (place, secrets.token_hex(6), as_doc(post)))


def remove(row: int) -> Statement:
    return Statement("DELETE FROM outbox WHERE id = ?", (row,))


def save_place(place: Place) -> Statement:
    return Statement("REPLACE INTO places VALUES (?, ?, ?, ?, ?, ?, ?, ?)", msgspec.structs.astuple(place))


def discard(place: int) -> Statement:
    return Statement("DELETE FROM outbox WHERE place = ?", (place,))


class Outbox(Section):
    async def new_place(self, guild: int, venue: Venue) -> Place:
        """A place that is yet to be saved."""
        return Place(
            await self._db.new_id("places"), guild, venue.channel, venue.threaded, private=venue.private
        )

    async def place(self, place: int) -> Place:
        """One whose row is lost is channel 0, which Discord says is gone."""
        rows = await self._db.read("SELECT * FROM places WHERE id = ?", place) if place > 0 else []
        return Place(*rows[0]) if rows else Place(place, guild=0, channel=0)

    async def newest(self) -> int:
        return await self._number("SELECT coalesce(max(id), 0) FROM outbox")

    async def due(self, now: float) -> list[tuple[int, int]]:
        """The places whose first post may be tried, each with its server."""
        return await self._db.read(
            "SELECT place, coalesce(guild, 0) FROM outbox AS queued LEFT JOIN places ON places.id = place"
            " WHERE due_at <= ? AND queued.id = (SELECT min(id) FROM outbox WHERE place = queued.place)"
            " ORDER BY due_at",
            now,
        )

    async def first(self, place: int) -> QueuedPost | None:
        sql = (
            "SELECT id, CAST(nonce AS BLOB), CAST(doc AS BLOB), attempts FROM outbox"
            " WHERE place = ? ORDER BY id LIMIT 1"
        )
        for row, nonce, doc, attempts in await self._db.read(sql, place):
            try:
                nonce = bytes.fromhex(nonce.decode()).hex()
                return QueuedPost(row, nonce, _POST.decode(doc), int(attempts))
            except (msgspec.MsgspecError, ValueError) as error:
                raise DamagedPost(row, error) from error
        return None

    async def table_at(self, place: int) -> int | None:
        return next(iter(await self._column("SELECT id FROM tables WHERE place = ?", place)), None)

    async def sent(self, queued: QueuedPost, place: Place) -> None:
        saved = [save_place(place)] if place.id > 0 else []
        await self._db.write([remove(queued.id), *saved])

    async def retry(self, queued: QueuedPost, at: float) -> None:
        sql = "UPDATE outbox SET attempts = attempts + 1, due_at = ? WHERE id = ?"
        await self._change(sql, at, queued.id)

    async def count(self, place: int) -> int:
        return await self._number("SELECT count(*) FROM outbox WHERE place = ?", place)

    async def held_up(self, guild: int) -> list[int]:
        """A server's places whose posts wait for another try."""
        sql = "SELECT place FROM outbox CROSS JOIN places ON places.id = place WHERE due_at > 0 AND guild = ?"
        return await self._column(sql, guild)

    async def hurry(self, *places: int) -> None:
        await self._db.write(Statement("UPDATE outbox SET due_at = 0 WHERE place = ?", (p,)) for p in places)

    async def hurry_all(self) -> None:
        await self._change("UPDATE outbox SET due_at = 0")

    async def forget_messages(self) -> None:
        await self._change("UPDATE places SET card = NULL, last_message = NULL")
