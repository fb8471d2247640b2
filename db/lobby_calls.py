"""Who wants to hear of lobbies, which lobbies are yet to be called, and who has heard of each."""

from collections.abc import Iterable

from db.database import Statement
from db.section import Section


def call_at(table: int, guild: int, at: float | None) -> Statement:
    if at is None:
        return Statement("DELETE FROM lobby_calls WHERE table_id = ?", (table,))
    return Statement("REPLACE INTO lobby_calls VALUES (?, ?, ?)", (table, guild, at))


def heard(table: int, users: Iterable[int], call: int = 0) -> list[Statement]:
    return [Statement("INSERT OR IGNORE INTO lobby_heard VALUES (?, ?, ?)", (table, u, call)) for u in users]


def told(users: Iterable[int], at: float) -> list[Statement]:
    return [Statement("UPDATE lobby_wishes SET told_at = ? WHERE user = ?", (at, user)) for user in users]


def clear(table: int) -> list[Statement]:
    return [call_at(table, 0, None), Statement("DELETE FROM lobby_heard WHERE table_id = ?", (table,))]


class LobbyWishes(Section):
    async def of(self, guild: int, user: int) -> set[tuple[str, str]]:
        """Games and paces."""
        sql = "SELECT game, pace FROM lobby_wishes WHERE guild = ? AND user = ?"
        return set(await self._db.read(sql, guild, user))

    async def add(self, guild: int, game: str, pace: str, user: int) -> None:
        sql = (
            "INSERT OR IGNORE INTO lobby_wishes"
            " SELECT ?1, ?2, ?3, ?4, coalesce(max(told_at), 0) FROM lobby_wishes WHERE user = ?4"
        )
        await self._change(sql, guild, game, pace, user)

    async def remove(self, guild: int, game: str, pace: str, user: int) -> None:
        sql = "DELETE FROM lobby_wishes WHERE guild = ? AND game = ? AND pace = ? AND user = ?"
        await self._change(sql, guild, game, pace, user)

    async def yet_to_hear(self, table: int, guild: int, game: str, pace: str) -> list[tuple[int, float]]:
        """Each with when they last heard of any lobby."""
        sql = (
            "SELECT user, told_at FROM lobby_wishes WHERE guild = ? AND game = ? AND pace = ?"
            " AND user NOT IN (SELECT user FROM lobby_heard WHERE table_id = ?) ORDER BY told_at"
        )
        return await self._db.read(sql, guild, game, pace, table)

    async def called(self, table: int, call: int) -> list[int]:
        sql = "SELECT user FROM lobby_heard WHERE table_id = ? AND call = ?"
        return await self._column(sql, table, call)

    async def bring_back(self, now: float) -> None:
        await self._db.write(
            [
                Statement("UPDATE lobby_wishes SET told_at = ?1 WHERE told_at > ?1", (now,)),
                Statement("UPDATE lobby_calls SET wake_at = ?1 WHERE wake_at > ?1", (now,)),
            ]
        )

    async def due(self, now: float) -> list[tuple[int, int]]:
        return await self._db.read("SELECT table_id, guild FROM lobby_calls WHERE wake_at <= ?", now)

    async def forget(self, user: int) -> None:
        names = ("lobby_wishes", "lobby_heard")
        await self._db.write(Statement(f"DELETE FROM {name} WHERE user = ?", (user,)) for name in names)
