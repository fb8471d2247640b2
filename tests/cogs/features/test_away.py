"""/away says what it does at each table."""

import pytest

from tests.cogs.playing import start_game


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
    text = (await ana.slash("away", until="Friday", computer=True)).text
    assert "**Hawaii #1** waits for you" in text and "#2" not in text


async def test_a_reading_beyond_the_longest_holiday_is_not_offered(world, ana):
    assert (await ana.slash("away", until="3/4")).buttons == ["I am back"]


@pytest.mark.parametrize("text", ["whenever", "yesterday", "in 2 years"])
async def test_a_bad_holiday_is_refused(world, ana, text):
    assert not (await ana.slash("away", until=text)).buttons
    assert "not away" in (await ana.slash("away")).text
