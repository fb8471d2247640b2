import pytest

from engine.hawaii.components import Goods
from tests.engine.hawaii.positions import Table, tokens, villages


@pytest.mark.parametrize(("dock", "points"), [(3, 1), (4, 3), (5, 5), (6, 7)])
def test_a_dock_costs_feet_and_gives_points_and_no_token(dock, points):
    table = Table(boats=(3, 3), chief=4).island(fruit=4)
    table.play(f"sail {dock}")
    assert (table.realm.goods, table.realm.points) == (Goods(20 - dock, 30, 4), points)
    assert (table.realm.tokens, table.realm.chief) == ((), None)


def test_the_island_goes_under_the_pile_and_its_dock_stays_empty():
    table = Table(boats=(3, 3)).island(points=5)
    island = table.board.docks[0]
    table.play("sail 3")
    assert (table.realm.points, table.state.pile[0], table.board.docks[0]) == (6, island, None)
    assert table.refusal("sail 3") == ("dock-empty", {"dock": 3})


def test_no_boat_may_be_superfluous_and_the_cheapest_choice_comes_first():
    table = Table(boats=(4, 3, 3, 2))
    assert table.steps("sail 3") == ["boats 4", "boats 3"]
    assert table.steps("sail 5") == ["boats 4+2", "boats 4+3", "boats 3+2", "boats 3+3"]
    assert table.refusal("sail 3 boats 4 3") == ("spare-boat", {"needed": 3, "boat": 3})


def test_each_level_two_boat_pays_a_foot():
    assert Table(boats=(4, 4, 2)).again("sail 6").paid == Goods(feet=4)
    assert Table(boats=(4, 3, 3), feet=5).steps("sail 6") == ["boats 4+3"]


def test_a_new_boat_is_ready_at_once_and_sails_once_a_round():
    table = Table()
    assert not [step for step in table.steps() if step.startswith("sail")]
    table.again("buy boat 2 price 2")
    table.again("sail 3")
    assert (table.realm.boats, table.realm.ready_boats) == ((4, 2), (2,))
    assert table.refusal("sail 4") == ("too-few-boats", {"needed": 4, "space": 2})


def test_an_islands_tile_is_level_two_and_from_the_supply():
    table = Table("home-hut banana", boats=(3, 2)).island(tiles=("banana", "coconut", "guava"))
    table.board.supply["guava"] = 0
    assert table.steps("sail 3") == ["take coconut"]
    table.play("sail 3")
    assert (table.realm.villages, table.board.supply["coconut"]) == (villages("home-hut banana coconut:2"), 3)


def test_an_islands_boat_is_ready_for_the_next_trip():
    table = Table(boats=(3, 2)).island(tiles=("surfer", "boat"))
    table.play("sail 5 boat")
    assert (table.realm.boats, table.realm.ready_boats) == ((4, 3, 2), (4,))


@pytest.mark.parametrize(("before", "after", "feet"), [(0, 2, 1), (2, 4, 5), (3, 4, 3), (4, 4, 0)])
def test_a_player_takes_as_many_tikis_as_fit_with_their_bonuses(before, after, feet):
    table = Table(boats=(3, 2), tikis=before).island(tiles=("tiki",))
    table.play("sail 3")
    assert (table.realm.tikis, table.realm.goods.feet, table.realm.points) == (after, 17 + feet, 1)


def test_a_player_takes_as_many_kahunas_as_are_in_supply():
    table = Table(boats=(3, 2), kahunas=2).island(tiles=("kahuna",))
    table.board.supply["kahuna"] = 1
    table.play("sail 3")
    assert (table.realm.kahunas, table.realm.goods.shells, table.board.supply["kahuna"]) == (3, 31, 0)


def test_fish_count_and_their_tokens_values_and_spears_do_not():
    table = Table("home-hut spear-hut", chief=2)
    table.board.cove = tokens("6s 5s 3")
    fished = table.again("fish 3 2")
    assert (fished.total, fished.paid, table.realm.points) == (5, Goods(feet=2), 0)
    assert (table.board.cove, table.realm.ready_boats, table.realm.chief) == (tokens("3"), (), None)


def test_each_token_needs_a_foot_and_a_boat_space():
    ones, twos = ["catch 3", "catch 2", "catch 1"], ["catch 3+2", "catch 3+1", "catch 2+2", "catch 2+1"]
    assert Table().steps("fish") == ones + twos
    assert Table(feet=1).steps("fish") == ones
    assert "fish" not in Table(feet=0).steps()
    assert "fish" not in Table(ready_boats=()).steps()


def test_a_level_two_boat_fishes_one_token_for_nothing():
    assert Table(boats=(4, 2), feet=0).steps("fish", "catch 3") == ["boats 4"]
    assert Table(boats=(4, 2), feet=0).again("fish 3").paid == Goods()
