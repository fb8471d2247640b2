"""Which computer player moves for whom."""

from datetime import timedelta

import pytest

from referee.computers.pool import ComputerPool
from tests.cogs.playing import start_game


@pytest.fixture
def asked(monkeypatch):
    levels, choose = [], ComputerPool.choose

    async def noting(self, game, level, view, seed):
        levels.append(level)
        return await choose(self, game, level, view, seed)

    monkeypatch.setattr(ComputerPool, "choose", noting)
    return levels


async def test_the_lobby_offers_expert_beside_the_other_levels(world, ana, asked, caplog):
    game = await start_game(world, [ana], computers=["Expert", "Hard"])
    await game.type_move()
    assert set(asked) == {"expert", "hard"} and "crashed" not in caplog.text


async def test_expert_moves_when_a_clock_runs_out(world, ana, ben, asked):
    await start_game(world, [ana, ben])
    await world.pass_time(hours=49, step=timedelta(hours=7))
    assert asked == ["expert"]


@pytest.mark.world(effort=1)
async def test_computer_moves_in_a_row_make_one_post(world, ana):
    game = await start_game(world, [ana], computers=["Hard", "Easy", "Random"])
    posts, moves = len(game.place.posts), len(await game.moves())
    await game.type_move()
    assert len(await game.moves()) >= moves + 3
    [post] = game.place.posts[posts:]
    assert post.pinged == [ana]
    assert all(name in post.text for name in ("Ana", "Bot B", "Bot C"))
