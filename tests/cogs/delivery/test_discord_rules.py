"""What Discord's documentation says, and the bot must allow for."""

from datetime import timedelta

import pytest

from tests.cogs.delivery.test_delivery_faults import hours_left
from tests.cogs.playing import start_game
from tests.cogs.storage import stored, waiting_posts

DAY = timedelta(days=1)


async def test_only_a_post_that_pings_someone_makes_a_sound(world, ana, ben):
    await ana.slash("settings", dms=True)
    await ana.slash("night", game="hawaii")
    game = await start_game(world, [ana, ben])
    await game.type_move()
    await world.pass_time(days=4, step=DAY)
    assert len(game.place.posts) > 3 and world.discord.loud == []
    assert {(ping.direct, ping.silent) for ping in ana.pings} >= {(True, False), (False, False)}


@pytest.mark.parametrize("while_down", [False, True])
async def test_no_clock_runs_in_a_locked_thread_where_only_the_bot_could_post(world, ana, ben, while_down):
    world.server.give_bot_a_role("manage_threads")()
    game = await start_game(world, [ana, ben])
    if while_down:
        await world.stop()
    game.place.lock()
    await (world.start() if while_down else world.settle())
    await world.pass_time(days=5, step=timedelta(hours=12))
    assert "Unlock it" in world.channel.last.text and len(game.place.posts) == 1
    assert await hours_left(game) == (36 if while_down else 48)
    game.place.unlock()
    await world.settle()
    assert (await game.table()).trouble is None


async def test_a_message_of_the_newer_components_does_not_break_the_search_for_a_post(world, ana, ben):
    game = await start_game(world, [ana, ben])
    world.fail("drop", taken=True)
    await game.type_move()
    parts = [{"type": 17, "components": [{"type": 10, "content": "Hello"}, {"type": 14}]}]
    world.discord.create_message(game.place.id, ana.id, "", components=parts, flags=1 << 15)
    world.discord.get_message(game.place.id, max(world.discord.messages[game.place.id])).mention_user_ids = [
        world.discord.bot_user.id
    ]
    await world.restart(minutes=10)
    await world.tick()
    assert len(game.turn_posts) == 2 and not waiting_posts(world)


@pytest.mark.parametrize("mend", ["a role", "the outage ends"])
async def test_held_posts_go_at_once(world, ana, ben, mend):
    give = world.server.give_bot_a_role("send_messages_in_threads")
    game = await start_game(world, [ana, ben])
    world.fail(50013, times=2)
    await game.type_move()
    assert waiting_posts(world)
    if mend == "a role":
        give()
    else:
        world.discord.emit("GUILD_DELETE", {"id": str(world.server.id), "unavailable": True})
        back = world.discord.guild_payload(world.discord.guilds[world.server.id]) | {"unavailable": False}
        world.discord.emit("GUILD_CREATE", back)
    await world.settle()
    assert len(game.turn_posts) == 2 and stored(world)["departures"] == []


@pytest.mark.parametrize("fault", [10003, 50001, 50013, 160005, 200000, 503, "drop"])
@pytest.mark.parametrize("secret", ["thread", "channel"])
async def test_a_private_game_is_never_told_of_anywhere_more_public(world, ana, ben, secret, fault):
    hall = world.server.add_channel("hall")
    world.discord.edit_guild(world.server.id, {"system_channel_id": hall.id})
    if secret == "thread":
        place = world.channel.add_thread("Just us", private_to=[ana, ben])
    else:
        place = world.server.add_channel("just-us")
        place.keep_to(ana, ben)
    await world.settle()
    game = await start_game(world, [ana, ben], channel=place)
    world.fail(fault, times=None, place=game.place)
    world.fail(fault, times=None, place=place)
    await game.type_move()
    await world.pass_time(hours=2, step=timedelta(minutes=20))
    assert (await game.table()).trouble
    assert hall.posts == world.channel.posts == []


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_servers_data_goes_sixty_days_after_the_bot_has_left_it(world, ana, ben, while_down):
    far = world.add_server("Far")
    zoe, max_ = far.person("Zoe"), far.person("Max", moderator=True)
    await start_game(world, [ana, ben], pace="relaxed")
    await max_.slash("defaults", pace="relaxed")
    await max_.slash("settings", timezone="Lima")
    await (await start_game(world, [zoe, max_], channel=far.channel)).skip_to_end()
    await start_game(world, [zoe, max_], channel=far.channel)
    await zoe.slash("night", game="hawaii")
    await world.bot.referee.drafts.put(zoe.id, 0, "command", [("log", "")])
    quiet = world.add_server("Quiet")
    lurker = quiet.person("Lu")
    await (await (await lurker.slash("game find")).tap("Tell me of new lobbies")).tap("Hawaii · Daily")
    if while_down:
        await world.stop()
    far.remove_bot()
    quiet.remove_bot()
    await (world.start() if while_down else world.settle())
    await world.pass_time(days=59, step=59 * DAY)
    assert "Zoe" in repr(stored(world))
    await world.pass_time(days=1, step=DAY)
    left = repr(stored(world))
    assert "Ana" in left and not any(
        str(mark) in left for mark in ("Zoe", far.id, zoe.id, max_.id, lurker.id)
    )
