"""Tables, their states and their logs."""

import logging
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Literal, NamedTuple

import msgspec

from chasqui.db.database import Database, Statement
from chasqui.db.errors import Unreadable
from chasqui.db.snapshots import Codec
from engine.contract import Edition
from engine.games import game_named
from engine.table import Table

log = logging.getLogger(__name__)

Maker = Literal["set-up", "person", "plan", "order", "clock", "computer", "undo"]


class LogRow(NamedTuple):
    number: int
    seat: int | None
    maker: Maker
    text: str
    """The move, which may be secret; for an undo, how many moves it took back."""
    events: bytes
    revealed: bool
    at: float
    undone: bool
    state: bytes

    @property
    def stands(self) -> bool:
        """Whether this is a move that is still part of the game."""
        return not self.undone and self.maker not in ("set-up", "undo")


_TABLE = msgspec.json.Decoder(Table)


@lru_cache(maxsize=32)
def _codec(game: str, edition_json: bytes) -> Codec:
    return Codec(game_named(game), edition_json)


def _readable(rows: Iterable[Any]) -> list[Table]:
    """One damaged table must not hide the others."""
    tables = []
    for table_id, doc in rows:
        try:
            tables.append(_TABLE.decode(doc))
        except msgspec.MsgspecError as error:
            log.error("Game %d no longer loads: %s", table_id, error)
    return tables


def save(table: Table, wake_at: float | None, rows: Iterable[LogRow] = ()) -> list[Statement]:
    """Write a table over the version before its own, with its new log rows."""
    values = (
        table.guild,
        table.place,
        table.is_open,
        table.version,
        wake_at,
        msgspec.json.encode(table).decode(),
    )
    if table.version == 1:
        statements = [Statement("INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?, ?, NULL)", (table.id, *values))]
    else:
        sql = (
            "UPDATE tables SET guild = ?, place = ?, is_open = ?, version = ?, wake_at = ?, doc = ?"
            " WHERE id = ? AND version = ?"
        )
        statements = [Statement(sql, (*values, table.id, table.version - 1), must_change=True)]
    for row in rows:
        statements += [
            Statement("INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", (table.id, *row)),
            Statement("UPDATE tables SET state = ? WHERE id = ?", (row.state, table.id)),
        ]
    return statements


def members_of(table: Table) -> dict[int, bool]:
    """Everyone whom a table names, and whether they have a seat at it while it is open."""
    named = [*table.invited, *(seat.offered_to for seat in table.seats if seat.offered_to)]
    return dict.fromkeys(named, False) | {seat.user: table.is_open for seat in table.seats if seat.user}


def save_members(table: Table) -> list[Statement]:
    return [
        Statement("DELETE FROM members WHERE table_id = ?", (table.id,)),
        *(
            Statement("INSERT INTO members VALUES (?, ?, ?)", (user, table.id, playing))
            for user, playing in members_of(table).items()
        ),
    ]


def mark_undone(table: int, first: int) -> Statement:
    return Statement("UPDATE moves SET undone = 1 WHERE table_id = ? AND number >= ?", (table, first))


class Tables:
    def __init__(self, database: Database) -> None:
        self._db = database
        self._editions: dict[int, bytes] = {}

    async def commit(self, statements: Iterable[Statement]) -> None:
        await self._db.write(statements)

    async def keep_edition(self, edition: Edition) -> int:
        data = msgspec.json.encode(edition)
        await self._db.write([Statement("INSERT OR IGNORE INTO editions (data) VALUES (?)", (data,))])
        return int((await self._db.read("SELECT id FROM editions WHERE data = ?", data))[0][0])

    async def codec(self, table: Table) -> Codec:
        if table.edition not in self._editions:
            rows = await self._db.read("SELECT data FROM editions WHERE id = ?", table.edition)
            self._editions[table.edition] = rows[0][0]
        return _codec(table.game, self._editions[table.edition])

    async def load(self, table: int) -> tuple[Table, bytes] | None:
        """A table and its packed state, which is empty in the lobby."""
        if not (rows := await self._db.read("SELECT doc, state FROM tables WHERE id = ?", table)):
            return None
        try:
            return _TABLE.decode(rows[0][0]), rows[0][1] or b""
        except msgspec.MsgspecError as error:
            raise Unreadable(f"table {table}: {error}") from error

    async def log(self, table: int, first: int = 0, last: int = 1 << 31) -> list[LogRow]:
        sql = "SELECT * FROM moves WHERE table_id = ? AND number BETWEEN ? AND ? ORDER BY number"
        return [LogRow(*row[1:]) for row in await self._db.read(sql, table, first, last)]

    async def last_move_of(self, table: int, seat: int) -> int:
        """The number of the last row that the seat's person made themselves, or -1."""
        sql = "SELECT max(number) FROM moves WHERE table_id = ? AND seat = ? AND maker = 'person'"
        number: int | None = (await self._db.read(sql, table, seat))[0][0]
        return -1 if number is None else number

    async def at(self, spot: int) -> list[Table]:
        """The tables that are played in a channel or thread: the open ones, else the latest."""
        sql = (
            "SELECT tables.id, doc FROM places JOIN tables ON place = places.id"
            " WHERE coalesce(thread, channel) = ? ORDER BY is_open DESC, tables.id DESC LIMIT 25"
        )
        tables = _readable(await self._db.read(sql, spot))
        return [table for table in tables if table.is_open] or tables[:1]

    async def played_by(self, user: int) -> list[Table]:
        """The open tables where a person has a seat."""
        sql = (
            "SELECT id, doc FROM members JOIN tables ON id = table_id WHERE user = ? AND playing ORDER BY id"
        )
        return _readable(await self._db.read(sql, user))

    async def naming(self, user: int, guild: int | None = None, most: int = -1) -> list[Table]:
        """Every table that names a person, newest first."""
        sql = (
            "SELECT id, doc FROM members JOIN tables ON id = table_id"
            " WHERE user = ? AND guild = coalesce(?, guild) ORDER BY id DESC LIMIT ?"
        )
        return _readable(await self._db.read(sql, user, guild, most))

    async def open_in(self, guild: int) -> list[int]:
        return [
            id_ for (id_,) in await self._db.read("SELECT id FROM tables WHERE is_open AND guild = ?", guild)
        ]

    async def open_under(self, guild: int, channel: int | None) -> list[int]:
        """The open tables of a thread, of a channel and its threads, or else of the whole server."""
        sql = (
            "SELECT tables.id FROM tables JOIN places ON places.id = place"
            " WHERE is_open AND tables.guild = ? AND coalesce(?, channel) IN (channel, thread)"
        )
        return [id_ for (id_,) in await self._db.read(sql, guild, channel)]

    async def in_trouble(self, guild: int) -> list[Table]:
        sql = """SELECT id, doc FROM tables WHERE is_open AND guild = ? AND instr(doc, '"trouble":')"""
        return _readable(await self._db.read(sql, guild))

    async def set_aside(self) -> list[Table]:
        sql = """SELECT id, doc FROM tables WHERE is_open AND instr(doc, '"trouble":"broken"')"""
        return _readable(await self._db.read(sql))

    async def all_open(self) -> list[int]:
        return [id_ for (id_,) in await self._db.read("SELECT id FROM tables WHERE is_open ORDER BY id")]

    async def due(self, now: float, most: int) -> list[int]:
        sql = "SELECT id FROM tables WHERE wake_at <= ? ORDER BY wake_at LIMIT ?"
        return [id_ for (id_,) in await self._db.read(sql, now, most)]

    async def postpone(self, table: int, until: float | None) -> None:
        await self._db.write([Statement("UPDATE tables SET wake_at = ? WHERE id = ?", (until, table))])
