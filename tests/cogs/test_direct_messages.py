"""Playing in the bot's direct messages."""

from datetime import timedelta

import pytest

from tests.cogs.playing import Game, placed, start_game, typed
from tests.cogs.storage import stored

SERVER_ONLY = "only in a server"


async def practice(world, person):
    """A game against Easy in the person's direct messages."""
    await person.go(person.dms).slash("game new", game="hawaii")
    lobby = person.dms.last
    assert "Join" not in lobby.buttons
    await person.pick("Easy", on=lobby)
    await person.tap("Start", on=lobby)
    [table] = await world.bot.referee.store.tables.open_in(0)
    return Game(world, table, person.dms, [person])


async def test_a_whole_turn_with_its_plan_and_next_game_is_taken_from_the_message(world, ana, ben):
    game, first, second = await placed(world, [ana, ben])
    other = world.add_server("Other")
    second.join(other)
    waiting = await start_game(world, [second], computers=["Easy"], channel=other.channel)
    await second.slash("settings", dms=True)
    await typed(first.go(game.place), "go corn")
    call = second.dms.last
    assert call.files and "Machu Picchu #1" in call.text
    await world.restart()
    chosen = await (await second.tap("Play", on=call)).choose("Coca Fields")
    then = await chosen.tap("Confirm")
    assert then.place is second.dms and "And then?" in then.below
    following = await then.tap("Next game")
    assert "Hawaii #2" in following.text and "Pass to order space 2" in following.options
    await second.slash("game list")
    await (await (await second.slash("plan")).pick("Machu Picchu")).choose("Condor Temple")
    await typed(first, "go puma-temple")
    assert [text for _, text in await game.moves()][3::2] == ["go coca", "go condor-temple"]
    assert await waiting.to_move() is second and first.dms.posts == []


async def test_a_turn_is_taken_from_the_digest(world, ana, ben):
    game, first, _ = await placed(world, [ana, ben], pace="relaxed")
    await first.slash("settings", reminders="digest")
    await world.pass_time(days=1, step=timedelta(hours=4))
    screen = await first.tap("Play The Princes", on=first.dms.last)
    await (await screen.choose("Cornfields")).tap("Confirm")
    assert (await game.moves())[-1][1] == "go corn"


@pytest.mark.parametrize(
    ("command", "options", "shown"),
    [
        ("game list", {}, "Your turn"),
        ("move", {"move": "go corn"}, "And then?"),
        ("plan", {"moves": "go corn; go coca"}, "**2.** Coca"),
        ("notes", {"text": "mind the llamas"}, "mind the llamas"),
        ("hand", {}, "gold"),
        ("board", {}, "Day 1"),
        ("game history", {}, "no game yet"),
        ("review", {}, "no game yet"),
        ("learn", {"game": "hawaii"}, "1/"),
        ("rules", {"topic": "market"}, "Market"),
        ("away", {"until": "in 3 days"}, "until"),
        ("settings", {"timezone": "Lima"}, "Lima"),
        ("forget", {}, "for good"),
        ("help", {}, "Board games"),
        ("stats", {}, SERVER_ONLY),
        ("defaults", {"pace": "live"}, SERVER_ONLY),
        ("game find", {}, SERVER_ONLY),
        ("game here", {}, SERVER_ONLY),
        ("night", {"game": "hawaii"}, SERVER_ONLY),
        ("league new", {"game": "hawaii"}, SERVER_ONLY),
        ("league standings", {}, SERVER_ONLY),
    ],
)
async def test_a_command_works_there_or_says_where_it_does(world, ana, ben, command, options, shown):
    _, first, _ = await placed(world, [ana, ben])
    before = stored(world)
    assert shown in (await first.go(first.dms).slash(command, **options)).text
    assert shown != SERVER_ONLY or stored(world) == before


async def test_nobody_else_can_be_named_there(world, ana, ben):
    await practice(world, ana)
    for command, option in [("game new", "invite"), ("game resign", "to"), ("game history", "player")]:
        assert SERVER_ONLY in (await ana.slash(command, **{option: ben.user})).text


async def test_a_game_against_computers_is_played_there_and_shows_in_no_server(world, ana, ben):
    await ana.slash("settings", dms=True)
    game, posts = await practice(world, ana), len(world.channel.posts)
    await world.restart()
    since = len(ana.dms.posts)
    await game.tap_move()
    assert len(ana.dms.posts) == since + 1
    await (await ana.slash("undo")).tap("Take it back")
    await world.pass_time(days=1, step=timedelta(hours=12))
    assert "no game" in (await ana.go(world.channel).slash("game list")).text
    for person, place in [(ana, world.channel), (ben, world.channel), (ben, ben.dms)]:
        help_ = await person.go(place).slash("help")
        assert "Round" not in (await person.forge(f"1:board:{game.id}:0:", on=help_)).text
        assert "Round" not in (await person.slash("board")).text

    await game.skip_to_end()
    assert ana.dms.last.text.startswith("🏆") and "#1" in (await ana.go(ana.dms).slash("game history")).text
    assert "no game" in (await ana.go(world.channel).slash("game history")).text
    assert "No game" in (await ana.slash("stats")).text
    assert "no game" in (await ana.slash("review")).text
    assert len(world.channel.posts) == posts and ben.dms.posts == []


async def test_forget_leaves_nothing_of_a_game_there(world, ana):
    await practice(world, ana)
    await (await ana.slash("forget")).tap("Forget me")
    posts = len(ana.dms.posts)
    await world.pass_time(days=7, step=timedelta(days=1))
    kept = str(stored(world))
    assert len(ana.dms.posts) == posts
    assert not any(trace in kept for trace in ("Ana", str(ana.id), str(ana.dms.id)))


async def test_someone_who_has_left_the_server_sees_and_does_nothing_more(world, ana, ben):
    game, first, second = await placed(world, [ana, ben])
    await second.slash("settings", dms=True)
    await typed(first, "go corn")
    call = second.dms.last
    builder = await second.tap("Play", on=call)
    await (await first.slash("undo")).tap("Take it back")
    second.go(game.place).leave_server()
    await typed(first, "go coca")
    assert second.dms.last.id == call.id
    await world.pass_time(minutes=2)
    answers = [await second.tap("Play", on=call), await builder.choose("Weavers")]
    answers += [await second.slash(command) for command in ("board", "log", "hand", "plan", "game export")]
    assert not any(answer.files or "Coca" in answer.text or "gold" in answer.text for answer in answers)


async def test_when_discord_cannot_say_who_is_a_member_nothing_is_shown(world, ana, ben):
    _, first, _ = await placed(world, [ana, ben])
    world.fail(503, on="GET /guilds/*/members/*")
    assert "try again" in (await first.go(first.dms).slash("board")).text
    assert (await first.slash("board")).files
