"""Which game a command means, where games have no threads of their own and where they have."""

import pytest

from tests.cogs.club import finish
from tests.cogs.playing import open_lobby, start_game


@pytest.fixture(params=["threads", "one channel"])
def layout(request, world):
    if request.param == "one channel":
        world.channel.deny("create_public_threads")


async def meant(person):
    board, log, export = [await person.slash(command) for command in ("board", "log", "game export")]
    assert log.text
    return {board.text.partition("#")[2][0], export.files[0].name.partition(".")[0][-1]}


async def test_a_game_that_has_just_ended_comes_before_a_strangers(world, layout, ana, ben, cleo, mod):
    await finish(await start_game(world, [ana, ben], "machu-picchu"))
    await start_game(world, [cleo, mod], "machu-picchu")
    await open_lobby(cleo.go(world.channel))
    assert await meant(ana.go(world.channel)) == {"1"}
    assert "over" in (await ana.slash("game resign")).text


async def test_a_lobby_is_never_meant(world, layout, ana, ben):
    await open_lobby(ana)
    for command in ("game resign", "board", "move"):
        assert "not started" in (await ana.slash(command)).text
    game = await start_game(world, [ana, ben], "machu-picchu")
    assert await meant(ana.go(world.channel)) == {"2"}
    assert "Concede **The Princes of Machu Picchu #2" in (await ana.slash("game resign")).text
    assert "gold" in (await ana.slash("hand")).text
    await (await game.to_move()).go(world.channel).slash("move", move="place farmer")
    assert len(await game.moves()) == 1


async def test_an_onlooker_gets_the_game_of_the_thread_or_channel(world, layout, ana, ben, cleo):
    game = await start_game(world, [ana, ben])
    assert await meant(cleo.go(game.place)) == {"1"}
