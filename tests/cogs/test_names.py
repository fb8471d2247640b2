"""Every player has a readable name, unique at their table and up to date."""

import pytest

from render.words.safety import told_apart
from tests.cogs.club import finish
from tests.cogs.playing import start_game


def nickname(world, person, nick):
    world.discord.get_member(world.server.id, person.id).nick = nick


@pytest.mark.parametrize("twin", ["Alex", "alex", "Al\u200dex", "Аlех", "AIex", "Alex\ufe0f", "Ａlex"])
async def test_two_who_look_alike_are_told_apart(world, twin):
    game = await start_game(world, [world.person("Alex"), world.person(twin), world.person("Cleo")])
    assert (
        all(mark in game.turn_post.text for mark in ("Alex (A)", "(B)")) and "(C)" not in game.turn_post.text
    )


def test_a_mark_makes_no_new_twin():
    assert len(set(told_apart(["Al", "Al", "Al (A)"], "ABC"))) == 3


@pytest.mark.parametrize("blank", ["\u3164", "\u2800 \u2800", "\u200d\u200c", "\u0301\ufe0f"])
async def test_a_blank_nickname_gives_way_to_the_accounts_name(world, ana, ben, blank):
    nickname(world, ana, blank)
    assert "Ana" in (await start_game(world, [ana, ben])).turn_post.text


async def test_a_new_nickname_reaches_running_games_and_the_standings(world, ana, ben):
    await finish(await start_game(world, [ana, ben]))
    game = await start_game(world, [ana, ben])
    nickname(world, ana, "Anita")
    assert "Anita" in (await ana.slash("stats")).text
    assert "Anita" in (await ben.go(game.place).slash("log")).text and "Anita" in world.channel.last.text


async def test_the_log_keeps_each_move_with_whoever_made_it(world, ana, ben, cleo):
    game = await start_game(world, [ana, ben])
    leaver, [stayer] = await game.to_move(), await game.others()
    await game.type_move()
    before = (await stayer.slash("log")).text
    await leaver.slash("game resign", to=cleo)
    await cleo.go(game.place).tap("Take the seat")
    assert leaver.name in before and (await stayer.slash("log")).text == before
    await (await leaver.slash("forget")).tap("Forget me")
    after = (await stayer.slash("log")).text
    assert leaver.name not in after and "Cleo" not in after
