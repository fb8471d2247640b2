"""What a person is in the middle of: a move, a plan, a scratch board, or a command that lacks its game."""

from db.database import Statement
from db.documents import DOC, T, as_doc, readable, sealed
from db.section import Section
from model.drafts import Purpose, Scratch, Trail


def clear(table: int, user: int | None = None) -> Statement:
    return Statement("DELETE FROM drafts WHERE table_id = ? AND user = coalesce(?, user)", (table, user))


def drop(table: int, user: int, purpose: Purpose) -> Statement:
    sql = "DELETE FROM drafts WHERE table_id = ? AND user = ? AND purpose = ?"
    return Statement(sql, (table, user, purpose))


def clear_all_but_plans(table: int, user: int | None = None) -> Statement:
    sql = "DELETE FROM drafts WHERE table_id = ? AND user = coalesce(?, user) AND purpose != 'plan'"
    return Statement(sql, (table, user))


def clear_scratch_boards(table: int) -> Statement:
    """They hold every player's name, which must go when a seat changes hands."""
    return Statement("DELETE FROM drafts WHERE table_id = ? AND purpose LIKE 'board %'", (table,))


class Drafts(Section):
    async def get(self, user: int, table: int, purpose: Purpose) -> Trail:
        return await self._get(user, table, purpose, Trail) or []

    async def put(self, user: int, table: int, purpose: Purpose, trail: Trail) -> None:
        await self._put(user, table, purpose, trail)

    async def scratch(self, user: int, table: int, action: str) -> Scratch | None:
        return await self._get(user, table, f"board {action}", Scratch)

    async def put_scratch(self, user: int, scratch: Scratch) -> None:
        await self._put(user, scratch.table, f"board {scratch.action}", scratch)

    async def drop_scratch(self, user: int, scratch: Scratch) -> None:
        sql = "DELETE FROM drafts WHERE user = ? AND table_id = ? AND purpose = ?"
        await self._change(sql, user, scratch.table, f"board {scratch.action}")

    async def _get(self, user: int, table: int, purpose: str, kind: type[T]) -> T | None:
        sql = f"SELECT {DOC} FROM drafts WHERE user = ? AND table_id = ? AND purpose = ?"
        return next(iter(readable(await self._db.read(sql, user, table, purpose), kind)), None)

    async def _put(self, user: int, table: int, purpose: str, what: Trail | Scratch) -> None:
        doc = sealed(what) if isinstance(what, Scratch) else as_doc(what)
        await self._change("REPLACE INTO drafts VALUES (?, ?, ?, ?)", user, table, purpose, doc)
