"""Who gets a daily digest, and when."""

from typing import NamedTuple

from db.database import Statement
from db.section import Section


class Subscription(NamedTuple):
    user: int
    home: int
    language: str
    wake_at: float
    sent_at: float = 0


def save(subscription: Subscription) -> Statement:
    return Statement("REPLACE INTO digests VALUES (?, ?, ?, ?, ?)", subscription)


def drop(user: int) -> Statement:
    return Statement("DELETE FROM digests WHERE user = ?", (user,))


class Subscriptions(Section):
    async def of(self, user: int) -> Subscription | None:
        rows = await self._db.read("SELECT * FROM digests WHERE user = ?", user)
        return Subscription(*rows[0]) if rows else None

    async def bring_back(self, now: float) -> None:
        sql = "UPDATE digests SET wake_at = min(wake_at, ?1), sent_at = min(sent_at, ?1)"
        await self._change(sql, now)

    async def due(self, now: float) -> list[tuple[int, int]]:
        return await self._db.read("SELECT user, home FROM digests WHERE wake_at <= ?", now)
