"""States and events as stored: a format byte, then JSON, compressed."""

import zlib
from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any

import msgspec

from chasqui.db.errors import Unreadable
from engine.contract import AnyGame, Event, State

FORMAT = b"\x01"


@cache
def _events_decoder(game: AnyGame) -> msgspec.json.Decoder[list[Event]]:
    event: Any = game.event_type
    return msgspec.json.Decoder(list[event])


class Codec:
    """For one edition. Every state embeds it, so its JSON is the compression dictionary."""

    def __init__(self, game: AnyGame, edition_json: bytes) -> None:
        self.game, self.edition_json = game, edition_json

    @cached_property
    def edition(self) -> Any:
        try:
            return msgspec.json.decode(self.edition_json, type=self.game.edition_type)
        except msgspec.MsgspecError as error:
            raise Unreadable(f"edition: {error}") from error

    def pack(self, value: State | Sequence[Event]) -> bytes:
        packer = zlib.compressobj(zdict=self.edition_json)
        return FORMAT + packer.compress(msgspec.json.encode(value)) + packer.flush()

    def _unpack(self, blob: bytes) -> bytes:
        if blob[:1] != FORMAT:
            raise Unreadable(f"unknown format {blob[:1]!r}")
        return zlib.decompressobj(zdict=self.edition_json).decompress(blob[1:])

    def state(self, blob: bytes) -> Any:
        try:
            state = msgspec.json.decode(self._unpack(blob), type=self.game.state_type)
        except (zlib.error, msgspec.MsgspecError) as error:
            raise Unreadable(f"state: {error}") from error
        # The shared copy keeps the look-up tables that the rules have worked out from it.
        state.board.edition = self.edition
        return state

    def events(self, blob: bytes) -> list[Event]:
        try:
            return _events_decoder(self.game).decode(self._unpack(blob))
        except (zlib.error, msgspec.MsgspecError) as error:
            raise Unreadable(f"events: {error}") from error
