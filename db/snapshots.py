"""States and events as stored: a format byte, then JSON, compressed."""

import zlib
from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any

import msgspec

from engine.contract import AnyGame, Edition, Event, State
from model.errors import Unreadable

FORMAT = b"\x01"
PLAIN = b"\x00"
"""Never stored: the rows of a packed log, whose JSON has been decompressed already."""


@cache
def _events_decoder(game: AnyGame) -> msgspec.json.Decoder[list[Event]]:
    event: Any = game.event_type
    return msgspec.json.Decoder(list[event])


class Codec:
    """For one edition. Every state embeds it, so its JSON is the compression dictionary."""

    def __init__(self, game: AnyGame, edition_json: bytes) -> None:
        self.game, self.edition_json = game, edition_json

    @cached_property
    def edition(self) -> Edition:
        try:
            return msgspec.json.decode(self.edition_json, type=self.game.edition_type)
        except (msgspec.MsgspecError, UnicodeError) as error:
            raise Unreadable(f"edition: {error}") from error

    def pack(self, value: State | Sequence[Event]) -> bytes:
        packer = zlib.compressobj(zdict=self.edition_json)
        return FORMAT + packer.compress(msgspec.json.encode(value)) + packer.flush()

    def json_of(self, blob: bytes) -> bytes:
        if blob[:1] == PLAIN:
            return blob[1:]
        if blob[:1] != FORMAT:
            raise Unreadable(f"unknown format {blob[:1]!r}")
        unpacker = zlib.decompressobj(zdict=self.edition_json)
        text = unpacker.decompress(blob[1:])
        if not unpacker.eof:
            raise zlib.error("it is cut short")
        return text

    def is_sound(self, blob: bytes) -> bool:
        """Whether it still matches its checksum."""
        try:
            return blob[:1] == FORMAT and bool(self.json_of(blob))
        except zlib.error:
            return False

    def state(self, blob: bytes) -> State:
        try:
            state = msgspec.json.decode(self.json_of(blob), type=self.game.state_type)
        except (zlib.error, msgspec.MsgspecError) as error:
            raise Unreadable(f"state: {error}") from error
        # The shared copy keeps the look-up tables that the rules have worked out from it.
        state.board.edition = self.edition
        return state

    def events(self, blob: bytes) -> list[Event]:
        try:
            return _events_decoder(self.game).decode(self.json_of(blob))
        except (zlib.error, msgspec.MsgspecError) as error:
            raise Unreadable(f"events: {error}") from error
