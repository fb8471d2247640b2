"""Columns named `doc`, which hold JSON."""

import logging
import zlib
from collections.abc import Iterable
from typing import TypeVar

import msgspec

log = logging.getLogger(__name__)

T = TypeVar("T")
DOC = "CAST(doc AS BLOB)"
"""Read as bytes, since one row that is no longer UTF-8 would fail a whole query."""
_CRC = b',"crc":"%08x"}'
_CRC_AT = -len(_CRC % 0)


class DamagedDoc(Exception):
    pass


def as_doc(value: object) -> str:
    return msgspec.json.encode(value).decode()


def sealed(value: msgspec.Struct) -> str:
    """With a checksum as its last field: most flipped bits leave JSON that loads, and says something else.

    SQL that changes such a doc must remove `$.crc`. One without it is believed.
    """
    fields = msgspec.json.encode(value)[:-1]
    return (fields + _CRC % zlib.crc32(fields)).decode()


def unsealed(doc: bytes, kind: type[T]) -> T:
    fields, seal = doc[:_CRC_AT], doc[_CRC_AT:]
    if seal.startswith(b',"crc":') and seal != _CRC % zlib.crc32(fields):
        raise DamagedDoc("it does not match its checksum")
    try:
        return msgspec.json.decode(doc, type=kind)
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise DamagedDoc(error) from error


def readable(rows: Iterable[tuple[bytes]], kind: type[T]) -> list[T]:
    """For small rows that can be done without: one that is damaged must stop no game."""
    found = []
    for (doc,) in rows:
        try:
            found.append(unsealed(doc, kind))
        except DamagedDoc as error:
            log.error("A %s no longer loads, and starts afresh: %s", kind.__name__.lower(), error)
    return found
