"""Leagues, through the bot."""

import csv
import re
from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import combinations

import pytest

from db.database import Statement
from render.words.safety import escape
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


async def seated(games):
    """The users at each table."""
    return [[seat.user for seat in (await game.table()).seats] for game in games]


async def test_a_season_runs_itself_to_the_podium_and_the_next_one(world):
    people, card = await league_of(world, 7, rounds=2)
    end = f"<t:{world.time() + (3 + 35) * DAY.total_seconds():.0f}:D>"
    assert end in card.now.text and "Signed up (7)" in card.now.text
    await world.pass_time(days=3, step=DAY)
    assert f"0 of 4 games are over. The season ends on {end}" in card.now.text
    expected, games = Counter(), await open_games(world, people)
    assert len({await game.to_move() for game in games}) == 4
    await world.restart()
    for game in games:
        table = await finish(game)
        places, others = table.result.places, len(table.seats) - 1
        assert others in (2, 3)
        for seat, place in zip(table.seats, places, strict=True):
            beaten = sum(other > place for other in places) + (places.count(place) - 1) / 2
            expected[seat.user] += 24 * beaten / others
    assert len(world.threads) == 4
    assert {person.id: await points_of(person, card) for person in people} == expected

    podium = world.channel.last
    assert "Final standings" in card.now.text and podium.files[0].alt.startswith("🥇")
    assert f"· {max(expected.values()):.0f} points" in podium.text.splitlines()[1]
    for person in people[2:4]:
        await person.tap("Next season", on=podium)
    assert "season 2" in world.channel.last.text and "Signed up (2)" in world.channel.last.text


async def test_twelve_people_get_four_games_at_once_and_one_ping_each(world):
    people, card = await league_of(world, 12)
    await people[0].tap("Start now", on=card)
    games = games_of(world, people)
    tables = await seated(games)
    assert Counter(user for table in tables for user in table) == {person.id: 4 for person in people}
    # Each table of four repeats a pair of each earlier round of three tables: 72 - 3 × 6 is the most.
    assert len({pair for table in tables for pair in combinations(sorted(table), 2)}) == 54
    assert sorted([(await game.to_move()).id for game in games]) == sorted(person.id for person in people)
    assert [len(person.pings) for person in people] == [1] * 12
    assert all("(League 1)" in game.place.name and "(League 1)" in game.turn_post.text for game in games)


async def test_those_who_start_no_game_are_called_once_and_not_in_their_night(world):
    people, card = await league_of(world, 4, rounds=1)
    for person in people:
        await person.slash("settings", timezone="Auckland")
    await people[0].tap("Start now", on=card)
    [call] = [post for post in world.channel.posts if "your tables are ready" in post.text]
    [game] = games_of(world, people)
    assert set(call.pinged) == set(await game.others()) and all(ping.silent for ping in world.discord.pings)
    assert "(League 1)" in (await call.pinged[0].tap("My games", on=call)).text


async def test_further_games_are_dealt_as_people_come_free_and_never_a_fifth(world):
    people, card = await league_of(world, 8, rounds=6)
    await people[0].tap("Start now", on=card)
    dealt = []
    while games := await open_games(world, people):
        assert max(Counter(user for table in await seated(games) for user in table).values()) <= 4
        dealt.append(len(world.threads))
        await finish(games[len(dealt) % len(games)])
    tables = await seated(games_of(world, people))
    assert Counter(user for table in tables for user in table) == {person.id: 6 for person in people}
    assert dealt[0] == 8 < dealt[3] and len({frozenset(table) for table in tables}) == 12
    assert "Final standings" in card.now.text


async def test_a_season_whose_writing_fails_is_dealt_once(world):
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
    assert sql(world, "SELECT count(*) FROM tables") == [(8,)] and "0 of 8 games" in card.now.text


async def test_a_late_comer_gets_a_leavers_seats_and_scores_in_them(world, ana):
    people, card = await league_of(world, 4, rounds=2)
    await people[0].tap("Start now", on=card)
    assert "may be none" in (await ana.tap("Join", on=card.now)).text
    gone, games = people[1], games_of(world, people)
    for game in games:
        question = await gone.go(game.place).slash("game resign")
        assert "no points for it, and no new table until you press Join" in question.text
        await question.tap("Leave the game")
    assert all(ana.id in table and gone.id not in table for table in await seated(games))
    assert "press Join" in (await gone.tap("Standings", on=card.now)).text
    won = 0
    for game in games:
        table = await finish(game)
        own = table.result.places[table.seat_of(ana.id)]
        won += sum(8 * (other > own) + 4 * (other == own) for other in table.result.places) - 4
    assert (await points_of(ana, card), await points_of(gone, card)) == (won, 0)
    assert "not rated" in (await ana.slash("stats")).text.partition("**Ana**")[2].splitlines()[0]


async def test_late_comers_play_each_other_but_two_of_them_only_once(world, ana, ben, cleo):
    people, card = await league_of(world, 4, rounds=3)
    await people[0].tap("Start now", on=card)
    for person in (ana, ben):
        await person.tap("Join", on=card.now)
    assert [set(table) for table in await seated(games_of(world, [])[3:])] == [{ana.id, ben.id}]
    await cleo.tap("Join", on=card.now)
    assert [len(table) for table in await seated(games_of(world, [])[3:])] == [2, 3, 3]


async def test_a_concession_is_a_loss_and_keeps_one_in_the_league(world):
    people, card = await league_of(world, 4, rounds=5, seats=2)
    await people[0].tap("Start now", on=card)
    game = games_of(world, people)[0]
    loser, winner = (world.people[user] for user in (await seated([game]))[0])
    await (await loser.go(game.place).slash("game resign")).tap("Concede")
    assert (await points_of(winner, card), await points_of(loser, card)) == (24, 0)
    assert "💤" not in (await loser.tap("Standings", on=card.now)).text


async def test_at_a_live_pace_rounds_follow_one_another_and_a_no_show_must_join_again(world):
    people, card = await league_of(world, 4, rounds=3, pace="live")
    await people[0].tap("Start now", on=card)
    gone, [game] = people[1], games_of(world, people)
    await finish(game, absent=[gone])
    assert await points_of(gone, card) == 0 and "Round 2 of 3" in card.now.text
    assert sum([await points_of(person, card) for person in people]) == 24 + 16 + 8
    [game] = await open_games(world, people)
    assert (await game.table()).seat_of(gone.id) is None

    late = world.person("Late")
    for person in (gone, late):
        assert "next round" in (await person.tap("Join", on=card.now)).text
    await people[2].tap("Leave", on=card.now)
    await finish(game)
    [table] = await seated(await open_games(world, people))
    assert set(table) == {people[0].id, people[3].id, gone.id, late.id}
    assert "too late" in (await people[2].tap("Join", on=card.now)).text


async def test_the_season_ends_on_its_day_and_stalling_does_not_pay(world, ana):
    people, card = await league_of(world, 4, rounds=1, seats=2, pace="relaxed")
    await people[0].tap("Start now", on=card)
    quick, slow = games_of(world, people)
    await finish(quick)
    staller, table = await slow.to_move(), await slow.table()
    [other] = [person for person in await slow.others() if table.seat_of(person.id) is not None]
    await world.restart(days=2)
    await world.pass_time(days=69, step=69 * DAY)
    assert "1 of 2 games" in card.now.text and "too late" in (await ana.tap("Join", on=card.now)).text
    await world.pass_time(days=1, step=DAY)
    assert "Final standings" in card.now.text
    assert [await points_of(person, card) for person in (staller, other)] == [0, 24]


async def test_a_league_has_a_name_a_start_an_edition_and_both_games(world, ana):
    name = "=*Cup* @everyone"
    await ana.slash("settings", timezone="UTC")
    options = {"name": name, "edition": "rulebook", "rounds": 2, "start": "next Friday"}
    question = await ana.slash("league new", game="both", **options)
    await question.tap("27 March")
    assert "Things have changed" in (await question.tap("27 March")).text
    [card], people = world.channel.posts, [ana, *(world.person(f"Guest {letter}") for letter in "ABC")]
    for person in people[1:]:
        assert f"Join {name}, season 1" in (await person.slash("game find")).buttons
        await (await person.slash("game find")).tap("Join")
    await world.pass_until(datetime(2026, 3, 27, 8, 59, tzinfo=UTC), step=20 * DAY)
    assert not world.threads
    await world.pass_time(minutes=1)
    games = games_of(world, people)
    tables = [await game.table() for game in games]
    assert [(table.game, table.edition_name) for table in tables] == [
        ("hawaii", "rulebook"),
        ("machu-picchu", "rulebook"),
    ]
    shown = escape(name)
    assert name in games[0].place.name and shown in games[0].turn_post.text and shown in card.now.text
    assert (await ana.slash("game list")).text.count(shown) == 2
    await finish(games[0])
    history = await ana.slash("game history")
    assert shown in history.text and history.options == [f"Hawaii #1 ({name})"]
    [file] = (await (await (await history.pick("#1")).tap("Standings")).tap("Export")).files
    assert next(csv.DictReader(file.data.decode("utf-8-sig").splitlines()))["league"] == f"'{name}, season 1"


async def test_a_league_that_repeats_opens_its_next_season_and_one_tap_stays_in(world):
    people, card = await league_of(world, 4, rounds=1, repeat=True, name="Cup")
    await people[0].tap("Start now", on=card)
    await finish(games_of(world, people)[0])
    await world.restart()
    await world.tick()
    [following] = [post for post in world.channel.posts if "Cup, season 2" in post.text]
    [call] = [post for post in world.channel.posts if "One tap" in post.text]
    assert set(call.pinged) == set(people)
    assert (await people[0].go(world.channel).slash("league standings")).buttons == [
        "Cup, season 2",
        "Cup, season 1",
    ]
    for person in people:
        await person.tap("Stay in", on=call)
    await world.pass_time(days=3, step=DAY)
    assert "0 of 1 games" in following.now.text and len(world.threads) == 2


async def test_the_others_keep_their_places_when_the_winner_is_forgotten(world):
    people, card = await league_of(world, 4, rounds=1)
    await people[0].tap("Start now", on=card)
    await finish(games_of(world, people)[0])
    before = card.now.text
    [winner] = [person for person in people if f"1\\. {person.name}" in before]
    await (await winner.slash("forget")).tap("Forget me")
    assert card.now.text == before.replace(winner.name, "A player")


async def test_a_moderator_voids_removes_and_ends(world, mod):
    people, card = await league_of(world, 4, rounds=2)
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
    people, card = await league_of(world, 35, rounds=1)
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
    names = ["=1+1", '@a "b", c', "007", "Señora", "meeple42", "2cool", "Mar1", "true", "_x_"]
    people = [world.person(name, locale=locale) for name in names]
    await people[0].slash("league new", game="hawaii", rounds=1)
    card = world.channel.last
    for person in people[1:]:
        await person.forge("1:league-join:0:1:", on=card)
    await people[0].forge("1:league-start:0:1:", on=card)
    assert not (await people[0].forge("1:league-rules:0:1:", on=card)).text.endswith("…")
    [file] = (await people[0].forge("1:league-export:0:1:", on=card)).files
    rows = list(csv.DictReader(file.data.decode("utf-8-sig").splitlines()))
    assert [row["name"] for row in rows] == [
        "'=1+1",
        '\'@a "b", c',
        "'007",
        "Señora",
        "meeple42",
        "2cool",
        "'Mar1",
        "'true",
        "_x_",
    ]
    await people[3].forge("1:forget:0:0:", on=card)
    assert not re.search(f"Señora|{people[3].id}", repr(stored(world)) + card.now.text)


async def test_a_season_that_waits_says_so_and_starts_when_people_are_back(world):
    people, card = await league_of(world, 4)
    for person in people[1:]:
        await person.slash("away", until="in 8 weeks")
    await people[0].tap("Start now", on=card)
    assert "start as soon as" in card.now.text and not world.threads
    await people[1].forge("1:return:0:0:", on=card)
    await world.pass_time(hours=1, step=DAY)
    assert await seated(games_of(world, people)) and all(
        len(table) == 2 for table in await seated(games_of(world, []))
    )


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
    assert len(hall.threads) == 4


async def test_a_league_whose_name_a_filter_refuses_still_gets_its_card(world, ana, ben):
    world.fail(200000, times=2)
    await ana.slash("league new", game="hawaii", name="Scunthorpe Open")
    card = world.channel.last
    assert "Scunthorpe" not in card.text and "You are in" in (await ben.tap("Join", on=card)).text
