"""What nights and leagues share: entrants, the tables that they were dealt to, and how both are stored."""

import logging
from typing import Any, ClassVar, Generic, Literal, TypeVar

import msgspec
from msgspec import Struct

from chasqui.db.database import Database, Statement
from chasqui.db.documents import DOC, as_doc

log = logging.getLogger(__name__)


class Entrant(Struct, omit_defaults=True):
    """Known everywhere else by their number in the list, so that they can be forgotten in one place."""

    user: int | None
    name: str
    division: int = 0
    status: Literal["in", "out", "removed"] = "in"
    """Only those who are in are dealt to a table."""


class Score(Struct, frozen=True, array_like=True):
    points: int
    won: bool = False
    share: float = 0
    """Of the best score at the table, which breaks ties."""


class Fixture(Struct, omit_defaults=True):
    table: int
    round: int = 1
    entrants: list[int] = []
    """In the order of their first turns, and then any who came late."""
    size: int = 0
    """How many were dealt."""
    scores: dict[int, Score] | None = None
    """By entrant, once the game is settled."""
    absent: list[int] = []
    """The seats that no one person played for at least half of their moves."""
    void: bool = False


class Contest(Struct, kw_only=True):
    sql_table: ClassVar[str]

    id: int = 0
    guild: int
    place: int = 0
    host: int | None
    game: str
    language: str
    starts_at: float
    threaded: bool = True
    rounds: int = 1
    round: int = 0
    round_ends: float = 0
    entrants: list[Entrant] = []
    fixtures: list[Fixture] = []
    status: Literal["sign-up", "playing", "over", "cancelled"] = "sign-up"

    def number_of(self, user: int) -> int | None:
        return next((number for number, each in enumerate(self.entrants) if each.user == user), None)

    @property
    def is_open(self) -> bool:
        return self.status in ("sign-up", "playing")

    @property
    def unsettled(self) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if fixture.scores is None]

    def forget(self, user: int) -> None:
        self.host = None if self.host == user else self.host
        for entrant in self.entrants:
            if entrant.user == user:
                entrant.user, entrant.name, entrant.status = None, "", "removed"

    def rename(self, user: int, name: str) -> None:
        for entrant in self.entrants:
            if entrant.user == user:
                entrant.name = name


C = TypeVar("C", bound=Contest)


def save(contest: Contest, wake_at: float | None) -> Statement:
    values = (contest.id, contest.guild, wake_at, as_doc(contest))
    return Statement(f"REPLACE INTO {contest.sql_table} VALUES (?, ?, ?, ?)", values)


class Contests(Generic[C]):
    def __init__(self, database: Database, kind: type[C]) -> None:
        self._db, self._table, self._decoder = database, kind.sql_table, msgspec.json.Decoder(kind)

    async def _where(self, condition: str, *values: Any) -> list[C]:
        found = []
        sql = f"SELECT id, {DOC} FROM {self._table} WHERE {condition} ORDER BY id"
        for number, doc in await self._db.read(sql, *values):
            try:
                found.append(self._decoder.decode(doc))
            except (msgspec.MsgspecError, UnicodeError) as error:
                log.error("Row %d of %s no longer loads: %s", number, self._table, error)
        return found

    async def load(self, number: int) -> C | None:
        return next(iter(await self._where("id = ?", number)), None)

    async def running(self, guild: int | None = None) -> list[C]:
        return await self._where("wake_at IS NOT NULL AND guild = coalesce(?, guild)", guild)

    async def latest(self, guild: int, most: int) -> list[C]:
        return await self._where(
            f"id IN (SELECT id FROM {self._table} WHERE guild = ? ORDER BY id DESC LIMIT ?)", guild, most
        )

    async def at_place(self, place: int) -> list[C]:
        return await self._where(
            "guild = (SELECT guild FROM places WHERE id = ?1) AND instr(doc, ?2)", place, f'"place":{place},'
        )

    async def naming(self, user: int) -> list[C]:
        """Every one that may name a person."""
        return await self._where("instr(doc, ?)", str(user))

    async def due(self, now: float) -> list[tuple[int, int]]:
        return await self._db.read(f"SELECT id, guild FROM {self._table} WHERE wake_at <= ?", now)

    def set_alarm(self, number: int, at: float | None) -> Statement:
        return Statement(f"UPDATE {self._table} SET wake_at = ? WHERE id = ?", (at, number))
