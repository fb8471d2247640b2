"""Daily and manual backups. Damage to one thing stops no backup of the others."""

import logging
import os
import shutil
from collections.abc import Collection
from contextlib import closing
from pathlib import Path

from db import backup_folder, copies, damage_list
from db.errors import explained
from db.schema import read_only
from model.damage import Damaged
from model.errors import StoreError

log = logging.getLogger(__name__)

SPARE = 20 << 20
"""Bytes that a daily backup leaves free, so that it cannot make a move fail."""


def _copy(database: Path, target: Path, damage: list[Damaged]) -> Path:
    if any(each.kind == "file" for each in damage):
        return copies.copy_as_it_is(database)
    copies.copy(database, target)
    return target


def make_backup(database: Path, target: Path | None = None) -> Path:
    """What it finds damaged goes on the list of that."""
    target = target or backup_folder.unused(database, "manual")
    if target.exists():
        raise StoreError(f"{target}: it exists already; name a new file for the backup")
    with explained(database):
        read_only(database).close()
    with backup_folder.in_use(database):
        damage_list.save(database, damage := damage_list.find(database))
        return _copy(database, target, damage)


def _make_room(database: Path, oldest_first: list[Path], needed: Collection[Path]) -> None:
    with closing(read_only(database)) as connection:
        pages, free, size = (
            connection.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("page_count", "freelist_count", "page_size")
        )
    (folder := backup_folder.folder_of(database)).mkdir(exist_ok=True)
    if (lacking := (pages - free) * size + SPARE - shutil.disk_usage(folder).free) <= 0:
        return
    last_good = next(filter(copies.is_good, reversed(oldest_first)), None)
    spare = [path for path in oldest_first if path != last_good and path not in needed]
    if lacking > sum(path.stat().st_size for path in spare):
        raise StoreError(f"{folder}: the disk is too full for a backup; free some space", "full")
    for path in spare:
        if lacking > 0:
            log.warning("The disk has no room for another backup, so %s goes early", path)
            lacking -= path.stat().st_size
            path.unlink()


def is_due(database: Path, now: float) -> bool:
    return not backup_folder.daily(database, now).exists()


def daily_backup(database: Path, now: float, damage: list[Damaged]) -> None:
    """Make today's backup, and let old copies go, but not the last in which some damaged thing is sound."""
    with backup_folder.in_use(database):
        needed = {Path(each.sound_in) for each in damage_list.unsettled(damage) if each.sound_in}
        try:
            _make_room(database, backup_folder.dailies(database, now), needed)
            os.utime(_copy(database, backup_folder.daily(database, now), damage), (now, now))
        except (StoreError, OSError):
            needed |= set(filter(None, [copies.newest_good(database)]))
            raise
        finally:
            backup_folder.expire(database, now, needed)
            damage_list.save(database, damage)
