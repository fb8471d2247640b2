"""Messages waiting to go out, in order for each place."""

import secrets
from collections.abc import Iterable
from typing import NamedTuple

import msgspec
from msgspec import Struct

from chasqui.db.database import Database, Statement
from chasqui.db.posts import Post

_POST = msgspec.json.Decoder[Post](Post)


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

    @property
    def spot(self) -> int:
        return self.thread or self.channel


class QueuedPost(NamedTuple):
    id: int
    nonce: str
    post: Post
    attempts: int


def direct_to(user: int) -> int:
    """A person's direct messages are the place whose id is minus theirs. It has no row."""
    return -user


def enqueue(place: int, post: Post) -> Statement:
    doc = msgspec.json.encode(post).decode()
    return Statement(
        "INSERT INTO outbox (place, nonce, doc) VALUES (?, ?, ?)", (place, secrets.token_hex(6), doc)
    )


def save_place(place: Place) -> Statement:
    return Statement("REPLACE INTO places VALUES (?, ?, ?, ?, ?, ?, ?)", msgspec.structs.astuple(place))


def discard(place: int) -> Statement:
    return Statement("DELETE FROM outbox WHERE place = ?", (place,))


class Outbox:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def new_place(self, guild: int, channel: int, *, threaded: bool = False) -> Place:
        """A place that is yet to be saved."""
        return Place(await self._db.new_id("places"), guild, channel, threaded)

    async def place(self, place: int) -> Place:
        if place < 0:
            return Place(place, guild=0, channel=0)
        return Place(*(await self._db.read("SELECT * FROM places WHERE id = ?", place))[0])

    async def newest(self) -> int:
        return int((await self._db.read("SELECT coalesce(max(id), 0) FROM outbox"))[0][0])

    async def due(self, now: float, most: int) -> list[int]:
        """The places whose first post may be tried."""
        rows = await self._db.read(
            "SELECT place FROM outbox AS queued WHERE due_at <= ?"
            " AND id = (SELECT min(id) FROM outbox WHERE place = queued.place) ORDER BY due_at LIMIT ?",
            now,
            most,
        )
        return [place for (place,) in rows]

    async def first(self, place: int) -> QueuedPost | None:
        rows = await self._db.read(
            "SELECT id, nonce, doc, attempts FROM outbox WHERE place = ? ORDER BY id LIMIT 1", place
        )
        return next(
            (QueuedPost(id_, nonce, _POST.decode(doc), tries) for id_, nonce, doc, tries in rows), None
        )

    async def sent(self, queued: QueuedPost, place: Place, then: Iterable[Statement] = ()) -> None:
        saved = [save_place(place)] if place.id > 0 else []
        await self._db.write([Statement("DELETE FROM outbox WHERE id = ?", (queued.id,)), *saved, *then])

    async def retry(self, queued: QueuedPost, at: float) -> None:
        sql = "UPDATE outbox SET attempts = attempts + 1, due_at = ? WHERE id = ?"
        await self._db.write([Statement(sql, (at, queued.id))])

    async def count(self, place: int) -> int:
        return int((await self._db.read("SELECT count(*) FROM outbox WHERE place = ?", place))[0][0])

    async def held_up(self, guild: int) -> list[int]:
        """A server's places whose posts wait for another try."""
        sql = "SELECT place FROM outbox CROSS JOIN places ON places.id = place WHERE due_at > 0 AND guild = ?"
        return [place for (place,) in await self._db.read(sql, guild)]

    async def hurry(self, *places: int) -> None:
        await self._db.write(Statement("UPDATE outbox SET due_at = 0 WHERE place = ?", (p,)) for p in places)

    async def forget_messages(self) -> None:
        await self._db.write([Statement("UPDATE places SET card = NULL, last_message = NULL")])
