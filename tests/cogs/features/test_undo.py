"""Taking moves back."""

import msgspec
import pytest

from tests.cogs.playing import planned, start_game

pytestmark = pytest.mark.world(effort=1)


async def state_of(game):
    return msgspec.json.encode((await game.sitting()).state)


async def test_my_last_move_goes_back_at_once_and_the_log_shows_it(world, ana, ben):
    game = await start_game(world, [ana, ben])
    mover, before, version = await game.to_move(), await state_of(game), (await game.table()).version
    done = await game.type_move()
    builder = await (await done.tap("Undo")).tap("Take it back")
    assert await state_of(game) == before
    assert (await game.table()).version > version + 1
    assert builder.options
    assert game.turn_post.pinged == [mover]
    struck, undo = (await ben.slash("log")).text.splitlines()[-2:]
    assert struck.startswith("~~")
    assert undo == f"{mover.name} takes back 1 move."
    assert "not made that many" in (await mover.slash("undo")).text


async def test_going_further_back_needs_those_whose_moves_go(world, ana, ben, cleo):
    game = await start_game(world, [ana, ben, cleo])
    first, before = await game.to_move(), await state_of(game)
    await game.type_move()
    second = await game.to_move()
    await game.type_move()
    third = await game.to_move()

    await (await first.slash("undo")).tap("Ask them")
    ballot = game.place.last
    assert ballot.pinged == [second]
    assert "not needed" in (await third.tap("Agree", on=ballot)).text
    assert len(await game.moves()) == 2
    await second.tap("Agree", on=ballot)
    assert await state_of(game) == before


async def test_undoing_twice_walks_back_past_the_first_undo(world, ana):
    game = await start_game(world, [ana], computers=["Easy"])
    states = []
    for _ in range(2):
        states.append(await state_of(game))
        await game.type_move()
    await (await ana.slash("undo")).tap("Take it back")
    await game.type_move("random")
    for state in reversed(states):
        await (await ana.slash("undo")).tap("Take it back")
        assert await state_of(game) == state


async def test_a_request_to_undo_lapses_when_the_game_moves_on(world, ana, ben):
    game = await start_game(world, [ana, ben])
    first, [second] = await game.to_move(), await game.others()
    for _ in range(2):
        await game.type_move()
    await (await first.slash("undo")).tap("Ask them")
    ballot = game.place.last
    await game.type_move()
    assert "closed" in (await second.tap("Agree", on=ballot)).text
    assert len(await game.moves()) == 3


async def test_a_rival_whose_plan_goes_with_their_move_is_told_and_it_is_not_played(world, ana, ben):
    game = await start_game(world, [ana, ben])
    first, [second] = await game.to_move(), await game.others()
    for _ in range(2):
        await game.type_move()
    await planned(second, "pass 1")
    await (await first.slash("undo")).tap("Ask them")
    assert "planned since your move" in (await second.tap("Agree", on=game.place.last)).text
    assert "Your plan" not in (await second.slash("plan")).text
    await game.type_move()
    assert await game.to_move() is second
    assert "taken back" in (await second.tap("Play", on=game.turn_post)).below
