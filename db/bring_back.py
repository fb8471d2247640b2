"""Taking one game, league or night from a backup into the database, and leaving all else as it is."""

import re
import sqlite3
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal

from db import contests, forgotten, logs, outbox, tables
from db.database import Statement
from db.documents import DOC, DamagedDoc, unsealed
from db.inspection import Inspection
from model.leagues import League
from model.nights import Night
from model.posts import LeagueCard, NightCard
from model.table import Table

BROUGHT_BACK = "brought back "
"""Before a game's number, the key under which the next start finds what its backup had obeyed."""
_LOG = ("moves", "packed_logs", "to_pack")
_OF_THE_MOMENT = ("drafts", "ballots", "reviews")


class CannotBringBack(Exception):
    pass


def _run(connection: sqlite3.Connection, statements: Iterable[Statement]) -> None:
    for sql, values, _ in statements:
        connection.execute(sql, values)


def _take_log(old: sqlite3.Connection, new: sqlite3.Connection, number: int) -> None:
    for name in _LOG:
        new.execute(f"DELETE FROM {name} WHERE table_id = ?", (number,))
        for row in old.execute(f"SELECT * FROM {name} WHERE table_id = ?", (number,)):
            new.execute(f"INSERT INTO {name} VALUES ({', '.join('?' * len(row))})", row)


def _mend_log(old: sqlite3.Connection, new: sqlite3.Connection, then: Table, now: Table) -> bool:
    """If only rows that the backup has are damaged, no move need be lost."""
    lost = Inspection(new).lost_rows(now)
    if max(lost) > then.logged or (then.is_open and not now.is_open and len(lost) > now.logged):
        return False
    if not then.is_open:
        _take_log(old, new, now.id)
        return True
    undone = dict(new.execute("SELECT number, undone FROM moves WHERE table_id = ?", (now.id,)))
    for row in old.execute("SELECT * FROM moves WHERE table_id = ?", (now.id,)):
        if (number := row[1]) in lost:
            new.execute(f"REPLACE INTO moves VALUES ({', '.join('?' * len(row))})", row)
            if undone.get(number):
                new.execute("UPDATE moves SET undone = 1 WHERE table_id = ? AND number = ?", row[:2])
    return True


def _check_server(new: sqlite3.Connection, name: str, number: int, guild: int) -> None:
    """One whose server's data has been deleted must stay deleted."""
    if not new.execute(f"SELECT 1 FROM {name} WHERE id = ? AND guild = ?", (number, guild)).fetchone():
        raise CannotBringBack(
            "the database has nothing of that number in that server, so nothing is replaced"
        )


def game(old: sqlite3.Connection, new: sqlite3.Connection, number: int) -> str:
    backup, present = Inspection(old), Inspection(new)
    if not (table := backup.table(number)) or backup.game(number):
        raise CannotBringBack(f"it has no sound game {number}; try an older backup")
    _check_server(new, "tables", number, table.guild)
    damaged, now = present.game(number), present.table(number)
    if now and damaged and damaged.part == "log" and _mend_log(old, new, table, now):
        return f"The log of game {number} is mended, and no move is lost."
    if table.is_open and new.execute("SELECT 1 FROM results WHERE table_id = ?", (number,)).fetchone():
        raise CannotBringBack(f"game {number} is unfinished there, and has since ended and been counted")
    version, mailbox = new.execute("SELECT version, place FROM tables WHERE id = ?", (number,)).fetchone()
    edition = backup.codec(table).edition_json
    new.execute("INSERT OR IGNORE INTO editions (data) VALUES (?)", (edition,))
    [table.edition] = new.execute("SELECT id FROM editions WHERE data = ?", (edition,)).fetchone()
    # It stays where it is played now. No button that is in Discord may carry its new version.
    table.mailbox, table.version = mailbox, version + 1
    _run(new, [tables.save(table, 0 if table.is_open else None), *tables.save_members(table)])
    [state] = old.execute("SELECT state FROM tables WHERE id = ?", (number,)).fetchone()
    _run(new, [logs.set_position(table, state), outbox.discard(mailbox)])
    _take_log(old, new, number)
    for name in _OF_THE_MOMENT:
        new.execute(f"DELETE FROM {name} WHERE table_id = ?", (number,))
    new.execute("DELETE FROM meta WHERE key = ?", (f"damage told {number}",))
    new.execute("REPLACE INTO meta VALUES (?, ?)", (f"{BROUGHT_BACK}{number}", forgotten.obeyed_by(old)))
    return f"Game {number} is as it was in that backup."


def contest(
    old: sqlite3.Connection,
    new: sqlite3.Connection,
    kind: Literal["league", "night"],
    number: int,
    database: Path,
) -> str:
    holds: Any = League if kind == "league" else Night
    row = old.execute(f"SELECT {DOC}, wake_at FROM {holds.sql_table} WHERE id = ?", (number,)).fetchone()
    doc, wake_at = row or (b"", None)
    try:
        found: League | Night = unsealed(doc, holds)
    except DamagedDoc:
        raise CannotBringBack(f"it has no sound {kind} {number}; try an older backup") from None
    _check_server(new, holds.sql_table, number, found.guild)
    missed = forgotten.since(database, forgotten.obeyed_by(old))
    for user in map(int, re.findall(rb"\d+", doc)):
        if forgotten.fingerprint(user) in missed:
            found.forget(user)
    _run(new, [contests.save(found, None if wake_at is None else 0)])
    if found.is_open:
        _run(
            new,
            [outbox.enqueue(found.mailbox, LeagueCard(number) if kind == "league" else NightCard(number))],
        )
    sql = "SELECT id FROM tables WHERE guild = ? AND instr(doc, ?)"
    dealt = {
        table
        for (table,) in new.execute(sql, (found.guild, f'"organiser":{{"kind":"{kind}","id":{number}}}'))
    }
    said = f"{kind.title()} {number} is as it was in that backup."
    if later := sorted(dealt - {fixture.table for fixture in found.fixtures}):
        said += f" These games were dealt since, and no longer count in it: {', '.join(map(str, later))}."
    return said
