"""/away says what it does at each table."""

from datetime import timedelta

import pytest

from tests.cogs.playing import start_game

pytestmark = pytest.mark.world(effort=1)
HOUR = timedelta(hours=1)


async def test_away_does_not_claim_to_stop_a_live_clock(world, ana, ben):
    await start_game(world, [ana, ben], pace="live")
    text = (await ana.slash("away", until="Friday")).text
    assert "are stopped" not in text and "**Hawaii #1** is live, so your clock runs on" in text
    await start_game(world, [ana, ben], pace="daily")
    text = (await ana.slash("away", until="Friday")).text
    assert "are stopped" in text and "#1** is live" in text and "#2" not in text


async def test_away_says_where_the_computer_will_not_play(world, ana, ben):
    await start_game(world, [ana], computers=["Easy"])
    await start_game(world, [ana, ben])
    question = await ana.slash("away", until="Friday", computer=True)
    assert "This concerns Hawaii #2." in question.text
    text = (await question.tap("Let the computer play")).text
    assert "**Hawaii #1** waits for you" in text and "#2" not in text


async def test_a_reading_beyond_the_longest_holiday_is_not_offered(world, ana):
    assert (await ana.slash("away", until="3/4")).buttons == ["I am back"]


@pytest.mark.parametrize("text", ["whenever", "yesterday", "in 2 years"])
async def test_a_bad_holiday_is_refused(world, ana, text):
    assert not (await ana.slash("away", until=text)).buttons
    assert "not away" in (await ana.slash("away")).text


async def makers(game):
    return [row.maker for row in await game.log() if row.stands]


async def test_a_booked_holiday_stops_the_clock_only_between_its_days(world, ana, ben):
    """It is Monday noon. Of 48 hours, 12 go before Tuesday, and 36 after Friday."""
    game = await start_game(world, [ana, ben])
    mover = await game.to_move()
    await mover.slash("away", **{"from": "tomorrow", "until": "Friday"})
    assert "will be away from" in game.place.last.text
    for command in ("settings", "game list", "away"):
        assert f"Holiday: from <t:{world.time() + 12 * 3600:.0f}:f>" in (await mover.slash(command)).text
    await world.restart()
    await world.pass_time(hours=12 + 4 * 24 + 35, step=6 * HOUR)
    assert await makers(game) == []
    await world.pass_time(hours=8, step=HOUR)
    assert await makers(game) == ["clock"]


async def test_the_computer_starts_to_play_when_the_holiday_does(world, ana, ben):
    game = await start_game(world, [ana, ben], pace="relaxed")
    question = await (await game.to_move()).slash("away", until="from Wednesday to Friday", computer=True)
    await question.tap("Let the computer play")
    await world.pass_time(hours=35, step=35 * HOUR)
    assert await makers(game) == []
    await world.pass_time(hours=1, step=HOUR)
    assert await makers(game) == ["computer"]


async def test_a_holiday_that_lies_ahead_excuses_no_silence(world, ana, ben):
    game = await start_game(world, [ana, ben], pace="relaxed")
    silent, [other] = await game.to_move(), await game.others()
    await silent.slash("away", until="10-14 April")
    await world.pass_time(days=3, step=24 * HOUR)
    await other.slash("game replace", player=silent)
    assert (await game.table()).seat_of(silent.id) is None


async def test_asking_for_the_computer_during_a_holiday_keeps_the_holiday(world, ana):
    await ana.slash("away", until="Friday")
    until = (await world.bot.referee.person(ana.id)).away_until
    for computer in (True, False):
        await ana.slash("away", computer=computer)
        person = await world.bot.referee.person(ana.id)
        assert (person.away_until, person.computer_meanwhile) == (until, computer)


async def test_one_holiday_replaces_another_only_when_that_is_meant(world, ana):
    await ana.slash("away", until="10-14 April")
    booked = (await ana.slash("settings")).text
    assert "Add your last day" in (await ana.slash("away", until="from Friday")).text
    question = await ana.slash("away", until="Friday")
    assert "Replace this one?" in question.text and (await ana.slash("settings")).text == booked
    await question.tap("Replace it")
    await (await (await ana.slash("away", until="10-14 April")).tap("Replace it")).tap("Cancel the holiday")
    assert "Holiday" not in (await ana.slash("settings")).text
