"""Going back to a backup, while the bot is stopped: with the whole database, or with one thing in it."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Literal

from db import backup_folder, bring_back, copies, damage_list, forgotten, schema
from db.database import upgrade
from db.errors import explained
from db.journal import refuse_foreign_journal
from model.errors import StoreError


@contextmanager
def _restoring(backup: Path, database: Path) -> Iterator[None]:
    if backup.resolve() == database.resolve():
        raise StoreError(f"{backup}: that is the database itself, not a backup")
    with ExitStack() as held:
        held.callback(schema.claim(database).release)
        held.enter_context(backup_folder.in_use(database))
        forgotten.take_over(database, backup)
        yield
        damage_list.save(database, damage_list.find(database))


def _carry_counters(replaced: Path, restored: Path) -> None:
    """No new game may get the number of one that the restore loses, whose buttons are still in Discord."""
    with suppress(StoreError, sqlite3.Error), closing(schema.read_only(replaced)) as old:
        counters = old.execute("SELECT last, name FROM counters").fetchall()
        with closing(sqlite3.connect(restored)) as new, new:
            new.executemany("UPDATE counters SET last = max(last, ?) WHERE name = ?", counters)


def restore_backup(backup: Path, database: Path) -> Path | None:
    """Put a backup in the database's place, and say where the database that was there is kept."""
    refuse_foreign_journal(backup)
    if copies.examine(backup) == "empty":
        raise StoreError(f"{backup}: the file is empty")
    with _restoring(backup, database):
        copies.copy(backup, incoming := backup_folder.unused(database, "incoming"))
        _carry_counters(database, incoming)
        existed = database.exists()
        kept = backup_folder.move_aside(database, "replaced", ("", "-wal", "-shm"))
        shutil.move(incoming, database)
    return kept if existed else None


@contextmanager
def _up_to_date(backup: Path, database: Path) -> Iterator[sqlite3.Connection]:
    """The backup, or an upgraded copy of one from an earlier release."""
    with explained(backup), closing(schema.read_only(backup)) as connection:
        if not (version := schema.version_of(connection, backup)):
            raise StoreError(f"{backup}: the file is empty")
        if version == len(schema.MIGRATIONS):
            yield connection
            return
    copies.copy(backup, incoming := backup_folder.unused(database, "incoming"), damaged=True)
    try:
        with closing(sqlite3.connect(incoming)) as connection:
            upgrade(connection, version)
            yield connection
    finally:
        incoming.unlink()


def restore_one(backup: Path, database: Path, kind: Literal["game", "league", "night"], number: int) -> str:
    """Says what came of it."""
    refuse_foreign_journal(backup)
    refuse_foreign_journal(database)
    with explained(database), closing(schema.read_only(database)) as connection:
        schema.require_newest(connection, database)
    with (
        _restoring(backup, database),
        _up_to_date(backup, database) as old,
        explained(database),
        closing(sqlite3.connect(database)) as new,
        new,
    ):
        new.executescript(schema.DURABLE)
        try:
            if kind == "game":
                return bring_back.game(old, new, number)
            return bring_back.contest(old, new, kind, number, database)
        except bring_back.CannotBringBack as reason:
            raise StoreError(f"{backup}: {reason}") from None
