"""What a person is in the middle of: a move, a plan, or a command that waits to hear which game."""

from typing import Literal

import msgspec

from chasqui.db.database import Database, Statement

Purpose = Literal["move", "plan", "command"]
Trail = list[tuple[str, ...]]
"""The draft at each screen so far, so that Back can retrace them."""


def clear(table: int, user: int | None = None) -> Statement:
    return Statement("DELETE FROM drafts WHERE table_id = ? AND user = coalesce(?, user)", (table, user))


class Drafts:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def get(self, user: int, table: int, purpose: Purpose) -> Trail:
        sql = "SELECT doc FROM drafts WHERE user = ? AND table_id = ? AND purpose = ?"
        rows = await self._db.read(sql, user, table, purpose)
        return msgspec.json.decode(rows[0][0], type=Trail) if rows else []

    async def put(self, user: int, table: int, purpose: Purpose, trail: Trail) -> None:
        doc = msgspec.json.encode(trail).decode()
        await self._db.write(
            [Statement("REPLACE INTO drafts VALUES (?, ?, ?, ?)", (user, table, purpose, doc))]
        )
