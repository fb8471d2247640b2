"""The stated limits get a clear refusal, which stores nothing."""

import pytest

from referee import referee
from referee.club import nights
from tests.cogs.playing import open_lobby, start_game
from tests.cogs.storage import stored


async def refusal(world, attempt):
    before = stored(world)
    screen = await attempt
    assert screen.private and stored(world) == before
    return screen.text


@pytest.mark.world(effort=1)
async def test_games_a_person_by_every_way_to_a_seat(world, ana, ben, cleo, monkeypatch):
    monkeypatch.setattr(referee, "GAMES_A_PERSON", 2)
    over = await start_game(world, [ana], computers=["Easy"])
    await over.skip_to_end()
    running = await start_game(world, [ben, cleo])
    await ben.slash("game resign", to=ana)
    lobby = await open_lobby(cleo.go(world.channel))
    await ben.go(world.channel).slash("night", game="hawaii")
    sheet = world.channel.last
    own = [await open_lobby(ana.go(world.channel)) for _ in range(2)]
    for attempt in (
        ana.slash("game new", game="hawaii"),
        ana.slash("night", game="hawaii"),
        ana.tap("Join", on=lobby),
        ana.tap("Sign up", on=sheet),
        ana.tap("Take the seat", on=running.place.last),
        ana.tap("Rematch", on=over.turn_post),
    ):
        assert "You are in 2 games, which is the limit" in await refusal(world, attempt)
    await ana.tap("Leave", on=own[0])
    assert "You are in" in (await ana.tap("Join", on=lobby)).text and "Ana" in lobby.now.text


async def test_a_game_in_a_server_that_removed_the_bot_does_not_use_up_the_limit(
    world, ana, ben, monkeypatch
):
    monkeypatch.setattr(referee, "GAMES_A_PERSON", 1)
    await start_game(world, [ana, ben])
    ana.join(world.add_server("Other"))
    world.server.remove_bot()
    await world.settle()
    assert "Join" in (await open_lobby(ana)).buttons


async def test_games_and_nights_a_server(world, ana, ben, monkeypatch):
    monkeypatch.setattr(referee, "GAMES_A_SERVER", 1)
    monkeypatch.setattr(nights, "NIGHTS_A_SERVER", 1)
    await open_lobby(ana)
    await ana.slash("night", game="hawaii")
    assert "1 open games, which is the limit" in await refusal(world, ben.slash("game new", game="hawaii"))
    assert "which is the limit" in await refusal(world, ben.slash("night", game="hawaii"))
    assert "Join" in (await open_lobby(world.add_server("Other").person("Otto"))).buttons


async def test_the_longest_input_that_discord_allows(world, ana, ben):
    game, flood = await start_game(world, [ana, ben]), "buy 1 " * 1000
    mover = await game.to_move()
    assert "at most 300 characters" in await refusal(world, mover.slash("move", move=flood))
    assert await mover.suggest("move", "move", flood) == {}
    for command, option in [("rules", "topic"), ("settings", "timezone"), ("settings", "quiet")]:
        text = await refusal(world, mover.slash(command, **{option: flood}))
        assert "buy 1" in text and len(text) < 250
