"""Backups, which are safe to make while the bot runs."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from glob import escape
from itertools import count
from pathlib import Path

from chasqui.db.errors import StoreError, explained
from chasqui.db.schema import claim, read_only, version_of

DAILY_KEPT = 7


def _folder(database: Path) -> Path:
    return database.parent / "backups"


def _unused(database: Path, label: str) -> Path:
    stem = f"{database.stem}-{label}-{datetime.now(UTC):%Y%m%d-%H%M%S}"
    paths = (_folder(database) / f"{stem}{f'-{n}' if n else ''}.db" for n in count())
    return next(path for path in paths if not path.exists())


def _copy(source: Path, target: Path) -> None:
    """The target appears whole or not at all."""
    partial = target.with_name(f"{target.name}.partial")
    with explained(source), closing(read_only(source)) as original:
        version_of(original, source)
        with explained(target):
            target.parent.mkdir(parents=True, exist_ok=True)
            try:
                partial.unlink(missing_ok=True)
                with closing(sqlite3.connect(partial)) as copy:
                    original.backup(copy)
                    copy.execute("PRAGMA journal_mode = DELETE")
                partial.replace(target)
            finally:
                partial.unlink(missing_ok=True)


def make_backup(database: Path, target: Path | None = None, label: str = "manual") -> Path:
    target = target or _unused(database, label)
    if target.exists():
        raise StoreError(f"{target}: it exists already; name a new file for the backup")
    _copy(database, target)
    return target


def daily_backup(database: Path, now: float) -> None:
    """Make today's backup if there is none, and keep the newest seven."""
    today = _folder(database) / f"{database.stem}-daily-{datetime.fromtimestamp(now, UTC):%Y%m%d}.db"
    if today.exists():
        return
    _copy(database, today)
    with explained(today):
        for old in sorted(today.parent.glob(f"{escape(database.stem)}-daily-*.db"))[:-DAILY_KEPT]:
            old.unlink()


def examine(database: Path) -> str:
    """Check a database without changing it, and describe it."""
    with explained(database), closing(read_only(database)) as connection:
        if not (version := version_of(connection, database)):
            return "empty"
        if (verdict := connection.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
            raise StoreError(f"{database}: it is damaged ({verdict.splitlines()[-1]}); restore a backup")
        games, open_games = connection.execute("SELECT count(*), total(is_open) FROM tables").fetchone()
    return f"version {version}, games: {games}, of them open: {open_games:.0f}"


def restore_backup(backup: Path, database: Path) -> Path | None:
    """Put a backup in the database's place, and say where the database that was there is kept."""
    if examine(backup) == "empty":
        raise StoreError(f"{backup}: the file is empty")
    if backup.resolve() == database.resolve():
        raise StoreError(f"{backup}: that is the database itself, not a backup")
    lock = claim(database)
    try:
        incoming = _unused(database, "incoming")
        _copy(backup, incoming)
        kept = _unused(database, "replaced") if database.exists() else None
        with explained(database):
            # Moved, not copied: the database being replaced may be too damaged to read.
            for suffix in ("", "-wal", "-shm"):
                if (part := Path(f"{database}{suffix}")).exists():
                    part.replace(f"{kept}{suffix}") if kept else part.unlink()
            incoming.replace(database)
        return kept
    finally:
        lock.release()
