"""Which tables a league can deal now. Nothing here reads or writes anything.

Each entrant has one game in each round, whether rounds follow one another or are played together.
"""

from collections import Counter
from collections.abc import Collection

from msgspec.structs import replace

from engine.chance import Rng
from model.contests import Fixture
from model.leagues import AT_ONCE, League
from referee.club import dealing


def due_in(league: League, round_: int) -> list[int]:
    """The entrants who are in, and have yet to get their game of that round."""
    seated = {each for fixture in league.fixtures if fixture.round == round_ for each in fixture.entrants}
    return [n for n, entrant in enumerate(league.entrants) if entrant.status == "in" and n not in seated]


def _free(league: League) -> set[int]:
    in_hand = Counter(
        each for fixture in league.unsettled for each in fixture.entrants if each not in fixture.left
    )
    return {number for number in range(len(league.entrants)) if in_hand[number] < AT_ONCE}


def _pools(league: League, round_: int, missing: Collection[int]) -> list[list[int]]:
    """By division. Whoever is left alone in one plays in the next."""
    due = [each for each in due_in(league, round_) if each not in missing]
    pools = [[each for each in due if league.entrants[each].division == d] for d in league.divisions]
    pools = [pool for pool in pools if pool]
    while len(pools) > 1 and (alone := next((pool for pool in pools if len(pool) == 1), None)):
        at = pools.index(alone)
        pools.remove(alone)
        pools[min(at, len(pools) - 1)] += alone
    return pools


def whole_round(league: League, round_: int, missing: Collection[int], rng: Rng) -> list[list[int]]:
    earlier = [fixture.entrants for fixture in league.fixtures]
    pools = [pool for pool in _pools(league, round_, missing) if len(pool) > 1]
    return [group for pool in pools for group in dealing.mixed(pool, league.table_size, earlier, rng)]


def _is_too_few(league: League, pool: list[int]) -> bool:
    """Two late-comers play each other once, and not for a whole season's points."""
    everyone = sum(entrant.status == "in" for entrant in league.entrants)
    has_met = any(
        set(pool) <= set(fixture.entrants) for fixture in league.fixtures if fixture.size == len(pool)
    )
    return len(pool) < 2 or (len(pool) < min(league.table_size - 1, everyone) and has_met)


def ready(league: League, away: Collection[int], rng: Rng) -> list[Fixture]:
    """In a league whose rounds are played together: all that can start now, as yet with no tables."""
    trial = replace(league, fixtures=list(league.fixtures))
    for round_ in range(1, league.rounds + 1):
        earlier, free = [fixture.entrants for fixture in trial.fixtures], _free(trial)
        for pool in _pools(trial, round_, away):
            if not _is_too_few(trial, pool):
                groups = dealing.ready_tables(pool, free, league.table_size, earlier, rng)
                trial.fixtures += [Fixture(0, round_, group, len(group)) for group in groups]
    return trial.fixtures[len(league.fixtures) :]


def left_over(league: League, round_: int, away: Collection[int]) -> list[int]:
    """Those who are free for their game of that round, and too few for a table."""
    pools, free = _pools(league, round_, away), _free(league)
    return [each for pool in pools if _is_too_few(league, pool) for each in pool if each in free]
