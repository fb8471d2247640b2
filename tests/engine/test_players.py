import pytest

from engine.chance import Rng
from engine.errors import FileError
from engine.formats.editions import load_edition
from engine.games import game_named
from engine.hawaii.computer.easy import easy
from engine.hawaii.computer.hard import hard
from engine.moves import random_move, start
from engine.players import choose, level_named


@pytest.mark.parametrize(
    ("word", "meant"), [(" Easy ", ("easy", 100)), ("hard", ("hard", 100)), ("HARD @ 25%", ("hard", 25))]
)
def test_levels_are_forgiven(word, meant):
    assert level_named(word) == meant


@pytest.mark.parametrize(
    "word", ["", "expert", "easy@5", "hard@", "hard@0", "hard@1001", "hard@-5", "hard@²"]
)
def test_other_words_say_what_would_work(word):
    with pytest.raises(FileError, match=r"random, easy, hard|from 1 to 1000"):
        level_named(word)


def test_each_level_is_its_own_player():
    game = game_named("hawaii")
    state = start(game, load_edition(game), 2, {}, 1).state
    view, rngs = game.view(state, state.board.to_act[0]), (Rng(1), Rng(1))
    assert choose(game, "random", view, rngs[0]) == random_move(game, view, rngs[1])
    assert choose(game, "easy", view, rngs[0]) == easy(view.board, view.realm)
    assert choose(game, "hard@3", view, rngs[0]) == hard(view.board, view.seat, rngs[1], 3)
    assert rngs[0] == rngs[1]
