"""Who has asked to be forgotten, so that no restore brings them back.

The list lies among the backups, and holds no id: a line is a time and a one-way fingerprint of one. The
database notes the time of the last line that it has obeyed, so an older copy of it shows what it has missed.
"""

import os
import re
import sqlite3
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from db.backup_folder import folder_of
from db.errors import explained

OBEYED = "forgotten until"
_LINE = re.compile(rb"(\d+) ([0-9a-f]{32})")


def list_of(database: Path) -> Path:
    return folder_of(database) / f"{database.stem}-forgotten.txt"


def fingerprint(user: int) -> str:
    return sha256(b"forgotten %d" % user).hexdigest()[:32]


def read(path: Path) -> list[tuple[int, str]]:
    with explained(path):
        return (
            [(int(at), who.decode()) for at, who in _LINE.findall(path.read_bytes())] if path.exists() else []
        )


def add(database: Path, lines: Iterable[tuple[int, str]]) -> None:
    with explained(path := list_of(database)):
        path.parent.mkdir(exist_ok=True)
        with path.open("a", encoding="ascii") as file:
            # A line begins with its break, so that one which a crash cut short spoils no other.
            file.writelines(f"\n{at} {who}" for at, who in lines)
            file.flush()
            os.fsync(file.fileno())


def take_over(database: Path, backup: Path) -> None:
    """The list beside a backup from another folder or machine."""
    stem = re.sub(r"-(daily|manual|before-version|replaced|damaged)\b.*", "", backup.stem)
    if new := set(read(backup.with_name(f"{stem}-forgotten.txt"))) - set(read(list_of(database))):
        add(database, sorted(new))


def since(database: Path, obeyed: int) -> dict[str, int]:
    return {who: at for at, who in sorted(read(list_of(database))) if at > obeyed}


def obeyed_by(connection: sqlite3.Connection) -> int:
    return int(next(connection.execute("SELECT value FROM meta WHERE key = ?", (OBEYED,)), [0])[0])
