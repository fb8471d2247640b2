"""What the rulebook states, which no tuning of the standard edition may change."""

from itertools import pairwise

import pytest

from engine.formats.editions import load_edition
from engine.hawaii.components import FRUITS, SITES
from engine.hawaii.game import GAME
from engine.hawaii.rules.costs import price
from engine.hawaii.rules.realm import qualifies
from tests.engine.hawaii.positions import Table

STANDARD = load_edition(GAME)
ROWS = ("ab", "cde", "fgh", "ij")
COLUMNS = dict(zip(SITES, (0.5, 1.5, 0, 1, 2, 0, 1, 2, 0.5, 1.5), strict=True))


def test_there_are_five_rounds_and_up_to_five_villages():
    assert (len(STANDARD.rounds), len(STANDARD.kahunas)) == (5, 5)


def test_shells_and_feet_both_fall_in_every_round():
    assert all(a.shells > b.shells and a.feet > b.feet for a, b in pairwise(STANDARD.rounds))


def test_a_step_or_a_stay_costs_one_foot_diagonals_included():
    row = {site: number for number, sites in enumerate(ROWS) for site in sites}
    for here in SITES:
        for there in SITES:
            if abs(row[here] - row[there]) <= 1 and abs(COLUMNS[here] - COLUMNS[there]) <= 1:
                assert STANDARD.walks[SITES.index(here)][SITES.index(there)] == 1


def test_going_back_to_the_beach_is_free():
    for walks in STANDARD.walks.values():
        assert all(walk <= from_beach for walk, from_beach in zip(walks, STANDARD.walks[None], strict=True))


def test_docks_cost_three_to_six_and_each_gives_points():
    assert (STANDARD.docks[0].feet, STANDARD.docks[-1].feet) == (3, 6)
    assert all(dock.points for dock in STANDARD.docks)


def test_an_island_gives_its_tile_at_level_two_and_no_token():
    table = Table(edition=STANDARD, boats=(3, 2))
    table.island(tiles=("hula",)).play("sail 3")
    assert (table.realm.villages[0][-1], table.realm.tokens) == (("hula", 2), ())


def test_boats_hold_two_three_and_four_with_one_foot_prepaid():
    assert (STANDARD.boat_sizes, STANDARD.effects["boat"]) == ((2, 3, 4), (0, 1))


def test_one_or_two_islands_give_four_fruit_and_some_five_points():
    assert [island.fruit for island in STANDARD.islands if island.fruit] in ([4], [4, 4])
    assert {island.points for island in STANDARD.islands if island.points} == {5}


def test_there_are_tokens_of_four_and_spear_tokens_and_level_two_costs_double():
    assert any(token.value == 4 for token in STANDARD.all_tokens)
    assert any(token.spear for token in STANDARD.all_tokens)
    assert (price(1, 4), price(2, 4)) == (4, 8)


def test_what_kahunas_and_tikis_give():
    assert [kahuna.shells for kahuna in STANDARD.kahunas] == [0, 0, 1, 2, 3]
    assert [kahuna.points for kahuna in STANDARD.kahunas] == [5, 5, 10, 10, 15]
    assert STANDARD.tiki_feet == (0, 1, 2, 3)


@pytest.mark.parametrize(
    ("tiles", "effects"),
    [
        (
            (*FRUITS, "shell-hut", "foot-hut", "spear-hut", "exchange-hut", "kane", "ku", "hula", "laka"),
            (1, 2),
        ),
        (("irrigation",), (0, 1)),
        (("long-hut",), (0, 5)),
        (("lono", "kanaloa"), (2, 4)),
    ],
)
def test_what_tiles_do_by_level(tiles, effects):
    assert {STANDARD.effects[tile] for tile in tiles} == {effects}


def test_ku_gives_one_foot_at_either_level():
    assert STANDARD.ku_feet == (1, 1)


def test_irrigation_scores_more_for_each_of_the_four_fruits():
    assert len(FRUITS) == 4 and all(STANDARD.supply[fruit] for fruit in FRUITS)
    assert all(a < b for a, b in pairwise((0, *STANDARD.irrigation_points)))


def test_a_total_must_exceed_the_shield_and_the_bonuses_fall_by_rank():
    assert qualifies(STANDARD, 10, 9) and not qualifies(STANDARD, 9, 9)
    assert all(
        first > second > others > 0 for first, second, others in (each.bonus for each in STANDARD.rounds)
    )


def test_surfers_only_lower_the_shield():
    plain, surfing = (Table(row, edition=STANDARD).again("pass 1") for row in ("home-hut", "home-hut surfer"))
    assert surfing.total == plain.total and surfing.shield < plain.shield
