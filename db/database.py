"""The open database: migrations, reads and transactions."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing
from pathlib import Path
from typing import Any, NamedTuple

import aiosqlite

from db import journal, schema
from db.copies import backup_before_upgrade, progress
from db.errors import explained
from model.errors import Conflict, StoreError
from model.fair_queue import FairQueue
from model.right_of_way import RIGHT_OF_WAY

log = logging.getLogger(__name__)

LOCK_WAIT = 5.0


class Statement(NamedTuple):
    sql: str
    values: Sequence[object] = ()
    must_change: bool = False
    """The whole transaction is a Conflict if this changes no row."""


def migrate(path: Path) -> None:
    schema.check_sqlite()
    with explained(path):
        replaced = journal.set_foreign_journal_aside(path) or (path.is_file() and schema.is_backup(path))
    with explained(path), closing(sqlite3.connect(path, timeout=LOCK_WAIT)) as connection:
        if not (version := schema.version_of(connection, path)):
            log.warning("Starting on a new, empty database: %s", path.resolve())
        elif replaced:
            with connection:
                connection.execute("REPLACE INTO meta VALUES ('restored', 'untold')")
        connection.executescript(f"PRAGMA journal_mode = WAL; {schema.DURABLE}")
        if 0 < version < len(schema.MIGRATIONS):
            log.info("Backing the database up before its upgrade")
            backup_before_upgrade(path, version + 1)
        upgrade(connection, version)


def upgrade(connection: sqlite3.Connection, version: int) -> None:
    for number, migration in enumerate(schema.MIGRATIONS[version:], version + 1):
        task = f"Upgrading the database to version {number} of {len(schema.MIGRATIONS)}"
        if version:
            log.info("%s", task)
        connection.set_progress_handler(progress(task), 100_000)
        connection.executescript(
            f"BEGIN IMMEDIATE; {migration.read_text(encoding='utf-8')};"
            f" PRAGMA application_id = {schema.APPLICATION_ID}; PRAGMA user_version = {number}; COMMIT;"
        )


class Database:
    """Reads have a connection of their own, so nothing is ever seen before it is committed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._writing, self._reading = FairQueue(), FairQueue()
        self.journal_holds_deleted = True
        """Whether something that was to be forgotten may still be in the write-ahead log."""
        self._opened = AsyncExitStack()
        self._last_lockout: StoreError | None = None
        self.is_open = False

    async def open(self) -> None:
        async with AsyncExitStack() as opened:
            opened.callback(schema.claim(self.path).release)
            await asyncio.to_thread(migrate, self.path)
            with explained(self.path):
                self._writer = await opened.enter_async_context(self._connect())
                self._reader = await opened.enter_async_context(self._connect())
                await self._writer.executescript(schema.DURABLE)
            await self._change_stamp()
            self._opened, self.is_open = opened.pop_all(), True

    def _connect(self) -> aiosqlite.Connection:
        return aiosqlite.connect(self.path, timeout=LOCK_WAIT, isolation_level=None)

    async def close(self) -> None:
        async with self._writing.turn():
            self.is_open = False
            await self._opened.aclose()

    async def read(self, sql: str, *values: object) -> list[Any]:
        async with RIGHT_OF_WAY.step(), self._reading.turn():
            with explained(self.path):
                return list(await self._reader.execute_fetchall(sql, values))

    async def write(self, statements: Iterable[Statement]) -> None:
        """All of the statements, or none. Cancelling the caller does not leave the transaction half-way."""
        await asyncio.shield(self._transaction(list(statements)))

    @asynccontextmanager
    async def _turn_to_write(self) -> AsyncIterator[None]:
        """Those who queued behind a locked-out write fail with it, or the last would wait for minutes."""
        known = self._last_lockout
        async with self._writing.turn():
            if self._last_lockout is not known:
                raise StoreError(str(self._last_lockout), "locked")
            try:
                with explained(self.path):
                    yield
            except StoreError as error:
                if error.cause == "locked":
                    self._last_lockout = error
                raise

    async def _transaction(self, statements: list[Statement]) -> None:
        async with RIGHT_OF_WAY.step(), self._turn_to_write():
            try:
                await self._writer.execute("BEGIN IMMEDIATE")
                for sql, values, must_change in statements:
                    cursor = await self._writer.execute(sql, values)
                    if must_change and not cursor.rowcount:
                        raise Conflict
                await self._writer.commit()
            finally:
                if self._writer.in_transaction:
                    await self._writer.rollback()

    async def wipe_journal(self) -> bool:
        """Empty the write-ahead log, unless a backup is reading it: waiting for that would hold up moves."""
        # In this order, so that reads go on while it waits for the writes.
        async with self._turn_to_write(), self._reading.turn():
            await self._writer.execute_fetchall("PRAGMA busy_timeout = 0")
            try:
                [(busy, *_)] = await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                await self._writer.execute_fetchall(f"PRAGMA busy_timeout = {LOCK_WAIT * 1000:.0f}")
            self.journal_holds_deleted = bool(busy)
        return not busy

    async def _change_stamp(self) -> None:
        """See `journal`."""
        await self.write([Statement(journal.CHANGE_STAMP, (journal.new_stamp(),))])
        if await self.wipe_journal():
            await self.write([Statement(journal.DROP_OLD_STAMPS)])

    async def new_id(self, table: str) -> int:
        """Reserve an id, so that a row and those that point to it can be written in one transaction."""
        async with self._turn_to_write():
            rows = await self._writer.execute_fetchall(
                "UPDATE counters SET last = last + 1 WHERE name = ? RETURNING last", (table,)
            )
        return int(next(iter(rows))[0])
