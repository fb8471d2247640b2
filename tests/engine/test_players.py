import subprocess
import sys
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest

from engine.chance import Rng
from engine.computer.advice import rate
from engine.errors import FileError
from engine.formats.editions import load_edition
from engine.games import KEYS, game_named
from engine.moves import random_move, start
from engine.players import LADDER, choose, level_named, slips


@pytest.mark.parametrize(
    ("word", "meant"), [(" Easy ", ("easy", 100)), ("hard", ("hard", 100)), ("HARD @ 25%", ("hard", 25))]
)
def test_levels_are_forgiven(word, meant):
    assert level_named(word) == meant


@pytest.mark.parametrize(
    "word", ["", "grandmaster", "expert@5", "easy@5", "hard@", "hard@0", "hard@1001", "hard@-5", "hard@²"]
)
def test_other_words_say_what_would_work(word):
    with pytest.raises(FileError, match=r"random, easy, casual, medium, hard, expert, master|from 1 to 1000"):
        level_named(word)


def test_random_is_any_legal_step():
    game = game_named("hawaii")
    state = start(game, load_edition(game), 2, {}, 1).state
    view = game.view(state, state.board.to_act[0])
    assert choose(game, "random", view, Rng(1)) == random_move(game, view, Rng(1))


@cache
def views(key):
    """The first turns of a game of four."""
    game, rng, found = game_named(key), Rng(2), []
    state = start(game, load_edition(game), 4, {}, 2).state
    for _ in range(32):
        found.append(game.view(game.copy(state), state.board.to_act[0]))
        game.play(state, found[-1].seat, choose(game, "easy", found[-1], rng), [])
    return found


@pytest.mark.parametrize("key", KEYS)
def test_a_higher_level_gives_away_less(key):
    game = game_named(key)
    kept = [
        sum(
            rate(game, view, choose(game, level, view, Rng(seed))).chance
            for seed, view in enumerate(views(key))
        )
        for level in ("random", "easy", "medium", "expert")
    ]
    assert all(lower < higher for lower, higher in pairwise(kept))


@pytest.mark.parametrize("key", KEYS)
@pytest.mark.parametrize("level", [*LADDER, "hard@3"])
def test_a_seed_repeats_a_move(key, level):
    game, view = game_named(key), views(key)[12]
    assert choose(game, level, view, Rng(5)) == choose(game, level, view, Rng(5))


@pytest.mark.parametrize("key", KEYS)
def test_another_seed_makes_easy_play_otherwise(key):
    first, second = (
        [choose(game_named(key), "easy", view, Rng(seed)) for view in views(key)[:8]] for seed in (1, 2)
    )
    assert first != second


@pytest.mark.parametrize("key", KEYS)
def test_hard_with_an_effort_lies_between_its_neighbours(key):
    words = ("easy", "casual", "medium", "hard@10", "hard", "hard@1000", "expert")
    rungs = [slips(game_named(key), *level_named(word)) for word in words]
    assert all(
        more > less for lower, higher in pairwise(rungs) for more, less in zip(lower, higher, strict=True)
    )
    assert slips(game_named(key), "hard", 1) == pytest.approx(rungs[2])


def test_the_rules_and_following_a_line_need_no_numpy():
    code = f"""
import sys
from engine import chance, games, moves, players
from engine.formats.editions import load_edition
for game in map(games.game_named, {KEYS}):
    state = moves.start(game, load_edition(game), 2, {{}}, 1).state
    view = game.view(state, state.board.to_act[0])
    players.computer_of(game, "foresight").FORESIGHT.after(view, moves.random_move(game, view, chance.Rng(1)))
sys.exit("numpy" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2]).returncode == 0
