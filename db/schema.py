"""The database file's identity: whose it is, which version, and who has it open."""

import os
import sqlite3
from pathlib import Path, PurePath
from urllib.parse import quote

from filelock import BaseFileLock, FileLock, Timeout

from db.errors import explained
from model.errors import StoreError

APPLICATION_ID = 0x43485351  # "CHSQ"
MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("[0-9]*.sql"))
"""A database at version N has had the first N. One that has been released is never edited."""

OLDEST_SQLITE = (3, 35)
DURABLE = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON"
"""A commit must outlast a power cut, for which macOS needs `fullfsync`. What is forgotten must be gone."""


def check_sqlite() -> str:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise StoreError(
            f"this Python has SQLite {sqlite3.sqlite_version}, and Chasqui needs 3.35 or newer;"
            " use a newer Python or system, or the Dockerfile"
        )
    return f"SQLite {sqlite3.sqlite_version}"


def is_backup(path: Path) -> bool:
    """Whether the file's header says that it has no write-ahead log, as a database in use always has.

    Never while this process has the database open. Closing any handle of a file drops all of a process's
    locks on it, and another program would then delete the log that we are still writing to.
    """
    with path.open("rb") as file:
        return file.read(20)[18:] == b"\x01\x01"


def address_of(path: PurePath) -> str:
    """`as_uri` makes a network share's machine the address's host, and SQLite refuses any host."""
    return "file://" + quote(os.fsencode("/" + path.as_posix().removeprefix("/")), safe="/:")


def read_only(path: Path) -> sqlite3.Connection:
    if not path.is_file():
        raise StoreError(f"{path}: there is no such file")
    return sqlite3.connect(f"{address_of(path.resolve())}?mode=ro", uri=True)


def version_of(connection: sqlite3.Connection, path: Path) -> int:
    """0 for an empty file. Refuses another program's database, and one from a newer release."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    ours = connection.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    if not ours and (version or connection.execute("SELECT 1 FROM sqlite_master").fetchone()):
        raise StoreError(f"{path}: this is not a Chasqui database")
    if version > len(MIGRATIONS):
        raise StoreError(
            f"{path}: the database is from a newer release (version {version}, and this one reads up to"
            f" {len(MIGRATIONS)}); upgrade Chasqui or restore an older backup"
        )
    return version


def require_newest(connection: sqlite3.Connection, path: Path) -> None:
    if version_of(connection, path) < len(MIGRATIONS):
        raise StoreError(f"{path}: this release has yet to run on it; start the bot, or restart it")


def _lock(path: Path) -> BaseFileLock:
    return FileLock(f"{path.resolve()}.lock", thread_local=False)


def is_claimed(path: Path) -> bool:
    if not Path((lock := _lock(path)).lock_file).exists():
        return False
    with explained(path):
        try:
            with lock.acquire(blocking=False):
                return False
        except Timeout:
            return True


def claim(path: Path) -> BaseFileLock:
    """Take the database for this process. The system frees it when the process ends, however it ends."""
    lock = _lock(path)
    with explained(path):
        try:
            lock.acquire(timeout=0.2)  # `is_claimed` may have it for an instant.
        except Timeout:
            raise StoreError(f"{path}: another Chasqui is running on this database; stop it first") from None
    return lock
