"""Where tiles may go, and putting them there."""

from functools import lru_cache

from engine.hawaii.components import FOR_SALE, GODS, HUTS, OUTSIDE_VILLAGES, PAIRED, Goods, Tile, Village
from engine.hawaii.edition import Edition
from engine.hawaii.events import Gain
from engine.hawaii.state import Board, Realm

_IN_VILLAGES = tuple(tile for tile in FOR_SALE if tile not in OUTSIDE_VILLAGES)


def most_villages(edition: Edition) -> int:
    return len(edition.kahunas)


def most_of(edition: Edition, tile: Tile) -> int:
    """How many kahunas or tikis a realm may have."""
    return len(edition.kahunas if tile == "kahuna" else edition.tiki_feet)


def owned(realm: Realm, tile: Tile) -> int:
    """How many boats, kahunas or tikis a realm has."""
    return realm.kahunas if tile == "kahuna" else realm.tikis if tile == "tiki" else len(realm.boats)


def god_of(village: Village) -> Tile | None:
    return next((tile for tile, _ in village if tile in GODS), None)


@lru_cache(maxsize=1024)
def _welcome(village: Village) -> tuple[Tile, ...]:
    """A village holds no kind twice, and one god at most."""
    barred = {tile for tile, _ in village}.union(GODS if god_of(village) else ())
    return tuple([tile for tile in _IN_VILLAGES if tile not in barred])


@lru_cache(maxsize=1024)
def _spots(villages: tuple[Village, ...], most: int) -> dict[Tile, tuple[int, ...]]:
    """A new village begins with a hut, and a realm holds each god once at most."""
    spots: dict[Tile, tuple[int, ...]] = dict.fromkeys(FOR_SALE, ())
    for number, village in enumerate(villages, 1):
        for tile in _welcome(village):
            spots[tile] += (number,)
    if len(villages) < most:
        for hut in HUTS:
            spots[hut] += (len(villages) + 1,)
    for village in villages:
        for tile, _ in village:
            if tile in GODS:
                spots[tile] = ()
    return spots


def villages_for(edition: Edition, realm: Realm, tile: Tile) -> tuple[int, ...]:
    """The numbers of the villages that could take a tile."""
    return _spots(realm.villages, most_villages(edition))[tile]


def room_for(board: Board, realm: Realm, tile: Tile) -> int:
    """How many of a tile are in supply and fit: two kahunas or tikis at most, else one."""
    if tile in PAIRED:
        return min(2, board.supply[tile], most_of(board.edition, tile) - owned(realm, tile))
    return int(board.supply[tile] > 0 and (tile == "boat" or bool(villages_for(board.edition, realm, tile))))


def takeable(board: Board, realm: Realm) -> set[Tile]:
    """Every tile that there is room for."""
    supply, spots = board.supply, _spots(realm.villages, most_villages(board.edition))
    tiles = {tile for tile, numbers in spots.items() if numbers and supply[tile]}
    return tiles.union([tile for tile in OUTSIDE_VILLAGES if room_for(board, realm, tile)])


def gain_of(board: Board, realm: Realm, tile: Tile, level: int, village: int | None) -> Gain:
    """What taking a tile gives. Level 2 of a kahuna or tiki is two of them, or as many as fit."""
    if village is not None:
        column = len(realm.villages[village - 1]) + 1 if village <= len(realm.villages) else 1
        return Gain(tile=tile, level=level, village=village, column=column)
    before = owned(realm, tile)
    count = min(level, room_for(board, realm, tile))
    after = before + count
    feet = sum(board.edition.tiki_feet[before:after]) if tile == "tiki" else 0
    shells = sum(each.shells for each in board.edition.kahunas[before:after]) if tile == "kahuna" else 0
    return Gain(tile=tile, level=level, count=count, owned=after, bonus=Goods(feet, shells))


def take(board: Board, realm: Realm, gain: Gain) -> None:
    """Move a tile from the supply to a realm."""
    board.supply[gain.tile] -= gain.count
    realm.goods += gain.bonus
    if gain.village is not None:
        above, below = realm.villages[: gain.village - 1], realm.villages[gain.village :]
        village = realm.villages[gain.village - 1] if gain.village <= len(realm.villages) else ()
        realm.villages = (*above, (*village, (gain.tile, gain.level)), *below)
    elif gain.tile == "kahuna":
        realm.kahunas = gain.owned
    elif gain.tile == "tiki":
        realm.tikis = gain.owned
    else:
        size = board.edition.boat_sizes[gain.level]
        realm.boats = tuple(sorted((*realm.boats, size), reverse=True))
        realm.ready_boats = tuple(sorted((*realm.ready_boats, size), reverse=True))
