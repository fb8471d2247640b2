"""Ranking moves and calling the chances, in every game that has computer players."""

from functools import cache

import pytest

from engine import moves
from engine.chance import Rng
from engine.computer.advice import chances, rank, rate
from engine.formats.editions import load_edition
from engine.games import KEYS, game_named
from engine.players import choose

pytestmark = pytest.mark.parametrize("key", KEYS)


@cache
def states(key, edition="rulebook"):
    """Of a whole game in which seat 0 tries, and the two others play at random."""
    game, rng = game_named(key), Rng(3)
    found = [moves.start(game, load_edition(game, edition), 3, {}, seed=3).state]
    while to_act := found[-1].board.to_act:
        move = choose(game, "random" if to_act[0] else "easy", game.view(found[-1], to_act[0]), rng)
        found.append(moves.apply(game, found[-1], to_act[0], move).state)
    return found


def views(key):
    return [game_named(key).view(state, state.board.to_act[0]) for state in states(key)[:-1:5]]


def test_a_ranking_holds_different_legal_moves_the_best_first_and_leaves_the_board_alone(key):
    game = game_named(key)
    for view in views(key):
        before, ranking = view.board.copy(), rank(game, view)
        for rating in ranking:
            moves.check_move(game, view, rating.move)
        assert len({rating.move for rating in ranking}) == len(ranking)
        assert [rating.chance for rating in ranking] == sorted(
            (each.chance for each in ranking), reverse=True
        )
        assert 0 < ranking[-1].chance <= ranking[0].chance < 1
        assert rate(game, view, ranking[-1].move) == ranking[-1]
        assert view.board == before


def test_any_legal_move_can_be_rated_and_random_ones_cost(key):
    game, rng = game_named(key), Rng(1)
    costs = [
        rank(game, view)[0].margin - rate(game, view, moves.random_move(game, view, rng)).margin
        for view in views(key)
    ]
    assert sum(cost > 0 for cost in costs) > len(costs) / 2


def test_the_chances_add_up_from_every_seat_and_find_the_only_player_who_tries(key):
    game = game_named(key)
    *earlier, last_turn, over = states(key)
    for state in earlier[::3]:
        for seat in (None, 0, 1):
            assert sum(chances(game, game.view(state, seat))) == pytest.approx(1)
    assert max(chances(game, game.view(earlier[0], None))) < 0.55
    assert chances(game, game.view(last_turn, None))[0] > 0.7
    assert chances(game, game.view(over, None)) == [1, 0, 0]


def test_what_is_hidden_changes_no_advice_and_no_move(key):
    game = game_named(key)
    for view in views(key)[::4]:
        others = [game.view(game.imagine(view, moves.Chance(Rng(seed))), view.seat) for seed in (1, 2)]
        for ask in (rank, chances, lambda game, view: choose(game, "hard", view, Rng(1))):
            assert ask(game, others[0]) == ask(game, others[1])
