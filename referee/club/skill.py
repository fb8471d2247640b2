"""How games change ratings. Nothing here reads or writes anything."""

from collections.abc import Iterable, Sequence
from itertools import groupby, permutations
from statistics import fmean

from model.results import OWN, Finish, Part, Standing


def rating(standing: Standing) -> int:
    """The skill that the player very probably has, on a scale where a newcomer has 1000."""
    return round(1000 + 24 * (standing.mu - 3 * standing.sigma))


def rate(standings: Sequence[Standing], places: Sequence[int], parts: Sequence[Part]) -> None:
    """A tie counts as the mean of every way to break it: the model's own rule for ties rates them too low."""
    from openskill.models import PlackettLuce  # Slow to import, and seldom needed.

    model, seats = PlackettLuce(), range(len(places))
    # A late-comer can push someone who stayed into last place, which is still above a leaver.
    places = [place if part in OWN else len(places) + 1 for place, part in zip(places, parts, strict=True)]
    orders = [order for order in permutations(seats) if [places[s] for s in order] == sorted(places)]
    outcomes = [
        model.rate(
            [[model.rating(each.mu, each.sigma)] for each in standings],
            ranks=[float(order.index(s)) for s in seats],
        )
        for order in orders
    ]
    for seat, standing in enumerate(standings):
        mu = fmean(teams[seat][0].mu for teams in outcomes)
        sigma = fmean(teams[seat][0].sigma for teams in outcomes)
        # Even last place can raise a rating, by making it surer. Only one's own play may do that.
        if parts[seat] == "played" or mu - 3 * sigma < standing.mu - 3 * standing.sigma:
            standing.mu, standing.sigma = mu, sigma
        standing.rated_games += 1


def replay(finishes: Iterable[Finish]) -> tuple[dict[int, Standing], dict[tuple[int, int], int]]:
    """Rates games afresh. Gives the standings by user, and the ratings by table and user."""
    standings: dict[int, Standing] = {}
    ratings: dict[tuple[int, int], int] = {}
    for table, rows in groupby(finishes, key=lambda each: each.table):
        game = list(rows)
        people = [standings.setdefault(each.user, Standing(each.user)) for each in game]
        places = [each.place or 1 for each in game]
        # Those who have been forgotten since had the places that are left, and count as newcomers.
        missing = [n for n in range(1, game[0].players + 1) if n not in places][: game[0].players - len(game)]
        parts: list[Part] = [each.part for each in game]
        rate(
            [*people, *(Standing(0) for _ in missing)], places + missing, parts + ["played" for _ in missing]
        )
        ratings |= {(table, each.user): rating(each) for each in people}
    return standings, ratings
