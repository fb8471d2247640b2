import pytest
from msgspec.structs import replace

from engine.hawaii.components import Goods
from engine.hawaii.game import GAME
from engine.hawaii.rules.scoring import score
from engine.hawaii.state import View
from tests.engine.hawaii.positions import PINNED, Table

PLAIN = ("home-hut", "shell-hut", "foot-hut", "spear-hut", "exchange-hut", "surfer", "kane")
THREE = "shell-hut foot-hut spear-hut"


def points(*rows, tikis=4, **realm):
    sources = score(PINNED, Table(*rows, tikis=tikis, **realm).realm).sources
    return {source: amount for source, amount in sources.items() if amount}


@pytest.mark.parametrize(("tikis", "length"), list(enumerate([7, 6, 5, 4, 3])))
def test_a_village_counts_if_it_reaches_the_leftmost_tiki(tikis, length):
    assert points(" ".join(PLAIN[:length]), tikis=tikis, kahunas=1) == {"kahunas": 5}
    assert points(" ".join(PLAIN[: length - 1]), tikis=tikis, kahunas=1) == {}


def test_kahunas_score_by_their_own_village():
    assert [points(*[THREE] * 5, kahunas=n).get("kahunas", 0) for n in range(6)] == [0, 5, 10, 20, 30, 45]
    assert points("home-hut", THREE, "foot-hut", THREE, kahunas=5) == {"kahunas": 15}


def test_a_long_hut_is_two_long_but_one_tile():
    assert points("long-hut hula") == {"hula": 2}
    assert points("long-hut:2 hula:2") == {"hula": 4, "long-huts": 5}
    assert points("long-hut:2") == {}


def test_a_dancer_counts_the_home_hut_gods_and_herself():
    assert points("home-hut pele hula:2", f"{THREE} hula", boats=(3, 2)) == {"hula": 6 + 4}


@pytest.mark.parametrize(("kinds", "expected"), list(enumerate([0, 1, 3, 6, 10])))
def test_irrigation_scores_the_kinds_of_fruit_in_its_village(kinds, expected):
    fruit = " ".join(["banana:2", "breadfruit", "coconut", "guava"][:kinds])
    assert points(f"{THREE} irrigation:2 {fruit}", f"{THREE} guava").get("irrigation", 0) == expected


@pytest.mark.parametrize("level", [1, 2])
def test_laka_scores_the_fruit_symbols_of_counting_villages(level):
    assert points(f"home-hut laka:{level} banana:2", f"{THREE} guava", "foot-hut guava:2") == {
        "laka": 3 * level
    }


@pytest.mark.parametrize("level", [1, 2])
def test_kanaloa_scores_all_boats_and_the_surfers_of_counting_villages(level):
    rows = f"home-hut kanaloa:{level} surfer:2", f"{THREE} surfer", "foot-hut surfer"
    assert points(*rows, boats=(4, 2)) == {"kanaloa": 4 * 2 * level}


def test_a_short_village_is_ignored_whole():
    assert points(f"{THREE} banana", "foot-hut laka", "foot-hut kanaloa", "foot-hut hula") == {}


@pytest.mark.parametrize(
    ("lead", "goods", "winners"),
    [(1, Goods(), [0]), (0, Goods(fruit=51), [0]), (0, Goods(feet=50), [0, 1]), (0, Goods(shells=49), [1])],
)
def test_ties_go_to_leftover_resources_and_are_then_shared(lead, goods, winners):
    table = Table(round=5, goods=goods, scored={"sailing": lead})
    assert list(table.play("pass 1", "pass 2")[-1].winners) == winners
    assert GAME.result(GAME.view(table.state, None)).winners == winners


def test_leftover_resources_also_part_the_lower_places():
    board = Table(round=5).state.board
    marks = [(9, 0), (5, 1), (5, 3), (5, 3), (4, 9)]
    board.realms = [
        replace(board.realms[0], scored={"bonus": n}, goods=Goods(feet=left)) for n, left in marks
    ]
    assert GAME.result(View(board=board, seat=None)).places == [1, 4, 2, 2, 5]


def test_the_result_and_the_traits():
    table = Table("home-hut long-hut", THREE, "foot-hut", round=5, kahunas=2, tikis=4, boats=(3, 2))
    events = [
        table.again("buy hula 2 price 2 village 1"),
        table.again("sail 3"),
        *table.play("pass 2", "pass 1"),
    ]
    view = GAME.view(table.state, None)
    result = GAME.result(view)
    assert result.scores == [6 + 10 + 6, 0]
    assert result.seats[0] == {
        "villages": [
            [["home-hut", 1], ["long-hut", 1], ["hula", 2]],
            [["shell-hut", 1], ["foot-hut", 1], ["spear-hut", 1]],
            [["foot-hut", 1]],
        ],
        "kahunas": 2,
        "tikis": 4,
        "boats": 2,
        "length_needed": 3,
        "points_in_play": 6,
    }
    assert {key: value for key, value in GAME.traits(view, events, 0).items() if value} == {
        "counting villages": 2,
        "2 counting villages": 1,
        "short villages": 1,
        "purchases": 1,
        "sailed": 1,
        **{f"owned {tile}": 1 for tile in ("shell-hut", "foot-hut", "spear-hut", "long-hut", "hula", "boat")},
        "owned kahuna": 1,
        "owned tiki": 1,
        "main source kahunas": 1,
        "main tile source kahunas": 1,
        "points from sailing": 6,
        "points from kahunas": 10,
        "points from hula": 6,
    }
