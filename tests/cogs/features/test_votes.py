"""Votes when voters vanish, and who may be voted out."""

from datetime import timedelta

import pytest

from tests.cogs.playing import start_game

pytestmark = pytest.mark.world(effort=1)
DAY = timedelta(days=1)


async def time_out_until_held(world, game, person):
    seat = game.people.index(person)
    while not (await game.table()).seats[seat].held:
        if await game.to_move() is person:
            await world.pass_time(minutes=1, step=timedelta(minutes=1))
        else:
            await game.type_move()


async def test_a_vote_passes_when_its_last_voter_resigns(world, ana, ben, cleo):
    game = await start_game(world, [ana, ben, cleo])
    await ana.slash("game pause")
    await ben.tap("Agree", on=game.place.last)
    await (await cleo.slash("game resign")).tap("Leave the game")
    assert (await game.table()).paused == "agreed"


async def test_a_vote_stops_waiting_for_someone_whose_seat_the_computer_has_come_to_keep(world, ana, ben):
    game = await start_game(world, [ana, ben], "machu-picchu", pace="live")
    await ana.slash("game pace", pace="daily")
    await time_out_until_held(world, game, ben)
    assert (await game.table()).pace == "daily"


async def test_two_who_vanish_cannot_shield_each_other(world, ana, ben, cleo):
    game = await start_game(world, [ana, ben, cleo], pace="relaxed")
    silent, (left, _) = await game.to_move(), await game.others()
    await world.pass_time(days=3, step=DAY)
    await left.slash("game replace", player=silent)
    assert "it passes" in game.place.last.text
    await world.restart(days=1)  # Downtime is not part of the three days.
    await world.pass_time(days=2, step=DAY)
    assert (await game.table()).seat_of(silent.id) is not None
    await world.pass_time(days=1, step=DAY)
    assert (await game.table()).seat_of(silent.id) is None


async def test_silence_resumes_a_game_but_does_not_end_it(world, ana, ben):
    game = await start_game(world, [ana, ben])
    for person in (ana, ben):
        await person.slash("game pause")
    await ana.slash("game resume")
    await (await ana.slash("game end")).tap("Ask the others")
    ballot = game.place.last
    await world.pass_time(days=3, step=DAY)
    assert not (await game.table()).paused
    assert "closed" in (await ben.tap("Agree", on=ballot)).text
    assert not await game.is_over()


async def test_an_old_request_to_resume_does_not_end_a_later_pause(world, ana, ben):
    game = await start_game(world, [ana, ben])
    for person in (ana, ben):
        await person.slash("game pause")
    await ana.slash("game resume")
    for command, options in (("game pace", {"pace": "relaxed"}), ("game pause", {})):
        for person in (ana, ben):
            await person.slash(command, **options)
    await world.pass_time(days=4, step=DAY)
    assert (await game.table()).paused


async def is_refused(game):
    slow, [other] = await game.to_move(), await game.others()
    return "can be freed once" in (await other.slash("game replace", player=slow)).text


async def test_nobody_is_voted_out_within_their_time(world, ana, ben, mod):
    await mod.slash("defaults", timezone="utc", quiet="20-8")
    game = await start_game(world, [ana, ben])
    await world.pass_time(days=3, step=DAY)  # 36 of their 48 hours.
    assert await is_refused(game)


@pytest.mark.parametrize("pace", ["live", "relaxed"])
async def test_an_agreed_pause_is_not_silence(world, ana, ben, pace):
    game = await start_game(world, [ana, ben], pace=pace)
    for person in (ana, ben):
        await person.slash("game pause")
    await world.pass_time(days=22, step=DAY)
    assert await is_refused(game)
    for person in (ana, ben):
        await person.slash("game resume")
    assert await is_refused(game)


async def test_downtime_is_not_silence(world, ana, ben):
    game = await start_game(world, [ana, ben], pace="relaxed")
    await world.restart(days=4)
    assert await is_refused(game)


async def test_a_holiday_is_not_silence_until_it_has_held_the_table_up_for_three_weeks(world, ana, ben):
    game = await start_game(world, [ana, ben], pace="relaxed")
    traveller = await game.to_move()
    await traveller.slash("away", until="in 80 days")
    await world.pass_time(days=10, step=DAY)
    await traveller.slash("away")
    assert f"{traveller.name} is back" in "".join(post.text for post in game.place.posts)
    assert await is_refused(game)
    await traveller.slash("away", until="in 70 days")
    await world.pass_time(days=10, step=DAY)
    assert await is_refused(game)
    await world.pass_time(days=1, step=DAY)
    assert not await is_refused(game)


async def test_a_vote_to_free_a_seat_falls_when_its_owner_comes_back(world, ana, ben, cleo):
    game = await start_game(world, [ana, ben, cleo], "machu-picchu", pace="live")
    await time_out_until_held(world, game, cleo)
    assert "keeps your seat" in (await cleo.slash("game list")).text
    await ana.slash("game replace", player=cleo)
    ballot = game.place.last
    await cleo.tap("Play", on=game.turn_post)
    assert "closed" in (await ben.tap("Agree", on=ballot)).text
    assert (await game.table()).seat_of(cleo.id) == 2


async def test_an_offer_of_my_seat_can_be_withdrawn(world, ana, ben, cleo):
    game = await start_game(world, [ana, ben])
    await ana.slash("game resign", to=cleo)
    offer = game.place.last
    await (await ana.slash("game resign")).tap("Withdraw my offer")
    assert "not free" in (await cleo.tap("Take the seat", on=offer)).text


async def test_nobody_can_keep_a_game_paused_for_ever(world, ana, ben):
    game = await start_game(world, [ana, ben])
    for person in (ana, ben):
        await person.slash("game pause")
    await world.pass_time(days=20, step=5 * DAY)
    await ana.slash("game resume")
    await ben.tap("Decline", on=game.place.last)
    assert (await game.table()).paused
    await world.pass_time(days=1, step=DAY)
    await ana.slash("game resume")
    assert not (await game.table()).paused
