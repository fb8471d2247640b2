"""The real entry point, in a process of its own, against a Discord that fails."""

import asyncio
import signal
import sqlite3
from contextlib import closing, suppress

import pytest
import pytest_asyncio

from tests.support.killing import MOMENTS, Ordeal
from tests.support.loopback import TOKEN, Loopback, NoAnswer
from tests.support.rates import Rates
from tests.support.remote import RemoteGame, keep_queued_posts, read
from tests.support.tripwire import AFTER_COMMIT, BEFORE_COMMIT

shares_the_bot = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def running(tmp_path_factory):
    """One process for several tests, since starting it is most of their cost."""
    async with Loopback(tmp_path_factory.mktemp("bot")) as loopback:
        bot = await loopback.start(env={"CHASQUI_LOG": "debug"})
        keep_queued_posts(loopback)
        yield loopback
    assert "Traceback" not in bot.output


async def hawaii(loopback):
    """A game whose first turn is posted. Its next few moves are a turn each."""
    return await RemoteGame(loopback, "hawaii").open()


async def posts_after_a_move(game):
    await game.type_move()
    await game.caught_up()
    return game.check_posts()


@shares_the_bot
async def test_a_post_arrives_once_however_it_fails_and_holds_up_no_other_table(running, monkeypatch):
    monkeypatch.setattr(running.discord, "nonce_seconds", 0)
    failures = [(429, False), (500, False), (503, False), (503, True), ("drop", False), ("drop", True)]
    stuck, *games = await asyncio.gather(*(hawaii(running) for _ in range(len(failures) + 1)))
    outage = running.fail(503, place=stuck.thread, times=None)
    await stuck.type_move()
    faults = [
        running.fail(what, place=game.thread, taken=taken)
        for game, (what, taken) in zip(games, failures, strict=True)
    ]

    assert await asyncio.gather(*map(posts_after_a_move, games)) == [2] * len(games)
    assert [fault.hits for fault in faults] == [1] * len(games)
    assert outage.hits and len(stuck.thread.posts) == 1
    outage.mend()
    await stuck.caught_up()
    assert stuck.check_posts() == 2
    assert "Could not post" in running.bot.output
    assert TOKEN not in running.bot.output


@shares_the_bot
async def test_a_retry_by_the_library_of_a_post_that_discord_took_is_caught_by_its_nonce(running):
    game = await hawaii(running)
    running.fail(502, place=game.thread, taken=True)
    assert await posts_after_a_move(game) == 2
    assert running.discord.calls.count(f"POST /channels/{game.thread.id}/messages") == 3


@shares_the_bot
async def test_a_move_stands_when_its_answers_are_cut_off_and_no_token_is_logged(running):
    game = await hawaii(running)
    screen, move = await game.build()
    faults = [running.fail("drop", on, taken=True) for on in ("answer", "reply")]
    assert "✅" in (await screen.tap("Confirm")).text
    game.expect_made(move)
    assert [fault.hits for fault in faults] == [1, 1]
    await game.caught_up()
    assert game.check_posts() == 2
    assert "simcord_interaction" not in running.bot.output


@shares_the_bot
async def test_quick_turns_wait_for_a_channels_rate_limit(running, monkeypatch):
    game = await hawaii(running)
    rates = Rates(posts=1, post_seconds=0.5)
    monkeypatch.setattr(running, "rates", rates)
    for _ in range(3):
        await game.type_move()
    await game.caught_up()
    assert game.check_posts() == 4
    assert rates.refused == 0


@shares_the_bot
async def test_a_click_made_while_the_gateway_is_down_counts_once_after_a_resume(running):
    game, gateway = await hawaii(running), running.gateway
    screen, move = await game.build()
    identifies, resumes = gateway.identifies, gateway.resumes
    gateway.drop()
    assert "✅" in (await screen.tap("Confirm")).text
    assert (gateway.identifies, gateway.resumes) == (identifies, resumes + 1)
    game.expect_made(move)

    gateway.drop(resumable=False)
    assert await posts_after_a_move(game) == 3
    assert gateway.identifies == identifies + 1


@shares_the_bot
async def test_simultaneous_clicks_make_one_move(running):
    game = await hawaii(running)
    screen, move = await game.build()
    [other] = [person for person in game.people if person is not screen.viewer]
    forged = other.forge(screen.button("Confirm")["custom_id"], on=game.thread.last)
    typed = screen.viewer.slash("move", move=move[1])
    await asyncio.gather(forged, typed, *(screen.tap("Confirm") for _ in range(8)))
    game.expect_made(move)
    await game.caught_up()
    assert game.check_posts() == 2


async def test_sigterm_finishes_the_turn_in_hand(loopback):
    bot = await loopback.start()
    keep_queued_posts(loopback)
    game = await hawaii(loopback)
    screen, move = await game.build()
    with closing(sqlite3.connect(loopback.database, isolation_level=None)) as blocker:
        # The move cannot be committed until the signal has been heard.
        blocker.execute("BEGIN IMMEDIATE")
        answers = len(loopback.waits)
        confirming = asyncio.create_task(screen.tap("Confirm"))
        await loopback.until(lambda: len(loopback.waits) > answers)
        # Answered in order, so the first is now past its acknowledgement.
        await screen.viewer.slash("help")
        bot.send(signal.SIGTERM)
        await loopback.until(lambda: "Stopping" in bot.output)
        assert game.logged() == []
    assert "✅" in (await confirming).text
    assert await bot.wait() == 0
    game.expect_made(move)
    assert game.check_posts() == 2
    assert read(loopback, "SELECT * FROM outbox") == []


async def test_games_of_both_titles_outlive_a_kill_at_each_boundary(loopback):
    counts = await Ordeal(loopback, kills=len(MOMENTS), tables=2, seed=1, peace=60).run()
    assert [counts[f"kills {moment}"] for moment in MOMENTS] == [1] * len(MOMENTS)
    assert counts["games of hawaii finished"] and counts["games of machu-picchu finished"]


@pytest.mark.parametrize("boundary", [BEFORE_COMMIT, AFTER_COMMIT], ids=["before", "after"])
async def test_a_kill_while_a_season_is_dealt_deals_it_once(loopback, boundary):
    people, bot = [loopback.person(name) for name in ("Ana", "Ben", "Cleo", "Dan")], await loopback.start()
    await people[0].slash("league new", game="hawaii", seats=2, rounds=2)
    [card] = await loopback.until(lambda: loopback.channel.posts)
    for person in people[1:]:
        await person.tap("Join", on=card)
    bot.send(boundary)
    with suppress(NoAnswer):
        await people[0].tap("Start now", on=card)
    await bot.wait()
    await loopback.start()
    await loopback.until(lambda: len(loopback.threads) == 4 and not read(loopback, "SELECT 1 FROM outbox"))
    assert read(loopback, "SELECT count(*) FROM tables") == [(4,)] and len(loopback.channel.posts) == 5
