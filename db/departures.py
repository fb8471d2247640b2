"""Servers that the bot has left, and deleting what it holds of them."""

from collections.abc import Iterable

from db.database import Statement
from db.section import Section

_PERSONAL = ("people", "drafts", "digests")
_ONLY_HERE = (
    "user IN (SELECT user FROM members AS here WHERE table_id = ?1"
    " AND NOT EXISTS (SELECT 1 FROM members WHERE members.user = here.user AND members.table_id != ?1))"
)
"""Those whom no other table names."""


class Departures(Section):
    async def all(self) -> dict[int, float]:
        return dict(await self._db.read("SELECT guild, at FROM departures"))

    async def known_servers(self) -> set[int]:
        sql = " UNION ".join(f"SELECT guild FROM {name}" for name in ("servers", "places", "lobby_wishes"))
        return set(await self._column(sql)) - {0}

    async def record(self, left: Iterable[int], back: Iterable[int], now: float) -> None:
        added = [Statement("INSERT OR IGNORE INTO departures VALUES (?, ?)", (guild, now)) for guild in left]
        removed = [Statement("DELETE FROM departures WHERE guild = ?", (guild,)) for guild in back]
        await self._db.write([*added, *removed])

    async def erase_game(self, table: int, mailbox: int) -> None:
        """With where it was posted."""
        rows = (f"{name} WHERE table_id" for name in await self._with_column("table_id"))
        await self._db.write(
            [
                *(Statement(f"DELETE FROM {where} = ?", (table,)) for where in (*rows, "tables WHERE id")),
                *(
                    Statement(f"DELETE FROM {where} = ?", (mailbox,))
                    for where in ("outbox WHERE place", "places WHERE id")
                ),
            ]
        )

    async def erase(self, guild: int) -> None:
        """A game at a time, so that no move waits long. The departure goes last, so a kill resumes it."""
        of_tables = await self._with_column("table_id")
        for table in await self._column("SELECT id FROM tables WHERE guild = ?", guild):
            nowhere_else = [
                Statement(f"DELETE FROM {name} WHERE {_ONLY_HERE}", (table,)) for name in _PERSONAL
            ]
            rows = [Statement(f"DELETE FROM {name} WHERE table_id = ?", (table,)) for name in of_tables]
            await self._db.write(
                [*nowhere_else, *rows, Statement("DELETE FROM tables WHERE id = ?", (table,))]
            )
        posts = Statement(
            "DELETE FROM outbox WHERE place IN (SELECT id FROM places WHERE guild = ?)", (guild,)
        )
        names = await self._with_column("guild")
        await self._db.write(
            [posts, *(Statement(f"DELETE FROM {name} WHERE guild = ?", (guild,)) for name in names)]
        )
        await self._db.wipe_journal()
