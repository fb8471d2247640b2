"""What the parts of the store have in common."""

from typing import Any

from db.database import Database, Statement


class Section:
    """The SQL for one kind of thing that is stored."""

    def __init__(self, database: Database) -> None:
        self._db = database

    async def _change(self, sql: str, *values: object) -> None:
        """One statement, as a transaction of its own."""
        await self._db.write([Statement(sql, values)])

    async def _column(self, sql: str, *values: object) -> list[Any]:
        return [value for (value,) in await self._db.read(sql, *values)]

    async def _number(self, sql: str, *values: object) -> int:
        return int((await self._column(sql, *values))[0])
