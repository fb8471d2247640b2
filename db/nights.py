"""Game nights."""

from typing import Literal

import msgspec
from msgspec import Struct

from chasqui.db.database import Database, Statement


class Guest(Struct, frozen=True):
    user: int
    name: str


class Night(Struct, kw_only=True):
    id: int = 0
    guild: int
    place: int = 0
    host: int | None
    game: str
    language: str
    starts_at: float
    status: Literal["sign-up", "playing", "cancelled"] = "sign-up"
    waiting: list[Guest] = []
    """Signed up, and not yet seated."""
    seat_at: float | None = None
    """When those who wait are next seated."""
    threaded: bool = True
    tables: list[int] = []


def save_night(night: Night) -> Statement:
    doc = msgspec.json.encode(night).decode()
    return Statement("REPLACE INTO nights VALUES (?, ?, ?, ?)", (night.id, night.guild, night.seat_at, doc))


class Nights:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def load(self, night: int) -> Night | None:
        rows = await self._db.read("SELECT doc FROM nights WHERE id = ?", night)
        return msgspec.json.decode(rows[0][0], type=Night) if rows else None

    async def due(self, now: float) -> list[tuple[int, int]]:
        return await self._db.read("SELECT id, guild FROM nights WHERE wake_at <= ?", now)

    async def since(self, moment: float) -> list[Night]:
        rows = await self._db.read(
            "SELECT doc FROM nights WHERE json_extract(doc, '$.starts_at') > ?", moment
        )
        return [msgspec.json.decode(doc, type=Night) for (doc,) in rows]

    async def coming_in(self, guild: int) -> list[Night]:
        rows = await self._db.read("SELECT doc FROM nights WHERE wake_at IS NOT NULL AND guild = ?", guild)
        return [msgspec.json.decode(doc, type=Night) for (doc,) in rows]

    async def naming(self, user: int) -> list[int]:
        """Every night that may name a person."""
        return [id_ for (id_,) in await self._db.read("SELECT id FROM nights WHERE instr(doc, ?)", str(user))]
