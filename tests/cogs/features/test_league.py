"""Leagues, through the bot."""

import csv
import re
from collections import Counter
from datetime import timedelta

import pytest

from db.database import Statement
from tests.cogs.club import finish, games_of, open_games
from tests.cogs.storage import sql, stored

DAY = timedelta(days=1)


async def league_of(world, count, **options):
    people = [world.person(f"Guest {chr(65 + n // 26)}{chr(97 + n % 26)}") for n in range(count)]
    await people[0].slash("league new", game="machu-picchu", **options)
    card = world.channel.last
    for person in people[1:]:
        await person.tap("Join", on=card)
    return people, card


async def points_of(person, card):
    [line] = [line for line in (await person.tap("Standings", on=card.now)).text.splitlines() if "▶" in line]
    return int(line.split(" · ")[1])


async def test_a_season_runs_itself_to_the_podium_and_the_next_one(world):
    people, card = await league_of(world, 7, rounds=2)
    assert "35 days at most" in card.now.text and "Signed up (7)" in card.now.text
    await world.pass_time(days=3, step=DAY)
    expected, starters = Counter(), []
    for number in (1, 2):
        assert f"Round {number} of 2" in card.now.text
        await world.restart()
        for game in await open_games(world, people):
            starters.append(await game.to_move())
            table = await finish(game)
            places, others = table.result.places, len(table.seats) - 1
            assert others in (2, 3)
            for seat, place in zip(table.seats, places, strict=True):
                beaten = sum(other > place for other in places) + (places.count(place) - 1) / 2
                expected[seat.user] += 24 * beaten / others
    assert len(world.threads) == len(set(starters)) == 4
    assert {person.id: await points_of(person, card) for person in people} == expected

    podium = world.channel.last
    assert "Final standings" in card.now.text and podium.files[0].alt.startswith("🥇")
    assert f"· {max(expected.values()):.0f} points" in podium.text.splitlines()[1]
    for person in people[2:4]:
        await person.tap("Next season", on=podium)
    assert "season 2" in world.channel.last.text and "Signed up (2)" in world.channel.last.text


async def test_a_round_whose_writing_fails_is_dealt_once(world):
    people, card = await league_of(world, 8)
    dies = (
        "CREATE TRIGGER dies BEFORE INSERT ON tables WHEN (SELECT count(*) FROM tables) BEGIN SELECT"
        " raise(FAIL, 'died'); END"
    )
    await world.bot.referee.store.write([Statement(dies)])
    with world.expect_errors("died"):
        await people[0].tap("Start now", on=card)
    sql(world, "DROP TRIGGER dies")
    for _ in range(2):
        await world.restart()
        await world.tick()
    assert sql(world, "SELECT count(*) FROM tables") == [(2,)] and "Round 1 of 4" in card.now.text


async def test_a_no_show_gains_nothing_and_is_dealt_again_only_after_joining(world):
    people, card = await league_of(world, 4, rounds=3)
    await people[0].tap("Start now", on=card)
    gone, [game] = people[1], games_of(world, people)
    table = await finish(game, absent=[gone])
    assert await points_of(gone, card) == 0
    assert sum([await points_of(person, card) for person in people]) == 24 + 16 + 8
    [game] = await open_games(world, people)
    assert (await game.table()).seat_of(gone.id) is None and table.seat_of(gone.id) is not None

    late = world.person("Late")
    for person in (gone, late):
        assert "next round" in (await person.tap("Join", on=card.now)).text
    await people[2].tap("Leave", on=card.now)
    await people[3].slash("away", until="in 4 weeks")
    await finish(game)
    [game] = await open_games(world, people)
    assert {seat.user for seat in (await game.table()).seats} == {people[0].id, gone.id, late.id}


async def test_a_slow_table_holds_nobody_up_and_stalling_does_not_pay(world):
    people, card = await league_of(world, 4, rounds=2, seats=2, pace="relaxed")
    await people[0].tap("Start now", on=card)
    quick, slow = games_of(world, people)
    await finish(quick)
    await world.pass_time(days=69, step=69 * DAY)
    assert "Round 1 of 2" in card.now.text
    await world.pass_time(days=1, step=DAY)
    assert "Round 2 of 2" in card.now.text
    for game in games_of(world, people)[2:]:
        await finish(game)
    staller, table = await slow.to_move(), await slow.table()
    [other] = [person for person in await slow.others() if table.seat_of(person.id) is not None]
    before = [await points_of(person, card) for person in (staller, other)]
    await world.pass_time(days=70, step=70 * DAY)
    assert "Final standings" in card.now.text
    assert [await points_of(person, card) for person in (staller, other)] == [before[0], before[1] + 24]


async def test_a_moderator_voids_removes_and_ends(world, mod):
    people, card = await league_of(world, 4, rounds=3)
    await people[0].tap("Start now", on=card)
    await finish(games_of(world, people)[0])
    assert not (await people[0].slash("league standings")).menus
    screen = await (await (await mod.slash("league standings")).pick("#1")).tap("Confirm")
    assert [await points_of(person, card) for person in people] == [12] * 4
    screen = await (await screen.pick(people[3].name)).tap("Confirm")
    assert people[3].name not in screen.text + card.now.text
    assert "removed you" in (await people[3].tap("Join", on=card.now)).text
    await (await screen.tap("End the season")).tap("Confirm")
    assert "Next season" in world.channel.last.buttons


async def test_a_large_league_has_divisions_and_everyone_finds_their_row(world):
    people, card = await league_of(world, 35)
    await people[0].tap("Start now", on=card)
    assert re.findall(r"Division \d", card.now.text) == ["Division 1", "Division 2", "Division 3"]
    assert sorted([len((await game.table()).seats) for game in games_of(world, people)]) == [3] + [4] * 8
    assert await points_of(people[-1], card) == 0


async def test_too_few_keep_sign_ups_open_for_a_while(world):
    people, card = await league_of(world, 3)
    assert "at least 4" in (await people[0].tap("Start now", on=card)).text
    await world.pass_time(days=14, step=DAY)
    assert "Sign-ups are open" in card.now.text
    await world.pass_time(days=1, step=DAY)
    assert "closed" in card.now.text and not world.threads


@pytest.mark.parametrize("locale", ["en-US", "es-ES", "de"])
async def test_names_stay_text_in_the_export_and_can_be_forgotten(world, locale):
    names = ["=1+1", '@a "b", c', "007", "Señora"]
    people = [world.person(name, locale=locale) for name in names]
    await people[0].slash("league new", game="hawaii")
    card = world.channel.last
    for person in people[1:]:
        await person.forge("1:league-join:0:1:", on=card)
    await people[0].forge("1:league-start:0:1:", on=card)
    assert not (await people[0].forge("1:league-rules:0:1:", on=card)).text.endswith("…")
    [file] = (await people[0].forge("1:league-export:0:1:", on=card)).files
    rows = list(csv.DictReader(file.data.decode("utf-8-sig").splitlines()))
    assert [row["name"] for row in rows] == ["'=1+1", '\'@a "b", c', "'007", "Señora"]
    await people[3].forge("1:forget:0:0:", on=card)
    assert not re.search(f"Señora|{people[3].id}", repr(stored(world)) + card.now.text)


async def test_a_round_that_waits_says_so_and_starts_when_people_are_back(world):
    people, card = await league_of(world, 4)
    for person in people[1:]:
        await person.slash("away", until="in 8 weeks")
    await people[0].tap("Start now", on=card)
    assert "Round 1 of 4** starts as soon as" in card.now.text and not world.threads
    await people[1].forge("1:return:0:0:", on=card)
    await world.pass_time(hours=1, step=DAY)
    assert len(world.threads) == 1


async def test_nobody_is_promised_a_round_after_the_last(world, ana):
    people, card = await league_of(world, 4, rounds=1)
    await people[0].tap("Start now", on=card)
    await people[1].tap("Leave", on=card.now)
    for person in (people[1], ana):
        assert "last round has begun" in (await person.tap("Join", on=card.now)).text


async def test_whoever_opened_a_league_can_call_it_off_until_it_starts(world):
    people, card = await league_of(world, 4)
    assert "End the season" not in (await people[1].slash("league standings")).buttons
    for key in ("remove.1", "move"):
        assert "oderator" in (await people[0].forge(f"1:league-rule:0:1:{key}", on=card)).text
    question = await (await people[0].slash("league standings")).tap("End the season")
    await people[0].tap("Start now", on=card)
    assert "oderator" in (await question.tap("Confirm")).text
    await people[1].slash("league new", game="hawaii")
    mistake = world.channel.last
    await (await (await people[1].tap("Standings", on=mistake)).tap("End the season")).tap("Confirm")
    assert "closed" in mistake.now.text


async def test_a_league_whose_channel_is_deleted_can_be_moved(world, mod):
    people, _ = await league_of(world, 4)
    assert "Move it here" not in (await mod.slash("league standings")).buttons
    hall = world.server.add_channel("hall")
    world.channel.delete()
    assert "Move it here" not in (await people[1].go(hall).slash("league standings")).buttons
    await (await (await mod.go(hall).slash("league standings")).tap("Move it here")).tap("Confirm")
    await people[0].tap("Start now", on=hall.last)
    assert len(hall.threads) == 1
