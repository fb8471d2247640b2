"""Which villages a realm should finish, given the purchases that it has left."""

from typing import NamedTuple

from engine.hawaii.components import FRUITS
from engine.hawaii.edition import Edition
from engine.hawaii.rules.realm import village_length
from engine.hawaii.rules.scoring import village_points
from engine.hawaii.state import Board, Realm

STRAIN = 0.45
"""The chance of failing an aim that takes every purchase left."""

# The purchases that each takes, since they come in pairs and from islands.
KAHUNA_LOAD = 0.65
TIKI_LOAD = 0.7

# The points given up to buy each. A filler is a tile bought for its length rather than for itself.
FILLER_COST = 0.7
KAHUNA_COST = 2.0
TIKI_COST = 0.7
HULA_COST = 5.0

PROMISE = 0.8
"""The part of a dancer's profit that is counted before she is bought."""
GROWTH = 0.2
"""The part of the spare purchases that join the best dancer."""


class Row(NamedTuple):
    """A village, or the empty row where one could be."""

    length: int = 0
    tiles: int = 0
    hula: int = 0
    fruits: int = 0
    irrigated: bool = False
    points: int = 0
    """What it scores if it counts, without its kahuna."""


class Aim(NamedTuple):
    value: float
    """The points to expect from villages."""
    villages: int
    """How many rows from the top are to count."""
    tikis: int
    spare: float
    """Purchases left over."""
    chance: float
    urgency: float
    """What one of the missing tiles or tikis is worth."""


def row_of(edition: Edition, realm: Realm, index: int) -> Row:
    village = realm.villages[index]
    levels, sources = dict(village), village_points(edition, realm, index, counting=realm.villages)
    hula = edition.effect("hula", levels["hula"]) if "hula" in levels else 0
    fruits, points = len(levels.keys() & FRUITS), sum(sources.values()) - sources["kahunas"]
    return Row(village_length(edition, village), len(village), hula, fruits, "irrigation" in levels, points)


def _chance(load: float, purchases: float) -> float:
    strain = load / purchases
    return max(0.0, 1 - STRAIN * strain * strain * strain)


def choose_aim(board: Board, realm: Realm, rows: list[Row], purchases: float) -> Aim:
    """The best of every number of villages with every number of tikis."""
    edition = board.edition
    prizes = [
        row.points + kahuna.points * (index < realm.kahunas)
        for index, (row, kahuna) in enumerate(zip(rows, edition.kahunas, strict=True))
    ]

    def points_at(length: int) -> int:
        return sum([prize for prize, row in zip(prizes, rows, strict=True) if row.length >= length])

    secure = points_at(edition.lengths_needed[realm.tikis])
    best = Aim(secure, 0, realm.tikis, purchases, 1, 0)
    dancer = edition.effect("hula", 2)
    most_tikis = min(len(edition.tiki_feet), realm.tikis + board.supply["tiki"])
    for tikis in range(realm.tikis, most_tikis + 1):
        length = edition.lengths_needed[tikis]
        load = TIKI_LOAD * (tikis - realm.tikis)
        stake = points_at(length) - secure - TIKI_COST * (tikis - realm.tikis)
        promise, hula = 0.0, 0
        for index, row in enumerate(rows):
            missing = max(0, length - row.length)
            if missing:
                load += missing
                stake += prizes[index] + (row.hula - FILLER_COST) * missing
            if index >= realm.kahunas and load + KAHUNA_LOAD < purchases + 0.5:
                load += KAHUNA_LOAD
                stake += edition.kahunas[index].points - KAHUNA_COST
            chance = _chance(load, purchases)
            if not chance:
                break
            hula, spare = max(hula, row.hula), max(0, purchases - load)
            if not row.hula:
                promise = max(promise, dancer * (row.tiles + max(1, missing)) - HULA_COST)
            value = secure + stake * chance + PROMISE * promise * min(1, spare) + GROWTH * hula * spare
            if value > best.value:
                urgency = FILLER_COST + max(0, stake) * (_chance(max(0, load - 1), purchases) - chance)
                best = Aim(value, index + 1, tikis, spare, chance, urgency)
    return best
