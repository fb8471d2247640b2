"""Leagues: sign-ups, tables that are dealt by themselves, divisions, and the next season."""

import asyncio
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from math import ceil
from typing import Literal

from msgspec.structs import replace

from db import outbox
from db.database import Statement
from engine.chance import Rng
from model.clocks import DAY, HOUR, MINUTE, Calendar, Pace, Routine
from model.contests import Entrant, Fixture
from model.errors import Unreadable
from model.leagues import League
from model.mailboxes import Venue
from model.posts import LeagueCall, LeagueCard, Podium
from referee.club import dealing, league_tables, points
from referee.club.contests import MENTIONS, ContestActivity
from referee.club.ratings import Ratings
from referee.referee import Referee
from referee.refusal import LEAGUE_SIZES, LEAGUES_A_SERVER, Refusal

LARGEST_DIVISION = 16
PROMOTED = 2
MOST_EXTENSIONS = 4
FURTHEST = 60 * DAY
YOUNG = 1 / 5
"""Of a round's length: for so long, whoever gets a seat can still make most of its moves."""
SIGN_UP: dict[Pace, float] = {"live": 30 * MINUTE, "daily": 3 * DAY, "relaxed": 3 * DAY}
ROUND_LENGTH: dict[Pace, float] = {"live": 3 * HOUR, "daily": 35 * DAY, "relaxed": 70 * DAY}


def next_ladder(league: League) -> list[int]:
    """Each division's last two change places with the first two of the one below."""
    ladder: list[int] = []
    for division in league.divisions:
        rows = points.standings(league, division)
        users = [user for row in rows if (user := league.entrants[row.entrant].user)]
        moving = min(PROMOTED, len(ladder), len(users) // 2)
        stay, down = ladder[: len(ladder) - moving], ladder[len(ladder) - moving :]
        ladder = [*stay, *users[:moving], *down, *users[moving:]]
    return ladder


def _require_open(league: League) -> None:
    if not league.is_open:
        raise Refusal("league-over")


def _enter(league: League, user: int, name: str, now: float) -> None:
    _require_open(league)
    number = league.number_of(user)
    if number is not None and (status := league.entrants[number].status) != "out":
        raise Refusal("you-are-seated" if status == "in" else "league-removed")
    if not league.takes_entries(now):
        raise Refusal("league-last-round")
    if number is not None:
        league.entrants[number].status = "in"
        return
    if sum(entrant.status != "removed" for entrant in league.entrants) >= LEAGUE_SIZES[-1]:
        raise Refusal("league-full", LEAGUE_SIZES[-1])
    lowest = league.divisions[-1]
    crowded = Counter(entrant.division for entrant in league.entrants)[lowest] >= 2 * LARGEST_DIVISION
    league.entrants.append(
        Entrant(user, name, lowest + 1 if crowded and league.status == "playing" else lowest)
    )


def _following(last: League) -> League:
    league = replace(last, round=0, round_ends=0, extensions=0, next_season=None, status="sign-up")
    league.season, league.ladder, league.entrants, league.fixtures = (
        last.season + 1,
        next_ladder(last),
        [],
        [],
    )
    league.starts_at = 0
    return league


class Leagues(ContestActivity[League]):
    kind = "league"

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee, referee.store.leagues)

    def card(self, league: League) -> LeagueCard:
        return LeagueCard(league.id)

    def bring_back(self, league: League, now: float) -> None:
        if league.status != "sign-up":
            league.starts_at = min(league.starts_at, now)
        elif league.extensions:
            # Else it may be this clock that is wrong, and the season would start before its day.
            league.starts_at = min(league.starts_at, now + SIGN_UP[league.pace])

    def admit(self, league: League, fixture: Fixture, user: int, name: str) -> int | None:
        number = league.number_of(user)
        return number if number in league_tables.due_in(league, fixture.round) else None

    async def latest(self, guild: int, most: int) -> list[League]:
        """Those under way, with the season before any that is yet to start. Else the last played."""
        running = await self._stored.running(guild)
        over = [each for each in await self._stored.latest(guild, 4 * most) if each.status == "over"]
        coming = {each.id for each in running if each.status == "sign-up"}
        return [*running, *(each for each in over if each.next_season in coming)] or over[-most:]

    async def _founding(self, league: League, venue: Venue) -> list[Statement]:
        league.together = league.pace != "live"
        league.starts_at = league.starts_at or self.referee.clock() + SIGN_UP[league.pace]
        return await self.founding(league, venue)

    async def _check_limit(self, guild: int) -> None:
        if len(await self._stored.running(guild)) >= LEAGUES_A_SERVER:
            raise Refusal("league-limit", LEAGUES_A_SERVER)

    async def announce(self, league: League, venue: Venue) -> None:
        async with self.referee.locks("leagues", league.guild):
            await self._check_limit(league.guild)
            await self.referee.store.write(await self._founding(league, venue))

    async def next_season(self, guild: int, number: int, user: int, name: str) -> League:
        """Whoever asks second joins the season that the first opened."""
        async with self.referee.locks("leagues", guild), self.changing(guild, number) as (last, statements):
            if last.status != "over":
                raise Refusal("not-over")
            if not last.next_season or (await self.find(guild, last.next_season)).status == "cancelled":
                await self._check_limit(guild)
                league = _following(last)
                league.host, league.entrants = user, [Entrant(user, name)]
                statements += await self._founding(league, await self.venue(last))
                last.next_season = league.id
                return league
        return await self.join(guild, last.next_season, user, name)

    async def join(self, guild: int, number: int, user: int, name: str) -> League:
        async with self.changing(guild, number) as (league, _):
            _enter(league, user, name, self.referee.clock())
        return league

    async def leave(self, guild: int, number: int, user: int) -> League:
        async with self.changing(guild, number) as (league, _):
            _require_open(league)
            if (entrant := league.number_of(user)) is None or league.entrants[entrant].status != "in":
                raise Refusal("not-in-league")
            if league.status == "sign-up":
                # Entrants keep their numbers, which a moderator's menu may carry.
                league.entrants[entrant] = Entrant(None, "", status="removed")
            else:
                league.entrants[entrant].status = "out"
        return league

    async def start_now(self, guild: int, number: int) -> None:
        async with self.changing(guild, number) as (league, _):
            if league.status != "sign-up":
                raise Refusal("started" if league.status == "playing" else "league-over")
            if len(points.standings(league)) < LEAGUE_SIZES[0]:
                raise Refusal("league-too-few", LEAGUE_SIZES[0])
            league.starts_at = self.referee.clock()

    async def remove(self, guild: int, number: int, entrant: int) -> None:
        async with self.changing(guild, number) as (league, _):
            _require_open(league)
            if entrant not in range(len(league.entrants)):
                raise Refusal("stale")
            league.entrants[entrant].status = "removed"

    async def void(self, guild: int, number: int, table: int) -> None:
        """After the season too, whose podium is then posted again if it has changed."""
        async with self.changing(guild, number) as (league, statements):
            if not (fixture := next((each for each in league.fixtures if each.table == table), None)):
                raise Refusal("stale")
            with suppress(Unreadable):
                await self.referee.activity(Ratings).void(table)
            podium = points.standings(league, 0)[:3]
            fixture.void, fixture.scores = True, {}
            if league.status == "over" and points.standings(league, 0)[:3] != podium:
                statements.append(outbox.enqueue(league.mailbox, Podium(league.id)))
        if league.next_season:
            async with self.changing(guild, league.next_season, only_edit=True) as (following, _):
                following.ladder = next_ladder(league)

    async def move(self, guild: int, number: int, venue: Venue) -> None:
        """Its message and the rounds to come. The games in hand stay where they are."""
        async with self.changing(guild, number) as (league, statements):
            _require_open(league)
            statements += await self.relocate(league, venue)

    async def end(self, guild: int, number: int) -> None:
        async with self.changing(guild, number) as (league, statements):
            _require_open(league)
            await self._close(league, statements)

    async def _close(self, league: League, statements: list[Statement]) -> None:
        await self.settle(league, all_=True)
        league.status = "over" if league.fixtures else "cancelled"
        if not league.fixtures:
            return
        statements.append(outbox.enqueue(league.mailbox, Podium(league.id)))
        if league.repeats:
            statements += await self._founding(following := _following(league), await self.venue(league))
            league.next_season = following.id
            staying = [number for number, each in enumerate(league.entrants) if each.status == "in"]
            statements += await self._call(league, "next-season", staying)

    async def _call(
        self, league: League, about: Literal["tables", "next-season"], entrants: Iterable[int]
    ) -> list[Statement]:
        """Those who are asleep or away find the mention later."""
        now, by_silence = self.referee.clock(), dict[bool, list[int]]()
        for number in entrants:
            routine = await self.referee.store.people.routine(league.entrants[number].user or 0, league.guild)
            by_silence.setdefault(routine.next_awake(now) > now, []).append(number)
        return [
            outbox.enqueue(league.mailbox, LeagueCall(league.id, about, called[at : at + MENTIONS], silent))
            for silent, called in by_silence.items()
            for at in range(0, len(called), MENTIONS)
        ]

    async def advance(self, league: League, statements: list[Statement]) -> float | None:
        now = self.referee.clock()
        if league.status == "sign-up":
            if now >= league.starts_at and len(points.standings(league)) < LEAGUE_SIZES[0]:
                league.extensions, league.starts_at = league.extensions + 1, now + SIGN_UP[league.pace]
            if league.extensions > MOST_EXTENSIONS:
                league.status = "cancelled"
                return None
            if now < league.starts_at:
                return league.starts_at
            await self._divide(league)
        if league.status != "playing":
            return None
        await self.settle(league)
        again_at = await (self._play_together if league.together else self._play_in_turn)(league, statements)
        if again_at is None:
            await self._close(league, statements)
        return again_at

    def _after(self, league: League, length: float) -> float:
        """Downtime is nobody's slowness."""
        return Calendar(Routine(), self.referee.uptime.outages).after(league.starts_at, length)

    async def _away(self, league: League) -> set[int]:
        """The entrants who would be on holiday for more than half the time that a game is given."""
        now, away = self.referee.clock(), set()
        for number, entrant in enumerate(league.entrants):
            if entrant.user and entrant.status == "in" and league.pace != "live":
                person = await self.referee.person(entrant.user)
                overlap = min(person.away_until, now + league.round_length) - max(person.away_from, now)
                if overlap > league.round_length / 2:
                    away.add(number)
        return away

    async def _play_together(self, league: League, statements: list[Statement]) -> float | None:
        """When to look again; None if the season is over."""
        referee, now, waits = self.referee, self.referee.clock(), False
        league.round_ends, dealt = self._after(league, league.length), len(league.fixtures)
        if now < league.deals_until:
            away = await self._away(league)
            ready = await asyncio.to_thread(league_tables.ready, league, away, Rng(referee.seeds()))
            # In a server that is nearly full, the later rounds wait.
            while ready and not await referee.has_room(league.guild, len(ready)):
                ready, waits = [each for each in ready if each.round < ready[-1].round], True
            groups = [(each.round, each.entrants) for each in ready]
            statements += await self.open_tables(league, groups, league.pace, calls=True)
            still_due = (league_tables.due_in(league, round_) for round_ in range(1, league.rounds + 1))
            waits = waits or any(len(due) > 1 and not away.isdisjoint(due) for due in still_due)
        league.round = max((fixture.round for fixture in league.fixtures), default=0)
        new = league.fixtures[dealt:]
        # Whoever moves first at a table is pinged there.
        untold = {each for fixture in new for each in fixture.entrants} - {each.entrants[0] for each in new}
        statements += await self._call(league, "tables", sorted(untold))
        if now >= league.round_ends or not (league.unsettled or waits):
            return None
        return min(league.round_ends, now + HOUR) if waits else league.round_ends

    async def _play_in_turn(self, league: League, statements: list[Statement]) -> float | None:
        now, last = self.referee.clock(), league.round == league.rounds
        if any(last or fixture.round == league.round for fixture in league.unsettled):
            league.round_ends = self._after(league, league.round_length)
            if now < league.round_ends:
                return league.round_ends
        if last or sum(entrant.status == "in" for entrant in league.entrants) < 2:
            return None
        missing = await self._away(league)
        if league.pace == "live":
            missing |= {
                each for fixture in league.unsettled for each in fixture.entrants if each not in fixture.left
            }
        rng = Rng(self.referee.seeds())
        groups = await asyncio.to_thread(league_tables.whole_round, league, league.round + 1, missing, rng)
        if not groups or not await self.referee.has_room(league.guild, len(groups)):
            # Too many are away or still at a live table, or the server is full. The round waits.
            league.round_ends = 0
            return now + min(HOUR, league.round_length / 10)
        league.round += 1
        league.starts_at, league.round_ends = now, now + league.round_length
        statements += await self.open_tables(league, [(league.round, each) for each in groups], league.pace)
        return league.round_ends

    async def fill_seats(self, league: League) -> None:
        """Someone for whom a round has no table gets a seat that was left in it, while its game is young."""
        if not league.together or league.status != "playing":
            return
        young = self.referee.clock() - league.round_length * YOUNG
        fixtures = {each.table: each for each in league.unsettled if each.dealt_at > young}
        tables = [
            table for table in await self.referee.store.tables.with_room(league.guild) if table.id in fixtures
        ]
        away = await self._away(league) if tables else set()
        for table in reversed(tables):
            fixture = fixtures[table.id]
            for number in league_tables.left_over(league, fixture.round, away):
                entrant = league.entrants[number]
                if entrant.user and (taken := await self.take_free_seat(table, entrant.user, entrant.name)):
                    self.follow_seats(league, fixture, taken)

    async def _divide(self, league: League) -> None:
        """Last season's people in their order, and newcomers below them by rating."""
        entrants = {each.user: each for each in league.entrants if each.user and each.status != "removed"}
        rated = await self.referee.store.results.standings_of(league.guild, league.game, entrants)
        rungs = {user: rung for rung, user in enumerate(league.ladder)}
        rated.sort(key=lambda each: (rungs.get(each.user, len(rungs)), -each.mu))
        size = ceil(len(rated) / ceil(len(rated) / LARGEST_DIVISION))
        for division, group in enumerate(dealing.in_order(rated, size)):
            for each in group:
                entrants[each.user].division = division
        league.status = "playing"
