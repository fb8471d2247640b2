"""The one test that every game must pass, in every edition and option, for every number of players."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, assume, given, settings
from hypothesis import strategies as st

from chasqui.cli.simulate import Match
from engine.chance import SEED_BITS, Chance, Rng
from engine.formats.editions import load_edition
from engine.games import ALL_KEYS, game_named
from engine.moves import apply, check_move, settle_options, start
from engine.players import choose
from tests.engine.promises import every_table, play_checked, saved

TABLES = list(every_table())
SEEDED = settings(
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
seeds = st.integers(0, 2**SEED_BITS - 1)


@pytest.mark.parametrize(("key", "edition", "options", "players"), TABLES, ids=str)
@settings(SEEDED, max_examples=2)
@given(seed=seeds, levels=st.lists(st.sampled_from(["random", "easy"]), min_size=5, max_size=5))
def test_whole_games_keep_every_promise(key, edition, options, players, seed, levels):
    game = game_named(key)
    # Hypothesis draws alike for every table, so each table shifts the seed.
    seed += TABLES.index((key, edition, options, players))
    play_checked(game, load_edition(game, edition), levels[:players], options, seed, closely=40)


@pytest.mark.parametrize("key", ALL_KEYS)
@settings(SEEDED, max_examples=3)
@given(seed=seeds, moves=st.integers(0, 15))
def test_computer_players_choose_alike_whatever_is_hidden(key, seed, moves):
    game, rng = game_named(key), Rng(seed)
    state = start(game, load_edition(game), game.seats[-1], {}, seed).state
    for _ in range(moves):
        seat = state.board.to_act[0]
        after = apply(game, state, seat, choose(game, "easy", game.view(state, seat), rng)).state
        state = after if after.board.to_act else state
    seat = state.board.to_act[0]
    view = game.view(state, seat)
    other = game.imagine(view, Chance(Rng(seed + 1)))
    other.chance = state.chance.copy()
    before = saved(state)
    assume(saved(other) != before)
    for level in ("easy", "hard@2"):
        move = choose(game, level, view, Rng(1))
        check_move(game, view, move)
        assert choose(game, level, game.view(other, seat), Rng(1)) == move
    assert saved(state) == before


def records(levels=("easy", "random", "random", "random", "random")):
    for key, name, options, players in TABLES:
        game = game_named(key)
        if players == game.seats[len(game.seats) // 2]:
            edition, options = load_edition(game, name), settle_options(game, options)
            yield Match(key, edition, options, list(levels[:players]), seed=5, rotate=False).record(0)


def test_the_same_seed_gives_the_same_game_in_another_process():
    code = "import sys, tests.engine.test_contract as t; sys.stdout.buffer.writelines(t.records())"
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    there = subprocess.run(
        [sys.executable, "-c", code],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        capture_output=True,
        check=True,
    )
    assert there.stdout.splitlines(keepends=True) == list(records())


@pytest.mark.parametrize("key", ALL_KEYS)
def test_different_seeds_give_different_games(key):
    game = game_named(key)
    states = [start(game, load_edition(game), game.seats[0], {}, seed).state for seed in range(5)]
    for state in states:
        state.chance = Chance(Rng(0))
    assert len({saved(state) for state in states}) == 5
