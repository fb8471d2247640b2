"""The computer players, and the loops that must not pay."""

from functools import partial

import pytest

from engine import moves
from engine.chance import Rng
from engine.machu_picchu.game import GAME
from engine.machu_picchu.rules.dealings import market_total
from engine.players import choose
from tests.engine.machu_picchu.table import Table, shipped
from tests.engine.machu_picchu.trader import trade


def played(seed, *players):
    state, rng = moves.start(GAME, shipped(), len(players), {}, seed).state, Rng(seed)
    while state.board.to_act:
        (seat,) = state.board.to_act
        state = moves.apply(GAME, state, seat, players[seat](GAME.view(state, seat), rng)).state
    return state


def winners(seed, *players):
    return GAME.result(GAME.view(played(seed, *players), None)).winners


def at_random(view, rng):
    return moves.random_move(GAME, view, rng)


def test_easy_beats_three_random_players():
    easy = partial(choose, GAME, "easy")
    assert [winners(seed, easy, *[at_random] * 3) for seed in range(20)].count([0]) >= 18


def test_trading_to_and_fro_loses_to_playing_the_game():
    assert 0 not in winners(1, partial(trade, GAME), *[partial(choose, GAME, "hard@1")] * 2)


def test_buying_and_selling_again_gains_at_most_a_corn_for_each_place_in_the_stock():
    prices = shipped().market.prices
    gains = [
        market_total(prices, max(0, stock - count), count, buying=False)
        - market_total(prices, stock, count, buying=True)
        for stock in range(5)
        for count in range(1, 30)
    ]
    assert max(gains) == (6 + 5 + 4 + 3) - (2 + 3 + 4 + 5)


@pytest.mark.parametrize("seed", range(3))
def test_at_a_table_of_easy_everyone_hires_and_recruits(seed):
    board = played(seed, *[partial(choose, GAME, "easy")] * 3).board
    assert all(sum(player.incas.values()) > 1 and any(player.priests.values()) for player in board.seats)


@pytest.mark.parametrize(
    ("hand", "farming", "ending"),
    [("corn-llama", 0, "rescue"), ("cloth-pottery coca-pottery", 1, "conquest")],
)
@pytest.mark.parametrize("level", ["expert", "master"])
def test_on_the_last_turn_it_picks_the_ending_that_it_wins(level, hand, farming, ending):
    table = Table(2).deal(hand, "corn-coca").last_turn(day=9).arrange(0, at="coca", coca=2)
    table.arrange(farming, incas={"corn": 4, "llama": 2, "coca": 2}).board.for_sale.update(
        virgin=0, puma=0, condor=1
    )
    result = table.play(GAME.write(choose(GAME, level, table.view, Rng(1)))).result
    assert (result.ending, result.winners) == (ending, [0])


@pytest.mark.parametrize(("ending", "kept"), [("rescue", "corn-llama"), ("conquest", "puma-condor")])
def test_once_the_ending_is_known_easy_keeps_the_card_that_scores_in_it(ending, kept):
    table = (
        Table()
        .deal("corn-cloth", "coca-puma", "coca-cloth")
        .arrange(0, climbed=19, incas={"llama": 2, "corn": 1})
    )
    table.state.deck[-3:] = [table.card(name) for name in ("corn-llama", "puma-condor", "coca-virgin")]
    table.play("go sun-temple").board.ending = ending
    table.board.day = 9
    if ending == "rescue":
        table.board.for_sale.update(virgin=0, puma=0, condor=0)
    table.play(GAME.write(choose(GAME, "easy", table.view, Rng(1))))
    assert set(table.state.hands[0]) == {table.card(kept), table.card("corn-cloth")}
