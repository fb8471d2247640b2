"""The log of a game that is over, as one block. Snapshots differ little, so they compress well together.

A block is a format byte, then LZMA of a MessagePack list of the log's columns.
"""

import lzma
import zlib
from collections.abc import Sequence
from typing import Any

import msgspec

from db.snapshots import PLAIN, Codec
from model.errors import Unreadable

FORMAT = b"\x02"
_FILTERS = [{"id": lzma.FILTER_LZMA2, "preset": 6, "dict_size": 1 << 20, "pb": 0}]
_EDITION = b"\x01"
"""Stands for the edition's JSON, which every state embeds. No JSON holds this byte."""

Row = Sequence[Any]


def _opened(codec: Codec, value: object) -> object:
    """A blob that no longer loads stays exactly as it is."""
    if isinstance(value, bytes):
        try:
            text = codec.json_of(value)
        except (Unreadable, zlib.error):
            return [value]
        return [value] if _EDITION in text else text.replace(codec.edition_json, _EDITION)
    return value


def _restored(codec: Codec, value: object) -> object:
    if isinstance(value, bytes):
        return PLAIN + value.replace(_EDITION, codec.edition_json)
    return value[0] if isinstance(value, list) else value


def pack(codec: Codec, rows: Sequence[Row]) -> bytes:
    columns = [[_opened(codec, value) for value in column] for column in zip(*rows, strict=True)]
    data = msgspec.msgpack.encode(columns)
    block = lzma.compress(data, filters=_FILTERS, check=lzma.CHECK_CRC32)
    assert lzma.decompress(block) == data
    return FORMAT + block


def is_sound(block: bytes) -> bool:
    """Whether it still matches its checksum."""
    try:
        return bool(lzma.decompress(block[1:])) and block[:1] == FORMAT
    except lzma.LZMAError:
        return False


def unpack(codec: Codec, block: bytes) -> list[Row]:
    if block[:1] != FORMAT:
        raise Unreadable(f"packed log: unknown format {block[:1]!r}")
    try:
        columns = msgspec.msgpack.decode(lzma.decompress(block[1:]))
    except (lzma.LZMAError, msgspec.MsgspecError) as error:
        raise Unreadable(f"packed log: {error}") from error
    return [[_restored(codec, value) for value in row] for row in zip(*columns, strict=True)]
