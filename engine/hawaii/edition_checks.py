"""Refusing editions that could not be played. The bounds of single values are in `edition.py`.

Every game ends: one may always pass, and each turn uses up a token, an island or an order space.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from engine.errors import require, tr_later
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
    require(
        list(lengths) == sorted(lengths, reverse=True),
        "lengths_needed",
        tr_later("must not rise with more tikis"),
    )


def _check_each_once(key: str, found: Iterable[Tile], wanted: Sequence[Tile]) -> None:
    counts = Counter(list(found))
    for tile, count in counts.items():
        require(tile in wanted, key, tr_later("{tile} does not belong here"), tile=tile)
        require(count == 1, key, tr_later("{tile} is named {count} times"), tile=tile, count=count)
    for tile in wanted:
        require(tile in counts, key, tr_later("{tile} is missing"), tile=tile)


def _check_tiles(edition: Edition) -> None:
    for index, place in enumerate(edition.places):
        require(bool(place.sells), f"places[{index}].sells", tr_later("a place must sell something"))
    _check_each_once("places", (tile for place in edition.places for tile in place.sells), FOR_SALE)
    _check_each_once("supply", edition.supply, FOR_SALE)
    _check_each_once("effects", edition.effects, [tile for tile in FOR_SALE if tile not in PAIRED])
    require(
        edition.supply["boat"] <= _MOST_BOATS, "supply.boat", tr_later("must be at most {n}"), n=_MOST_BOATS
    )
    for tile, most in _MOST_EFFECT.items():
        require(
            max(edition.effects[tile]) <= most, f"effects.{tile}", tr_later("must be at most {n}"), n=most
        )


def _check_paths(edition: Edition) -> None:
    for index, path in enumerate(edition.paths):
        ends = [end.strip() for end in path.split("-")]
        require(
            len(ends) == 2 and ends[0] != ends[1] and {BEACH, *SITES}.issuperset(ends),
            f"paths[{index}]",
            tr_later('{path} must join two of {beach} and {first} to {last}, as "a-b" does'),
            path=repr(path),
            beach=BEACH,
            first=SITES[0],
            last=SITES[-1],
        )
    reached = edition.distances(None)
    for site, name in enumerate(SITES):
        require(site in reached, "paths", tr_later("no way leads from the beach to {name}"), name=name)


def _check_tokens(edition: Edition) -> None:
    for index, mix in enumerate(edition.tokens):
        require(
            mix.spears <= mix.count,
            f"tokens[{index}].spears",
            tr_later("must be at most the count, {n}"),
            n=mix.count,
        )
    values = [mix.value for mix in edition.tokens]
    require(len(set(values)) == len(values), "tokens", tr_later("each value must have one line"))
    count = len(edition.all_tokens)
    needed = sum(place.spaces for place in edition.places) + len(edition.start_fruit) - 1
    require(
        count >= needed,
        "tokens",
        tr_later("the places and order spaces need {needed}, but there are {count}"),
        needed=needed,
        count=count,
    )
    require(
        count <= _MOST_TOKENS,
        "tokens",
        tr_later("there may be at most {n}, not {count}"),
        n=_MOST_TOKENS,
        count=count,
    )


def _check_sea(edition: Edition) -> None:
    # Moves name docks by their feet and boats by their size, so these must differ.
    require(
        all(a.feet < b.feet for a, b in pairwise(edition.docks)),
        "docks",
        tr_later("each must cost more than the last"),
    )
    require(
        all(a < b for a, b in pairwise(edition.boat_sizes)),
        "boat_sizes",
        tr_later("each must be larger than the last"),
    )
    for index, island in enumerate(edition.islands):
        key = f"islands[{index}]"
        gifts = sum(map(bool, (island.points, island.fruit, island.tiles)))
        require(gifts == 1, key, tr_later("must give one of points, fruit and tiles"))
        _check_each_once(f"{key}.tiles", island.tiles, [tile for tile in FOR_SALE if tile in island.tiles])
