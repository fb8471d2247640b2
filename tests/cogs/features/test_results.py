"""A game that starts rated stays rated, whoever leaves it."""

import re
from datetime import timedelta

import pytest

from engine.chance import Rng
from engine.players import choose
from model.results import Standing
from referee.club.skill import rate, rating
from referee.tables.turns import make_move
from tests.cogs.club import finish, games_of
from tests.cogs.playing import start_game

pytestmark = pytest.mark.world(effort=1)
HOUR = timedelta(hours=1)


async def ratings(person):
    """As /stats shows them, by name: the rating, wins and games."""
    rows = re.findall(
        r"\*\*(\w+)\*\* · rating (\d+) · won (\d+) of (\d+)", (await person.slash("stats")).text
    )
    return {name: tuple(map(int, figures)) for name, *figures in rows}


async def history(person):
    return (await person.slash("game history")).text


async def resign(person, label="Leave the game"):
    question = await person.slash("game resign")
    await question.tap(label)
    return question.text


async def play_out(game, good, *, for_them=0):
    """The seat `good` plays far better than the others. The computer makes that many of its first moves."""
    async with game.world.bot.referee.at(game.id) as sitting:
        while sitting.table.is_open:
            seat, maker = sitting.table.to_act[0], "person"
            if seat not in sitting.table.people or (seat == good and (for_them := for_them - 1) >= 0):
                maker = "computer"
            level = "easy" if seat == good else "random"
            make_move(
                sitting,
                seat,
                choose(sitting.game, level, sitting.view(seat), Rng(sitting.table.logged)),
                maker,
            )
    await game.world.tick()
    assert sitting.table.result.winners == [good]


async def test_with_one_rival_resigning_is_conceding(world, ana, ben):
    game = await start_game(world, [ana, ben])
    await game.type_move()
    assert "It ends at once, and Ana wins.\nIt is rated as your loss." in await resign(ben, "Concede")
    assert await game.is_over() and game.place.last.pinged == [ana]
    assert "Ana won: Ben conceded" in (await ben.slash("board")).text
    await world.restart()
    rated = await ratings(ana)
    assert rated["Ana"][0] > 1000 > rated["Ben"][0] and (rated["Ana"][1:], rated["Ben"][1:]) == (
        (1, 1),
        (0, 1),
    )
    assert "🏆 place 1 of 2" in await history(ana) and "place 2 of 2, conceded" in await history(ben)
    assert "Ana won: Ben conceded" in (await (await ben.slash("game history")).pick("#1")).text
    assert "Ben: 1–0–0" in (await ana.slash("stats", player=ana)).text


async def test_a_leaver_is_last_though_the_seat_wins_and_whoever_took_it_risks_nothing(
    world, ana, ben, cleo, mod
):
    game = await start_game(world, [ana, ben, cleo])
    assert "You are placed last, and the game is rated" in await resign(cleo)
    await mod.go(game.place).tap("Take the seat")
    assert "costs you nothing" in (await mod.slash("game resign")).text
    await play_out(game, 2)
    rated, scores = await ratings(ana), (await game.table()).result.scores
    first, second = ("Ana", "Ben") if scores[0] > scores[1] else ("Ben", "Ana")
    assert list(rated) == [first, second, "Cleo"] and rated["Cleo"][0] < 1000 and rated[first][1] == 1
    assert f"Of those who stayed, {first} came first" in game.turn_post.text
    assert "place 3 of 3, left the game · against Ana and Ben" in await history(cleo)
    assert "took over a seat" in await history(mod)
    assert (await (await cleo.slash("game history")).pick("#1")).files


async def test_handing_a_seat_over_dodges_nothing(world, ana, ben, cleo):
    game = await start_game(world, [ana, ben])
    assert "If they take it: You are placed last" in (await ben.slash("game resign", to=cleo)).text
    await cleo.tap("Take the seat", on=game.place.last)
    await play_out(game, 1)
    rated = await ratings(ana)
    assert list(rated) == ["Ana", "Ben"] and rated["Ana"][0] > 1000 > rated["Ben"][0]


@pytest.mark.parametrize(("for_them", "place"), [(1, "🏆 place 1"), (999, "place 2")])
async def test_nobody_gains_by_letting_the_computer_play(world, ana, ben, for_them, place):
    await play_out(await start_game(world, [ana, ben]), 1, for_them=for_them)
    assert (await ratings(ana))["Ben"][0] <= 1000 and f"· {place} of 2" in await history(ben)


async def test_a_holiday_with_the_computer_leaves_a_game_rated(world, ana, ben):
    game = await start_game(world, [ana, ben])
    question = await ben.slash("away", until="Friday", computer=True)
    assert (
        "cannot raise your rating" in question.text and not (await game.table()).seats[1].routine.away_until
    )
    await question.tap("Let the computer play")
    await game.play_out("random")
    rated = await ratings(ana)
    assert rated["Ana"][0] > 1000 > rated["Ben"][0] and "mostly played for them" in await history(ben)


def test_sharing_last_place_with_a_far_better_player_raises_no_leavers_rating():
    for part, rises in (("played", True), ("left", False)):
        rate(
            [Standing(1, mu=40), Standing(2, mu=40), newcomer := Standing(3)],
            [1, 3, 3],
            ["played", part, part],
        )
        assert (rating(newcomer) > 1000) == rises


async def test_a_rated_game_is_not_ended_behind_a_players_back(world, ana, mod):
    game = await start_game(world, [ana, mod])
    while not (await game.table()).seats[0].held:
        await (game.type_move() if await game.to_move() is mod else world.pass_time(hours=6, step=6 * HOUR))
    question = await mod.slash("game end")
    assert question.buttons == ["Ask the others"]
    assert "others' consent" in (await mod.forge("1:end-now:1:0:")).text
    await question.tap("Ask the others")
    await world.pass_time(hours=1, step=HOUR)
    assert not await game.is_over()


async def test_a_game_that_all_agree_to_end_is_rated_only_if_someone_has_left(world, ana, ben, cleo):
    for people in ([ana, ben], [ana, ben, cleo]):
        game = await start_game(world, people)
        if cleo in people:
            assert await ratings(ana) == {}
            await resign(cleo)
        await (await ana.slash("game end")).tap("Ask the others")
        await ben.tap("Agree", on=game.place.last)
    rated = await ratings(ana)
    assert rated["Ana"] == rated["Ben"] and rated["Ana"][1] == 0 and rated["Cleo"][0] < 1000


async def test_being_forgotten_takes_no_win_from_a_rival(world, ana, ben):
    game = await start_game(world, [ana, ben])
    await (await ben.slash("forget")).tap("Forget me")
    await play_out(game, 1)
    [(rated, wins, _)] = (await ratings(ana)).values()
    assert rated > 1000 and wins == 1


async def test_a_voided_game_counts_nowhere_even_after_its_season(world, ana, ben, cleo, mod):
    dan = world.person("Dan")
    people = [ana, ben, cleo, dan]
    await ana.slash("league new", game="hawaii", rounds=1)
    card = world.channel.last
    for person in people[1:]:
        await person.tap("Join", on=card)
    await ana.tap("Start now", on=card)
    await finish(games_of(world, people)[0])
    await start_game(world, [ana, ben])
    await resign(ben, "Concede")

    for _ in range(2):
        await mod.forge("1:league-rule:0:1:void.1", on=card)
    rate(duel := [Standing(1), Standing(2)], [1, 2], ["played", "played"])
    assert await ratings(ana) == {"Ana": (rating(duel[0]), 1, 1), "Ben": (rating(duel[1]), 0, 1)}
    own = await ana.slash("stats", player=ana)
    assert f"from 1000 to {rating(duel[0])}," in own.files[0].alt and "4 players" not in own.text
    assert "voided" in await history(cleo)
    assert [post.text.count("12 points") for post in world.channel.posts if "🥇" in post.text][1:] == [3]


async def test_a_game_that_is_voided_while_it_runs_is_not_rated(world, ana, ben, cleo, mod):
    await ana.slash("league new", game="hawaii", rounds=1)
    card = world.channel.last
    for person in (ben, cleo, mod):
        await person.tap("Join", on=card)
    await ana.tap("Start now", on=card)
    await (await (await mod.slash("league standings")).pick("#1")).tap("Confirm")
    await finish(games_of(world, [])[0])
    assert "No game has been finished" in (await ana.slash("stats")).text


async def test_whoever_stayed_is_rated_above_a_leaver_even_behind_a_late_comer(world, ana, ben, cleo):
    await ana.slash("night", game="hawaii")
    sheet = world.channel.last
    await ben.tap("Sign up", on=sheet)
    await ana.tap("Start now", on=sheet)
    [game] = games_of(world, [ana, ben])
    await ben.go(game.place).slash("game resign", to=cleo)
    await cleo.tap("Take the seat", on=game.place.last)
    await play_out(game, (await game.table()).seat_of(cleo.id))
    rated = await ratings(ana)
    assert list(rated) == ["Ana", "Ben"] and rated["Ana"][0] > 1000 > rated["Ben"][0]
    assert "Ben: 1–0–0" in (await ana.slash("stats", player=ana)).text and "🏆 Cleo" in sheet.now.text
