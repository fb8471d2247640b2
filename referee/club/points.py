"""What a game is worth in a night or a league, and the standings that follow."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from model.contests import Contest, Entrant, Score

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

    def lost(entrant: int) -> int:
        others = [place for who, place in places.items() if who != entrant]
        return WIN * sum(place < places[entrant] for place in others) + DRAW * others.count(places[entrant])

    return {entrant: WIN - lost(entrant) // opponents for entrant in places}


def scores(places: Mapping[int, int], size: int, totals: Mapping[int, int]) -> dict[int, Score]:
    """`totals` are the game's own scores; without them, nobody has won."""
    if max(size, len(places)) <= 1:
        # A game against the computer alone earns nothing.
        return dict.fromkeys(places, Score(0))
    best, first = max([1, *totals.values()]), min(places.values(), default=0)
    if totals and not any(totals.values()):
        # Nobody has a score after a concession.
        totals = {entrant: int(place == first) for entrant, place in places.items()}
    return {
        entrant: Score(
            points, bool(totals) and places[entrant] == first, round(totals.get(entrant, 0) / best, 4)
        )
        for entrant, points in by_place(places, size).items()
    }


def _earned(contest: Contest) -> dict[int, list[Score]]:
    """By entrant. Of several games in one round, the first that they played themselves counts."""
    rounds: dict[int, dict[int, Score | None]] = {number: {} for number in range(len(contest.entrants))}
    for fixture in contest.fixtures:
        for entrant in fixture.entrants if fixture.scores is not None else ():
            if rounds[entrant].get(fixture.round) is None:
                own = Score(DRAW) if fixture.void else (fixture.scores or {}).get(entrant)
                rounds[entrant][fixture.round] = own
    return {number: [score or Score(0) for score in own.values()] for number, own in rounds.items()}


def _ranked(earned: Mapping[int, Sequence[Score]]) -> list[Row]:
    """By points, then wins, then closeness to the winners' scores, then who signed up first."""
    rows = [
        Row(who, sum(s.points for s in own), len(own), sum(s.won for s in own), sum(s.share for s in own))
        for who, own in earned.items()
    ]
    return sorted(rows, key=lambda row: (-row.points, -row.wins, -row.share, row.entrant))


def standings(contest: Contest, division: int | None = None) -> list[Row]:
    return _ranked(
        {
            number: scores
            for (number, scores), entrant in zip(_earned(contest).items(), contest.entrants, strict=True)
            if entrant.status != "removed" and division in (None, entrant.division)
        }
    )


def over_a_series(nights: Sequence[Contest]) -> tuple[list[Entrant], list[Row]]:
    """Everyone who has played in one of the nights, under their latest name, and their rows."""
    people: dict[int, Entrant] = {}
    earned: dict[int, list[Score]] = {}
    for night in nights:
        for entrant, scores in zip(night.entrants, _earned(night).values(), strict=True):
            if scores and (who := entrant.user or entrant.alias):
                people[who] = entrant
                earned.setdefault(who, []).extend(scores)
    return list(people.values()), _ranked(dict(enumerate(earned.values())))
