"""Results, ratings, wins and times to move, brought up to date when a game closes."""

import asyncio
import logging
from collections.abc import Sequence
from itertools import permutations
from statistics import fmean

from db import results
from db.database import Statement
from model.errors import Unreadable
from model.results import Finish, Standing
from referee.activities import Activity
from referee.club import attendance
from referee.referee import Referee
from referee.sitting import Sitting

log = logging.getLogger(__name__)

WAITS_KEPT = 200


def rating(standing: Standing) -> int:
    """The skill that the player very probably has, on a scale where a newcomer has 1000."""
    return round(1000 + 24 * (standing.mu - 3 * standing.sigma))


def rate(standings: Sequence[Standing], places: Sequence[int]) -> None:
    """A tie counts as the mean of every way to break it: the model's own rule for ties rates them too low."""
    from openskill.models import PlackettLuce  # Slow to import, and seldom needed.

    model, seats = PlackettLuce(), range(len(places))
    orders = [order for order in permutations(seats) if [places[s] for s in order] == sorted(places)]
    outcomes = [
        model.rate(
            [[model.rating(each.mu, each.sigma)] for each in standings],
            ranks=[float(order.index(s)) for s in seats],
        )
        for order in orders
    ]
    for seat, standing in enumerate(standings):
        standing.mu = fmean(teams[seat][0].mu for teams in outcomes)
        standing.sigma = fmean(teams[seat][0].sigma for teams in outcomes)
        standing.rated_games += 1


async def _record(
    referee: Referee, sitting: Sitting, at: float, standings: dict[int, Standing]
) -> list[Statement]:
    """Adds a game to the standings of its people, by user, and gives the rows of their results."""
    table, rows = sitting.table, await attendance.whole_log(referee, sitting)
    present, computers = attendance.present(sitting, rows), attendance.against_computers(sitting, rows)
    # Someone who was forgotten still counts as an opponent.
    by_seat = [standings.get(seat.user or 0) or Standing(0) for seat in table.seats]
    places = attendance.places(sitting) if table.result else []
    if places and table.rated:
        left = set(table.people) - set(present)
        await asyncio.to_thread(
            rate, by_seat, [len(places) + 1 if s in left else p for s, p in enumerate(places)]
        )
    finishes = []
    for number in table.people:
        standing, seat, own = by_seat[number], table.seats[number], number in present
        place, score = (places[number], table.result.scores[number]) if table.result else (None, None)
        if place:
            standing.name, standing.waits = seat.name, (standing.waits + seat.waits)[-WAITS_KEPT:]
            standing.computer_games += computers
            standing.computer_wins += computers and own and place == 1
            standing.games += not computers
            standing.wins += not computers and own and place == 1
        after = rating(standing) if place and table.rated else None
        where = (table.id, standing.user, table.guild, table.game, at, len(table.seats))
        finishes.append(results.save_finish(Finish(*where, place, score, computers, own, after)))
    return finishes


def _users(sitting: Sitting) -> list[int]:
    return [seat.user for seat in sitting.table.seats if seat.user is not None]


class Ratings(Activity):
    kind = "ratings"

    def __init__(self, referee: Referee) -> None:
        self._referee, self._results = referee, referee.store.results
        self._to_rate: list[int] = []

    async def start_up(self) -> None:
        self._to_rate = await self._results.servers_to_rate()

    async def table_closed(self, sitting: Sitting) -> None:
        table = sitting.table
        if table.logged >= 0:
            found = await self._results.standings_of(table.guild, table.game, _users(sitting))
            sitting.statements += await _record(
                self._referee, sitting, sitting.now, {s.user: s for s in found}
            )
            if table.result:
                sitting.statements += [results.save_standing(table.guild, table.game, each) for each in found]

    async def due(self, now: float) -> Sequence[tuple[int, int]]:
        return [(guild, guild) for guild in self._to_rate[:2]]

    async def wake(self, number: int) -> None:
        """Go through a server's games from before results were kept. If it is cut short, it starts again."""
        referee, guild = self._referee, number
        by_game: dict[str, dict[int, Standing]] = {}
        async with referee.locks("results", guild):
            tables = await self._results.closed_tables(guild)
            for done, table_id in enumerate(tables):
                if referee.stopping:
                    return
                if not done % 1000:
                    log.info("Rating the games of server %d: %d of %d", guild, done, len(tables))
                try:
                    sitting = await referee.look(table_id)
                except Unreadable:
                    continue
                if sitting.table.logged >= 0:
                    standings = by_game.setdefault(sitting.table.game, {})
                    for user in _users(sitting):
                        standings.setdefault(user, Standing(user))
                    await referee.store.write(
                        await _record(referee, sitting, sitting.table.posted_at, standings)
                    )
            saved = [
                results.save_standing(guild, game, each)
                for game, standings in by_game.items()
                for each in standings.values()
                if each.games or each.computer_games
            ]
            await referee.store.write([*saved, results.rated(guild)])
            self._to_rate.remove(guild)

    async def rename(self, guild: int, user: int, name: str) -> None:
        await self._results.rename(guild, user, name)

    async def forget(self, user: int) -> None:
        for guild in self._to_rate[:2]:
            # What is being worked out there may still name them.
            async with self._referee.locks("results", guild):
                pass
        await self._results.forget(user)
