"""What nights and leagues share: entrants, the tables that they were dealt to, and how both are stored."""

import logging
from typing import Any, Generic

from db.database import Database, Statement
from db.documents import DOC, DamagedDoc, sealed, unsealed
from model.contests import C, Contest

log = logging.getLogger(__name__)


def save(contest: Contest, wake_at: float | None) -> Statement:
    values = (contest.id, contest.guild, wake_at, sealed(contest))
    return Statement(f"REPLACE INTO {contest.sql_table} VALUES (?, ?, ?, ?)", values)


class Contests(Generic[C]):
    def __init__(self, database: Database, kind: type[C]) -> None:
        self._db, self._table, self._kind = database, kind.sql_table, kind

    async def _where(self, condition: str, *values: Any) -> list[C]:
        found = []
        sql = f"SELECT id, {DOC} FROM {self._table} WHERE {condition} ORDER BY id"
        for number, doc in await self._db.read(sql, *values):
            try:
                found.append(unsealed(doc, self._kind))
            except DamagedDoc as error:
                log.error("Row %d of %s no longer loads: %s", number, self._table, error)
        return found

    async def load(self, number: int) -> C | None:
        return next(iter(await self._where("id = ?", number)), None)

    async def running(self, guild: int | None = None) -> list[C]:
        return await self._where("wake_at IS NOT NULL AND guild = coalesce(?, guild)", guild)

    async def latest(self, guild: int, most: int) -> list[C]:
        return await self._where(
            f"id IN (SELECT id FROM {self._table} WHERE guild = ? ORDER BY id DESC LIMIT ?)", guild, most
        )

    async def series(self, guild: int, first: int) -> list[C]:
        return await self._where("guild = ? AND instr(doc, ?)", guild, f'"series":{first},')

    async def at_mailbox(self, mailbox: int) -> list[C]:
        return await self._where(
            "guild = (SELECT guild FROM places WHERE id = ?1) AND instr(doc, ?2)",
            mailbox,
            f'"place":{mailbox},',
        )

    async def naming(self, user: int) -> list[C]:
        """Every one that may name a person."""
        return await self._where("instr(doc, ?)", str(user))

    async def erase_damaged(self, user: int) -> None:
        """One name cannot be taken out of a row that does not load. A backup can bring the rest back."""
        named = await self._db.read(f"SELECT id FROM {self._table} WHERE instr({DOC}, ?)", b"%d" % user)
        for (number,) in named:
            if await self.load(number) is None:
                await self._db.write(
                    [Statement(f"UPDATE {self._table} SET doc = '' WHERE id = ?", (number,))]
                )

    async def due(self, now: float) -> list[tuple[int, int]]:
        return await self._db.read(f"SELECT id, guild FROM {self._table} WHERE wake_at <= ?", now)

    def set_alarm(self, number: int, at: float | None) -> Statement:
        return Statement(f"UPDATE {self._table} SET wake_at = ? WHERE id = ?", (at, number))
