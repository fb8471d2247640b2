"""Which villages a realm should finish, given the purchases that it has left."""

from typing import NamedTuple

from engine.hawaii.edition import Edition
from engine.hawaii.pieces import FRUITS, Tile, Village
from engine.hawaii.realm import effect_of, levels_by_kind, village_length
from engine.hawaii.scoring import irrigation_points
from engine.hawaii.state import Board, Realm

FILLER_COST = 1.2
"""Points lost by buying a tile for its length rather than for itself."""
STRAIN = 0.6
"""The chance of failing an aim that takes every purchase left."""
KAHUNA_COST = 3.5
HULA_COST = 6.0
PROMISE = 0.6
"""The part of a kahuna's or dancer's profit that is counted before she is bought."""
GROWTH = 0.35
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


def row_of(edition: Edition, realm: Realm, village: Village) -> Row:
    levels = dict(village)
    effects: dict[Tile, int] = {
        tile: edition.effect(tile, levels[tile])
        for tile in ("hula", "long-hut", "laka", "kanaloa")
        if tile in levels
    }
    hula, fruits, irrigated = effects.get("hula", 0), len(levels.keys() & FRUITS), "irrigation" in levels
    points = hula * len(village) + effects.get("long-hut", 0)
    if irrigated:
        points += irrigation_points(edition, fruits)
    if "laka" in effects:
        points += effects["laka"] * effect_of(edition, realm.villages, *FRUITS)
    if "kanaloa" in effects:
        points += effects["kanaloa"] * afloat(realm)
    return Row(village_length(edition, village), len(village), hula, fruits, irrigated, points)


def afloat(realm: Realm) -> int:
    """Boats and surfers."""
    return len(realm.boats) + len(levels_by_kind(realm.villages).get("surfer", ()))


def _chance(needed: int, purchases: float) -> float:
    return max(0.0, 1 - STRAIN * (needed / purchases) ** 3)


def choose_aim(board: Board, realm: Realm, rows: list[Row], purchases: float) -> Aim:
    """The best of every number of villages with every number of tikis."""
    edition = board.edition
    prizes = [
        row.points + kahuna.points * (index < realm.kahunas)
        for index, (row, kahuna) in enumerate(zip(rows, edition.kahunas, strict=True))
    ]
    length = edition.lengths_needed[realm.tikis]
    secure = sum([prize for prize, row in zip(prizes, rows, strict=True) if row.length >= length])
    best = Aim(secure, 0, realm.tikis, purchases, 1, 0)
    for tikis, length in enumerate(edition.lengths_needed[: realm.tikis + board.supply["tiki"] + 1]):
        needed = tikis - realm.tikis
        if needed < 0:
            continue
        points = sum([prize for prize, row in zip(prizes, rows, strict=True) if row.length >= length])
        promise, wanted, hula = 0.0, 1, 0
        for index, row in enumerate(rows):
            missing = length - row.length
            if missing > 0:
                needed += missing
                points += prizes[index] + row.hula * missing
            chance = _chance(needed, purchases)
            if not chance:
                break
            if index >= realm.kahunas:
                promise += edition.kahunas[index].points - KAHUNA_COST
                wanted += 1
            if not row.hula:
                promise += max(0, edition.effect("hula", 2) * max(length, row.tiles + 1) - HULA_COST)
            elif row.hula > hula:
                hula = row.hula
            spare = max(0, purchases - needed)
            stake = points - secure + PROMISE * promise * min(1, spare / wanted)
            value = secure + stake * chance - FILLER_COST * needed + GROWTH * hula * spare
            if value > best.value:
                urgency = FILLER_COST + stake * (_chance(needed - 1, purchases) - chance)
                best = Aim(value, index + 1, tikis, spare, chance, urgency)
    return best
