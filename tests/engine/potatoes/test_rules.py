"""What only this game's author can know: its rules, by example."""

from msgspec.structs import replace

from engine.formats.editions import load_edition
from engine.moves import apply, start
from engine.potatoes.game import GAME


def test_digging_keeps_one_sack_and_leaves_one_and_the_last_dig_ends_the_game():
    state = start(GAME, replace(load_edition(GAME), sacks=(1, 2, 3, 5)), 2, {}, seed=0).state
    state.field = [1, 3, 5, 2]
    for seat, step in [(0, "dig"), (1, "take 5"), (0, "dig")]:
        state = apply(GAME, state, seat, (step,)).state
    board, result = state.board, GAME.result(GAME.view(state, None))
    assert (board.baskets, board.path, board.to_act) == (((2, 3), (5,)), (1,), ())
    assert (result.scores, result.places) == ([5, 5], [2, 1])
