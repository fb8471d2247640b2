import subprocess
import sys
from pathlib import Path

import pytest

from engine.chance import Rng
from engine.computer.advice import rate
from engine.errors import FileError
from engine.formats.editions import load_edition
from engine.games import KEYS, game_named
from engine.moves import random_move, start
from engine.players import choose, level_named


@pytest.mark.parametrize(
    ("word", "meant"), [(" Easy ", ("easy", 100)), ("hard", ("hard", 100)), ("HARD @ 25%", ("hard", 25))]
)
def test_levels_are_forgiven(word, meant):
    assert level_named(word) == meant


@pytest.mark.parametrize(
    "word", ["", "master", "expert@5", "easy@5", "hard@", "hard@0", "hard@1001", "hard@-5", "hard@²"]
)
def test_other_words_say_what_would_work(word):
    with pytest.raises(FileError, match=r"random, easy, hard, expert|from 1 to 1000"):
        level_named(word)


def test_random_is_any_legal_step():
    game = game_named("hawaii")
    state = start(game, load_edition(game), 2, {}, 1).state
    view = game.view(state, state.board.to_act[0])
    assert choose(game, "random", view, Rng(1)) == random_move(game, view, Rng(1))


@pytest.mark.parametrize("key", KEYS)
def test_each_level_gives_away_less_than_the_one_before_and_a_seed_repeats_it(key):
    game, rng = game_named(key), Rng(2)
    state, kept = (
        start(game, load_edition(game), 4, {}, 2).state,
        dict.fromkeys(["random", "hard@1", "expert"], 0),
    )
    for seed in range(24):
        view = game.view(state, state.board.to_act[0])
        for level in kept:
            kept[level] += rate(game, view, move := choose(game, level, view, Rng(seed))).chance
            assert seed % 8 or move == choose(game, level, view, Rng(seed))
        game.play(state, view.seat, choose(game, "easy", view, rng), [])
    assert kept["random"] < kept["hard@1"] < kept["expert"]


def test_the_rules_and_easy_need_no_numpy():
    code = f"""
import sys
from engine import chance, games, moves, players
from engine.formats.editions import load_edition
for game in map(games.game_named, {KEYS}):
    state = moves.start(game, load_edition(game), 2, {{}}, 1).state
    players.choose(game, "easy", game.view(state, state.board.to_act[0]), chance.Rng(1))
sys.exit("numpy" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2]).returncode == 0
