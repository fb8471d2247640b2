"""/forget leaves no trace, and spoils nobody's game."""

from datetime import timedelta

import pytest

from engine.chance import Rng
from engine.moves import preview, random_move
from render.games import narrator
from render.i18n.catalogue import translator
from tests.cogs.club import finish, games_of
from tests.cogs.playing import open_lobby, start_game, tap_through
from tests.cogs.storage import stored

pytestmark = pytest.mark.world(effort=1)


@pytest.fixture
def zoe(world):
    return world.person("Zoëxq")


async def forget(person):
    assert "forgotten" in (await (await person.slash("forget")).tap("Forget me")).text


def traces(world, person):
    """The tables that name the person, and the files whose bytes do."""
    marks = (str(person.id), person.name)
    tables = {name for name, rows in stored(world).items() if any(mark in repr(rows) for mark in marks)}
    needles = [*(mark.encode() for mark in marks), person.id.to_bytes(8)]
    files = world.config.database.parent.glob("chasqui.db*")
    return tables, [file.name for file in files if any(each in file.read_bytes() for each in needles)]


async def test_nothing_names_the_person_afterwards(world, zoe, ana, ben, cleo):
    await (await start_game(world, [zoe, ana])).skip_to_end()
    running = await start_game(world, [zoe, ana, ben])
    await running.skip_until(lambda sitting: sitting.table.to_act == (0,) and sitting.table.logged > 3)
    await running.build()

    # A game that she has left, whose note of that is still waiting to be posted.
    left = await start_game(world, [zoe, ana, cleo])
    world.fail(503, place=left.place, times=None)
    await (await zoe.slash("game resign")).tap("Leave the game")
    offered = await start_game(world, [ana, ben])
    await ana.slash("game resign", to=zoe)
    await ana.go(world.channel).slash("game replace", player=zoe)

    await open_lobby(zoe.go(world.channel))
    invited = await open_lobby(ben.go(world.channel), invite=zoe)
    await zoe.slash("night", game="hawaii")
    await zoe.slash("settings", timezone="America/Lima", dms=True)
    world.fail(503, place=zoe.dms, times=None)
    running.place.lock()
    await world.settle()
    zoe.join(far := world.add_server("Far"))
    await open_lobby(zoe)

    tables, files = traces(world, zoe)
    assert files and tables == {
        "tables",
        "members",
        "outbox",
        "drafts",
        "lobby_heard",
        "people",
        "standings",
        "results",
        "nights",
    }
    await forget(zoe.go(far.channel))
    assert traces(world, zoe) == (set(), [])

    running.place.unlock()
    world.discord.injected.clear()
    await world.pass_time(minutes=1)
    assert any("A player has left the game" in post.text for post in left.place.posts)
    assert "by invitation" in (await cleo.tap("Join", on=invited.now)).text
    for game in (running, left, offered):
        made = len(await game.moves())
        await game.tap_move()
        assert len(await game.moves()) > made
    assert traces(world, zoe) == (set(), [])


async def test_another_players_plan_does_not_keep_the_name(world, zoe, ana):
    game = await start_game(world, [zoe, ana], "machu-picchu")
    rules = (await game.sitting()).game
    words = narrator(rules.key, translator("en"), [zoe.name, ana.name])

    def plan_that_concerns_zoe(sitting):
        view = rules.ahead(sitting.view(1))
        if sitting.table.to_act == (0,) and view:
            for move in (random_move(rules, view, Rng(seed)) for seed in range(10)):
                if zoe.name in words.summary(view, move, preview(rules, view, move)):
                    return view, move
        return None

    await game.skip_until(plan_that_concerns_zoe)
    screen, _ = await tap_through(
        await ana.slash("plan"), rules, *plan_that_concerns_zoe(await game.sitting())
    )
    if "Add to plan" in screen.buttons:
        await screen.tap("Add to plan")
    world.bot.scheduler.online = False  # Or the computer would move for her, and the plan be played.
    await forget(zoe)
    assert (await game.table()).seats[1].plan.turns and traces(world, zoe) == (set(), [])


async def test_a_finished_game_can_still_be_read_and_played_again(world, zoe, ana):
    game = await start_game(world, [zoe, ana], computers=["Easy"])
    await game.skip_to_end()
    await forget(zoe)
    for command in ("log", "board", "stats"):
        assert zoe.name not in (await ana.slash(command)).text
    await ana.tap("Rematch", on=game.turn_post)
    await ana.tap("Start", on=world.channel.last)
    await world.pass_time(minutes=1, step=timedelta(minutes=1))
    assert world.threads[-1].last.pinged == [ana] and world.threads[-1].name.count(",") == 1


@pytest.mark.parametrize("deleted", [False, True])
async def test_what_is_over_is_not_posted_anew(world, zoe, ana, deleted):
    await zoe.slash("night", game="machu-picchu")
    night = world.channel.last
    await ana.tap("Sign up", on=night)
    await zoe.tap("Start now", on=night.now)
    await finish(*games_of(world, [zoe, ana]))
    assert "Final standings" in night.now.text and zoe.name in night.now.text
    for post in world.channel.posts if deleted else ():
        world.channel.delete_message(post)
    posts = [post.id for post in world.channel.posts]

    await forget(zoe.go(world.channel))
    await world.tick()
    assert [post.id for post in world.channel.posts] == posts
    assert deleted or zoe.name not in night.now.text


async def test_a_finished_season_is_not_posted_anew(world, zoe, ana, ben, mod):
    await zoe.slash("league new", game="hawaii")
    card = world.channel.last
    for person in (ana, ben, mod):
        await person.tap("Join", on=card)
    await zoe.tap("Start now", on=card.now)
    await mod.forge("1:league-rule:0:1:end", on=card)
    assert "Final standings" in card.now.text
    world.channel.delete_message(card)

    await forget(zoe)
    assert not any("Final standings" in post.text for post in world.channel.posts)
