"""Reviews as stored: compressed JSON. One that no longer loads is simply worked out again."""

import zlib
from contextlib import suppress

import msgspec

from db.section import Section
from engine.reviews import Review


class Reviews(Section):
    async def load(self, table: int) -> Review | None:
        for data in await self._column("SELECT data FROM reviews WHERE table_id = ?", table):
            with suppress(zlib.error, msgspec.MsgspecError):
                return msgspec.json.decode(zlib.decompress(data), type=Review)
        return None

    async def save(self, table: int, review: Review) -> None:
        data = zlib.compress(msgspec.json.encode(review), 9)
        await self._change("REPLACE INTO reviews VALUES (?, ?)", table, data)
