"""A wrong clock and damaged rows stall no game."""

from datetime import timedelta

import pytest

from model.fair_queue import on_behalf_of
from referee import recovery
from referee.time import seat_clocks
from tests.cogs.playing import open_lobby, start_game
from tests.cogs.storage import sql, waiting_posts

YEAR = 365 * 86400


async def seconds_pass(world, seconds, *, clock_ahead=0, step=1):
    """With the bot's own loop, and the host's clock wrong by so much."""
    world.bot.referee.uptime._host_clock = lambda: world.time() + clock_ahead
    for _ in range(seconds // step):
        world.discord.clock.advance(step)
        with world._as_bot():
            await world.bot._ticker()
        await world.settle()


async def left(game):
    sitting = await game.sitting()
    return seat_clocks.deadline(sitting, sitting.table.to_act[0]) - game.world.time()


@pytest.mark.parametrize("ahead", [YEAR, -YEAR])
async def test_one_wrong_reading_of_the_clock_changes_nothing(world, ana, ben, cleo, ahead):
    game = await start_game(world, [ana, ben], pace="live")
    lobby = await open_lobby(cleo)
    await seconds_pass(world, 1)
    await seconds_pass(world, 2, clock_ahead=ahead)
    await game.type_move()
    await seconds_pass(world, 1)
    assert "Join" in lobby.now.buttons and 235 < await left(game) <= 240


@pytest.mark.parametrize("restart", [False, True])
async def test_a_clock_that_was_wrong_for_long_and_is_set_right(world, ana, ben, cleo, restart):
    game = await start_game(world, [ana, ben], pace="live")
    lobby = await open_lobby(cleo)
    await seconds_pass(world, 1)
    await seconds_pass(world, 12, clock_ahead=YEAR)
    await game.type_move()
    await (world.restart() if restart else seconds_pass(world, 12))
    assert "Join" in lobby.now.buttons and 220 < await left(game) <= 240
    await seconds_pass(world, 300, step=30)
    assert (await game.log())[-1].maker == "clock"


@pytest.mark.parametrize(
    "damage", ["doc = substr(doc, 1, 20)", "doc = CAST(x'ff00' AS TEXT)", "nonce = x'ff'"]
)
async def test_a_post_that_no_longer_loads_is_made_afresh(world, ana, ben, damage):
    game = await start_game(world, [ana, ben])
    world.fail(503)
    await game.type_move()
    sql(world, f"UPDATE outbox SET {damage}")
    with world.expect_errors("made afresh"):
        await world.pass_time(minutes=1)
    assert len(game.turn_posts) == 2 and game.turn_post.pinged == [await game.to_move()]
    assert not waiting_posts(world)


@pytest.mark.parametrize("damage", ["'{'", "CAST(x'ff00' AS TEXT)"])
async def test_a_table_that_no_longer_loads_says_so_once_and_its_players_can_end_it(
    world, ana, ben, cleo, damage
):
    game = await start_game(world, [ana, ben])
    sql(world, f"UPDATE tables SET doc = {damage}")
    with world.expect_errors("no longer loads|timers failed|daily check found"):
        await world.pass_time(hours=15, step=timedelta(hours=1))
        [notice] = game.place.posts[1:]
        assert "no such game" in (await cleo.tap("End game #1", on=notice)).text
        assert "Done" in (await (await ben.slash("game end")).tap("End game #1")).text
    await world.pass_time(hours=3)
    assert "no game" in (await ana.slash("game list")).text


@pytest.mark.world(workers=True, effort=1)
async def test_a_server_with_many_computer_moves_does_not_hold_up_anothers(world):
    far, asked = world.add_server("Far"), []
    world.bot.scheduler.online = False
    for host in (*[world.person("Host")] * 6, far.person("Zoe")):
        game = await start_game(world, [host], computers=["Hard"] * 2, channel=host.place.server.channel)
        await game.skip_until(lambda sitting: sitting.table.to_act != (0,))
    choose = world.bot.referee.computers.choose

    async def noted(*arguments):
        move = await choose(*arguments)
        asked.append(on_behalf_of.get())
        return move

    world.bot.referee.computers.choose, world.bot.scheduler.online = noted, True
    await world.tick()
    assert len(asked) >= 7 and asked.index(far.id) <= 1


async def test_leagues_weekly_nights_and_digests_go_on_when_a_wrong_clock_is_set_right(world, ana):
    await ana.slash("settings", timezone="UTC", reminders="digest")
    await ana.slash("night", game="hawaii", at="Friday 20:00", weekly=True)
    for guests in ((), "BCD"):
        await ana.slash("league new", game="hawaii")
        card = world.channel.last
        for name in guests:
            await world.person(name).tap("Join", on=card)
    await seconds_pass(world, 1)
    await seconds_pass(world, 12, clock_ahead=YEAR)
    await seconds_pass(world, 12)

    def days_until_woken(kind):
        alarms = sql(world, f"SELECT wake_at FROM {kind} WHERE wake_at IS NOT NULL ORDER BY 1")
        return [round((at - world.time()) / 86400) for (at,) in alarms]

    assert [days_until_woken(kind) for kind in ("leagues", "nights", "digests")] == [[3, 35], [4], [1]]


async def test_where_messages_are_lost_a_seats_offer_is_posted_again(world, ana, ben, cleo):
    game = await start_game(world, [ana, ben])
    await ben.slash("game resign", to=cleo)
    game.place.delete_message(game.place.last)
    await recovery.post_all_again(world.bot.referee)
    await world.tick()
    await cleo.go(game.place).tap("Take the seat")
    assert (await game.table()).seat_of(cleo.id) == 1
