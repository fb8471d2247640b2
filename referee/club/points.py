"""What a game is worth in a night or a league, and the standings that follow."""

from collections.abc import Mapping
from typing import NamedTuple

from model.contests import Contest, Score

WIN = 24
"""Divides evenly among one to four opponents, and in half for a tie."""
DRAW = WIN // 2


class Row(NamedTuple):
    entrant: int
    points: int
    games: int
    wins: int
    share: float


def by_place(places: Mapping[int, int], size: int) -> dict[int, int]:
    """The points of those who played, out of `size` who were dealt: the share of opponents that each beat.

    Only their order counts, so where a computer finished changes nothing.
    """
    opponents = max(size, len(places)) - 1
    return {
        entrant: WIN
        - sum(
            WIN * (other < place) + DRAW * (other == place) for who, other in places.items() if who != entrant
        )
        // opponents
        for entrant, place in places.items()
    }


def scores(places: Mapping[int, int], size: int, totals: Mapping[int, int]) -> dict[int, Score]:
    """`totals` are the game's own scores; without them, nobody has won."""
    if size == 1:
        # A game against the computer alone earns nothing.
        return dict.fromkeys(places, Score(0))
    best, first = max([1, *totals.values()]), min(places.values(), default=0)
    return {
        entrant: Score(
            points, bool(totals) and places[entrant] == first, round(totals.get(entrant, 0) / best, 4)
        )
        for entrant, points in by_place(places, size).items()
    }


def standings(contest: Contest, division: int | None = None) -> list[Row]:
    """By points, then wins, then closeness to the winners' scores, then who signed up first."""
    won: dict[int, list[Score]] = {
        number: []
        for number, entrant in enumerate(contest.entrants)
        if entrant.status != "removed" and division in (None, entrant.division)
    }
    for fixture in (each for each in contest.fixtures if each.scores is not None):
        for entrant in (each for each in fixture.entrants if each in won):
            won[entrant].append(
                Score(DRAW) if fixture.void else (fixture.scores or {}).get(entrant, Score(0))
            )
    rows = [
        Row(
            entrant,
            sum(s.points for s in all_),
            len(all_),
            sum(s.won for s in all_),
            sum(s.share for s in all_),
        )
        for entrant, all_ in won.items()
    ]
    return sorted(rows, key=lambda row: (-row.points, -row.wins, -row.share, row.entrant))
