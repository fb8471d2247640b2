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

    async def _with_column(self, column: str) -> list[str]:
        """Found from the schema, so that no table that is added later can be overlooked."""
        sql = (
            "SELECT owner.name FROM sqlite_master AS owner, pragma_table_info(owner.name) AS info"
            " WHERE owner.type = 'table' AND info.name = ?"
        )
        return await self._column(sql, column)
