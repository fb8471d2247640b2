"""What can be looked up about games that are over."""

from contextlib import suppress
from typing import NamedTuple

from engine.contract import View
from engine.players import LADDER
from model.errors import Unreadable
from model.results import Finish, Onlooker, Rival, Standing, Tally
from model.table import Table
from referee.referee import Referee

RIVALS = 8
RECENT_GAMES = 20


class Ladder(NamedTuple):
    rows: dict[int, Standing]
    """By rank: one page, and the asker's row."""
    page: int
    pages: int


class Career(NamedTuple):
    standing: Standing
    rank: int | None
    ratings: list[int]
    tallies: list[Tally]
    rivals: list[Rival]
    finals: list[tuple[View, int]]
    """The last positions of their recent games, each with their seat."""
    highest_beaten: str | None
    """A level of the ladder."""


async def ladder(referee: Referee, guild: int, game: str, user: int, page: int, length: int) -> Ladder:
    results = referee.store.results
    pages = -(-await results.count(guild, game) // length)
    page = max(0, min(page, pages - 1))
    rows = dict(enumerate(await results.page(guild, game, page * length, length), page * length + 1))
    if rank := await results.rank(user, guild, game):
        [rows[rank]] = await results.standings_of(guild, game, [user])
    return Ladder(dict(sorted(rows.items())), page, pages)


async def played(referee: Referee, guild: int, game: str) -> bool:
    return bool(await referee.store.results.page(guild, game, 0, 1))


async def career(referee: Referee, user: int, guild: int, game: str) -> Career:
    results, whose, finals = referee.store.results, (user, guild, game), []
    for table in await results.last_tables(*whose, RECENT_GAMES):
        with suppress(Unreadable):
            sitting = await referee.look(table)
            finals.append((sitting.view(None), sitting.seat_of(user)))
    [standing] = await results.standings_of(guild, game, [user])
    beaten = await results.levels_beaten(*whose)
    return Career(
        standing,
        await results.rank(*whose),
        await results.ratings(*whose),
        await results.tallies(*whose),
        await results.rivals(*whose, RIVALS),
        finals,
        next((level for level in reversed(LADDER) if level in beaten), None),
    )


async def games(
    referee: Referee, user: int, onlooker: Onlooker | None, first: int, most: int, *, in_server: bool = False
) -> list[tuple[Finish, Table]]:
    """In a server, games that were played in direct messages are left out."""
    found = []
    for finish in await referee.store.results.finishes(user, onlooker, first, most, in_server=in_server):
        with suppress(Unreadable):
            found.append((finish, (await referee.look(finish.table)).table))
    return found
