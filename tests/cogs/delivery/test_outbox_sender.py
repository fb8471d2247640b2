"""Each of Discord's errors, on each kind of request that the bot makes by itself."""

from datetime import timedelta

import pytest

from cogs.delivery import discord_api
from tests.cogs.playing import open_lobby, start_game
from tests.cogs.storage import waiting_posts
from tests.support.faults import ERRORS

PASSING = [429, 500, 502, 503, 504, "drop"]
ADVICE = {
    10003: "is gone",
    10004: "is gone",
    50001: "Give me View Channel",
    50013: "Give me View Channel",
    50083: "Unlock it",
    160005: "Unlock it",
    50035: "refuses the game's posts",
    40005: "refuses the game's posts",
    200000: "AutoMod",
    200001: "AutoMod",
}
ON_CARDS = [10008, 30046, 50083]
ON_THREADS = [160006, 40067, 50013, 10008]
ON_DMS = [50007, 50278]
SECOND = timedelta(seconds=1)


@pytest.fixture
async def game(world, ana, ben):
    return await start_game(world, [ana, ben])


async def wait(world, seconds):
    await world.pass_time(seconds=seconds, step=seconds * SECOND)


def test_every_code_is_tried_somewhere():
    elsewhere = {10007, 160004, 40003} | {10062, 40060, 10015, 50027}  # Below, and in test_call.py.
    assert {*ADVICE, *ON_CARDS, *ON_THREADS, *ON_DMS, *elsewhere} == ERRORS.keys()


@pytest.mark.parametrize("taken", [False, True], ids=["lost", "answer lost"])
async def test_a_turn_is_posted_once_though_its_nonce_has_expired(world, game, taken):
    for fault in PASSING:
        posts, pings = len(game.place.posts), len(world.discord.pings)
        world.fail(fault, taken=taken)
        await game.type_move()
        assert len(game.place.posts) == posts + taken
        await wait(world, 600)
        assert (len(game.place.posts), len(world.discord.pings)) == (posts + 1, pings + 1), fault
        assert game.place.last.pinged == [await game.to_move()]
        assert game.place.last.files and not waiting_posts(world)


async def test_a_lost_answer_is_looked_for_after_a_restart_and_under_chatter(world, game, ana):
    world.fail("drop", taken=True)
    await game.type_move()
    for _ in range(120):
        ana.say("More than a page of history")
    await world.restart(hours=1)
    await world.tick()
    assert len(game.place.posts) == 2 and not waiting_posts(world)


async def test_nothing_is_sent_again_until_the_history_has_been_read(world, game):
    for fault in PASSING:
        posts = len(game.place.posts)
        world.fail("drop", taken=True)
        await game.type_move()
        unread = world.fail(fault, on="history")
        await wait(world, 600)
        assert unread.hits and waiting_posts(world)
        await wait(world, 600)
        assert len(game.place.posts) == posts + 1 and not waiting_posts(world)


async def test_without_the_history_the_nonce_still_stops_a_repeat(world, game):
    for code in (50001, 50013):
        posts = len(game.place.posts)
        world.fail("drop", taken=True)
        unread = world.fail(code, on="history")
        await game.type_move()
        await wait(world, 2)
        assert unread.hits and len(game.place.posts) == posts + 1 and not waiting_posts(world)


async def test_a_lasting_refusal_stops_the_clocks_says_what_to_fix_and_ends_when_mended(world, game):
    for code, advice in ADVICE.items():
        posts, alarms = len(game.place.posts), len(world.channel.posts)
        fault = world.fail(code, place=game.place, times=None)
        told = await game.type_move()
        await world.pass_time(days=4, step=timedelta(days=2))
        [alarm] = world.channel.posts[alarms:]
        assert advice in alarm.text and advice in told.text and told.private, code
        assert set(alarm.pinged) == set(game.people)
        made = await game.moves()

        fault.mend()
        await wait(world, 6 * 3600)
        [turn] = game.place.posts[posts:]
        assert turn.files and turn.pinged == [await game.to_move()]
        table = await game.table()
        assert table.trouble is None and await game.moves() == made
        assert table.seats[table.to_act[0]].bank >= 48 * 3600


async def test_an_outage_stops_the_clocks_with_no_alarm_and_few_tries(world, game):
    fault = world.fail(503, times=None)
    await game.type_move()
    await world.pass_time(seconds=20, step=2 * SECOND)
    assert (await game.table()).trouble == "unreachable"
    await world.pass_time(minutes=10, step=20 * SECOND)
    assert fault.hits < 20
    fault.mend()
    await wait(world, 300)
    assert len(game.place.posts) == 2 and len(world.channel.posts) == 1
    assert (await game.table()).trouble is None


async def test_a_hiccup_during_a_trouble_raises_no_second_alarm(world, game):
    world.fail(50001, place=game.place, times=5)
    world.fail(503, place=game.place)
    world.fail(50001, place=game.place, times=None)
    await game.type_move()
    await world.pass_time(days=2, step=timedelta(hours=6))
    assert len(world.channel.posts) == 2


async def test_an_upload_that_never_gets_through_does_not_stall_the_game(world, game):
    world.fail("drop", times=5)
    await game.type_move()
    await world.pass_time(minutes=5, step=60 * SECOND)
    assert not game.place.last.files and game.place.last.pinged == [await game.to_move()]


async def test_a_refused_turn_goes_out_plainer(world, game):
    world.channel.deny("attach_files")
    await game.type_move()
    assert "Attach Files" in game.place.last.text and game.place.last.pinged == [await game.to_move()]
    world.channel.deny()
    for code, times, named, told in [
        (40005, 1, True, True),
        (200000, 1, False, True),
        (50035, 2, False, False),
    ]:
        world.fail(code, times=times)
        mover = await game.to_move()
        await game.type_move()
        post = game.place.last
        assert not post.files and "`/board`" in post.text and post.pinged == [await game.to_move()]
        assert (mover.name in post.text, "Round" in post.text) == (named, told)
        assert (await game.table()).trouble is None


async def test_a_refused_name_costs_neither_a_vote_nor_a_lobby_nor_a_night(world, game, ana, ben, cleo):
    world.fail(200000)
    await ana.slash("game pause")
    assert "Player A asks" in game.place.last.text and game.place.last.pinged == [ben]
    world.fail(200000, times=None, place=game.place)
    await ben.tap("Decline")
    assert (await game.table()).trouble is None and not waiting_posts(world)

    world.fail(200000)
    lobby = await open_lobby(cleo)
    assert "Cleo" not in lobby.text and "Join" in lobby.buttons
    world.fail(200000)
    await cleo.slash("night", game="hawaii")
    assert "Cleo" not in world.channel.last.text and "Sign up" in world.channel.last.buttons


async def test_a_lobby_that_cannot_be_edited_is_posted_anew(world, ana, ben):
    lobby = await open_lobby(ana)
    for code, label in zip(ON_CARDS, ["Join", "Leave", "Join"], strict=True):
        world.fail(code, on="edit")
        await ben.tap(label, on=lobby)
        assert world.channel.last.id != lobby.id
        lobby = world.channel.last
        assert ("Ben" in lobby.text) == (label == "Join")
    await ana.tap("Start", on=lobby)
    assert world.threads[0].id == lobby.id


async def test_a_card_is_posted_once_and_edited_in_the_end(world, ana, ben):
    world.fail("drop", taken=True)
    lobby = await open_lobby(ana)
    await wait(world, 600)
    for number, fault in enumerate([*PASSING, 50001, 50013]):
        world.fail(fault, on="edit")
        await ben.tap("Leave" if number % 2 else "Join", on=lobby.now)
        await wait(world, 600)
        assert ("Ben" in lobby.now.text) != number % 2, fault
    assert len(world.channel.posts) == 1 and not waiting_posts(world)


async def test_no_failure_of_the_card_holds_up_the_thread(world, game, ana, ben):
    for number, code in enumerate([*ON_CARDS, 50001, 50013, 200000, 503, "drop"]):
        fault = world.fail(code, on="edit", times=None)
        await ana.slash("game resume" if number % 2 else "game pause")
        await ben.tap("Agree")
        await game.type_move()
        await world.pass_time(seconds=8, step=4 * SECOND)
        assert fault.hits and game.place.last.pinged == [await game.to_move()], code
        fault.mend()
    assert len(world.channel.posts) == 1


async def test_a_game_that_can_have_no_thread_is_played_in_its_channel(world, ana, ben):
    for code in ON_THREADS:
        world.fail(code, on="thread", times=None)
        channel = world.server.add_channel(f"no-threads-{code}")
        game = await start_game(world, [ana, ben], channel=channel)
        assert not world.threads and channel.last.pinged == [await game.to_move()]
        world.discord.injected.clear()


async def test_a_game_gets_one_thread_however_making_it_fails(world, ana, ben):
    # Making it again, after the answer was lost, is what gives 160004.
    faults = [(503, False), (429, False), (50001, False), (200001, False), (502, True), ("drop", True)]
    for made, (fault, taken) in enumerate(faults, 1):
        world.fail(fault, on="thread", taken=taken)
        await start_game(world, [ana, ben])
        await wait(world, 600)
        assert len(world.threads) == made
        assert len(world.threads[-1].posts) == 1 and world.threads[-1].mention in world.channel.last.text
        assert ("Ana" in world.threads[-1].name) == (fault != 200001)


@pytest.mark.world(effort=1)
async def test_only_a_plain_answer_means_that_a_player_has_left(world, ana, ben):
    game = await start_game(world, [ana, ben], pace="relaxed")
    mover = await game.to_move()
    for code in (503, 429, "drop", 50001, 10004):
        fault, pings = world.fail(code, on="member"), len(mover.pings)
        await wait(world, 6 * 24 * 3600)
        assert fault.hits and len(mover.pings) == pings + 1
    world.fail(10007, on="member")
    await wait(world, 6 * 24 * 3600)
    assert (await game.table()).seat_of(mover.id) is None
    assert any(f"{mover.name} has left the server" in post.text for post in game.place.posts)


async def test_a_direct_message_arrives_once_or_is_given_up_and_never_stops_the_game(world, game):
    for person in game.people:
        await person.slash("settings", dms=True)
    world.fail(40003, on="dm")
    for fault, taken in [(None, False), (503, False), ("drop", True), *((code, False) for code in ON_DMS)]:
        before = sum(len(person.dms.posts) for person in game.people)
        faults = [world.fail(fault, place=person.dms, taken=taken) for person in game.people if fault]
        await game.type_move()
        assert game.place.last.pinged == [await game.to_move()]
        await wait(world, 600)
        assert sum(len(person.dms.posts) for person in game.people) == before + (fault not in ON_DMS)
        assert (await game.table()).trouble is None and not waiting_posts(world)
        for each in faults:
            each.mend()


async def test_one_failing_table_holds_up_no_other(world, game, ana, ben):
    other = await start_game(world, [ana, ben])
    for code in (503, 50001):
        fault, posts = world.fail(code, place=game.place, times=None), len(other.place.posts)
        await game.type_move()
        await wait(world, 10)
        await other.type_move()
        assert len(game.place.posts) == 1 and len(other.place.posts) == posts + 1
        fault.mend()


async def test_a_forbidden_table_is_tried_ever_more_seldom(world, game):
    fault = world.fail(50013, place=game.place, times=None)
    await game.type_move()
    await world.pass_time(minutes=10, step=30 * SECOND)
    assert fault.hits <= 8
    await world.pass_time(days=1, step=timedelta(hours=1))
    assert fault.hits <= 24


async def test_clicking_on_a_forbidden_table_cannot_get_the_bot_banned(world, ana, ben, monkeypatch):
    assert discord_api.BAD_ANSWERS <= 10_000 / 10
    monkeypatch.setattr(discord_api, "BAD_ANSWERS", 10)
    await world.restart()
    game, other = await start_game(world, [ana, ben]), await start_game(world, [ana, ben])
    fault = world.fail(50001, place=game.place, times=None)
    await game.type_move()
    for _ in range(25):
        await ana.go(game.place).slash("log")
    assert fault.hits == 10
    await other.type_move()
    assert len(other.place.posts) == 2
    fault.mend()
    await wait(world, 600)
    assert len(game.place.posts) == 2
