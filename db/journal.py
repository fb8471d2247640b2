"""Telling whether the write-ahead log beside a database is its own.

After a crash the log stays. If the host then copies a backup over the database, SQLite would replay the log
onto that backup and ruin it. So the database holds a stamp, new at each start, on which both must agree.
"""

import logging
import secrets
import sqlite3
from contextlib import closing
from pathlib import Path

from db.backup_folder import move_aside
from db.errors import explained
from db.schema import address_of, is_backup
from model.errors import StoreError

log = logging.getLogger(__name__)

CHANGE_STAMP = (
    "INSERT INTO meta VALUES ('marks', ?1 || ' none') ON CONFLICT DO UPDATE SET value = ?1 || ' ' || value"
)
"""The earlier stamps stay valid until the new one has reached the file itself."""
DROP_OLD_STAMPS = "UPDATE meta SET value = substr(value, 1, 16) WHERE key = 'marks'"


def new_stamp() -> str:
    return secrets.token_hex(8)


def _stamps(path: Path, mode: str) -> list[str]:
    try:
        with closing(sqlite3.connect(f"{address_of(path.resolve())}?{mode}", uri=True)) as connection:
            rows = connection.execute("SELECT value FROM meta WHERE key = 'marks'").fetchall()
    except sqlite3.Error:
        return []
    return str(rows[0][0]).split() if rows else ["none"]


def has_foreign_journal(path: Path) -> bool:
    """Never while this process has the database open: see `is_backup`."""
    journal = Path(f"{path}-wal")
    if not (path.is_file() and journal.is_file() and journal.stat().st_size):
        return False
    if is_backup(path):
        return True
    with_journal, alone = _stamps(path, "mode=ro"), _stamps(path, "immutable=1")
    return bool(alone and with_journal) and alone[0] not in with_journal


def refuse_foreign_journal(database: Path) -> None:
    if has_foreign_journal(database):
        raise StoreError(
            f"{database}: it was replaced by hand, and {database}-wal is left from the one before;"
            " start the bot, which sets that aside"
        )


def set_foreign_journal_aside(database: Path) -> bool:
    """Before anything opens the database, by whoever has claimed it. Says whether there was one."""
    with explained(database):
        if not has_foreign_journal(database):
            return False
    kept = move_aside(database, "left-over", ("-wal", "-shm"))
    log.warning(
        "%s was replaced by hand. The write-ahead log of the database before it is kept as %s-wal",
        database,
        kept,
    )
    return True
