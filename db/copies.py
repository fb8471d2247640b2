"""Copying a database, which is safe while the bot runs, and checking its structure."""

import logging
import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from db import backup_folder
from db.errors import explained
from db.schema import read_only, version_of
from model.errors import StoreError

log = logging.getLogger(__name__)


def progress(task: str) -> Callable[[], None]:
    """For SQLite to call as it works: it logs a line every five seconds."""
    started = said = time.monotonic()

    def report() -> None:
        nonlocal said
        if time.monotonic() > said + 5:
            said = time.monotonic()
            log.info("%s: %.0f s so far", task, said - started)

    return report


def describe(database: Path) -> str:
    with explained(database), closing(read_only(database)) as connection:
        if not (version := version_of(connection, database)):
            return "empty"
        games, open_games = connection.execute("SELECT count(*), total(is_open) FROM tables").fetchone()
    return f"version {version}, games: {games}, of them open: {open_games:.0f}"


def examine(database: Path) -> str:
    """Check a database's pages and indexes without changing it, and describe it."""
    with explained(database), closing(read_only(database)) as connection:
        version_of(connection, database)
        connection.set_progress_handler(progress(f"Checking {database}"), 100_000)
        if (verdict := connection.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
            cause = verdict.splitlines()[-1]
            raise StoreError(f"{database}: it is damaged ({cause}); restore a backup", "damaged")
    return describe(database)


def is_good(backup: Path) -> bool:
    with suppress(StoreError):
        return examine(backup) != "empty"
    return False


def newest_good(database: Path) -> Path | None:
    return next(filter(is_good, backup_folder.newest_first(database)), None)


def copy(source: Path, target: Path, *, damaged: bool = False) -> None:
    """The target appears whole or not at all. A sound one is compacted and verified."""
    partial = target.with_name(f"{target.name}.partial")
    with explained(source), closing(read_only(source)) as original, explained(target):
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            partial.unlink(missing_ok=True)
            if not damaged:
                original.set_progress_handler(progress(f"Copying {source}"), 100_000)
                original.execute("VACUUM INTO ?", (str(partial),))
                examine(partial)
            else:
                with closing(sqlite3.connect(partial)) as pages:
                    original.backup(pages)
                    pages.execute("PRAGMA journal_mode = DELETE")
            with partial.open("r+b") as written:
                os.fsync(written.fileno())
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)


def copy_as_it_is(database: Path) -> Path:
    """One whose pages are damaged still holds the newest moves. Each such copy replaces the last."""
    copy(database, kept := backup_folder.folder_of(database) / f"{database.stem}-damaged.db", damaged=True)
    return kept


def backup_before_upgrade(database: Path, version: int) -> Path:
    """One bad page in an old game must not keep all the others from going on."""
    with backup_folder.in_use(database):
        try:
            examine(database)
        except StoreError as error:
            if error.cause != "damaged":
                raise
            log.error(
                "%s. The good backups are kept, and a copy as it is: %s",
                error,
                kept := copy_as_it_is(database),
            )
            return kept
        copy(database, target := backup_folder.unused(database, f"before-version-{version}"))
    return target
