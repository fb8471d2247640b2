"""What a realm's tiles and tokens add up to."""

from functools import lru_cache

from engine.hawaii.components import FRUITS, Goods, Tile, Village
from engine.hawaii.edition import Edition
from engine.hawaii.state import Board, Realm


@lru_cache(maxsize=1024)
def levels_by_kind(villages: tuple[Village, ...]) -> dict[Tile, list[int]]:
    """The levels of each kind of tile in these villages. The answer is shared: only read it."""
    levels: dict[Tile, list[int]] = {}
    for village in villages:
        for tile, level in village:
            levels.setdefault(tile, []).append(level)
    return levels


def effect_of(edition: Edition, villages: tuple[Village, ...], *tiles: Tile) -> int:
    """Copies in different villages add up."""
    levels = levels_by_kind(villages)
    effect = 0
    for tile in tiles:
        for level in levels.get(tile, ()):
            effect += edition.effect(tile, level)
    return effect


def power(edition: Edition, realm: Realm, tile: Tile) -> int:
    return effect_of(edition, realm.villages, tile)


def income(edition: Edition, realm: Realm) -> Goods:
    """What the tiles give each round, however short their village, apart from irrigation."""
    ku_feet = sum(edition.ku_feet[level - 1] for level in levels_by_kind(realm.villages).get("ku", ()))
    return Goods(
        feet=power(edition, realm, "foot-hut") + ku_feet,
        shells=effect_of(edition, realm.villages, "shell-hut", "kane"),
        fruit=effect_of(edition, realm.villages, *FRUITS),
    )


def income_of_choice(edition: Edition, realm: Realm) -> int:
    return power(edition, realm, "irrigation")


def income_to_name(board: Board, realm: Realm) -> int:
    """Irrigation's income is named with the pass, in every round but the last."""
    return income_of_choice(board.edition, realm) if board.rounds_left else 0


def spear_points(edition: Edition, realm: Realm) -> int:
    """What taking a spear token scores."""
    return effect_of(edition, realm.villages, "spear-hut", "ku")


def round_total(realm: Realm) -> int:
    """The values of a player's tokens plus their fish."""
    return sum([token.value for token in realm.tokens] + [token.fish for token in realm.catch])


def shield(board: Board, realm: Realm) -> int:
    """The round's shield, lowered by the player's surfers."""
    return board.this_round.shield - power(board.edition, realm, "surfer")


def qualifies(edition: Edition, total: int, shield: int) -> bool:
    return total >= shield if edition.equal_qualifies else total > shield


def village_length(edition: Edition, village: Village) -> int:
    return sum(edition.long_hut_length if tile == "long-hut" else 1 for tile, _ in village)


def length_needed(edition: Edition, realm: Realm) -> int:
    return edition.lengths_needed[realm.tikis]


def counts(edition: Edition, realm: Realm, village: Village) -> bool:
    """A village counts only if it reaches the leftmost tiki."""
    return village_length(edition, village) >= length_needed(edition, realm)
