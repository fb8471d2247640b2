"""What a tile is worth to a player with a given outlook."""

from engine.hawaii.components import FRUITS, PAIRED, Tile
from engine.hawaii.computer.aim import GROWTH
from engine.hawaii.computer.outlook import Outlook
from engine.hawaii.rules.placing import gain_of, villages_for
from engine.hawaii.rules.realm import effect_of, levels_by_kind, power
from engine.hawaii.rules.scoring import irrigation_points

# For each round and each unit of a tile's effect.
INCOME = 1.1
FRUIT_INCOME = 1.3
SPEARS = 3.0
EXCHANGE = 1.0
SURFER = 0.15
LONO = 0.7
PELE = 0.6
BOAT = 1.3

FADING = 0.35
"""The worth of each further copy, where copies get in each other's way."""
THIS_ROUND = 0.45
"""How much of the current round a new tile still helps in."""
LONG_WALK = 3

# What irrigation, Laka and Kanaloa may hope to gain in each round left.
FRUIT_HOPE = 0.25
SYMBOL_HOPE = 0.9
AFLOAT_HOPE = 0.3

KAHUNA = 0.9
"""The part of his points that counts."""
TIKI = 4.5
# How much of the aim's urgency they share.
KAHUNA_URGENCY = 0.5
TIKI_URGENCY = 0.8


_SCORING = frozenset(("hula", "long-hut", "irrigation", "laka", "kanaloa", "surfer", *FRUITS))


def tile_worth(outlook: Outlook, tile: Tile, level: int) -> tuple[float, int | None]:
    """The worth of taking a tile, and the best village for it."""
    edition, realm, rounds = outlook.edition, outlook.realm, outlook.rounds + THIS_ROUND
    if tile == "boat":
        return power(edition, realm, "kanaloa") + rounds * _boat(outlook, level, len(realm.boats) - 1), None
    if tile in PAIRED:
        return _kahunas_or_tikis(outlook, tile, level), None
    effect = edition.effect(tile, level)
    best, village = 0.0, None
    for number in villages_for(edition, realm, tile):
        worth = outlook.slots[number - 1]
        if tile in _SCORING:
            worth += outlook.chances[number - 1] * _end_points(outlook, tile, effect, number - 1)
        if tile == "long-hut":
            filled = min(edition.long_hut_length, outlook.missing[number - 1])
            worth += outlook.aim.urgency * max(0, filled - 1)
        if village is None or worth > best:
            best, village = worth, number
    copies = len(levels_by_kind(realm.villages).get(tile, ()))
    worth = best + outlook.rounds * _income(outlook, tile, level) + rounds * _use(tile, effect, copies)
    return worth, village


def _income(outlook: Outlook, tile: Tile, level: int) -> float:
    effect = outlook.edition.effect(tile, level)
    if tile in ("shell-hut", "kane"):
        return INCOME * effect * outlook.shell
    if tile == "foot-hut":
        return INCOME * effect * outlook.foot
    if tile == "ku":
        return INCOME * outlook.edition.ku_feet[level - 1] * outlook.foot
    if tile in FRUITS or tile == "irrigation":
        return FRUIT_INCOME * effect * max(outlook.foot, outlook.shell)
    return 0


def _use(tile: Tile, effect: int, copies: int) -> float:
    """What a tile does in a round apart from income, beside the copies already owned."""
    if tile in ("spear-hut", "ku"):
        return SPEARS * effect
    if tile == "exchange-hut":
        return EXCHANGE * effect * FADING**copies
    if tile == "surfer":
        return SURFER * effect * FADING**copies
    if tile == "lono":
        return LONO * effect
    return PELE * max(0, LONG_WALK - effect) if tile == "pele" else 0


def _boat(outlook: Outlook, level: int, copies: int) -> float:
    size = outlook.edition.boat_sizes[level] + outlook.edition.effect("boat", level)
    return BOAT * size * FADING ** (2 * copies)


def _end_points(outlook: Outlook, tile: Tile, effect: int, index: int) -> float:
    """What a tile brings to a village that counts, beyond what any tile would."""
    edition, realm, row = outlook.edition, outlook.realm, outlook.rows[index]
    if tile == "hula":
        growth = 0 if "hula" in levels_by_kind(realm.villages) else GROWTH * outlook.aim.spare
        return effect * (row.tiles + max(1, outlook.missing[index]) + growth)
    if tile == "long-hut":
        return effect
    if tile == "irrigation":
        return irrigation_points(edition, row.fruits) + FRUIT_HOPE * outlook.rounds * (2 + row.fruits)
    if tile == "laka":
        return effect * (effect_of(edition, realm.villages, *FRUITS) + SYMBOL_HOPE * outlook.rounds)
    if tile == "kanaloa":
        afloat = len(realm.boats) + len(levels_by_kind(realm.villages).get("surfer", ()))
        return effect * (afloat + AFLOAT_HOPE * outlook.rounds)
    if tile == "surfer":
        return power(edition, realm, "kanaloa")
    laka = effect * power(edition, realm, "laka")
    if row.irrigated:
        return laka + irrigation_points(edition, row.fruits + 1) - irrigation_points(edition, row.fruits)
    return laka + FRUIT_HOPE * row.fruits


def _kahunas_or_tikis(outlook: Outlook, tile: Tile, level: int) -> float:
    gain, aim = gain_of(outlook.board, outlook.realm, tile, level, None), outlook.aim
    worth = outlook.worth(gain.bonus)
    for index in range(gain.owned - gain.count, gain.owned):
        if tile == "kahuna":
            worth += KAHUNA * outlook.chances[index] * outlook.edition.kahunas[index].points
            worth += KAHUNA_URGENCY * aim.urgency * (index < aim.villages)
        elif index < aim.tikis:
            worth += TIKI + TIKI_URGENCY * aim.urgency
    return worth
