"""/game find, and being told of lobbies. The tests begin at 12:00 UTC."""

from datetime import timedelta

import pytest

from tests.cogs.features.test_forget import forget, traces
from tests.cogs.playing import open_lobby, start_game
from tests.cogs.storage import sql

pytestmark = pytest.mark.world(effort=1)
HOURLY = timedelta(hours=1)


def joins(screen):
    return [label for label in screen.buttons if label.startswith("Join")]


async def wish(person, label="Hawaii · Daily"):
    return await (await (await person.slash("game find")).tap("Tell me")).tap(label)


async def test_lobbies_and_free_seats_are_listed_and_joined(world, ana, ben, cleo):
    assert "No game here" in (await cleo.slash("game find")).text
    game = await start_game(world, [ana, ben], computers=["Random"])
    await (await ben.slash("game resign")).tap("Leave the game")
    await start_game(world, [ana, ben])
    await open_lobby(ana.go(world.channel), seats=4)
    found = await cleo.slash("game find")
    assert joins(found) == ["Join Hawaii #3", "Join Hawaii #1"]
    assert "1 of 4 seats taken" in found.text and "a free seat" in found.text
    assert f"/{game.place.id}/" in (await found.tap("#1")).text
    await (await cleo.slash("game find")).tap("#3")
    assert [table.id for table in await world.bot.referee.store.tables.played_by(cleo.id)] == [1, 3]
    assert not joins(await cleo.slash("game find"))


async def test_private_invited_foreign_and_forbidden_games_are_not_listed(world, ana, ben, cleo):
    den, closed_later = world.server.add_channel("den"), world.server.add_channel("later")
    den.keep_to(ana, ben)
    await open_lobby(ana.go(den))
    await open_lobby(ana.go(world.channel), invite=ben)
    await open_lobby(ana.go(closed_later))
    closed_later.keep_to(ana)
    await open_lobby(world.add_server("Other").person("Otto"))
    assert not joins(await cleo.slash("game find"))
    assert joins(await ben.slash("game find")) == ["Join Hawaii #2"]
    assert joins(await ben.go(den).slash("game find")) == ["Join Hawaii #2", "Join Hawaii #1"]


async def test_someone_who_has_seen_a_hand_is_offered_only_that_seat(world, ana, ben, cleo):
    game = await start_game(world, [ana, ben, cleo], "machu-picchu", computers=["Random"])
    for person in (ben, cleo):
        await (await person.slash("game resign")).tap("Leave the game")
    await (await cleo.slash("game find")).tap("Join")
    assert (await game.table()).seat_of(cleo.id) == 2


async def test_only_the_wanted_kind_is_told_of_and_only_once_a_day(world, ana, ben, cleo):
    assert "✓ Hawaii · Daily" in (await wish(cleo)).buttons
    await wish(ana)
    await open_lobby(ana, pace="relaxed")
    await open_lobby(ana, "machu-picchu")
    await open_lobby(ana, invite=ben)
    (den := world.server.add_channel("den")).keep_to(ana, cleo)
    await open_lobby(ana.go(den))
    await world.pass_time(minutes=15)
    assert not cleo.pings

    for _ in range(2):
        await open_lobby(ana.go(world.channel))
    await world.pass_time(hours=23, step=HOURLY)
    [ping] = cleo.pings
    assert "is looking for players" in ping.text.splitlines()[0] and not ana.pings
    await world.pass_time(days=3, step=3 * HOURLY)
    first, second = cleo.pings
    assert second.at - first.at >= timedelta(days=1) and first.text != second.text
    await cleo.tap("Join", on=world.channel.last)
    assert len(await world.bot.referee.store.tables.played_by(cleo.id)) == 1


async def test_a_sleeper_is_told_in_the_morning_if_the_lobby_is_still_open(world, ana, ben, cleo):
    await cleo.slash("settings", timezone="Tokyo", quiet="20-8")
    await wish(cleo)
    await start_game(world, [ana, ben])
    card = await open_lobby(ana.go(world.channel), pace="live")
    await (await ana.tap("Pace and rules", on=card)).pick("Daily")
    await world.pass_time(hours=5, step=HOURLY)
    await world.restart()
    await world.pass_time(hours=8, step=HOURLY)
    [ping] = cleo.pings
    assert ping.at.hour == 23 and "#2" in ping.text


async def test_a_call_whose_answer_was_lost_is_not_made_again_after_a_restart(world, ana, cleo):
    await wish(cleo)
    await open_lobby(ana)
    world.fail(503, taken=True)
    await world.pass_time(minutes=3)
    await world.restart(minutes=30)
    await world.pass_time(hours=1)
    assert len(cleo.pings) == 1 and sql(world, "SELECT * FROM outbox") == []


async def test_switching_off_and_being_forgotten_end_it(world, ana, cleo):
    zoe = world.person("Zoëxq")
    await (await wish(cleo)).tap("✓")
    await wish(zoe)
    await zoe.slash("settings", reminders="digest")
    await ana.slash("game new", invite=zoe)
    await open_lobby(ana)
    await world.pass_time(minutes=15)
    assert (len(zoe.pings), len(cleo.pings)) == (1, 0)
    await forget(zoe)
    assert traces(world, zoe) == (set(), [])


async def test_a_seat_on_offer_is_listed_first_for_that_person_alone(world, ana, ben, cleo, mod):
    game = await start_game(world, [ana, ben])
    await ben.slash("game resign", to=cleo)
    await open_lobby(ana.go(world.channel))
    await ana.slash("league new", game="hawaii")
    assert joins(await mod.slash("game find")) == ["Join Hawaii #2", "Join League 1: Hawaii, season 1"]
    assert joins(await ana.slash("game find")) == []
    found = await cleo.slash("game find")
    assert "offered to you" in found.text.splitlines()[1]
    await found.tap("#1")
    assert (await game.table()).seat_of(cleo.id) == 1
