"""Reminders, deadlines, holidays and pauses. The clock starts on a Monday at 12:00 UTC."""

import re
from datetime import UTC, datetime, timedelta

import pytest

from tests.cogs.playing import start_game

pytestmark = pytest.mark.world(effort=1)
HOURLY = timedelta(hours=1)


def deadline(post):
    return datetime.fromtimestamp(int(re.search(r"<t:(\d+):R>", post.text)[1]), UTC)


def hours_of(pings, start):
    return [(ping.at - start) / HOURLY for ping in pings]


async def makers(game):
    return [row.maker for row in await game.log() if row.stands]


async def test_the_bank_is_48_hours_plus_24_a_move_up_to_72(world, ana):
    game = await start_game(world, [ana], computers=["Easy"])
    banks = [deadline(game.turn_post) - world.now]
    for hours in (40, 0, 0):
        await world.pass_time(hours=hours, step=timedelta(hours=10))
        await game.type_move()
        banks.append(deadline(game.turn_post) - world.now)
    assert [bank / HOURLY for bank in banks] == [48, 32, 56, 72]


async def test_reminders_then_a_warning_then_the_computer_makes_one_move(world, ana, ben):
    game, start = await start_game(world, [ana, ben]), world.now
    slow = await game.to_move()
    await world.pass_time(hours=47, step=HOURLY)
    assert hours_of(slow.pings, start) == [0, 12, 36, 42]
    assert "nearly up" in slow.pings[-1].text
    assert await makers(game) == []

    await world.pass_time(hours=1)
    assert await makers(game) == ["clock"]
    assert f"Time ran out, so the computer moves for {slow.name}" in game.turn_post.text
    assert await game.to_move() is not slow


async def test_a_late_warning_is_still_followed_by_its_six_hours(world, ana, ben):
    game = await start_game(world, [ana, ben])
    await world.pass_time(hours=100, step=timedelta(hours=100))
    assert deadline(game.place.last) - world.now == 6 * HOURLY
    assert await makers(game) == []


async def test_after_three_timeouts_the_computer_keeps_the_seat_until_its_owner_is_back(world, ana, ben):
    game = await start_game(world, [ana, ben], "machu-picchu")
    while (await makers(game)).count("clock") < 3:
        await (game.type_move() if await game.to_move() is ana else world.pass_time(hours=6, step=6 * HOURLY))
    assert "keeps the seat of Ben" in ben.pings[-1].text

    pings = len(ben.pings)
    for _ in range(3):
        assert await game.to_move() is ana
        await game.type_move()
    assert "computer" in await makers(game)
    assert len(ben.pings) == pings
    assert (await game.table()).rated

    await ben.tap("Play", on=game.turn_post)
    assert "Ben is back" in game.place.last.text
    await game.play_until(lambda sitting: sitting.table.to_act == (1,))
    assert deadline(game.turn_post) - world.now == 48 * HOURLY


async def test_quiet_hours_stop_the_clock_silence_the_ping_and_hold_reminders(world, ana, ben, mod):
    await mod.slash("defaults", timezone="utc", quiet="20-8")
    await world.pass_time(hours=9, step=HOURLY)
    game, start = await start_game(world, [ana, ben]), world.now
    sleeper = await game.to_move()
    # From 21:00, 48 hours are four whole days from 08:00 to 20:00.
    assert deadline(game.turn_post) - start == (11 + 3 * 24 + 12) * HOURLY
    await world.pass_time(hours=94, step=HOURLY)
    assert [ping.silent for ping in sleeper.pings] == [True, False, False, False, False]
    assert hours_of(sleeper.pings, start) == [0, 12, 36, 84, 89]


async def test_downtime_is_charged_to_nobody_and_each_timer_fires_once(world, ana, ben):
    game, start = await start_game(world, [ana, ben]), world.now
    slow = await game.to_move()
    await world.pass_time(hours=13, step=HOURLY)
    await world.restart(hours=100)
    await world.tick()
    await world.restart()
    await world.pass_time(hours=34, step=HOURLY)
    assert await makers(game) == []
    assert sum("nearly up" in ping.text for ping in slow.pings) == 1
    assert hours_of(slow.pings, start)[-1] == 142
    await world.pass_time(hours=1)
    assert await makers(game) == ["clock"]


@pytest.mark.parametrize("reminders", ["normal", "never"])
async def test_a_relaxed_game_has_no_clock_and_its_thread_stays_open(world, ana, ben, reminders):
    for person in (ana, ben):
        await person.slash("settings", reminders=reminders)
    game, start = await start_game(world, [ana, ben], pace="relaxed"), world.now
    assert "<t:" not in game.turn_post.text
    for _ in range(40):
        await world.pass_time(hours=12, step=12 * HOURLY)
        assert not game.place.archived
    expected = [0, 12, 36, 84, 180, 324, 468] if reminders == "normal" else [0]
    assert hours_of((await game.to_move()).pings, start) == expected
    assert await makers(game) == []


async def test_direct_messages_are_opt_in_and_can_be_stopped(world, ana, ben):
    await ana.slash("settings", dms=True)
    game = await start_game(world, [ana, ben])
    for _ in range(2):
        await game.type_move()
    turns = sum(post.pinged == [ana] for post in game.turn_posts)
    assert len(ana.dms.posts) == 1 + turns
    assert not any(ping.direct for ping in ben.pings)
    await ana.tap("Stop direct messages", on=ana.dms.last)
    for _ in range(2):
        await game.type_move()
    assert len(ana.dms.posts) == 1 + turns


async def test_a_nudge_is_rate_limited_and_never_wakes_anyone(world, ana, ben):
    game = await start_game(world, [ana, ben])
    slow, [other] = await game.to_move(), await game.others()
    await slow.slash("settings", timezone="UTC", quiet="1-6", reminders="never")
    assert "nobody to nudge" in (await slow.slash("nudge")).text
    answers = []
    for hours in (0, 1, 11, 1, 5):  # At 12:00, 13:00, 00:00, 01:00 and 06:00.
        await world.pass_time(hours=hours, step=HOURLY)
        answers.append("have sent" in (await other.slash("nudge")).text)
    assert answers == [False, True, False, False, True]
    assert sum("nudge" in ping.text for ping in slow.pings) == 2


async def test_a_holiday_stops_the_clock_until_it_ends(world, ana, ben):
    game = await start_game(world, [ana, ben])
    traveller = await game.to_move()
    await world.pass_time(hours=8, step=HOURLY)
    question = await traveller.slash("away", until="4/5")
    assert [label.split(",")[0] for label in question.buttons] == ["Sunday 5 April 2026", "Monday 4 May 2026"]
    await question.tap("5 April")
    assert f"{traveller.name} is away" in game.place.last.text

    await world.pass_until(datetime(2026, 4, 5, 23, tzinfo=UTC), step=12 * HOURLY)
    assert len(traveller.pings) == 1
    assert not game.place.archived
    assert (
        deadline(await traveller.slash("game list")) == datetime(2026, 4, 5, 23, 59, tzinfo=UTC) + 40 * HOURLY
    )
    await traveller.slash("away")
    assert deadline(await traveller.slash("game list")) == world.now + 40 * HOURLY


async def test_the_computer_can_play_during_a_holiday_but_never_alone(world, ana, ben):
    game = await start_game(world, [ana, ben], "machu-picchu")
    alone = await start_game(world, [ben], computers=["Easy"])
    before = await alone.moves()
    await (await ben.slash("away", until="tomorrow", computer=True)).tap("Let the computer play")
    for _ in range(3):
        assert await game.to_move() is ana
        await game.type_move()
    assert await alone.moves() == before

    await world.pass_time(hours=36, step=6 * HOURLY)
    await game.play_until(lambda sitting: sitting.table.to_act == (1,))
    assert game.turn_post.pinged == [ben]


async def test_a_live_table_pings_once_a_turn_and_pauses_when_everyone_has_gone(world, ana, ben):
    game = await start_game(world, [ana, ben], pace="live")
    await world.pass_time(minutes=30, step=timedelta(minutes=1))
    assert await makers(game) == ["clock", "clock"]
    assert len(world.discord.pings) == len(game.turn_posts) == 3
    assert any("is paused" in post.text for post in game.place.posts)

    await game.type_move()
    assert deadline(game.turn_post) > world.now


async def test_an_evening_goes_on_by_post_by_agreement(world, ana, ben):
    game = await start_game(world, [ana, ben], pace="live")
    await ana.slash("game pause")
    assert game.place.last.pinged == [ben]
    await ben.tap("Agree", on=game.place.last)
    await world.pass_time(hours=30, step=HOURLY)
    assert await makers(game) == []

    await ben.slash("game resume")
    await ana.tap("Decline", on=game.place.last)
    assert (await game.table()).paused
    await ana.slash("game resume")
    await ben.slash("game resume")  # Asking for the same is agreeing.
    assert deadline(await (await game.to_move()).slash("game list")) == world.now + timedelta(minutes=4)

    await ana.slash("game pace", pace="daily")
    await ben.tap("Agree", on=game.place.last)
    assert deadline(await (await game.to_move()).slash("game list")) == world.now + 48 * HOURLY
