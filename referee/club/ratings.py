"""Results, ratings, wins and times to move, brought up to date when a game closes."""

import asyncio
import logging
from collections.abc import Sequence

from db import results
from db.database import Statement
from model.errors import Unreadable
from model.results import OWN, Finish, Standing
from referee.activities import Activity
from referee.club import skill
from referee.club.placings import Placings, placings_of
from referee.referee import Referee
from referee.sitting import Sitting

log = logging.getLogger(__name__)

WAITS_KEPT = 200


def _count(standing: Standing, finish: Finish, games: int = 1) -> None:
    """Adds a game to someone's games and wins, or takes it away."""
    if finish.place is None or finish.void:
        return
    wins = games if finish.place == 1 and finish.part in OWN else 0
    if finish.computers:
        standing.computer_games += games
        standing.computer_wins += wins
    else:
        standing.games += games
        standing.wins += wins


def _save(guild: int, game: str, standing: Standing) -> Statement:
    if standing.games or standing.computer_games or standing.rated_games:
        return results.save_standing(guild, game, standing)
    return results.drop_standing(guild, game, standing.user)


async def _record(
    sitting: Sitting, placings: Placings, at: float, standings: dict[int, Standing]
) -> list[Statement]:
    """Adds a game to the standings of its people, by user, and gives the rows of their results."""
    table, began = sitting.table, [each for each in placings.people if each.began]
    # A game that everyone agreed to end has no places, and only that is not rated.
    rated = table.rated and not table.void and any(each.place for each in began)
    if rated:
        await asyncio.to_thread(
            skill.rate,
            [standings[each.user] if each.user else Standing(0) for each in began],
            [each.place or 1 for each in began],
            [each.part for each in began],
        )
    finishes = []
    for each in placings.people:
        if each.user is None:
            continue
        standing, after = standings[each.user], None
        if rated and each.began:
            after = skill.rating(standing)
        standing.name = standing.name if each.part == "left" and standing.name else each.name
        if each.place and each.part != "left":
            standing.waits = (standing.waits + table.seats[each.seat].waits)[-WAITS_KEPT:]
        where = (table.id, each.user, table.guild, table.game, at, len(table.seats))
        finish = Finish(
            *where, each.place, each.score, placings.against_computers, after, each.part, table.void
        )
        _count(standing, finish)
        finishes.append(results.save_finish(finish))
    return finishes


def _users(placings: Placings) -> list[int]:
    return [each.user for each in placings.people if each.user is not None]


class Ratings(Activity):
    kind = "ratings"

    def __init__(self, referee: Referee) -> None:
        self._referee, self._results = referee, referee.store.results
        self._to_rate: list[int] = []

    async def start_up(self) -> None:
        self._to_rate = await self._results.servers_to_rate()

    async def table_closed(self, sitting: Sitting) -> None:
        table = sitting.table
        if table.logged < 0:
            return
        placings = await placings_of(self._referee, sitting)
        if table.conceded is None and placings.winners != (table.result.winners if table.result else []):
            table.winners = placings.winners
        found = await self._results.standings_of(table.guild, table.game, _users(placings))
        sitting.statements += await _record(sitting, placings, sitting.now, {s.user: s for s in found})
        sitting.statements += [_save(table.guild, table.game, each) for each in found]

    async def void(self, table_id: int) -> None:
        """A game that goes on will count for nothing, and one that is over is taken back. Safe to repeat."""
        async with self._referee.at(table_id) as sitting:
            table = sitting.table
            table.void = True
            sitting.update_card()
        async with self._referee.locks("results", table.guild):
            if voided := [each for each in await self._results.of_table(table_id) if not each.void]:
                await self._referee.store.write(await self._taking_back(voided))

    async def _taking_back(self, voided: Sequence[Finish]) -> list[Statement]:
        """Later games were rated from what this one gave, so each changes by the difference that it made."""
        table, guild, game = voided[0].table, voided[0].guild, voided[0].game
        rated = await self._results.rated(guild, game)
        others = [each for each in rated if each.table != table]
        (had, gave), (have, give) = [
            await asyncio.to_thread(skill.replay, games) for games in (rated, others)
        ]
        users = {each.user for each in voided} | {user for user in had if had[user] != have.get(user)}
        standings = {each.user: each for each in await self._results.standings_of(guild, game, users)}
        for user, standing in standings.items():
            before, after = had.get(user, Standing(user)), have.get(user, Standing(user))
            standing.mu += after.mu - before.mu
            standing.sigma += after.sigma - before.sigma
            standing.rated_games += after.rated_games - before.rated_games
        for each in voided:
            _count(standings[each.user], each, -1)
        finishes = [each._replace(rating=None, void=True) for each in voided]
        for each in others:
            if change := give[each.table, each.user] - gave[each.table, each.user]:
                finishes.append(each._replace(rating=(each.rating or 0) + change))
        return [
            *map(results.save_finish, finishes),
            *(_save(guild, game, each) for each in standings.values()),
        ]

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
                    placings = await placings_of(referee, sitting)
                    for user in _users(placings):
                        standings.setdefault(user, Standing(user))
                    await referee.store.write(
                        await _record(sitting, placings, sitting.table.posted_at, standings)
                    )
            saved = [
                _save(guild, game, each) for game, standings in by_game.items() for each in standings.values()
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
