"""Reading all that is stored, to find what no longer loads. SQLite's own check does not look into values."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import msgspec

from db import packed_logs
from db.documents import DOC, DamagedDoc, unsealed
from db.errors import explained
from db.schema import read_only
from db.snapshots import Codec
from engine.games import KEYS, game_named
from model.damage import Damaged, Kind
from model.errors import StoreError, Unreadable
from model.leagues import League
from model.nights import Night
from model.people import Person, Server
from model.results import Standing
from model.table import Table

_DOCUMENTS: dict[Kind, tuple[str, str, type]] = {
    "league": ("leagues", "id", League),
    "night": ("nights", "id", Night),
    "defaults": ("servers", "guild", Server),
    "settings": ("people", "user", Person),
    "rating": ("standings", "guild || game || user", Standing),
}
"""Each kind's table, what tells its rows apart, and what they hold."""
_PERSONAL = ("settings", "rating")
_READ_ALREADY = {"tables", "moves", "packed_logs", *(table for table, _, _ in _DOCUMENTS.values())}
_REMADE = {"outbox", "drafts", "reviews"}
"""A row of these that does not load is made afresh."""


class Inspection:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._tables = {name for (name,) in self._read("SELECT name FROM sqlite_master WHERE type = 'table'")}
        self._codecs: dict[tuple[str, int], Codec] = {}

    def _read(self, sql: str, *values: object) -> Iterator[Any]:
        return self._connection.execute(sql, values)

    def everything(self) -> Iterator[Damaged]:
        if "tables" not in self._tables:
            return
        for (number,) in self._read("SELECT id FROM tables"):
            if damaged := self.game(number):
                yield damaged
        for kind in _DOCUMENTS:
            yield from (Damaged(kind, number) for number, is_sound in self._documents(kind) if not is_sound)
        for name in sorted(self._tables - _READ_ALREADY - _REMADE):
            if not self._has_sound_text(name):
                yield Damaged("rows", part=name)

    def has_sound(self, damaged: Damaged) -> bool:
        """Whether this copy has that thing, and it is sound here."""
        if damaged.kind == "game":
            there = any(self._read("SELECT 1 FROM tables WHERE id = ?", damaged.number))
            return there and not self.game(damaged.number)
        if damaged.kind == "rows":
            return damaged.part in self._tables and self._has_sound_text(damaged.part)
        return (damaged.number, True) in self._documents(damaged.kind)

    def table(self, number: int) -> Table | None:
        """None if it is not there, or does not load."""
        for (doc,) in self._read(f"SELECT {DOC} FROM tables WHERE id = ?", number):
            with suppress(DamagedDoc):
                return unsealed(doc, Table)
        return None

    def codec(self, table: Table) -> Codec:
        if (key := (table.game, table.edition)) not in self._codecs:
            rows = self._read("SELECT CAST(data AS BLOB) FROM editions WHERE id = ?", table.edition)
            self._codecs[key] = Codec(game_named(table.game), next(rows, [b""])[0])
        return self._codecs[key]

    def game(self, number: int) -> Damaged | None:
        """The worst that is wrong with it."""
        if not (table := self.table(number)) or table.game not in KEYS:
            return Damaged("game", number, "seats")
        try:
            self.codec(table).edition  # noqa: B018 (reading it is the check)
        except Unreadable:
            return Damaged("game", number, "edition")
        [(state,)] = self._read("SELECT CAST(state AS BLOB) FROM tables WHERE id = ?", number)
        lost = self.lost_rows(table)
        if table.logged >= 0 and not self.codec(table).is_sound(state or b""):
            return Damaged("game", number, "position and log" if table.logged in lost else "position")
        return Damaged("game", number, "log") if lost else None

    def lost_rows(self, table: Table) -> set[int]:
        """The numbers of the rows of its log that do not load."""
        lost, codec = set(range(table.logged + 1)), self.codec(table)
        if "packed_logs" in self._tables:
            for (block,) in self._read(
                "SELECT CAST(data AS BLOB) FROM packed_logs WHERE table_id = ?", table.id
            ):
                return set() if packed_logs.is_sound(block) else lost
        sql = (
            "SELECT number, CAST(maker || text AS BLOB), CAST(events AS BLOB), CAST(state AS BLOB)"
            " FROM moves WHERE table_id = ?"
        )
        for number, text, events, state in self._read(sql, table.id):
            with suppress(UnicodeError):
                if text.decode() and codec.is_sound(events) and codec.is_sound(state):
                    lost.discard(number)
        return lost

    def _documents(self, kind: Kind) -> Iterator[tuple[int, bool]]:
        """A person's row is known by a checksum, so that no report names them."""
        name, key, holds = _DOCUMENTS[kind]
        for number, doc in self._read(f"SELECT {key}, {DOC} FROM {name}") if name in self._tables else ():
            is_sound = False
            with suppress(DamagedDoc):
                is_sound = unsealed(doc, holds) is not None
            yield (zlib.crc32(msgspec.json.encode(number)) if kind in _PERSONAL else number), is_sound

    def _has_sound_text(self, name: str) -> bool:
        try:
            for _ in self._read(f'SELECT * FROM "{name}"'):
                pass
        except sqlite3.OperationalError as error:
            if "decode" not in str(error):
                raise
            return False
        return True


@contextmanager
def inspecting(database: Path) -> Iterator[Inspection]:
    """As it is at one moment, whatever the bot writes meanwhile."""
    with explained(database), closing(read_only(database)) as connection:
        connection.execute("BEGIN")
        yield Inspection(connection)


def sound_in(backup: Path, damage: list[Damaged]) -> list[Damaged]:
    with suppress(StoreError), inspecting(backup) as inspection:
        return [each for each in damage if inspection.has_sound(each)]
    return []
