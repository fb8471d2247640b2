"""Undo, ending a game, and seats that change hands."""

from datetime import timedelta

import msgspec
import pytest

from tests.cogs.playing import start_game

pytestmark = pytest.mark.world(effort=1)


async def state_of(game):
    return msgspec.json.encode((await game.sitting()).state)


async def test_my_last_move_goes_back_at_once_and_the_log_shows_it(world, ana, ben):
    game = await start_game(world, [ana, ben])
    mover, before, version = await game.to_move(), await state_of(game), (await game.table()).version
    done = await game.type_move()
    builder = await (await done.tap("Undo")).tap("Take it back")
    assert await state_of(game) == before
    assert (await game.table()).version > version + 1
    assert builder.options
    assert game.turn_post.pinged == [mover]
    struck, undo = (await ben.slash("log")).text.splitlines()[-2:]
    assert struck.startswith("~~")
    assert undo == f"{mover.name} takes back 1 move."
    assert "not made that many" in (await mover.slash("undo")).text


async def test_going_further_back_needs_those_whose_moves_go(world, ana, ben, cleo):
    game = await start_game(world, [ana, ben, cleo])
    first, before = await game.to_move(), await state_of(game)
    await game.type_move()
    second = await game.to_move()
    await game.type_move()
    third = await game.to_move()

    await (await first.slash("undo")).tap("Ask them")
    ballot = game.place.last
    assert ballot.pinged == [second]
    assert "not needed" in (await third.tap("Agree", on=ballot)).text
    assert len(await game.moves()) == 2
    await second.tap("Agree", on=ballot)
    assert await state_of(game) == before


async def test_undoing_twice_walks_back_past_the_first_undo(world, ana):
    game = await start_game(world, [ana], computers=["Easy"])
    states = []
    for _ in range(2):
        states.append(await state_of(game))
        await game.type_move()
    await (await ana.slash("undo")).tap("Take it back")
    await game.type_move("random")
    for state in reversed(states):
        await (await ana.slash("undo")).tap("Take it back")
        assert await state_of(game) == state


async def test_a_request_to_undo_lapses_when_the_game_moves_on(world, ana, ben):
    game = await start_game(world, [ana, ben])
    first, [second] = await game.to_move(), await game.others()
    for _ in range(2):
        await game.type_move()
    await (await first.slash("undo")).tap("Ask them")
    ballot = game.place.last
    await game.type_move()
    assert "closed" in (await second.tap("Agree", on=ballot)).text
    assert len(await game.moves()) == 3


async def test_ending_needs_everyone_or_a_moderator(world, ana, ben, cleo, mod):
    game = await start_game(world, [ana, ben, cleo])
    await (await ana.slash("game end")).tap("Ask the others")
    ballot = game.place.last
    await ben.tap("Agree", on=ballot)
    await cleo.tap("Decline", on=ballot)
    assert not await game.is_over()

    await (await ana.slash("game end")).tap("Ask the others")
    ballot = game.place.last
    await world.restart()
    for person in (ben, cleo):
        await person.tap("Agree", on=ballot)
    assert await game.is_over()

    other = await start_game(world, [ana, ben])
    await (await mod.go(other.place).slash("game end")).tap("as a moderator")
    assert await other.is_over()


async def test_a_resigned_seat_goes_to_the_computer_then_to_whoever_takes_it(world, ana, ben, cleo):
    game = await start_game(world, [ana, ben])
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
    game = await start_game(world, [ana, ben, cleo], "machu-picchu")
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
    assert "No person is left" in game.place.last.text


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
