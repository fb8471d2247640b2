"""Refusing editions that could not be played. The bounds of single values are in `edition.py`.

Every game ends: one may always pass, and each turn uses up a token, an island or an order space.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from engine.errors import FileError
from engine.hawaii.components import FOR_SALE, PAIRED, SITES, Tile
from engine.hawaii.edition import BEACH, Edition

_MOST_TOKENS = 60
_MOST_BOATS = 12
# These two keep the ways to pay and to name an income few enough to list.
_MOST_EFFECT: dict[Tile, int] = {"exchange-hut": 3, "irrigation": 2}


def check_edition(edition: Edition) -> None:
    _check_tiles(edition)
    _check_paths(edition)
    _check_tokens(edition)
    _check_sea(edition)
    lengths = edition.lengths_needed
    _require(
        list(lengths) == sorted(lengths, reverse=True), "lengths_needed", "must not rise with more tikis"
    )


def _require(holds: bool, key: str, problem: str) -> None:
    if not holds:
        raise FileError(f"{key}: {problem}")


def _check_each_once(key: str, found: Iterable[Tile], wanted: Sequence[Tile]) -> None:
    counts = Counter(list(found))
    for tile, count in counts.items():
        _require(tile in wanted, key, f"{tile} does not belong here")
        _require(count == 1, key, f"{tile} is named {count} times")
    for tile in wanted:
        _require(tile in counts, key, f"{tile} is missing")


def _check_tiles(edition: Edition) -> None:
    for index, place in enumerate(edition.places):
        _require(bool(place.sells), f"places[{index}].sells", "a place must sell something")
    _check_each_once("places", (tile for place in edition.places for tile in place.sells), FOR_SALE)
    _check_each_once("supply", edition.supply, FOR_SALE)
    _check_each_once("effects", edition.effects, [tile for tile in FOR_SALE if tile not in PAIRED])
    _require(edition.supply["boat"] <= _MOST_BOATS, "supply.boat", f"must be at most {_MOST_BOATS}")
    for tile, most in _MOST_EFFECT.items():
        _require(max(edition.effects[tile]) <= most, f"effects.{tile}", f"must be at most {most}")


def _check_paths(edition: Edition) -> None:
    for index, path in enumerate(edition.paths):
        ends = [end.strip() for end in path.split("-")]
        _require(
            len(ends) == 2 and ends[0] != ends[1] and {BEACH, *SITES}.issuperset(ends),
            f"paths[{index}]",
            f'{path!r} must join two of {BEACH} and {SITES[0]} to {SITES[-1]}, as "a-b" does',
        )
    reached = edition.distances(None)
    for site, name in enumerate(SITES):
        _require(site in reached, "paths", f"no way leads from the beach to {name}")


def _check_tokens(edition: Edition) -> None:
    for index, mix in enumerate(edition.tokens):
        _require(
            mix.spears <= mix.count, f"tokens[{index}].spears", f"must be at most the count, {mix.count}"
        )
    values = [mix.value for mix in edition.tokens]
    _require(len(set(values)) == len(values), "tokens", "each value must have one line")
    count = len(edition.all_tokens)
    needed = sum(place.spaces for place in edition.places) + len(edition.start_fruit) - 1
    _require(count >= needed, "tokens", f"the places and order spaces need {needed}, but there are {count}")
    _require(count <= _MOST_TOKENS, "tokens", f"there may be at most {_MOST_TOKENS}, not {count}")


def _check_sea(edition: Edition) -> None:
    # Moves name docks by their feet and boats by their size, so these must differ.
    _require(
        all(a.feet < b.feet for a, b in pairwise(edition.docks)), "docks", "each must cost more than the last"
    )
    _require(
        all(a < b for a, b in pairwise(edition.boat_sizes)), "boat_sizes", "each must be larger than the last"
    )
    for index, island in enumerate(edition.islands):
        key = f"islands[{index}]"
        gifts = sum(map(bool, (island.points, island.fruit, island.tiles)))
        _require(gifts == 1, key, "must give one of points, fruit and tiles")
        _check_each_once(f"{key}.tiles", island.tiles, [tile for tile in FOR_SALE if tile in island.tiles])
