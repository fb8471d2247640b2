"""Ratings, wins and times to move, brought up to date when a game finishes."""

from collections.abc import Sequence

from chasqui.db.people import Standing, save_standing
from chasqui.referee.activities import Activity
from chasqui.referee.referee import Referee
from chasqui.referee.sitting import Sitting
from engine.contract import Result
from engine.table import Table

WAITS_KEPT = 200


def rating(standing: Standing) -> int:
    """The skill that the player very probably has, on a scale where a newcomer has 1000."""
    return round(1000 + 24 * (standing.mu - 3 * standing.sigma))


def places(result: Result) -> list[int]:
    """Each seat's place, from 1. Winners come first, whatever broke the tie."""
    keys = [(seat in result.winners, score) for seat, score in enumerate(result.scores)]
    return [1 + sum(other > key for other in keys) for key in keys]


def _record_game(table: Table, result: Result, standings: Sequence[Standing]) -> None:
    """`standings` are those of the table's people, in the order of their seats."""
    for number, standing in zip(table.people, standings, strict=True):
        seat = table.seats[number]
        standing.name = seat.name
        standing.games += 1
        standing.wins += number in result.winners
        standing.waits = (standing.waits + seat.waits)[-WAITS_KEPT:]
    if not table.rated:
        return
    from openskill.models import PlackettLuce  # Slow to import, and seldom needed.

    model = PlackettLuce()
    teams = [[model.rating(standing.mu, standing.sigma)] for standing in standings]
    ranks = [float(place) for place in places(result)]
    for standing, (after,) in zip(standings, model.rate(teams, ranks=ranks), strict=True):
        standing.mu, standing.sigma = after.mu, after.sigma
        standing.rated_games += 1


class Ratings(Activity):
    def __init__(self, referee: Referee) -> None:
        self._people = referee.store.people

    async def table_closed(self, sitting: Sitting) -> None:
        table = sitting.table
        if table.result:
            users = [seat.user for seat in table.seats if seat.user is not None]
            found = await self._people.standings_of(table.guild, table.game, users)
            _record_game(table, table.result, found)
            sitting.statements += [save_standing(table.guild, table.game, each) for each in found]


async def standings(referee: Referee, guild: int, game: str) -> list[Standing]:
    """Best first."""
    found = await referee.store.people.standings(guild, game)
    return sorted(found, key=lambda each: (not each.rated_games, -rating(each), -each.wins))
