"""A game over three weeks, with everything that life does to one."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.cogs.playing import GAMES, start_game, typed

# New York's clocks change on 8 March, Berlin's on 29 March.
START = datetime(2026, 3, 7, 14, tzinfo=UTC)
END = START + timedelta(days=22, hours=6)
HOUR = timedelta(hours=1)


@pytest.mark.world(start=START, effort=1)
@pytest.mark.parametrize("key", GAMES)
async def test_three_weeks(world, ana, ben, cleo, key):
    zones = {ana: "Europe/Berlin", ben: "America/New_York", cleo: "Asia/Tokyo"}
    for person, zone in zones.items():
        await person.slash("settings", timezone=zone)
    game = await start_game(world, [ana, ben, cleo], key)
    holiday = (datetime(2026, 3, 20, 12, tzinfo=UTC), datetime(2026, 3, 25, 3, 59, tzinfo=UTC))

    def asleep(person, at):
        return not 8 <= at.astimezone(ZoneInfo(zones[person])).hour < 22

    def there(person):
        vanished = person is cleo and world.now > START + timedelta(days=1)
        away = person is ben and holiday[0] <= world.now < holiday[1]
        return not (asleep(person, world.now) or vanished or away)

    turns, rested, last, hours, archived = Counter(), {}, None, 0, False
    while not await game.is_over():
        player, sitting = await game.to_move(), await game.sitting()
        if (player, sitting.state.board.turn) != last:
            last = player, sitting.state.board.turn
            turns[player] += 1
        # Until the three weeks are up, people move once a day; then they hurry.
        if there(player) and (world.now >= END or world.now >= rested.get(player, START)):
            rested[player] = world.now + 20 * HOUR
            if game.place.archived:
                await typed(player.go(world.channel), await game.move_text())
                assert not game.place.archived or await game.to_move() is player
            else:
                await game.type_move()
            continue
        hours += 1
        if hours % 100 == 0:
            await world.restart(hours=1)
            await world.tick()
        else:
            await world.pass_time(hours=1, step=HOUR)
        if world.now == holiday[0]:
            await ben.go(world.channel).slash("away", until="24 March")
        if hours == 150:
            game.place.archive()
            archived = True

    assert world.now >= END
    assert archived
    makers = Counter((game.people[row.seat], row.maker) for row in await game.log() if row.stands)
    assert makers[cleo, "clock"] >= 3
    assert makers[cleo, "computer"] > 0
    assert {maker for person, maker in makers if person is not cleo} == {"person"}

    for person in zones:
        *pings, result = person.pings
        assert "wins" in result.text or "share" in result.text
        calls = tuple(f"{person.mention}, {call}" for call in ("it is your turn", "you have a choice"))
        turn_pings = [ping for ping in pings if ping.text.startswith(calls)]
        assert len(turn_pings) == turns[person]
        # Two turns in a row can read alike, but those were just counted.
        others = [(ping.at, ping.text) for ping in pings if ping not in turn_pings]
        assert len(set(others)) == len(others)
        for ping in pings:
            on_holiday = person is ben and holiday[0] < ping.at < holiday[1]
            resting = asleep(person, ping.at) or on_holiday
            assert ping.silent == resting
            assert ping in turn_pings or not resting
    assert sum("nearly up" in ping.text for ping in cleo.pings) == 3
