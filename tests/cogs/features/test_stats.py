"""/stats and /game history."""

import re
import shutil
from pathlib import Path

import pytest

from db.results import save_standing
from model.results import Standing
from referee.club.skill import rate, rating
from render.club import pictures
from tests.cogs.club import finish
from tests.cogs.playing import start_game
from tests.cogs.storage import sql

FORMAT_1 = Path(__file__).parents[2] / "fixtures" / "format-1.sqlite"


@pytest.mark.parametrize("places", [[1, 2, 2, 4, 5], [1, 1, 3], [1, 2, 3, 3], [1, 1, 1, 1, 5]])
def test_tied_newcomers_are_rated_alike_and_between_their_neighbours(places):
    rate(standings := [Standing(user) for user in range(len(places))], places, ["played"] * len(places))
    rated = [rating(each) for each in standings]
    seats = range(len(places))
    assert all((rated[a] > rated[b]) == (places[a] < places[b]) for a in seats for b in seats)


async def test_history_and_statistics_give_the_places_of_the_result(world, ana, ben, cleo):
    tables = [await finish(await start_game(world, [ana, ben, cleo], "machu-picchu")) for _ in range(3)]
    await finish(await start_game(world, [ana], "machu-picchu", computers=["Random"]))
    places = [table.result.places for table in tables]
    listed = (await ana.slash("game history")).text
    assert re.findall(r"#(\d).*place (\d) of 3", listed) == [
        (str(n), str(places[n - 1][0])) for n in (3, 2, 1)
    ]

    own = await (await ana.slash("stats")).tap("My statistics")
    among_people, against_computers = own.text.split("Against computers")
    assert f"3 players: won {sum(each[0] == 1 for each in places)} of 3 games" in among_people
    assert f"best score {max(table.result.scores[0] for table in tables)}" in among_people
    assert "2 players" in against_computers and "2 players" not in among_people
    ahead, behind = (sum(sign * (each[1] - each[0]) > 0 for each in places) for sign in (1, -1))
    assert f"Ben: {ahead}–{behind}–{3 - ahead - behind}" in own.text
    assert "last 4 games" in own.text and own.files[0].alt.startswith("A graph of the rating: from 1000")


async def test_a_finished_game_opens_from_anywhere_for_its_players_alone(world, ana, ben):
    game = await start_game(world, [ana, ben])
    await finish(game)
    game.place.delete()
    far = world.add_server("Far")
    ana.join(far)
    opened = await (await ana.slash("game history")).pick("Hawaii #1")
    assert "🏆" in opened.text and opened.files
    assert (await opened.tap("Export")).files[0].name == "hawaii-1.json"
    assert "no such game" in (await ana.forge("1:rematch:1:0:")).text
    zoe = far.person("Zoe")
    assert "no game yet" in (await zoe.slash("game history", player=ana)).text
    assert "no such game" in (await zoe.forge("1:history-game:0:0:1")).text


async def test_a_game_without_a_thread_is_still_read_after_a_rematch(world, ana, ben):
    world.channel.deny("create_public_threads")
    await finish(await start_game(world, [ana, ben]))
    await ana.tap("Rematch")
    assert (await ana.slash("game export")).files[0].name == "hawaii-1.json"
    assert "#1" in (await ben.slash("board")).text


async def test_the_askers_row_is_on_every_page_of_a_long_table(world, ana):
    others = [Standing(n, f"Person {n}", mu=100 - n, rated_games=1) for n in range(1, 31)]
    rows = [*others, Standing(ana.id, "Ana", mu=74.5, rated_games=1)]
    await world.bot.referee.store.write(save_standing(world.server.id, "hawaii", each) for each in rows)
    first = await ana.slash("stats")
    second = await first.tap("Next")
    assert all("▶ 26\\. **Ana**" in page.text and page.files for page in (first, second))
    assert re.findall(r"Person (\d+)", second.text) == [str(n) for n in range(11, 21)]


async def test_the_games_of_the_first_release_are_rated_and_listed(world):
    await world.stop()
    shutil.copy(FORMAT_1, world.config.database)
    before = sql(world, "SELECT user, json_extract(doc, '$.mu'), json_extract(doc, '$.wins') FROM standings")
    await world.start()
    await world.bot.referee.activities[0].wake(*[guild for (guild,) in sql(world, "SELECT * FROM to_rate")])
    assert (
        sql(world, "SELECT user, json_extract(doc, '$.mu'), json_extract(doc, '$.wins') FROM standings")
        == before
    )
    assert sql(world, "SELECT table_id, place FROM results ORDER BY place") == [(1, 1), (1, 2)]


@pytest.mark.parametrize("ratings", [[1000, 1072], [1000, 990], [1000 + n * 7 % 400 for n in range(200)]])
def test_the_pictures_can_be_read_on_a_phone(ratings):
    rows = [pictures.Row(rank, "W" * 32, ["1234", "99", "120"], rank == 2000) for rank in (1, 2, 3, 2000)]
    assert (
        pictures.table("The Princes of Machu Picchu", ["Puntuación", "Victorias", "Partidas"], rows).faults()
        == []
    )
    assert pictures.podium("The Princes of Machu Picchu", "Season 12", rows[:3]).faults() == []
    assert pictures.podium("W" * 32, "Season 12", rows[:3]).faults() == []
    assert pictures.graph("Rating", "Rated games", ratings).faults() == []


@pytest.mark.parametrize("where", ["a private thread", "a channel that was closed later"])
async def test_a_private_game_or_league_is_not_shown_to_outsiders(world, ana, ben, cleo, where):
    den = world.server.add_channel("den")
    if where == "a private thread":
        den = den.add_thread("ours", private_to=[ana, ben])
    game = await start_game(world, [ana, ben], channel=den)
    await finish(game)
    await ana.go(den).slash("league new", game="hawaii")
    if where != "a private thread":
        den.keep_to(ana, ben)
    assert "Hawaii #1" in (await ana.go(world.channel).slash("game history")).text
    assert "Hawaii" not in (await cleo.slash("review", number=game.id)).text
    assert "no game yet" in (await cleo.slash("game history", player=ana)).text
    assert "no league yet" in (await cleo.slash("league standings")).text


async def test_rivals_of_one_name_are_told_apart(world, ana):
    await finish(await start_game(world, [ana, world.person("Alex"), world.person("Аlex")]))
    assert (await ana.slash("stats", player=ana)).text.count("lex (") == 2
