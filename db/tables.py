"""Tables, with their editions and their present states."""

import logging
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import msgspec

from db.database import Database, Statement
from db.documents import DOC, DamagedDoc, sealed, unsealed
from db.section import Section
from db.snapshots import Codec
from engine.contract import Edition
from engine.games import game_named
from model.errors import DamagedTable
from model.table import Table

log = logging.getLogger(__name__)


@lru_cache(maxsize=32)
def _codec(game: str, edition_json: bytes) -> Codec:
    return Codec(game_named(game), edition_json)


NUMBERS_SKIPPED = 1000
"""Further than the numbers that were given out between a backup and its restore are likely to go."""


def _decoded(table: int, doc: bytes) -> Table:
    try:
        return unsealed(doc, Table)
    except DamagedDoc as error:
        raise DamagedTable(table, error) from error


def _readable(rows: Iterable[Any], level: int = logging.ERROR) -> list[Table]:
    """One damaged table must not hide the others."""
    tables = []
    for table_id, doc in rows:
        try:
            tables.append(_decoded(table_id, doc))
        except DamagedTable as error:
            log.log(level, "A game no longer loads: %s", error)
    return tables


def save(table: Table, wake_at: float | None) -> Statement:
    """Write a table over the version before its own."""
    values = (table.guild, table.mailbox, table.is_open, table.version, wake_at, sealed(table))
    if table.version == 1:
        return Statement("INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?, ?, NULL)", (table.id, *values))
    sql = (
        "UPDATE tables SET guild = ?, place = ?, is_open = ?, version = ?, wake_at = ?, doc = ?"
        " WHERE id = ? AND version = ?"
    )
    return Statement(sql, (*values, table.id, table.version - 1), must_change=True)


def members_of(table: Table) -> dict[int, bool]:
    """Everyone whom a table names, and whether they have a seat at it while it is open."""
    named = [*table.invited, *table.barred, *(seat.offered_to for seat in table.seats if seat.offered_to)]
    named += [holder.user for seat in table.seats for holder in seat.earlier if holder.user]
    return dict.fromkeys(named, False) | {seat.user: table.is_open for seat in table.seats if seat.user}


def save_members(table: Table) -> list[Statement]:
    return [
        Statement("DELETE FROM members WHERE table_id = ?", (table.id,)),
        *(
            Statement("INSERT INTO members VALUES (?, ?, ?)", (user, table.id, playing))
            for user, playing in members_of(table).items()
        ),
    ]


class Tables(Section):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self._editions: dict[int, bytes] = {}

    async def keep_edition(self, edition: Edition) -> int:
        data = msgspec.json.encode(edition)
        await self._change("INSERT OR IGNORE INTO editions (data) VALUES (?)", data)
        return await self._number("SELECT id FROM editions WHERE data = ?", data)

    async def codec(self, table: Table) -> Codec:
        if table.edition not in self._editions:
            rows = await self._db.read("SELECT data FROM editions WHERE id = ?", table.edition)
            self._editions[table.edition] = rows[0][0]
        return _codec(table.game, self._editions[table.edition])

    async def load(self, table: int) -> tuple[Table, bytes] | None:
        """A table and its packed state, which is empty in the lobby."""
        if not (rows := await self._db.read(f"SELECT {DOC}, state FROM tables WHERE id = ?", table)):
            return None
        return _decoded(table, rows[0][0]), rows[0][1] or b""

    async def damaged(self, guild: int | None, user: int | None) -> list[int]:
        """The tables that do not load: a server's open ones, a person's, or both at once."""
        of_person = "id IN (SELECT table_id FROM members WHERE user = ?2)" if user else "?2 IS NULL"
        in_server = "is_open AND guild = ?1" if guild else "?1 IS NULL"
        sql = f"SELECT id, {DOC} FROM tables WHERE {of_person} AND {in_server}"
        rows = await self._db.read(sql, guild, user)
        return sorted({id_ for id_, _ in rows} - {table.id for table in _readable(rows)})

    async def mailbox_of(self, table: int) -> int:
        return await self._number("SELECT place FROM tables WHERE id = ?", table)

    async def close_damaged(self, table: int, *, erase: bool = False) -> None:
        """Its row stays for the host to look into, unless it names someone who is to be forgotten."""
        sql = "UPDATE tables SET is_open = 0, wake_at = NULL, doc = iif(?, '', doc) WHERE id = ?"
        await self._db.write(
            [
                Statement(sql, (erase, table)),
                Statement("UPDATE members SET playing = 0 WHERE table_id = ?", (table,)),
                Statement("DELETE FROM drafts WHERE table_id = ?", (table,)),
            ]
        )

    async def skip_used_numbers(self) -> None:
        """After a restore, no number that a button in Discord may carry is given out again."""
        statements = [Statement("UPDATE counters SET last = last + ?", (NUMBERS_SKIPPED,))]
        for table in _readable(await self._db.read(f"SELECT id, {DOC} FROM tables WHERE is_open")):
            table.version += NUMBERS_SKIPPED
            sql = "UPDATE tables SET version = ?, doc = ? WHERE id = ?"
            statements.append(Statement(sql, (table.version, sealed(table), table.id)))
        await self._db.write(statements)

    async def latest_at(self, spot: int) -> list[Table]:
        """The tables of a channel or thread, the open ones first."""
        sql = (
            f"SELECT tables.id, {DOC} FROM places JOIN tables ON place = places.id"
            " WHERE coalesce(thread, channel) = ? ORDER BY is_open DESC, tables.id DESC LIMIT 25"
        )
        return _readable(await self._db.read(sql, spot))

    async def at(self, spot: int) -> list[Table]:
        """The tables that are played in a channel or thread: the open ones, else the latest."""
        tables = await self.latest_at(spot)
        return [table for table in tables if table.is_open] or tables[:1]

    async def played_by(self, user: int, *, in_passing: bool = False) -> list[Table]:
        """The open tables where a person has a seat. In passing, a damaged one is not reported yet again."""
        sql = (
            f"SELECT id, {DOC} FROM members JOIN tables ON id = table_id"
            " WHERE user = ? AND playing ORDER BY id"
        )
        return _readable(await self._db.read(sql, user), logging.DEBUG if in_passing else logging.ERROR)

    async def naming(self, user: int, guild: int | None = None, most: int = -1) -> list[Table]:
        """Every table that names a person, newest first."""
        sql = (
            f"SELECT id, {DOC} FROM members JOIN tables ON id = table_id"
            " WHERE user = ? AND guild = coalesce(?, guild) ORDER BY id DESC LIMIT ?"
        )
        return _readable(await self._db.read(sql, user, guild, most))

    async def open_in(self, guild: int) -> list[int]:
        return await self._column("SELECT id FROM tables WHERE is_open AND guild = ?", guild)

    async def open_under(self, guild: int, channel: int | None) -> list[int]:
        """The open tables of a thread, of a channel and its threads, or else of the whole server."""
        sql = (
            "SELECT tables.id FROM tables JOIN places ON places.id = place"
            " WHERE is_open AND tables.guild = ? AND coalesce(?, channel) IN (channel, thread)"
        )
        return await self._column(sql, guild, channel)

    async def in_trouble(self, guild: int) -> list[Table]:
        sql = f"""SELECT id, {DOC} FROM tables WHERE is_open AND guild = ? AND instr(doc, '"trouble":')"""
        return _readable(await self._db.read(sql, guild))

    async def with_room(self, guild: int) -> list[Table]:
        """A server's lobbies, and its games with a seat that is free or on offer, newest first."""
        sql = (
            f"SELECT id, {DOC} FROM tables WHERE is_open AND guild = ?"
            """ AND (state IS NULL OR instr(doc, '"vacant":true') OR instr(doc, '"offered_to":'))"""
            " ORDER BY id DESC"
        )
        return _readable(await self._db.read(sql, guild))

    async def set_aside(self) -> list[Table]:
        sql = f"""SELECT id, {DOC} FROM tables WHERE is_open AND instr(doc, '"trouble":"broken"')"""
        return _readable(await self._db.read(sql))

    async def all_open(self) -> list[int]:
        return await self._column("SELECT id FROM tables WHERE is_open ORDER BY id")

    async def due(self, now: float) -> list[tuple[int, int]]:
        """Each with its server."""
        return await self._db.read("SELECT id, guild FROM tables WHERE wake_at <= ? ORDER BY wake_at", now)

    async def postpone(self, table: int, until: float | None) -> None:
        await self._change("UPDATE tables SET wake_at = ? WHERE id = ?", until, table)
