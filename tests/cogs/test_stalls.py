"""Where pauses, holidays, plans, undo and game nights meet."""

from datetime import timedelta

import pytest

from tests.cogs.club import games_of
from tests.cogs.playing import placed, planned, start_game, typed
from tests.cogs.test_clocks import deadline, makers

pytestmark = pytest.mark.world(effort=1)
MINUTE, HOUR = timedelta(minutes=1), timedelta(hours=1)


async def doze_off(world, game, step=MINUTE):
    while not (await game.table()).paused:
        await world.pass_until(world.now + step, step=step)


async def night_of(world, host, *guests):
    await host.slash("night", game="hawaii")
    sheet = world.channel.last
    for guest in guests:
        await guest.tap("Sign up", on=sheet)
    await host.tap("Start now", on=sheet)
    return sheet, games_of(world, [host, *guests])[0]


async def test_asking_to_go_on_by_post_does_not_start_a_dozing_tables_clocks(world, ana, ben):
    game = await start_game(world, [ana, ben], pace="live")
    await doze_off(world, game)
    await ana.slash("game pace", pace="daily")
    ballot = game.place.last
    await world.pass_time(hours=8, step=HOUR)
    await ben.tap("Agree", on=ballot)
    assert await makers(game) == ["clock", "clock"]
    assert deadline(game.turn_post) == world.now + 48 * HOUR


async def test_a_paused_table_does_not_wait_for_a_seat_that_the_computer_keeps(world, ana, ben):
    _, game = await night_of(world, ana, ben)
    no_show, [player] = await game.to_move(), await game.others()
    await world.pass_time(minutes=4, step=MINUTE)
    await game.type_move()
    await doze_off(world, game)
    assert await game.to_move() is player
    assert len(no_show.pings) == 1


async def test_a_dozing_daily_table_still_reminds_and_anyone_can_wake_it(world, ana, ben):
    game = await start_game(world, [ana, ben])
    await doze_off(world, game, 6 * HOUR)
    slow, [other] = await game.to_move(), await game.others()
    await world.pass_time(hours=12, step=6 * HOUR)
    assert "waiting for you" in slow.pings[-1].text
    await (await other.tap("Play", on=game.turn_post)).tap("Start the clocks")
    assert deadline(game.turn_post) == world.now + 24 * HOUR


async def test_timeouts_with_a_move_between_them_are_not_in_a_row(world, ana, ben):
    game = await start_game(world, [ana, ben], pace="live")
    async with world.bot.referee.at(game.id) as sitting:
        # As if they had timed out long ago, and then sat out the rest of the round.
        sitting.table.seats[1 - sitting.table.to_act[0]].timeouts = 1
    await world.pass_time(minutes=4, step=MINUTE)
    assert await makers(game) == ["clock"]
    assert not (await game.table()).paused


async def test_after_a_pause_the_player_is_called_again_with_time_to_move(world, ana, ben):
    game = await start_game(world, [ana, ben], pace="live")
    mover = await game.to_move()
    await world.pass_time(seconds=230, step=MINUTE)
    for command in ("game pause", "game resume"):
        for person in (ana, ben):
            await person.slash(command)
        await world.pass_time(seconds=30)
    assert [post.pinged for post in game.turn_posts] == [[mover], [mover]]
    assert deadline(game.turn_post) == world.now + timedelta(seconds=90)


async def test_a_warning_from_before_a_holiday_is_repeated_after_it(world, ana, ben):
    game = await start_game(world, [ana, ben])
    traveller = await game.to_move()
    await world.pass_time(hours=47, step=HOUR)
    await traveller.slash("away", until="tomorrow")
    await world.pass_time(hours=42, step=HOUR)  # Until 05:00 on the day after.
    assert await makers(game) == []
    assert sum("nearly up" in ping.text for ping in traveller.pings) == 2


async def test_a_plan_that_an_undone_move_spoilt_is_queued_again(world, ana, ben):
    game = await start_game(world, [ana, ben])
    first, [second] = await game.to_move(), await game.others()
    await planned(second, "pass 2")
    await typed(first, "pass 2")
    await (await first.slash("undo")).tap("Take it back")
    await typed(first, "pass 1")
    assert (await game.log())[-1].maker == "plan"


async def test_undoing_an_answer_that_earned_no_time_costs_none(world, ana, ben):
    game = await start_game(world, [ana, ben], "machu-picchu", edition="rulebook")
    for text in ("place farmer", "place potter", "go potters"):
        await (await game.to_move()).slash("move", move=text)
    asked, before = await game.to_move(), deadline(game.turn_post)
    await game.type_move()
    await (await asked.slash("undo")).tap("Take it back")
    assert deadline(game.turn_post) == before


async def test_a_half_made_plan_becomes_the_move_when_the_turn_comes(world, ana, ben):
    game, first, second = await placed(world, [ana, ben])
    half_made = await (await (await second.slash("plan")).choose("Market")).choose("Sell cloth")
    await first.slash("move", move="go coca")
    now = await half_made.tap("Add to plan")
    assert "It is your turn now" in now.text
    await now.tap("Confirm")
    assert (await game.moves())[-1] == (game.people.index(second), "go market, sell cloth")


async def test_someone_who_has_played_only_by_plan_is_no_no_show(world, ana, ben):
    _, game = await night_of(world, ana, ben)
    [second] = await game.others()
    await planned(second, "pass 2")
    await typed((await game.to_move()), "pass 1")
    await game.play_until(lambda sitting: sitting.table.to_act == (sitting.table.seat_of(second.id),))
    while "clock" not in await makers(game):
        await world.pass_time(minutes=1, step=MINUTE)
    assert not any(seat.held for seat in (await game.table()).seats)


async def test_a_table_of_no_shows_ends_so_that_the_standings_become_final(world, ana, ben):
    sheet, game = await night_of(world, ana, ben)
    await doze_off(world, game)
    await world.pass_time(hours=3, step=HOUR)
    assert "Final standings" in sheet.now.text


async def test_a_late_comer_is_not_seated_at_a_table_that_has_gone_over_to_post(world, ana, ben, cleo):
    sheet, game = await night_of(world, ana, ben)
    await (await ben.go(game.place).slash("forget")).tap("Forget me")
    await ana.go(game.place).slash("game pace", pace="daily")
    assert "signed up" in (await cleo.tap("Sign up", on=sheet)).text


async def test_a_night_that_the_bot_slept_through_does_not_start_in_the_morning(world, ana, ben):
    await ana.slash("night", game="hawaii")
    sheet = world.channel.last
    await ben.tap("Sign up", on=sheet)
    await world.restart(hours=9)
    await world.tick()
    assert "closed" in sheet.now.text
    assert not world.threads
