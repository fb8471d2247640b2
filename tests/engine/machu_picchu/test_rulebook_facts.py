"""What the rulebook states, which no tuning of the standard edition may change."""

from collections import Counter
from itertools import pairwise

import pytest

from engine import moves
from engine.machu_picchu.components import GOODS, WARES
from engine.machu_picchu.game import GAME
from engine.machu_picchu.rules.dealings import times_over
from engine.machu_picchu.rules.scoring import standings_with
from tests.engine.machu_picchu.table import Table, goods, shipped

STANDARD = shipped()
VIRGINS, PRIESTS = STANDARD.priests["virgin"], [STANDARD.priests["puma"], STANDARD.priests["condor"]]


def test_everyone_starts_with_three_corn_one_of_each_other_good_one_card_and_one_inca():
    state = moves.start(GAME, STANDARD, 3, {}, seed=1).state
    while state.board.phase == "placing":
        state = moves.apply(GAME, state, state.board.to_act[0], ("place potter",)).state
    for player in state.board.seats:
        assert (player.goods, player.cards, sum(player.incas.values())) == (goods(), 1, 1)


def test_what_incas_and_virgins_cost():
    assert [STANDARD.production[good].inca_cost for good in GOODS] == [
        {"llama": 1, "pottery": 1},
        {"corn": 3, "coca": 1},
        {"pottery": 1, "cloth": 1},
        {"coca": 1, "cloth": 1},
        {"coca": 1, "pottery": 1},
    ]
    assert VIRGINS.cost == {"cloth": 3, "coca": 1, "pottery": 1}


@pytest.mark.parametrize("row", PRIESTS)
def test_a_priest_costs_more_than_an_inca_and_less_than_a_virgin_and_gives_fewer_steps(row):
    assert sum(row.cost.values()) in (3, 4) and set(row.cost) <= set(WARES)
    assert row.steps[0] < VIRGINS.steps[0] and row.steps[-1] < VIRGINS.steps[-1]
    assert all(theirs < hers for theirs, hers in zip(row.steps, VIRGINS.steps, strict=False))


def test_the_starting_goods_buy_no_priest_or_virgin():
    assert not any(times_over(goods(), row.cost, 1) for row in STANDARD.priests.values())


def test_fifteen_priests_and_virgins_lie_over_falling_numbers():
    assert STANDARD.priest_count == 15
    assert all(a > b for row in STANDARD.priests.values() for a, b in pairwise(row.steps))


def test_the_market_starts_with_two_of_each_at_four_corn():
    assert (STANDARD.market.stock, STANDARD.market.prices[2]) == (2, 4)


def test_a_stone_gives_three_steps_and_a_field_holds_one_bonus_unit():
    assert (STANDARD.temples.stone_steps, STANDARD.city.pile_limit) == (3, 1)
    assert {STANDARD.production[good].bonus for good in WARES} == {1}


def test_a_summit_draws_three_cards_and_returns_two():
    assert (STANDARD.trail.draw, STANDARD.trail.put_back) == (3, 2)


def test_the_deck_has_like_cards_and_those_of_the_rulebooks_example():
    pairs = Counter(frozenset(card.symbols) for card in STANDARD.sacrifice.cards)
    assert min(pairs.values()) > 1
    for pair in ("pottery puma", "coca pottery", "coca puma", "corn puma"):
        assert frozenset(pair.split()) in pairs


def test_seven_different_moon_tiles_are_each_modest_and_the_third_brings_the_sun_disc():
    tiles = STANDARD.moon.tiles
    assert len({(*tile.goods.items(), tile.steps) for tile in tiles}) == len(tiles) == 7
    for tile in tiles:
        wares, few = sum(tile.goods.get(good, 0) for good in WARES), tile.corn + tile.steps
        assert (wares <= 2 and not few) or (not wares and few <= 4)
    assert STANDARD.moon.sun_disc == 3


def test_the_first_day_goes_by_players_and_the_last_is_the_ninth():
    assert (STANDARD.days.first, STANDARD.days.last) == ((1, 2, 3, 3), 9)


def test_a_rescue_scores_a_point_a_match_and_most_gold_wins_a_conquest():
    table = Table(2, STANDARD).arrange(0, incas={"pottery": 2}, puma=1).arrange(1, incas={})
    matching = next(card for card in STANDARD.sacrifice.cards if set(card.symbols) == {"pottery", "puma"})
    others = [card for card in STANDARD.sacrifice.cards if "virgin" in card.symbols][:4]
    rescue, conquest = (
        standings_with(table.board, [[matching], others], end)[0] for end in ("rescue", "conquest")
    )
    assert (rescue.seat, rescue.score) == (0, 3)
    assert (conquest.seat, conquest.score) == (1, sum(card.gold for card in others))
