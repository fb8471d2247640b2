"""Each game's log: a row for each move, with the state after it."""

import asyncio
import logging
from collections.abc import Iterable, Iterator
from contextlib import suppress

from db import packed_logs
from db.database import Database, Statement
from db.tables import Tables
from model.errors import StoreError, Unreadable
from model.log import LogRow
from model.table import Table

log = logging.getLogger(__name__)


def append(table: int, rows: Iterable[LogRow]) -> Iterator[Statement]:
    """The last row's state becomes the table's."""
    for row in rows:
        yield Statement("INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", (table, *row))
        yield Statement("UPDATE tables SET state = ? WHERE id = ?", (row.state, table))


def set_position(table: Table, state: bytes) -> Statement:
    """Unless the table has moved on since it was loaded."""
    return Statement(
        "UPDATE tables SET state = ? WHERE id = ? AND version = ?", (state, table.id, table.version)
    )


def set_undone(table: int, first: int) -> Statement:
    return Statement("UPDATE moves SET undone = 1 WHERE table_id = ? AND number >= ?", (table, first))


def pack_later(table: int, at: float) -> Statement:
    return Statement("REPLACE INTO to_pack VALUES (?, ?)", (table, at))


class Logs:
    def __init__(self, database: Database, tables: Tables) -> None:
        self._db, self._tables = database, tables

    async def read(self, table: int, first: int = 0, last: int = 1 << 31) -> list[LogRow]:
        sql = "SELECT * FROM moves WHERE table_id = ? AND number BETWEEN ? AND ? ORDER BY number"
        try:
            rows = [row[1:] for row in await self._db.read(sql, table, first, last)]
            rows = rows or [row for row in await self._packed_rows(table) if first <= row[0] <= last]
        except StoreError as error:
            if error.cause != "damaged":
                raise
            raise Unreadable(f"log of table {table}: {error}") from error
        return [LogRow(*row) for row in rows]

    async def _packed_rows(self, table: int) -> list[packed_logs.Row]:
        rows = await self._db.read("SELECT data FROM packed_logs WHERE table_id = ?", table)
        if not rows or not (loaded := await self._tables.load(table)):
            return []
        return await asyncio.to_thread(packed_logs.unpack, await self._tables.codec(loaded[0]), rows[0][0])

    async def mend_position(self, table: Table) -> bytes | None:
        """The last row of its log has a copy of a table's state. None if that is damaged too."""
        with suppress(Unreadable):
            for row in await self.read(table.id, table.logged, table.logged):
                codec = await self._tables.codec(table)
                state = codec.pack(codec.state(row.state))
                log.warning("The position of game %d was damaged, and is mended from its log", table.id)
                with suppress(StoreError):
                    await self._db.write([set_position(table, state)])
                return state
        return None

    async def to_pack(self, now: float) -> tuple[int | None, int]:
        """The next game whose log is to be packed, and how many are due."""
        sql = "SELECT min(table_id), count(*) FROM to_pack WHERE due_at <= ?"
        [(first, due)] = await self._db.read(sql, now)
        return first, due

    async def pack(self, table: int) -> None:
        """One transaction swaps the rows for their block. A game that does not load is left as it is."""
        statements = [Statement("DELETE FROM to_pack WHERE table_id = ?", (table,))]
        try:
            if (loaded := await self._tables.load(table)) and (rows := await self.read(table)):
                block = await asyncio.to_thread(packed_logs.pack, await self._tables.codec(loaded[0]), rows)
                statements += [
                    Statement("REPLACE INTO packed_logs VALUES (?, ?)", (table, block)),
                    Statement("DELETE FROM moves WHERE table_id = ?", (table,)),
                ]
        except Unreadable as error:
            log.error("A game that is over no longer loads: %s", error)
        await self._db.write(statements)

    async def last_move_of(self, table: int, seat: int) -> int:
        """The number of the last row that the seat's person made themselves, or -1."""
        sql = "SELECT max(number) FROM moves WHERE table_id = ? AND seat = ? AND maker = 'person'"
        if (number := (await self._db.read(sql, table, seat))[0][0]) is not None:
            return int(number)
        rows = (LogRow(*row) for row in await self._packed_rows(table))
        return max((row.number for row in rows if (row.seat, row.maker) == (seat, "person")), default=-1)
