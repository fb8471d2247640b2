"""Leagues: sign-ups, rounds that start by themselves, divisions, and the next season."""

import asyncio
from collections import Counter
from contextlib import suppress
from math import ceil

from msgspec.structs import replace

from db import outbox
from db.database import Statement
from engine.chance import Rng
from model.clocks import DAY, HOUR, MINUTE, Calendar, Pace, Routine
from model.contests import Entrant
from model.errors import Unreadable
from model.leagues import League
from model.mailboxes import Venue
from model.posts import LeagueCard, Podium
from referee.club import dealing, points
from referee.club.contests import ContestActivity
from referee.club.ratings import Ratings
from referee.referee import Referee
from referee.refusal import LEAGUE_SIZES, LEAGUES_A_SERVER, Refusal

LARGEST_DIVISION = 16
PROMOTED = 2
MOST_EXTENSIONS = 4
SIGN_UP: dict[Pace, float] = {"live": 30 * MINUTE, "daily": 3 * DAY, "relaxed": 3 * DAY}
ROUND_LENGTH: dict[Pace, float] = {"live": 3 * HOUR, "daily": 35 * DAY, "relaxed": 70 * DAY}


def divisions(league: League) -> range:
    return range(1 + max((entrant.division for entrant in league.entrants), default=0))


def next_ladder(league: League) -> list[int]:
    """Each division's last two change places with the first two of the one below."""
    ladder: list[int] = []
    for division in divisions(league):
        rows = points.standings(league, division)
        users = [user for row in rows if (user := league.entrants[row.entrant].user)]
        moving = min(PROMOTED, len(ladder), len(users) // 2)
        stay, down = ladder[: len(ladder) - moving], ladder[len(ladder) - moving :]
        ladder = [*stay, *users[:moving], *down, *users[moving:]]
    return ladder


def _require_open(league: League) -> None:
    if not league.is_open:
        raise Refusal("league-over")


def _enter(league: League, user: int, name: str) -> None:
    _require_open(league)
    number = league.number_of(user)
    if number is not None and (status := league.entrants[number].status) != "out":
        raise Refusal("you-are-seated" if status == "in" else "league-removed")
    if league.round == league.rounds:
        raise Refusal("league-last-round")
    if number is not None:
        league.entrants[number].status = "in"
        return
    if sum(entrant.status != "removed" for entrant in league.entrants) >= LEAGUE_SIZES[-1]:
        raise Refusal("league-full", LEAGUE_SIZES[-1])
    lowest = divisions(league)[-1]
    crowded = Counter(entrant.division for entrant in league.entrants)[lowest] >= 2 * LARGEST_DIVISION
    league.entrants.append(Entrant(user, name, lowest + (crowded and league.status == "playing")))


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

    async def latest(self, guild: int, most: int) -> list[League]:
        """Those under way, else the last that were played."""
        finished = await self._stored.latest(guild, most)
        return await self._stored.running(guild) or [each for each in finished if each.status == "over"]

    async def _founding(self, league: League, venue: Venue) -> list[Statement]:
        if len(await self._stored.running(league.guild)) >= LEAGUES_A_SERVER:
            raise Refusal("league-limit", LEAGUES_A_SERVER)
        league.starts_at = self.referee.clock() + SIGN_UP[league.pace]
        return await self.founding(league, venue)

    async def announce(self, league: League, venue: Venue) -> None:
        async with self.referee.locks("leagues", league.guild):
            await self.referee.store.write(await self._founding(league, venue))

    async def next_season(self, guild: int, number: int, user: int, name: str) -> League:
        """Whoever asks second joins the season that the first opened."""
        async with self.referee.locks("leagues", guild), self.changing(guild, number) as (last, statements):
            if last.status != "over":
                raise Refusal("not-over")
            if not last.next_season or (await self.find(guild, last.next_season)).status == "cancelled":
                league = replace(last, round=0, extensions=0, fixtures=[], next_season=None, status="sign-up")
                league.season, league.ladder = last.season + 1, next_ladder(last)
                league.host, league.entrants = user, [Entrant(user, name)]
                statements += await self._founding(league, await self.venue(last))
                last.next_season = league.id
                return league
        return await self.join(guild, last.next_season, user, name)

    async def join(self, guild: int, number: int, user: int, name: str) -> League:
        async with self.changing(guild, number) as (league, _):
            _enter(league, user, name)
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
            statements.append(await self.give_mailbox(league, venue))

    async def end(self, guild: int, number: int) -> None:
        async with self.changing(guild, number) as (league, statements):
            _require_open(league)
            await self._close(league, statements)

    async def _close(self, league: League, statements: list[Statement]) -> None:
        await self.settle(league, all_=True)
        league.status = "over" if league.fixtures else "cancelled"
        if league.fixtures:
            statements.append(outbox.enqueue(league.mailbox, Podium(league.id)))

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
        last = league.round == league.rounds
        if any(last or fixture.round == league.round for fixture in league.unsettled):
            # Downtime is nobody's slowness.
            working = Calendar(Routine(), self.referee.uptime.outages)
            league.round_ends = working.after(league.starts_at, league.round_length)
            if now < league.round_ends:
                return league.round_ends
        groups = [] if last else await self._deal(league)
        if groups and await self.referee.has_room(league.guild, len(groups)):
            league.round += 1
            league.starts_at, league.round_ends = now, now + league.round_length
            statements += await self.open_tables(league, groups, league.pace)
            return league.round_ends
        if not last and sum(entrant.status == "in" for entrant in league.entrants) > 1:
            # Too many are away or still at a live table, or the server is full. The round waits.
            league.round_ends = 0
            return now + min(HOUR, league.round_length / 10)
        await self._close(league, statements)
        return None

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

    async def _deal(self, league: League) -> list[list[int]]:
        referee, ready = self.referee, list[int]()
        busy = {each for fixture in league.unsettled for each in fixture.entrants if league.pace == "live"}
        for number, entrant in enumerate(league.entrants):
            if entrant.user and entrant.status == "in" and number not in busy:
                away_until = (await referee.person(entrant.user)).away_until
                if league.pace == "live" or away_until < referee.clock() + league.round_length / 2:
                    ready.append(number)
        earlier, rng = [fixture.entrants for fixture in league.fixtures], Rng(referee.seeds())
        pools = [[each for each in ready if league.entrants[each].division == d] for d in divisions(league)]
        # Whoever is left alone in a division plays in the next one.
        pools = [pool for pool in pools if pool]
        while len(pools) > 1 and (alone := next((pool for pool in pools if len(pool) == 1), None)):
            at = pools.index(alone)
            pools.remove(alone)
            pools[min(at, len(pools) - 1)] += alone
        groups = []
        for pool in (pool for pool in pools if len(pool) > 1):
            groups += await asyncio.to_thread(dealing.mixed, pool, league.table_size, earlier, rng)
        return groups
