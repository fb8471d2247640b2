"""The store: everything that is kept, behind one object."""

from pathlib import Path

from chasqui.db.ballots import Ballots
from chasqui.db.contests import Contests
from chasqui.db.database import Database, Statement
from chasqui.db.departures import Departures
from chasqui.db.digests import Subscriptions
from chasqui.db.drafts import Drafts
from chasqui.db.leagues import League
from chasqui.db.lobby_calls import LobbyWishes
from chasqui.db.logs import Logs
from chasqui.db.nights import Night
from chasqui.db.outbox import Outbox
from chasqui.db.people import People
from chasqui.db.results import Results
from chasqui.db.reviews import Reviews
from chasqui.db.tables import Tables
from engine.clocks import Span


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
