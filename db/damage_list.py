"""What is known to be damaged. It is a file of its own, since the database may be what is damaged."""

from collections.abc import Iterable
from pathlib import Path

import msgspec

from db import backup_folder, copies
from db.inspection import inspecting, sound_in
from model.damage import Damaged
from model.errors import StoreError


def _path(database: Path) -> Path:
    return Path(f"{database}.damage")


def load(database: Path) -> list[Damaged]:
    """The next check makes a list that is lost again."""
    try:
        return msgspec.json.decode(_path(database).read_bytes(), type=list[Damaged])
    except (FileNotFoundError, msgspec.MsgspecError, UnicodeError):
        return []


def save(database: Path, damage: Iterable[Damaged]) -> None:
    if damage := list(damage):
        _path(database).write_bytes(msgspec.json.encode(damage))
    else:
        _path(database).unlink(missing_ok=True)


def unsettled(damage: Iterable[Damaged]) -> list[Damaged]:
    return [each for each in damage if not each.accepted]


def find(database: Path) -> list[Damaged]:
    """Reads the whole database, and changes nothing."""
    try:
        copies.examine(database)
        with inspecting(database) as inspection:
            found = list(inspection.everything())
    except StoreError as error:
        if error.cause != "damaged":
            raise
        cause, good = str(error).partition("(")[2].rpartition(")")[0], copies.newest_good(database)
        found = [Damaged("file", part=cause, sound_in=str(good) if good else None)]
    known = {each.what: each for each in load(database)}
    for each in found:
        if before := known.get(each.what):
            each.told, each.accepted = before.told, before.accepted
    for backup in backup_folder.newest_first(database):
        if sought := [each for each in unsettled(found) if each.kind != "file" and not each.sound_in]:
            for each in sound_in(backup, sought):
                each.sound_in = str(backup)
    return found


def mark_told(database: Path, told: Iterable[Damaged]) -> None:
    what = {each.what for each in told}
    with backup_folder.in_use(database):
        damage = load(database)
        for each in damage:
            each.told |= each.what in what
        save(database, damage)


def accept(database: Path) -> list[Damaged]:
    """Gives what was accepted. Damage to the file itself never is: no backup of it could be restored."""
    with backup_folder.in_use(database):
        damage = find(database)
        accepted = [each for each in unsettled(damage) if each.kind != "file"]
        for each in accepted:
            each.accepted = True
        save(database, damage)
    return accepted
