"""A game loses its thread, its channel, its permissions or its server, and goes on all the same."""

from datetime import timedelta

import pytest

from model.clocks import HOUR
from referee.time import seat_clocks
from tests.cogs.playing import Game, open_lobby, start_game
from tests.cogs.storage import waiting_posts

DAY = timedelta(days=1)


@pytest.fixture
async def game(world, ana, ben):
    return await start_game(world, [ana, ben])


@pytest.fixture
def elsewhere(world):
    return world.server.add_channel("elsewhere")


async def hours_left(game):
    sitting = await game.sitting()
    return seat_clocks.time_left(sitting, sitting.table.to_act[0]) / HOUR


async def moved_to(game, channel):
    """The game in its new thread, where it can be played."""
    [thread] = channel.threads[-1:]
    game, made = Game(game.world, game.id, thread, game.people), len(await game.moves())
    assert game.turn_post.pinged == [await game.to_move()]
    await game.tap_move()
    assert len(await game.moves()) == made + 1 and not waiting_posts(game.world)
    return game


async def test_a_deleted_thread_stops_the_clocks_at_once_and_the_game_can_be_moved(world, game, ana, ben):
    await world.pass_time(hours=2, step=DAY)
    game.place.delete()
    await world.settle()
    alarm = world.channel.last
    assert "`/game here`" in alarm.text and set(alarm.pinged) == {ana, ben}
    await world.pass_time(days=10, step=DAY)
    assert await hours_left(game) == 46 and world.channel.last == alarm
    assert "is gone" in (await ben.go(world.channel).slash("game list")).text
    await ben.slash("game here")
    await world.pass_time(hours=1, step=DAY)
    assert await hours_left(game) == 45
    await moved_to(game, world.channel)


async def test_a_thread_deleted_while_the_bot_was_down_is_noticed_at_the_next_post(world, game):
    await world.stop()
    game.place.delete()
    await world.start()
    await world.pass_time(days=5, step=timedelta(hours=12))
    assert "is gone" in world.channel.last.text and await hours_left(game) == 36


async def test_a_deleted_channel_is_reported_in_the_system_channel_and_to_who_wants_dms(
    world, game, ana, ben, elsewhere
):
    world.discord.edit_guild(world.server.id, {"system_channel_id": elsewhere.id})
    await ana.slash("settings", dms=True)
    world.channel.delete()
    await world.settle()
    [alarm] = elsewhere.posts
    assert set(alarm.pinged) == {ana, ben}
    assert "is gone" in ana.dms.last.text and not ben.dms.posts
    await ana.go(elsewhere).slash("game here")
    await moved_to(game, elsewhere)


async def test_a_locked_thread_goes_on_by_itself_once_unlocked(world, game):
    game.place.lock()
    await world.settle()
    assert "Unlock it" in world.channel.last.text
    await world.pass_time(days=5, step=DAY)
    pings = len(world.discord.pings)
    game.place.unlock()
    await world.settle()
    assert "Play" in game.place.last.buttons and len(game.place.posts) == 2
    await world.pass_time(hours=1, step=DAY)
    assert await hours_left(game) == 47 and len(world.discord.pings) == pings


async def test_who_moves_without_the_permission_is_told_and_the_backlog_pings_once(world, game):
    world.channel.deny("send_messages", "send_messages_in_threads")
    for _ in range(3):
        assert "Send Messages in Threads" in (await game.type_move()).text
    pings = len(world.discord.pings)
    world.channel.deny()
    await world.settle()
    assert len(game.turn_posts) == 4
    assert [ping.user for ping in world.discord.pings[pings:]] == [(await game.to_move()).id]


async def test_a_game_whose_failed_letter_is_overtaken_or_only_a_card_still_goes_on(world, ana, ben):
    world.channel.deny("create_public_threads")
    game = await start_game(world, [ana, ben])
    fault = world.fail(50001, on="* /channels/*", times=None)
    await ana.slash("game pause")
    await ben.forge(f"1:agree:{game.id}:{(await game.table()).votes[0].number}:")
    await ana.slash("game resume")
    await ben.slash("game resume")
    fault.mend()
    await world.pass_time(hours=6, step=DAY)
    assert (await game.table()).trouble is None

    # An offer of a seat is overtaken without any further post when its taker is forgotten.
    fault, cleo = world.fail(50001, times=None), world.person("Cleo")
    await ana.slash("game resign", to=cleo)
    await (await cleo.slash("forget")).tap("Forget me")
    await world.pass_time(hours=6, step=DAY)
    assert (await game.table()).trouble == "forbidden" and waiting_posts(world) == 1
    fault.mend()
    await world.pass_time(hours=6, step=DAY)
    assert (await game.table()).trouble is None


async def test_removal_from_the_server_keeps_its_games_until_the_bot_is_invited_back(world, game, ana):
    far = world.add_server("Far")
    ana.join(far)
    guild, barred = world.discord.guilds[world.server.id], world.fail(50001, times=None, place=game.place)
    world.fail(50001, place=world.channel)
    world.discord.emit("GUILD_DELETE", {"id": str(guild.id)})
    await world.settle()
    await world.pass_time(days=30, step=DAY)
    assert await hours_left(game) == 48 and not await game.moves()
    assert "I may not post" in (await ana.slash("game list")).text

    barred.mend()
    joined = {key: value for key, value in world.discord.guild_payload(guild).items() if key != "unavailable"}
    world.discord.emit("GUILD_CREATE", joined)
    await world.settle()
    assert (await game.table()).trouble is None
    await game.tap_move()
    assert len(await game.moves()) == 1


async def test_a_moderator_can_move_or_end_a_stranded_game_and_a_spectator_cannot(
    world, game, ana, ben, cleo, mod, elsewhere
):
    game.place.delete()
    await world.settle()
    assert "no game here" in (await cleo.go(elsewhere).slash("game here")).text
    await mod.go(elsewhere).slash("game here")
    game = await moved_to(game, elsewhere)
    game.place.delete()
    await world.settle()
    await mod.slash("game end")
    await mod.tap("End it now, as a moderator")
    assert await game.is_over()
    await world.pass_time(days=9, step=DAY)
    assert not waiting_posts(world)


async def test_a_moderator_who_plays_too_is_asked_which_game_to_move(world, game, cleo, mod, elsewhere):
    await start_game(world, [mod, cleo])
    game.place.delete()
    await world.settle()
    await (await mod.go(elsewhere).slash("game here")).pick("Hawaii #1")
    await moved_to(game, elsewhere)


async def test_moving_means_the_stranded_game_and_asks_an_open_vote_again(world, game, ana, ben, elsewhere):
    healthy = await start_game(world, [ana, ben])
    await ana.go(game.place).slash("game pause")
    game.place.delete()
    await world.settle()
    await ana.go(elsewhere).slash("game here")
    [thread] = elsewhere.threads
    await ben.go(thread).tap("Agree")
    assert (await game.table()).paused and not (await healthy.table()).paused


async def test_nobody_is_voted_out_for_a_turn_that_was_never_posted(world, game):
    world.channel.deny("send_messages_in_threads")
    await game.type_move()
    await world.pass_time(days=5, step=DAY)
    [other], mover = await game.others(), await game.to_move()
    for _ in ("in trouble", "mended"):
        await other.slash("game replace", player=mover)
        assert (await game.table()).seat_of(mover.id) is not None
        world.channel.deny()
        await world.settle()


async def test_a_lobby_outlives_its_card_and_its_channel(world, ana, ben, elsewhere):
    world.channel.delete_message(await open_lobby(ana))
    await ana.slash("game here")
    await ben.tap("Join", on=world.channel.last)
    world.channel.delete()
    await world.settle()
    await ben.go(elsewhere).slash("game here")
    await ana.tap("Start", on=elsewhere.last)
    assert elsewhere.threads[0].last.pinged
