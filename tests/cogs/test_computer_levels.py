"""Which computer player moves for whom."""

import re
from datetime import timedelta

import pytest

from engine.chance import Rng
from engine.players import choose
from referee.computers.pool import ComputerPool
from referee.tables.turns import make_move
from tests.cogs.playing import start_game


@pytest.fixture
def asked(monkeypatch):
    levels, original = [], ComputerPool.choose

    async def noting(self, game, level, view, seed):
        levels.append(level)
        return await original(self, game, level, view, seed)

    monkeypatch.setattr(ComputerPool, "choose", noting)
    return levels


async def test_the_lobby_offers_every_level_of_the_ladder(world, ana, asked, caplog):
    game = await start_game(world, [ana], computers=["Master", "Casual", "Medium", "Hard"])
    await game.type_move()
    assert set(asked) == {"master", "casual", "medium", "hard"} and "crashed" not in caplog.text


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


async def play_out(game, winner):
    """That seat tries, and the others play at random."""
    async with game.world.bot.referee.at(game.id) as sitting:
        while sitting.table.is_open:
            seat = sitting.table.to_act[0]
            move = choose(sitting.game, "easy" if seat == winner else "random", sitting.view(seat), Rng(1))
            make_move(sitting, seat, move, "person" if seat in sitting.table.people else "computer")
    await game.world.tick()
    assert sitting.table.result.winners == [winner]


async def highest_beaten(person):
    own = await (await person.slash("stats")).tap("My statistics")
    return re.findall(r"Highest level beaten: \*\*(\w+)", own.text)


async def test_stats_show_the_highest_level_beaten_but_no_stand_in(world, ana, ben, cleo):
    await play_out(await start_game(world, [ana], computers=["Expert"]), winner=1)
    assert await highest_beaten(ana) == []
    await play_out(await start_game(world, [ana], computers=["Hard", "Casual"]), winner=0)
    await play_out(await start_game(world, [ana], computers=["Medium"]), winner=0)
    left = await start_game(world, [ana, ben, cleo])
    await (await ben.slash("game resign")).tap("Leave the game")
    await play_out(left, winner=0)
    assert await highest_beaten(ana) == ["Hard"]


async def test_the_last_post_offers_the_next_level_until_there_is_none(world, ana, ben):
    game = await start_game(world, [ana], computers=["Easy", "Hard"])
    await play_out(game, winner=0)
    assert "Rematch" in game.turn_post.buttons
    await ana.tap("Next level: Expert", on=game.turn_post)
    lobby = (await world.bot.referee.look((await game.sitting()).table.rematch)).table
    assert [seat.user or seat.level for seat in lobby.seats] == [ana.id, "casual", "expert"]
    top = await start_game(world, [ben], computers=["Master"])
    await play_out(top, winner=0)
    assert not any(label.startswith("Next level") for label in top.turn_post.buttons)
