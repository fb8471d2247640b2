"""Backups, which are safe to make while the bot runs. A file is called a backup only once it is verified."""

import logging
import os
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import UTC, datetime
from glob import escape
from itertools import count
from pathlib import Path

from filelock import FileLock

from db.errors import explained
from db.journal import has_foreign_journal
from db.packed_logs import is_sound
from db.schema import claim, read_only, version_of
from model.errors import StoreError

log = logging.getLogger(__name__)

DAILY_KEPT = 7
SPARE = 20 << 20
"""Bytes that a daily backup leaves free, so that it cannot make a move fail."""


def _folder(database: Path) -> Path:
    return database.parent / "backups"


def _in_folder(database: Path, pattern: str) -> list[Path]:
    return sorted(_folder(database).glob(f"{escape(database.stem)}-{pattern}"))


def _unused(database: Path, label: str) -> Path:
    stem = f"{database.stem}-{label}-{datetime.now(UTC):%Y%m%d-%H%M%S}"
    paths = (_folder(database) / f"{stem}{f'-{n}' if n else ''}.db" for n in count())
    return next(path for path in paths if not path.exists() and not Path(f"{path}-wal").exists())


def progress(task: str) -> Callable[[], None]:
    """For SQLite to call as it works: it logs a line every five seconds."""
    started = said = time.monotonic()

    def report() -> None:
        nonlocal said
        if time.monotonic() > said + 5:
            said = time.monotonic()
            log.info("%s: %.0f s so far", task, said - started)

    return report


def refuse_foreign_journal(database: Path) -> None:
    if has_foreign_journal(database):
        raise StoreError(
            f"{database}: it was replaced by hand, and {database}-wal is left from the one before;"
            " start the bot, which sets that aside"
        )


def examine(database: Path) -> str:
    """Check a database without changing it, and describe it."""
    with explained(database), closing(read_only(database)) as connection:
        if not (version := version_of(connection, database)):
            return "empty"
        connection.set_progress_handler(progress(f"Checking {database}"), 100_000)
        if (verdict := connection.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
            cause = verdict.splitlines()[-1]
            raise StoreError(f"{database}: it is damaged ({cause}); restore a backup", "damaged")
        games, open_games = connection.execute("SELECT count(*), total(is_open) FROM tables").fetchone()
    return f"version {version}, games: {games}, of them open: {open_games:.0f}"


def _is_good(backup: Path) -> bool:
    with suppress(StoreError):
        return examine(backup) != "empty"
    return False


def _rotten_logs(database: Path) -> set[int]:
    """SQLite's own check does not look inside a value, and a packed log fills pages of its own."""
    with explained(database), closing(read_only(database)) as connection:
        if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'packed_logs'").fetchone():
            return set()
        rows = connection.execute("SELECT table_id, CAST(data AS BLOB) FROM packed_logs")
        return {table for table, block in rows if not is_sound(block)}


def _daily(database: Path, now: float) -> Path:
    return _folder(database) / f"{database.stem}-daily-{datetime.fromtimestamp(now, UTC):%Y%m%d}.db"


def _dailies(database: Path, now: float) -> list[Path]:
    """The oldest first. One that is dated in the future was made while the clock was wrong."""
    return sorted(_in_folder(database, "daily-*.db"), key=lambda path: (path <= _daily(database, now), path))


def refuse_new_rot(database: Path, now: float) -> None:
    """Rot that the last good backup has too must not stop the backups: no restore would mend it."""
    oldest_first = _dailies(database, now)
    rotten = _rotten_logs(database) if oldest_first else set()
    good = next(filter(_is_good, reversed(oldest_first)), None) if rotten else None
    if good and (new := rotten - _rotten_logs(good)):
        raise StoreError(f"{database}: it is damaged (the log of game {min(new)}); restore {good}", "damaged")


def newest_good(database: Path) -> Path | None:
    kinds = ("daily-*.db", "manual-*.db", "before-version-*.db")
    backups = [path for kind in kinds for path in _in_folder(database, kind)]
    return next(filter(_is_good, sorted(backups, key=lambda path: -path.stat().st_mtime)), None)


@contextmanager
def _copying(database: Path) -> Iterator[None]:
    """One copy at a time, so that any half-written file is known to be from a process that died."""
    with explained(database), FileLock(f"{database.resolve()}.backup.lock"):
        for left in (*_in_folder(database, "*.partial*"), *_in_folder(database, "incoming-*.db")):
            left.unlink()
        yield


def _copy(source: Path, target: Path, *, damaged: bool = False) -> None:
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
                with closing(sqlite3.connect(partial)) as copy:
                    original.backup(copy)
                    copy.execute("PRAGMA journal_mode = DELETE")
            with partial.open("r+b") as written:
                os.fsync(written.fileno())
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)


def _back_up(
    database: Path, target: Path, now: float | None, make_room: Callable[[], None] = lambda: None
) -> None:
    """A damaged database still holds the newest moves, so one copy of it is kept, under its own name.

    Without `now`, logs are not checked: one unreadable history must not keep an upgraded bot from starting.
    """
    try:
        examine(database)
        if now is not None:
            refuse_new_rot(database, now)
    except StoreError as error:
        if error.cause != "damaged":
            raise
        make_room()
        _copy(database, copy := _folder(database) / f"{database.stem}-damaged.db", damaged=True)
        raise StoreError(
            f"{error}. The good backups are kept, and a copy as it is: {copy}", "damaged"
        ) from error
    make_room()
    _copy(database, target)


def make_backup(database: Path, target: Path | None = None) -> Path:
    target = target or _unused(database, "manual")
    if target.exists():
        raise StoreError(f"{target}: it exists already; name a new file for the backup")
    with explained(database):
        read_only(database).close()
    with _copying(database):
        _back_up(database, target, time.time())
    return target


def backup_before_upgrade(database: Path, version: int) -> Path:
    with _copying(database):
        _back_up(database, target := _unused(database, f"before-version-{version}"), None)
    return target


def _make_room(database: Path, oldest_first: list[Path]) -> None:
    with closing(read_only(database)) as connection:
        pages, free, size = (
            connection.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("page_count", "freelist_count", "page_size")
        )
    needed = (pages - free) * size + SPARE
    _folder(database).mkdir(exist_ok=True)
    if (lacking := needed - shutil.disk_usage(_folder(database)).free) <= 0:
        return
    last_good = next(filter(_is_good, reversed(oldest_first)), None)
    spare = [path for path in oldest_first if path != last_good]
    if lacking > sum(path.stat().st_size for path in spare):
        raise StoreError(f"{_folder(database)}: the disk is too full for a backup; free some space", "full")
    for path in spare:
        if lacking > 0:
            log.warning("The disk has no room for another backup, so %s goes early", path)
            lacking -= path.stat().st_size
            path.unlink()


def daily_backup(database: Path, now: float) -> None:
    """Make today's backup if there is none, and keep the newest seven."""
    with _copying(database):
        if not (today := _daily(database, now)).exists():
            _back_up(database, today, now, lambda: _make_room(database, _dailies(database, now)))
            for old in _dailies(database, now)[:-DAILY_KEPT]:
                old.unlink()


def _move_aside(database: Path, label: str, suffixes: tuple[str, ...]) -> Path:
    """Moved, not copied: it may be too damaged to read."""
    kept = _unused(database, label)
    with explained(database):
        kept.parent.mkdir(exist_ok=True)
        for suffix in suffixes:
            if (part := Path(f"{database}{suffix}")).exists():
                shutil.move(part, f"{kept}{suffix}")
    return kept


def set_foreign_journal_aside(database: Path) -> bool:
    """Before anything opens the database, by whoever has claimed it. Says whether there was one."""
    with explained(database):
        if not has_foreign_journal(database):
            return False
    kept = _move_aside(database, "left-over", ("-wal", "-shm"))
    log.warning(
        "%s was replaced by hand. The write-ahead log of the database before it is kept as %s-wal",
        database,
        kept,
    )
    return True


def _carry_counters(replaced: Path, restored: Path) -> None:
    """No new game may get the number of one that the restore loses, whose buttons are still in Discord."""
    with suppress(StoreError, sqlite3.Error), closing(read_only(replaced)) as old:
        counters = old.execute("SELECT last, name FROM counters").fetchall()
        with closing(sqlite3.connect(restored)) as new, new:
            new.executemany("UPDATE counters SET last = max(last, ?) WHERE name = ?", counters)


def restore_backup(backup: Path, database: Path) -> Path | None:
    """Put a backup in the database's place, and say where the database that was there is kept."""
    refuse_foreign_journal(backup)
    if examine(backup) == "empty":
        raise StoreError(f"{backup}: the file is empty")
    if backup.resolve() == database.resolve():
        raise StoreError(f"{backup}: that is the database itself, not a backup")
    with ExitStack() as held:
        held.callback(claim(database).release)
        held.enter_context(_copying(database))
        _copy(backup, incoming := _unused(database, "incoming"))
        _carry_counters(database, incoming)
        existed = database.exists()
        kept = _move_aside(database, "replaced", ("", "-wal", "-shm"))
        shutil.move(incoming, database)
    return kept if existed else None
