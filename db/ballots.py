"""Where each open vote has been asked."""

from db.section import Section


class Ballots(Section):
    async def note(self, table: int, vote: int, channel: int, message: int) -> None:
        sql = "INSERT OR IGNORE INTO ballots VALUES (?, ?, ?, ?)"
        await self._change(sql, table, vote, message, channel)

    async def of(self, table: int, vote: int) -> list[tuple[int, int]]:
        """Channels and messages."""
        sql = "SELECT channel, message FROM ballots WHERE table_id = ? AND vote = ?"
        return await self._db.read(sql, table, vote)

    async def drop(self, table: int, vote: int) -> None:
        await self._change("DELETE FROM ballots WHERE table_id = ? AND vote = ?", table, vote)
