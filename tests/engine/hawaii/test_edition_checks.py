from functools import partial

import msgspec
import pytest

from engine.errors import FileError
from engine.formats.editions import edition_from
from engine.hawaii.components import FOR_SALE
from engine.hawaii.game import GAME
from engine.players import choose
from tests.engine.hawaii.positions import PINNED, at_random, played


def edited(*changes):
    """Each change is a path of keys with the new value last; None removes the key."""
    data = msgspec.json.decode(msgspec.json.encode(PINNED))
    for *path, key, value in changes:
        table = data
        for part in path:
            table = table[part]
        if value is None:
            del table[key]
        else:
            table[key] = value
    return edition_from(GAME, data)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (("places", 3, "sells", []), r"places\[3\].sells: a place must sell something"),
        (("places", 3, "sells", ["hula", "boat"]), "places: boat is named 2 times"),
        (("places", 0, "sells", ["shell-hut"]), "places: foot-hut is missing"),
        (("places", 3, "sells", ["home-hut"]), "places: home-hut does not belong here"),
        (("places", 3, "spaces", 3), "tokens: the places and order spaces need 26, but there are 25"),
        (("supply", "ku", None), "supply: ku is missing"),
        (("supply", "boat", 13), "supply.boat: must be at most 12"),
        (("effects", "pele", None), "effects: pele is missing"),
        (("effects", "tiki", [1, 2]), "effects: tiki does not belong here"),
        (("effects", "irrigation", [0, 3]), "effects.irrigation: must be at most 2"),
        (("effects", "exchange-hut", [4, 2]), "effects.exchange-hut: must be at most 3"),
        (("paths", 0, "beach-k"), r"paths\[0\]: 'beach-k' must join two of beach and a to j"),
        (("paths", 0, "a-b-c"), r"paths\[0\]"),
        (("paths", 0, "a-a"), r"paths\[0\]"),
        (("paths", ["beach-a", "b-c"]), "paths: no way leads from the beach to b"),
        (("tokens", 0, "spears", 4), r"tokens\[0\].spears: must be at most the count, 3"),
        (("tokens", 0, "value", 3), "tokens: each value must have one line"),
        (
            ("tokens", [{"value": n, "count": 20, "spears": 0, "fish": 1} for n in range(1, 5)]),
            "at most 60, not 80",
        ),
        (("docks", 1, "feet", 3), "docks: each must cost more than the last"),
        (("boat_sizes", [2, 3, 3]), "boat_sizes: each must be larger than the last"),
        (("islands", 0, "fruit", 1), r"islands\[0\]: must give one of points, fruit and tiles"),
        (("islands", 6, "tiles", ["home-hut"]), r"islands\[6\].tiles: home-hut does not belong here"),
        (("islands", 6, "tiles", ["hula", "hula"]), r"islands\[6\].tiles: hula is named 2 times"),
        (("lengths_needed", [3, 4, 5, 6, 7]), "lengths_needed: must not rise"),
        (("rounds", 4, None), "rounds"),
        (("rounds", 0, "shells", -1), "shells"),
        (("rounds", 0, "shels", 1), "shels"),
    ],
)
def test_a_bad_edition_is_refused_by_its_key(change, message):
    with pytest.raises(FileError, match=message):
        edited(change)


BARREN = [
    *(("rounds", index, resource, 0) for index in range(5) for resource in ("feet", "shells")),
    *(("places", index, "limit", 0) for index in range(10)),
    ("supply", dict.fromkeys(FOR_SALE, 0)),
]
LAVISH = [
    *(("rounds", index, resource, 99) for index in range(5) for resource in ("feet", "shells")),
    *(("effects", tile, [9, 9]) for tile in ("boat", "surfer", "banana")),
    ("effects", "pele", [0, 0]),
    ("effects", "exchange-hut", [3, 3]),
    ("effects", "irrigation", [2, 2]),
    ("islands", [{"tiles": ["boat", "ku", "tiki"]}] * 4),
    ("boat_sizes", [1, 2, 9]),
]


@pytest.mark.parametrize("changes", [BARREN, LAVISH], ids=["barren", "lavish"])
def test_editions_at_the_limits_are_played_to_the_end(changes):
    def hard(view, rng):
        return choose(GAME, "hard@1", view, rng)

    _, state = played(edited(*changes), [at_random, partial(choose, GAME, "easy"), hard], seed=1)
    assert state.board.round == 5 and GAME.result(GAME.view(state, None)).winners
