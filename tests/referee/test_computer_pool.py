"""The hard player's own process."""

import asyncio
import os
import signal
import time

import pytest

from engine.chance import Rng
from engine.formats.editions import load_edition
from engine.games import KEYS, game_named
from engine.moves import start
from engine.players import choose
from referee.computers.pool import ComputerPool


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
    ("function", "argument"), [(os._exit, 1), (time.sleep, 60), (tuple, ["fly away"]), (int, "?")]
)
async def test_easy_moves_when_hard_fails(pool, function, argument, caplog, monkeypatch):
    run, pool.patience = pool.run, 0.3
    monkeypatch.setattr(pool, "run", lambda *_: run(function, argument))
    game, view = opening("hawaii")
    assert await pool.choose(game, "hard", view, 9) == choose(game, "easy", view, Rng(9))
    assert "easy makes this move" in caplog.text


async def test_the_move_is_random_when_easy_fails_too(pool, monkeypatch):
    game, view = opening("hawaii")
    monkeypatch.setattr(pool, "run", None)
    monkeypatch.setattr("engine.players.computer_of", None)
    assert await pool.choose(game, "hard", view, 9) == choose(game, "random", view, Rng(9))


async def test_a_worker_that_died_while_idle_is_given_no_job(pool):
    workers = [await pool.run(os.getpid)]
    assert await pool.run(os.getpid) == workers[0] != os.getpid()
    for noticed_after in (0, 0.3):
        os.kill(workers[-1], signal.SIGKILL)
        await asyncio.sleep(noticed_after)
        workers.append(await pool.run(os.getpid))
    assert len(set(workers)) == 3
