"""The hard player's own process."""

import sys

import pytest

from engine.chance import Rng
from engine.formats.editions import load_edition
from engine.games import KEYS, game_named
from engine.moves import start
from engine.players import choose
from referee.computers.pool import ComputerPool

ILLEGAL = "import base64, pickle; print(base64.b64encode(pickle.dumps(('fly away',))).decode())"


def opening(key):
    game = game_named(key)
    state = start(game, load_edition(game), 4, {}, 3).state
    return game, game.view(state, state.board.to_act[0])


@pytest.fixture
async def pool():
    yield (pool := ComputerPool(effort=2))
    await pool.close()


async def test_it_thinks_elsewhere_and_as_it_would_here(pool, monkeypatch):
    for key in KEYS:
        game, view = opening(key)
        expected = choose(game, "hard@2", view, Rng(9))
        with monkeypatch.context() as here:
            here.setattr("engine.players.computer_of", None)
            assert await pool.choose(game, "hard", view, 9) == expected


@pytest.mark.parametrize(
    "worker",
    ["raise SystemExit(1)", "import time; time.sleep(60)", ILLEGAL, "print('?')"],
    ids=["crash", "overrun", "illegal", "garbled"],
)
async def test_easy_moves_when_hard_fails(pool, worker, caplog):
    pool.command, pool.patience = (sys.executable, "-c", worker), 0.5
    game, view = opening("hawaii")
    assert await pool.choose(game, "hard", view, 9) == choose(game, "easy", view, Rng(9))
    assert "easy makes this move" in caplog.text
