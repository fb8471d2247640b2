"""The store: everything that is kept, behind one object."""

from pathlib import Path

from db.ballots import Ballots
from db.contests import Contests
from db.database import Database, Statement
from db.departures import Departures
from db.digests import Subscriptions
from db.drafts import Drafts
from db.lobby_calls import LobbyWishes
from db.logs import Logs
from db.outbox import Outbox
from db.people import People
from db.results import Results
from db.reviews import Reviews
from db.tables import Tables
from model.clocks import Span
from model.leagues import League
from model.nights import Night


class Store(Database):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.tables = Tables(self)
        self.logs = Logs(self, self.tables)
        self.outbox = Outbox(self)
        self.drafts = Drafts(self)
        self.people = People(self)
        self.reviews = Reviews(self)
        self.results = Results(self)
        self.nights = Contests(self, Night)
        self.leagues = Contests(self, League)
        self.ballots = Ballots(self)
        self.digests = Subscriptions(self)
        self.lobby_wishes = LobbyWishes(self)
        self.departures = Departures(self)

    async def recall(self, key: str) -> str | None:
        rows = await self.read("SELECT value FROM meta WHERE key = ?", key)
        return str(rows[0][0]) if rows else None

    async def remember(self, key: str, value: str) -> None:
        await self.write([Statement("REPLACE INTO meta VALUES (?, ?)", (key, value))])

    async def recall_all(self, prefix: str) -> dict[str, str]:
        """By what follows the prefix."""
        rows = await self.read("SELECT key, value FROM meta WHERE instr(key, ?) = 1", prefix)
        return {key.removeprefix(prefix): value for key, value in rows}

    async def unremember(self, key: str) -> None:
        await self.write([Statement("DELETE FROM meta WHERE key = ?", (key,))])

    async def outages(self, since: float) -> list[Span]:
        return await self.read("SELECT since, until FROM outages WHERE until > ? ORDER BY since", since)

    async def cut_outages(self, now: float) -> None:
        """What lies in the future was recorded by a clock that was wrong."""
        await self.write(
            [
                Statement("DELETE FROM outages WHERE since >= ?", (now,)),
                Statement("UPDATE outages SET until = ?1 WHERE until > ?1", (now,)),
            ]
        )

    async def add_outage(self, outage: Span) -> None:
        await self.write([Statement("INSERT INTO outages VALUES (?, ?)", outage)])
