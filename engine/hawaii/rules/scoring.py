"""The bonus at the end of a round, and the score at the end of the game."""

from collections import Counter
from typing import NamedTuple, get_args

from engine.contract import places_of
from engine.hawaii.components import FRUITS, Tile, Village
from engine.hawaii.edition import Edition
from engine.hawaii.events import Standing
from engine.hawaii.rules.realm import (
    counts,
    effect_of,
    length_needed,
    levels_by_kind,
    power,
    qualifies,
    round_total,
    shield,
    village_length,
)
from engine.hawaii.state import Board, PlaySource, Realm

VILLAGE_SOURCES = ("kahunas", "hula", "irrigation", "long-huts", "laka", "kanaloa")


class VillageScore(NamedTuple):
    length: int
    counts: bool
    sources: dict[str, int]
    """Empty for a short village."""


class Score(NamedTuple):
    total: int
    sources: dict[str, int]
    length_needed: int
    villages: list[VillageScore]


def bonus_for(board: Board, rank: int) -> int:
    """The first and the second have their own, and all others get the third."""
    bonus = board.this_round.bonus
    return bonus[min(rank, len(bonus)) - 1]


def standings(board: Board) -> tuple[Standing, ...]:
    """Tied players all get the better bonus, and use up the places after it."""
    figures = [
        (seat, round_total(board.realms[seat]), shield(board, board.realms[seat])) for seat in board.order
    ]
    figures.sort(key=lambda figure: -figure[1])
    totals = [total for _, total, bar in figures if qualifies(board.edition, total, bar)]
    ranked, others = [], []
    for seat, total, bar in figures:
        if qualifies(board.edition, total, bar):
            rank = totals.index(total) + 1
            bonus, lono = bonus_for(board, rank), power(board.edition, board.realms[seat], "lono")
            ranked.append(Standing(seat=seat, total=total, shield=bar, rank=rank, bonus=bonus, lono=lono))
        else:
            others.append(Standing(seat=seat, total=total, shield=bar))
    return (*ranked, *others)


def irrigation_points(edition: Edition, kinds: int) -> int:
    """Irrigation scores for the kinds of fruit in its village."""
    return edition.irrigation_points[kinds - 1] if kinds else 0


def village_points(edition: Edition, realm: Realm, row: int, counting: tuple[Village, ...]) -> dict[str, int]:
    """A short village is ignored whole, so gods see only the fruit and surfers of those that count."""
    levels = dict(realm.villages[row])

    def effect(tile: Tile) -> int:
        return edition.effect(tile, levels[tile]) if tile in levels else 0

    kinds_of_fruit = sum(fruit in levels for fruit in FRUITS)
    surfers = len(levels_by_kind(counting).get("surfer", ()))
    return {
        "kahunas": edition.kahunas[row].points if row < realm.kahunas else 0,
        "hula": effect("hula") * len(levels),
        "irrigation": irrigation_points(edition, kinds_of_fruit) if "irrigation" in levels else 0,
        "long-huts": effect("long-hut"),
        "laka": effect("laka") * effect_of(edition, counting, *FRUITS),
        "kanaloa": effect("kanaloa") * (len(realm.boats) + surfers),
    }


def score(edition: Edition, realm: Realm) -> Score:
    """What a realm would score if the game ended now."""
    counting = tuple(village for village in realm.villages if counts(edition, realm, village))
    sources = Counter({source: realm.scored.get(source, 0) for source in get_args(PlaySource)})
    sources.update(dict.fromkeys(VILLAGE_SOURCES, 0))
    villages = []
    for row, village in enumerate(realm.villages):
        points = village_points(edition, realm, row, counting) if village in counting else {}
        villages.append(VillageScore(village_length(edition, village), village in counting, points))
        sources.update(points)
    return Score(sources.total(), dict(sources), length_needed(edition, realm), villages)


def places(board: Board) -> list[int]:
    """Ties go to the most leftover resources, and are shared after that."""
    return places_of([(score(board.edition, realm).total, realm.goods.total) for realm in board.realms])


def winners(board: Board) -> list[int]:
    return [seat for seat, place in enumerate(places(board)) if place == 1]
