"""Columns named `doc`, which hold JSON."""

import logging
from collections.abc import Iterable
from typing import TypeVar

import msgspec

log = logging.getLogger(__name__)

T = TypeVar("T")
DOC = "CAST(doc AS BLOB)"
"""Read as bytes, since one row that is no longer UTF-8 would fail a whole query."""


def as_doc(value: object) -> str:
    return msgspec.json.encode(value).decode()


def readable(rows: Iterable[tuple[bytes]], kind: type[T]) -> list[T]:
    """For small rows that can be done without: one that is damaged must stop no game."""
    found = []
    for (doc,) in rows:
        try:
            found.append(msgspec.json.decode(doc, type=kind))
        except (msgspec.MsgspecError, UnicodeError) as error:
            log.error("A %s no longer loads, and starts afresh: %s", kind.__name__.lower(), error)
    return found
