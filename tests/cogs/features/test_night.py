"""Game nights."""

import asyncio
import re
from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest

from cogs.features.night import posts
from referee.club.dealing import spread
from tests.cogs.club import finish, games_of, open_games
from tests.cogs.playing import Game

pytestmark = pytest.mark.world(effort=1)
MINUTE = timedelta(minutes=1)


@pytest.mark.parametrize("people", range(2, 41))
def test_any_number_sits_at_tables_that_differ_by_at_most_one(people):
    tables = spread(range(people), 5)
    sizes = [len(table) for table in tables]
    assert sorted(guest for table in tables for guest in table) == list(range(people))
    assert 2 <= min(sizes) <= max(sizes) <= min(5, min(sizes) + 1)


def test_the_strongest_are_spread():
    assert spread(range(8), 5) == [[0, 3, 4, 7], [1, 2, 5, 6]]


async def test_eleven_people_from_sign_up_to_standings(world):
    people = [world.person(f"Guest {letter}") for letter in "ABCDEFGHIJK"]
    host, no_show, late = people[0], people[5], world.person("Late")
    await host.slash("settings", timezone="Berlin")
    await host.slash("night", game="hawaii", at="14:00")
    sheet = world.channel.last
    for person in people[1:]:
        await person.tap("Sign up", on=sheet)
    assert "Signed up (11)" in sheet.now.text
    await world.restart(minutes=59)
    await world.tick()
    assert not world.threads and set(world.channel.last.pinged) == set(people)
    world.channel.delete_message(world.channel.last)
    world.discord.pings.clear()

    await world.pass_time(minutes=1)
    games = games_of(world, [*people, late])
    tables = [await game.table() for game in games]
    assert sorted(len(table.seats) for table in tables) == [3, 4, 4]
    assert {table.pace for table in tables} == {"live"}
    assert [len(person.pings) for person in people] == [1] * 11
    assert all(game.place.mention in sheet.now.text for game in games)

    # The no-show holds their own table up once, for one bank of time, and no other.
    [short] = [
        game for game, table in zip(games, tables, strict=True) if table.seat_of(no_show.id) is not None
    ]
    seat = (await short.table()).seat_of(no_show.id)
    await short.play_until(lambda sitting: sitting.table.to_act == (seat,))
    for game in games:
        if game is not short:
            await game.play_out()
    await world.pass_time(minutes=4, step=MINUTE)
    assert await short.to_move() is not no_show
    assert "Standings so far" in sheet.now.text
    assert sheet.now.text.count("🏆") >= 2

    assert "is yours" in (await late.tap("Sign up", on=sheet)).text
    await short.play_out()
    assert "Final standings" in sheet.now.text
    assert [post.id for post in world.channel.posts if "Game night" in post.text] == [sheet.id]
    for game in games:
        table = await game.table()
        for place, score in zip(table.seats, table.result.scores, strict=True):
            assert f"{place.name} {score}" in sheet.now.text
        pings = Counter(ping.text for ping in world.discord.pings if ping.channel == game.place.id)
        assert sum(pings.values()) == len(game.turn_posts) - 1 + len(table.seats)


async def test_late_comers_get_a_table_of_their_own(world, ana, ben, cleo, mod):
    await ana.slash("night", game="machu-picchu")
    sheet = world.channel.last
    await ben.tap("Sign up", on=sheet)
    assert "Only whoever called" in (await ben.tap("Start now", on=sheet)).text
    await ana.tap("Start now", on=sheet)
    assert "in already" in (await ben.tap("Sign up", on=sheet)).text
    for person in (cleo, mod):
        await person.tap("Sign up", on=sheet)
    await world.pass_time(minutes=2, step=MINUTE)
    first, second = [await game.table() for game in games_of(world, [])]
    assert [seat.name for seat in second.seats] == ["Cleo", "Mo"]
    assert first.options == {"reactions": "now"}


async def test_someone_alone_plays_the_computer_and_nobody_is_no_night(world, ana, ben):
    await ana.slash("night", game="hawaii")
    await ben.slash("night", game="hawaii")
    empty = world.channel.last
    await ben.tap("Withdraw", on=empty)
    await world.pass_time(minutes=5, step=MINUTE)
    [game] = games_of(world, [ana])
    assert await game.to_move() is ana
    assert "closed" in empty.now.text


async def test_a_time_is_not_guessed(world, ana):
    assert "no time zone" in (await ana.slash("night", game="hawaii", at="20:00")).text
    assert "cannot read" in (await ana.slash("night", game="hawaii", at="after dinner")).text
    await ana.slash("settings", timezone="UTC")
    question = await ana.slash("night", game="hawaii", at="Friday at 8")
    assert not world.channel.posts
    await question.tap("20:00")
    await question.tap("20:00")
    [sheet] = world.channel.posts
    assert f"<t:{(world.now + timedelta(days=4, hours=8)).timestamp():.0f}:f>" in sheet.text


async def night_of(world, count, **options):
    people = [world.person(f"Guest {chr(65 + n // 26)}{chr(97 + n % 26)}") for n in range(count)]
    await people[0].slash("settings", timezone="Europe/Berlin")
    await people[0].slash("night", game="machu-picchu", **options)
    sheet = world.channel.last
    for person in people[1:]:
        await person.tap("Sign up", on=sheet)
    return people, sheet


async def test_the_next_round_is_dealt_by_standing_and_the_night_has_one_winner(world):
    people, sheet = await night_of(world, 6, rounds=2)
    await people[0].tap("Start now", on=sheet)
    tables = [await finish(game) for game in games_of(world, people)]
    top, bottom = [await game.table() for game in await open_games(world, people)]
    for table in tables:
        for seat, place in zip(table.seats, table.result.places, strict=True):
            assert place == 2 or (top if place == 1 else bottom).seat_of(seat.user) is not None
    for game in await open_games(world, people):
        await finish(game)
    assert world.channel.last.text.count("🏆") == 1 and "wins the night" in world.channel.last.text
    own = (await people[3].tap("All tables", on=sheet.now)).text
    assert "Final standings" in sheet.now.text and own.count("▶") == 3


async def test_a_no_show_gets_neither_the_trophy_nor_the_win(world):
    people, sheet = await night_of(world, 3)
    await people[0].tap("Start now", on=sheet)
    table = await finish(games_of(world, people)[0], absent=[people[1]])
    assert table.result.winners == [table.seat_of(people[1].id)]
    assert f"🤖 {people[1].name}" in sheet.now.text and f"🏆 {people[1].name}" not in sheet.now.text
    assert "won 0 of 1 game, average place 3" in (await people[1].slash("stats", player=people[1])).text


async def test_a_weekly_night_keeps_its_local_time_reminds_and_can_be_skipped_or_stopped(world):
    world.server.give_bot_a_role("create_events")()
    (host, guest), sheet = await night_of(world, 2, at="Friday 20:00", weekly=True)
    events = world.discord.guilds[world.server.id].scheduled_events
    # Berlin's clocks go forward on 29 March.
    first, second, third = (
        datetime(2026, *day, tzinfo=UTC) for day in [(3, 20, 19), (3, 27, 19), (4, 3, 18)]
    )
    await world.pass_until(first - 15 * MINUTE, step=timedelta(days=9))
    assert set(world.channel.last.pinged) == {host, guest} and len(events) == 1
    await world.pass_until(first)
    [sheet] = [post for post in world.channel.posts if f"<t:{second.timestamp():.0f}:f>" in post.text]
    assert len(world.threads) == 1 and len(events) == 2
    assert "Only whoever" in (await guest.tap("Skip this week", on=sheet)).text
    for _ in range(2):
        await host.tap("Skip this week", on=sheet)
    [sheet] = [post for post in world.channel.posts if "Stop the series" in post.buttons]
    assert f"<t:{third.timestamp():.0f}:f>" in sheet.text and len(events) == 2
    await host.tap("Stop the series", on=sheet)
    assert "closed" in sheet.now.text and len(events) == 1


async def test_a_series_that_nobody_comes_to_stops_and_needs_no_event(world):
    [host], sheet = await night_of(world, 1, at="Friday 20:00", weekly=True)
    await host.tap("Withdraw", on=sheet)
    await world.pass_time(weeks=6, step=timedelta(days=7))
    assert ["closed" in post.text for post in world.channel.posts] == [True] * 4
    assert not any("scheduled-events" in call for call in world.discord.calls)


async def test_no_table_falls_off_a_large_nights_card(world, monkeypatch):
    monkeypatch.setattr(posts, "CONTENT", 300)
    people, sheet = await night_of(world, 26)
    await people[0].tap("Start now", on=sheet)
    assert len(sheet.now.text) <= 300 and all(thread.mention in sheet.now.text for thread in world.threads)
    everything = (await people[0].tap("All tables", on=sheet.now)).text
    assert all(person.name in everything for person in people)


async def test_a_late_comer_who_withdraws_does_not_keep_the_night_open(world, ana):
    people, sheet = await night_of(world, 2)
    await people[0].tap("Start now", on=sheet)
    await ana.tap("Sign up", on=sheet)
    await finish(games_of(world, people)[0])
    await ana.tap("Withdraw", on=sheet)
    await world.pass_time(minutes=2, step=MINUTE)
    assert "Final standings" in sheet.now.text


async def test_two_guests_of_one_name_are_told_apart(world):
    await world.person("Alex").slash("night", game="hawaii")
    await world.person("Аlex").tap("Sign up", on=world.channel.last)
    assert world.channel.last.text.count("(\\#") == 2


async def test_a_series_says_so_when_it_must_keep_to_utc(world, ana):
    assert "UTC" in (await ana.slash("night", game="hawaii", at="in 2 hours", weekly=True)).text


async def test_downtime_in_a_round_counts_against_nobody(world):
    people, sheet = await night_of(world, 3, rounds=2)
    await people[0].tap("Start now", on=sheet)
    await world.restart(hours=3, minutes=1)
    await world.tick()
    assert "Round 1 of 2" in sheet.now.text and sheet.now.text.count("0 points") == 3
    await finish(games_of(world, people)[0])
    assert "24 points" in sheet.now.text and len(await open_games(world, people)) == 1


async def test_a_last_round_against_the_computer_earns_nothing(world, ana):
    people, sheet = await night_of(world, 2, rounds=2)
    await people[0].tap("Start now", on=sheet)
    await finish(games_of(world, people)[0])
    await ana.tap("Sign up", on=sheet.now)
    await world.pass_time(minutes=2, step=MINUTE)
    for game in await open_games(world, people):
        await finish(game)
    assert len(world.threads) == 3 and "3\\. Ana · 0 points" in sheet.now.text
    assert sheet.now.buttons == ["All tables"] and "closed" in (await ana.tap("Sign up", on=sheet)).text


async def test_taking_a_no_shows_seat_at_its_table_enters_the_night(world, ana):
    people, sheet = await night_of(world, 3, rounds=2)
    await people[0].tap("Start now", on=sheet)
    [game] = games_of(world, people)
    no_show = await game.to_move()
    await world.pass_time(minutes=5, step=MINUTE)
    await ana.go(game.place).tap("Take the seat")
    assert "\\. Ana · 0 points" in sheet.now.text
    await finish(game)
    assert sum(map(int, re.findall(r"(\d+) points", sheet.now.text))) == 36
    [second] = await open_games(world, people)
    assert {seat.user for seat in (await second.table()).seats} == {ana.id, *(p.id for p in people)} - {
        no_show.id
    }


async def test_someone_who_missed_the_first_round_gets_a_table_in_the_last(world):
    people, sheet = await night_of(world, 3, rounds=2)
    await people[0].tap("Start now", on=sheet)
    await finish(games_of(world, people)[0], absent=[people[1]])
    assert "signed up" in (await people[1].tap("Sign up", on=sheet.now)).text
    await world.pass_time(minutes=2, step=MINUTE)
    both, alone = await open_games(world, people)
    assert (await alone.table()).seat_of(people[1].id) is not None
    await finish(both)
    assert "have had a table" in (await people[0].tap("Sign up", on=sheet.now)).text


async def test_a_night_takes_an_edition_and_a_size_of_table(world):
    people, sheet = await night_of(world, 7, seats=2, edition="rulebook")
    assert "Printed variants · Tables of 2" in sheet.text
    await people[0].tap("Start now", on=sheet)
    tables = [await game.table() for game in games_of(world, people)]
    assert sorted(len(table.seats) for table in tables) == [2, 2, 3]
    assert {table.edition_name for table in tables} == {"rulebook"}


async def test_a_night_is_moved_in_time_and_place_and_its_guests_are_told(world):
    world.server.give_bot_a_role("create_events")()
    (host, guest), sheet = await night_of(world, 2, at="Friday 20:00", weekly=True)
    events, hall = world.discord.guilds[world.server.id].scheduled_events, world.server.add_channel("hall")
    saturday = datetime(2026, 3, 21, 18, tzinfo=UTC)
    assert "Only whoever" in (await guest.tap("Move it", on=sheet)).text
    assert await guest.suggest("night", "reschedule") == {}
    [label] = await host.suggest("night", "reschedule")
    assert "Only the time" in (await host.slash("night", reschedule=label, at="Saturday 8pm", seats=2)).text
    moved = await host.go(hall).slash("night", reschedule=label, at="Saturday 7-9pm")
    assert "weeks after it keep their time" in moved.text
    assert (
        guest in world.channel.last.pinged and f"<t:{saturday.timestamp():.0f}:F>" in world.channel.last.text
    )
    await moved.tap("Move it here")
    assert guest in hall.last.pinged and hall.mention in sheet.now.text and not sheet.now.buttons
    [event] = events.values()
    assert datetime.fromisoformat(event.scheduled_start_time) == saturday and str(hall.id) in str(
        event.entity_metadata
    )
    await world.restart()
    await world.pass_until(saturday - MINUTE, step=timedelta(days=9))
    assert not world.threads
    await world.pass_until(saturday)
    friday = datetime(2026, 3, 27, 19, tzinfo=UTC)
    assert len(hall.threads) == 1 and any(
        f"<t:{friday.timestamp():.0f}:f>" in post.text for post in hall.posts
    )


async def test_a_series_keeps_a_table_and_each_night_can_be_found_again(world, ana):
    assert "no game night yet" in (await ana.slash("night")).text
    people, sheet = await night_of(world, 2, at="Friday 20:00", weekly=True)
    host, guest = people
    for week in range(2):
        await host.tap("Start now", on=sheet)
        [game] = await open_games(world, people)
        await (await guest.go(game.place).slash("game resign")).tap("Concede")
        assert f"after {week + 1} night" in world.channel.last.text
        [sheet] = [post for post in world.channel.posts if "Start now" in post.buttons]
        for person in people:
            await person.tap("Sign up", on=sheet)
    assert f"{host.name} · 48 points" in world.channel.last.text
    assert (await ana.slash("game find")).buttons[0] == "Join Game night: The Princes of Machu Picchu"
    nights = await ana.slash("night")
    assert [label[:2] for label in nights.options] == ["#3", "#2", "#1"]
    first = await nights.pick("#1")
    assert "Final standings" in first.text and f"{host.name} won" in first.text and not first.buttons
    await (await host.slash("forget")).tap("Forget me")
    series = (await guest.tap("Standings", on=sheet.now)).text
    assert f"1\\. A player · 48 points\n▶ 2\\. {guest.name} · 0 points" in series


@pytest.mark.world(local=True)
async def test_the_podium_comes_after_the_last_result(world, monkeypatch):
    people, sheet = await night_of(world, 2, rounds=2)
    await people[0].tap("Start now", on=sheet)
    look = world.bot.referee.mailbox

    async def slow_for_tables(mailbox):
        # A night's own mailbox is the first.
        await asyncio.sleep(0.05 if mailbox > 1 else 0)
        return await look(mailbox)

    monkeypatch.setattr(world.bot.referee, "mailbox", slow_for_tables)
    for _ in range(2):
        [table] = await world.bot.referee.store.tables.open_in(world.server.id)
        await Game(world, table, world.channel, people).skip_to_end()
    result, podium = (post.text for post in world.channel.posts[-2:])
    assert result.startswith("🏆") and "is over" in result and "wins the night" in podium
