"""Messages waiting to go out, in order for each mailbox."""

import secrets

import msgspec

from db.database import Statement
from db.documents import as_doc
from db.section import Section
from model.mailboxes import Mailbox, QueuedPost, Venue
from model.posts import Post

_POST = msgspec.json.Decoder[Post](Post)


class DamagedPost(Exception):
    def __init__(self, row: int, cause: object) -> None:
        super().__init__(f"outbox row {row}: {cause}")
        self.row = row


def enqueue(mailbox: int, post: Post) -> Statement:
    sql = "INSERT INTO outbox (place, nonce, doc, queued_at) SELECT ?1, ?2, ?3, strftime('%s', 'now')"
    if post.is_card:
        # A card shows how things stand when it is sent, so one that has yet to be begun will do.
        sql += (
            " WHERE NOT EXISTS (SELECT 1 FROM outbox WHERE place = ?1 AND doc = ?3"
            " AND id > (SELECT min(id) FROM outbox WHERE place = ?1))"
        )
    return Statement(sql, (mailbox, secrets.token_hex(6), as_doc(post)))


def remove(row: int) -> Statement:
    return Statement("DELETE FROM outbox WHERE id = ?", (row,))


def save_mailbox(mailbox: Mailbox) -> Statement:
    return Statement("REPLACE INTO places VALUES (?, ?, ?, ?, ?, ?, ?, ?)", msgspec.structs.astuple(mailbox))


def sent(queued: QueuedPost, mailbox: Mailbox) -> list[Statement]:
    return [remove(queued.id), save_mailbox(mailbox)] if mailbox.id > 0 else [remove(queued.id)]


def discard(mailbox: int) -> Statement:
    return Statement("DELETE FROM outbox WHERE place = ?", (mailbox,))


class Outbox(Section):
    async def new_mailbox(self, guild: int, venue: Venue) -> Mailbox:
        """A mailbox that is yet to be saved."""
        return Mailbox(
            await self._db.new_id("places"), guild, venue.channel, venue.threaded, private=venue.private
        )

    async def mailbox(self, mailbox: int) -> Mailbox:
        """One whose row is lost is channel 0, which Discord says is gone."""
        rows = await self._db.read("SELECT * FROM places WHERE id = ?", mailbox) if mailbox > 0 else []
        return Mailbox(*rows[0]) if rows else Mailbox(mailbox, guild=0, channel=0)

    async def newest(self) -> int:
        return await self._number("SELECT coalesce(max(id), 0) FROM outbox")

    async def due(self, now: float) -> list[tuple[int, int]]:
        """The mailboxes whose first post may be tried, each with its server."""
        return await self._db.read(
            "SELECT place, coalesce(guild, 0) FROM outbox AS queued LEFT JOIN places ON places.id = place"
            " WHERE due_at <= ? AND queued.id = (SELECT min(id) FROM outbox WHERE place = queued.place)"
            " ORDER BY due_at",
            now,
        )

    async def first(self, mailbox: int) -> QueuedPost | None:
        sql = (
            "SELECT id, CAST(nonce AS BLOB), CAST(doc AS BLOB), attempts FROM outbox"
            " WHERE place = ? ORDER BY id LIMIT 1"
        )
        for row, nonce, doc, attempts in await self._db.read(sql, mailbox):
            try:
                nonce = bytes.fromhex(nonce.decode()).hex()
                return QueuedPost(row, nonce, _POST.decode(doc), int(attempts))
            except (msgspec.MsgspecError, ValueError) as error:
                raise DamagedPost(row, error) from error
        return None

    async def table_at(self, mailbox: int) -> int | None:
        return next(iter(await self._column("SELECT id FROM tables WHERE place = ?", mailbox)), None)

    async def retry(self, queued: QueuedPost, at: float, *, refused: bool) -> None:
        sql = "UPDATE outbox SET attempts = attempts + 1, due_at = ?, refused = ? WHERE id = ?"
        await self._change(sql, at, refused, queued.id)

    async def count(self, mailbox: int) -> int:
        return await self._number("SELECT count(*) FROM outbox WHERE place = ?", mailbox)

    async def ahead_of(self, queued: QueuedPost, mailbox: Mailbox) -> list[int]:
        """The server's other mailboxes that have an earlier post, which has not failed."""
        sql = (
            "SELECT DISTINCT place FROM outbox CROSS JOIN places ON places.id = place"
            " WHERE outbox.id < ? AND place != ? AND guild = ? AND due_at = 0"
        )
        return await self._column(sql, queued.id, mailbox.id, mailbox.guild)

    async def held_up(self, guild: int) -> list[int]:
        """A server's mailboxes whose posts wait for another try."""
        sql = "SELECT place FROM outbox CROSS JOIN places ON places.id = place WHERE due_at > 0 AND guild = ?"
        return await self._column(sql, guild)

    async def hurry(self, *mailboxes: int) -> None:
        await self._db.write(
            Statement("UPDATE outbox SET due_at = 0 WHERE place = ?", (p,)) for p in mailboxes
        )

    async def hurry_all(self) -> None:
        await self._change("UPDATE outbox SET due_at = 0")

    async def forget_messages(self) -> None:
        await self._change("UPDATE places SET card = NULL, last_message = NULL")
