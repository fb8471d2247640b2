"""The folder `backups` beside the database: what its files are called, and how long they stay."""

import os
import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from glob import escape
from itertools import count
from pathlib import Path

from filelock import FileLock

from db.errors import explained
from model.clocks import DAY

DAILY_KEPT = 7
LONGEST_KEPT = 30 * DAY
_MADE_UNASKED = ("daily-*", "before-version-*", "replaced-*", "left-over-*", "damaged.db")


def folder_of(database: Path) -> Path:
    return database.parent / "backups"


def _in_folder(database: Path, *patterns: str) -> list[Path]:
    folder, stem = folder_of(database), escape(database.stem)
    return [path for pattern in patterns for path in folder.glob(f"{stem}-{pattern}")]


def unused(database: Path, label: str) -> Path:
    stem = f"{database.stem}-{label}-{datetime.now(UTC):%Y%m%d-%H%M%S}"
    paths = (folder_of(database) / f"{stem}{f'-{n}' if n else ''}.db" for n in count())
    return next(path for path in paths if not path.exists() and not Path(f"{path}-wal").exists())


def daily(database: Path, now: float) -> Path:
    return folder_of(database) / f"{database.stem}-daily-{datetime.fromtimestamp(now, UTC):%Y%m%d}.db"


def dailies(database: Path, now: float) -> list[Path]:
    """The oldest first. One that is dated in the future was made while the clock was wrong."""
    return sorted(_in_folder(database, "daily-*.db"), key=lambda path: (path <= daily(database, now), path))


def newest_first(database: Path) -> list[Path]:
    """Those that were verified when they were made."""
    backups = _in_folder(database, "daily-*.db", "manual-*.db", "before-version-*.db")
    return sorted(backups, key=lambda path: (path.stat().st_mtime, path), reverse=True)


@contextmanager
def in_use(database: Path) -> Iterator[None]:
    """By one process at a time, so that any half-written file is known to be from one that died."""
    with explained(database), FileLock(f"{database.resolve()}.backup.lock"):
        for left in _in_folder(database, "*.partial*", "incoming-*.db"):
            left.unlink()
        yield


def move_aside(database: Path, label: str, suffixes: tuple[str, ...]) -> Path:
    """Moved, not copied: it may be too damaged to read."""
    kept = unused(database, label)
    with explained(database):
        kept.parent.mkdir(exist_ok=True)
        for suffix in suffixes:
            if (part := Path(f"{database}{suffix}")).exists():
                os.utime(shutil.move(part, f"{kept}{suffix}"))
    return kept


def expire(database: Path, now: float, needed: Collection[Path]) -> None:
    """Copies hold the names of people who have since asked to be forgotten. The host's own are left alone."""
    surplus = dailies(database, now)[:-DAILY_KEPT]
    for path in _in_folder(database, *_MADE_UNASKED):
        if path not in needed and (path in surplus or path.stat().st_mtime < now - LONGEST_KEPT):
            path.unlink()
