"""Plans and their screens, where they meet resigning, /forget, holidays and restarts."""

import pytest

from tests.cogs.features.test_plan import made
from tests.cogs.playing import placed, planned, typed
from tests.cogs.storage import stored
from tests.cogs.test_direct_messages import practice


async def resign(person):
    asked = await person.slash("game resign")
    await asked.tap(asked.buttons[0])


async def forget(person):
    await (await person.slash("forget")).tap("Forget me")


@pytest.mark.parametrize("leave", [resign, forget])
async def test_an_undo_does_not_bring_back_the_plan_of_someone_who_has_left(world, ana, ben, cleo, leave):
    game, first, second, third = await placed(world, [ana, ben, cleo])
    seat = (await game.table()).seat_of(second.id)
    await planned(second, "go potters; go coca")
    await typed(first, "go corn")
    assert (await made(game))[-1] == ("plan", "go potters")
    await leave(second)
    await world.restart()
    await (await first.slash("undo")).tap("Take it back")
    assert "go corn" not in [text for _, text in await made(game)]
    assert not (await game.table()).seats[seat].plan.turns
    await typed(first, "go corn")
    await world.tick()
    assert (await made(game))[-1][0] == "computer" and await game.to_move() is third


@pytest.mark.parametrize("who_concedes", [0, 1])
async def test_an_open_plan_changes_nothing_once_the_game_is_conceded(world, ana, ben, who_concedes):
    game, *people = await placed(world, [ana, ben])
    await planned(people[1], "go potters")
    then = await (await people[1].slash("plan")).tap("And then …")
    await resign(people[who_concedes])
    await world.restart()
    before, table = await made(game), await game.table()
    assert "over" in (await then.choose("Coca Fields")).text
    assert await made(game) == before and await game.table() == table
    last = game.place.last.text
    assert last.startswith(people[1 - who_concedes].mention) and "so you win" in last


async def test_a_planned_game_in_direct_messages_outlasts_a_holiday_and_goes_with_forget(world, ana):
    game = await practice(world, ana)
    await world.tick()
    await game.tap_move()
    before = await made(game)
    await ana.slash("away", until="in 10 days")
    await world.restart(days=6)
    await world.tick()
    assert await made(game) == before
    screen = await (await ana.tap("Play", on=game.turn_post)).tap("Plan")
    await forget(ana)
    await screen.choose(screen.options[0])
    assert ana.name not in str(stored(world)) and not await world.bot.referee.store.tables.open_in(0)
