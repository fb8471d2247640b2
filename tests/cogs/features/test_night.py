"""Game nights."""

import re
from collections import Counter
from datetime import timedelta

import pytest

from chasqui.referee.club.nights import deal
from tests.cogs.playing import Game

pytestmark = pytest.mark.world(effort=1)
MINUTE = timedelta(minutes=1)


@pytest.mark.parametrize("people", range(2, 41))
def test_any_number_sits_at_tables_that_differ_by_at_most_one(people):
    tables = deal(range(people), 5)
    sizes = [len(table) for table in tables]
    assert sorted(guest for table in tables for guest in table) == list(range(people))
    assert 2 <= min(sizes) <= max(sizes) <= min(5, min(sizes) + 1)


def test_the_strongest_are_spread():
    assert deal(range(8), 5) == [[0, 3, 4, 7], [1, 2, 5, 6]]


def games_of(world, people):
    return [
        Game(world, int(re.search(r"#(\d+)", thread.name)[1]), thread, people) for thread in world.threads
    ]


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
    assert not world.threads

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
