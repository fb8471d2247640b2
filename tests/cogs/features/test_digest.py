"""One direct message a day in place of reminders. The tests begin at 12:00 UTC."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.cogs.playing import start_game

pytestmark = pytest.mark.world(effort=1)
HOURLY = timedelta(hours=1)


async def waiting_games(world, person, rival, count, **options):
    games = [await start_game(world, [person, rival], pace="relaxed", **options) for _ in range(count)]
    for game in games:
        if await game.to_move() is not person:
            await game.type_move()
    return games


def reminders(person):
    return [ping for ping in person.pings if not ping.direct and "is waiting for you" in ping.text]


@pytest.mark.world(start=datetime(2026, 3, 27, 12, tzinfo=UTC))
async def test_one_comes_each_morning_across_a_change_of_the_clocks_and_a_restart(world, ana, ben):
    await ana.slash("settings", timezone="Berlin", reminders="digest")
    games = await waiting_games(world, ana, ben, 2)
    await world.pass_time(hours=20, step=HOURLY)
    await world.restart()
    await ana.go(world.channel).slash("settings", quiet="23-7")
    await world.pass_time(days=2, step=HOURLY)
    times = [ping.at.astimezone(ZoneInfo("Europe/Berlin")) for ping in ana.pings if ping.direct]
    assert [f"{at:%d %H:%M}" for at in times] == ["28 08:00", "29 08:00", "30 08:00"]
    call, *lines = ana.dms.last.text.splitlines()
    assert call == "2 games are waiting for you."
    assert all(f"/{game.place.id}/" in line for game, line in zip(games, lines, strict=True))
    assert not reminders(ana)

    await ana.tap("Remind me game by game", on=ana.dms.last)
    await world.pass_time(days=1, step=HOURLY)
    assert len(ana.dms.posts) == 3 and reminders(ana)


async def test_none_comes_on_holiday_or_when_nothing_waits_and_coming_back_early_counts(world, ana, ben):
    for person in (ana, ben):
        await person.slash("settings", reminders="digest")
    await waiting_games(world, ana, ben, 1)
    await ana.slash("away", until="in 3 weeks")
    await world.pass_time(days=2, step=4 * HOURLY)
    assert not ana.dms.posts
    await ana.slash("away")
    await world.pass_time(days=1, step=4 * HOURLY)
    assert (len(ana.dms.posts), len(ben.dms.posts)) == (1, 0)


async def test_someone_whose_direct_messages_are_closed_gets_reminders_again(world, ana, ben):
    await waiting_games(world, ana, ben, 1)
    ana.refuse_dms()
    await ana.slash("settings", reminders="digest")
    await world.pass_time(days=1, step=4 * HOURLY)
    assert reminders(ana)
    assert "will not let me send you direct messages" in (await ana.slash("help")).text
    assert "Normal" in (await ana.slash("settings")).text
