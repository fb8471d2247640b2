"""Seats that change hands."""

from datetime import timedelta

import pytest

from tests.cogs.playing import start_game

pytestmark = pytest.mark.world(effort=1)


async def test_a_resigned_seat_goes_to_the_computer_then_to_whoever_takes_it(world, ana, ben, cleo):
    game = await start_game(world, [ana, ben], computers=["Random"])
    await (await ben.slash("game resign")).tap("Leave the game")
    [note] = [post for post in game.place.posts if "Take the seat" in post.buttons]
    await game.type_move()
    assert await game.to_move() is ana

    await cleo.tap("Take the seat", on=note)
    assert "not free" in (await ben.tap("Take the seat", on=note)).text
    game.people[1] = cleo
    await game.type_move()
    assert game.turn_post.pinged == [cleo]


async def test_an_offered_seat_stays_mine_until_it_is_taken(world, ana, ben, cleo, mod):
    game = await start_game(world, [ana, ben])
    mover = await game.to_move()
    await mover.slash("game resign", to=cleo)
    offer = game.place.last
    assert offer.pinged == [cleo]
    assert "not free" in (await mod.tap("Take the seat", on=offer)).text
    assert await game.to_move() is mover
    await cleo.tap("Take the seat", on=offer)
    assert game.turn_post.pinged == [cleo]
    assert await game.moves() == []


async def test_nobody_who_has_seen_one_hand_gets_another(world, ana, ben, cleo):
    game = await start_game(world, [ana, ben, cleo], "machu-picchu", computers=["Random"])
    for person in (ben, cleo):
        await (await person.slash("game resign")).tap("Leave the game")
    bens, cleos = (post for post in game.place.posts if "Take the seat" in post.buttons)
    await (await ben.slash("forget")).tap("Forget me")
    assert "seen one hand" in (await ben.tap("Take the seat", on=cleos)).text
    assert "seen one hand" in (await ana.slash("game resign", to=ben)).text
    await ben.tap("Take the seat", on=bens)
    assert (await game.table()).seat_of(ben.id) == 1


async def test_someone_who_left_the_server_is_found_out_when_a_reminder_is_due(world, ana, ben):
    game = await start_game(world, [ana, ben])
    leaver, [other] = await game.to_move(), await game.others()
    leaver.leave_server()
    await world.pass_time(hours=12, step=timedelta(hours=6))
    assert any(f"{leaver.name} has left the server" in post.text for post in game.place.posts)
    assert game.turn_post.pinged == [other]
    assert len(leaver.pings) == 1

    await (await other.slash("game resign")).tap("Leave the game")
    assert await game.is_over()
    assert f"Of those who stayed, {other.name} came first" in game.place.last.text


async def test_the_others_can_free_a_seat_after_three_silent_days(world, ana, ben, cleo):
    game = await start_game(world, [ana, ben, cleo], pace="relaxed")
    silent, (first, second) = await game.to_move(), await game.others()
    await world.pass_time(hours=71, step=timedelta(hours=24))
    assert "3 days" in (await first.slash("game replace", player=silent)).text
    await world.pass_time(hours=1)
    await first.slash("game replace", player=silent)
    ballot = game.place.last
    assert ballot.pinged == [second]
    assert "not needed" in (await silent.tap("Decline", on=ballot)).text
    await second.tap("Agree", on=ballot)
    assert (await game.table()).seat_of(silent.id) is None
    assert len(await game.moves()) == 1
