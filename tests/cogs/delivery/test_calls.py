"""A clock starts when its call has been posted, and an older call shrinks once a newer one is out."""

import asyncio
from datetime import timedelta

import pytest

from model.clocks import HOUR, MINUTE
from referee.time import seat_clocks
from tests.cogs.club import games_of
from tests.cogs.playing import start_game
from tests.support.world import Rest

HALF_A_MINUTE = timedelta(seconds=30)


async def seconds_left(game):
    sitting = await game.sitting()
    return seat_clocks.time_left(sitting, sitting.table.to_act[0])


class Stall:
    """A long 429, through which discord.py sleeps without a word."""

    def __init__(self, world, monkeypatch, method):
        self.world, self.over, request = world, asyncio.Event(), Rest.request

        async def stalled(rest, route, **details):
            if route.method == method and "/messages" in route.path:
                await self.over.wait()
            return await request(rest, route, **details)

        monkeypatch.setattr(Rest, "request", stalled)

    async def pass_minutes(self, minutes, *tables):
        for _ in range(minutes):
            self.world.discord.clock.advance(MINUTE)
            for table in tables:
                await self.world.bot.referee.wake(table)


async def test_a_live_league_that_cannot_be_posted_costs_nobody_a_seat(world, mod):
    people = [mod, *(world.person(name) for name in "ABCDEFG")]
    await mod.slash("league new", game="hawaii", pace="live")
    card = world.channel.last
    for person in people:
        await person.tap("Join", on=card)
    fault = world.fail(500, "* /channels/*", times=None)
    await mod.tap("Start", on=card.now)
    await world.pass_time(minutes=10, step=timedelta(minutes=5))
    fault.mend()
    await world.pass_until(world.now + timedelta(minutes=2), step=timedelta(minutes=2))
    games = games_of(world, people)
    assert len(games) >= 2
    for game in games:
        assert not any(seat.held or seat.timeouts for seat in (await game.table()).seats)
        assert await seconds_left(game) == 4 * MINUTE and not await game.moves()
    await world.pass_time(minutes=4, step=HALF_A_MINUTE)
    assert all([any(seat.vacant for seat in (await game.table()).seats) for game in games])


async def test_no_clock_runs_through_a_long_429(world, ana, ben, monkeypatch):
    game = await start_game(world, [ana, ben], pace="live")
    stall, mover = Stall(world, monkeypatch, "POST"), await game.to_move()
    moving = asyncio.create_task(game.type_move())
    while await game.to_move() is mover:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    await stall.pass_minutes(10, game.id)
    stall.over.set()
    await moving
    assert len(await game.moves()) == 1 and await seconds_left(game) == 4 * MINUTE
    await world.pass_time(minutes=1)
    assert await seconds_left(game) == 3 * MINUTE
    await game.type_move()
    table = await game.table()
    assert sorted(wait for seat in table.seats for wait in seat.waits) == [0, MINUTE]


async def test_the_whole_of_a_warnings_time_follows_its_post(world, ana, ben):
    game = await start_game(world, [ana, ben], pace="live")
    world.fail(503, times=2)
    await world.pass_time(minutes=5, step=timedelta(minutes=1))
    assert "nearly up" in game.place.last.text and await seconds_left(game) == MINUTE


async def test_a_call_that_a_restart_interrupts_starts_its_clock_when_it_is_out(world, ana, ben):
    game = await start_game(world, [ana, ben])
    world.fail(503)
    await game.type_move()
    await world.restart(hours=3)
    await world.tick()
    await world.pass_time(hours=1)
    assert await seconds_left(game) == 47 * HOUR


async def test_an_older_turn_shrinks_to_its_words_and_play(world, ana, ben):
    game = await start_game(world, [ana, ben])
    first, pings = game.place.last, len(world.discord.pings)
    await world.restart()
    await game.type_move()
    shrunk = first.now
    assert first.files and not shrunk.files and not shrunk.message.embeds
    assert shrunk.text == first.text and shrunk.buttons == ["Play"]
    assert game.place.last.files and len(world.discord.pings) == pings + 1
    assert "Pass to order space 2" in (await (await game.to_move()).tap("Play", on=shrunk)).options


@pytest.mark.parametrize("fault", [503, 10008, 30046, "drop"])
async def test_a_turn_that_will_not_shrink_troubles_nobody(world, ana, ben, fault):
    game = await start_game(world, [ana, ben])
    first = game.place.last
    world.fail(fault, "edit", place=game.place)
    await game.type_move()
    second = game.place.last
    await game.type_move()
    assert first.now.files and not second.now.files and (await game.table()).trouble is None


async def test_a_slow_shrinking_delays_no_ping(world, ana, ben, monkeypatch):
    game = await start_game(world, [ana, ben])
    stall, moves = Stall(world, monkeypatch, "PATCH"), []
    for _ in range(2):
        pings = len(world.discord.pings)
        moves.append(asyncio.create_task(game.type_move()))
        while len(world.discord.pings) == pings:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    assert sum(bool(post.files) for post in game.place.posts) == 3
    stall.over.set()
    await asyncio.gather(*moves)
    assert sum(bool(post.files) for post in game.place.posts) == 1


async def test_a_removal_during_a_lost_session_is_noticed_in_the_next(world, ana, ben):
    game, far = await start_game(world, [ana, ben]), world.add_server("Far")
    with world.unheard():
        world.server.remove_bot()
    await world.new_session()
    assert [guild.id for guild in world.bot.guilds] == [far.id]
    assert list(await world.bot.referee.store.departures.all()) == [world.server.id]
    assert (await game.table()).trouble
