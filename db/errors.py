"""What can go wrong with storage."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from errno import ENOSPC
from pathlib import Path

from model.errors import StoreError


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn SQLite's and the system's errors about a file into StoreError."""
    try:
        yield
    except UnicodeDecodeError as error:
        # SQLite's message quotes a name from a damaged schema.
        raise StoreError(
            f"{path}: it is damaged (its schema is unreadable); restore a backup", "damaged"
        ) from error
    except (sqlite3.Error, OSError) as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code == sqlite3.SQLITE_FULL or getattr(error, "errno", None) == ENOSPC:
            raise StoreError(f"{path}: the disk is full; free some space", "full") from error
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise StoreError(
                f"{path}: another program has locked the database; close it", "locked"
            ) from error
        if code == sqlite3.SQLITE_CORRUPT:
            raise StoreError(f"{path}: it is damaged ({error}); restore a backup", "damaged") from error
        raise StoreError(f"{path}: {getattr(error, 'strerror', None) or error}") from error
