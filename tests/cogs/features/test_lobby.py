"""Opening games, and which game a command means."""

import asyncio
from datetime import timedelta

import pytest

from tests.cogs.club import finish
from tests.cogs.playing import open_lobby, start_game
from tests.cogs.storage import stored


async def test_a_lobby_fills_and_starts_in_a_thread_of_its_own(world, ana, ben, cleo):
    lobby = await open_lobby(ana)
    assert "at least 2 players" in (await ana.tap("Start", on=lobby)).text
    await ben.tap("Join", on=lobby)
    await cleo.tap("Join", on=lobby)
    await cleo.tap("Leave", on=lobby)
    await ana.pick("Easy", on=lobby.now)
    await ana.pick("Random", on=lobby.now)
    await ana.tap("Remove a computer player", on=lobby.now)
    assert "1. Ana\n2. Ben\n3. Bot C (Easy)\n\n-#" in lobby.now.text

    await ben.tap("Start", on=lobby)
    [thread] = world.threads
    [turn] = thread.posts
    assert thread.mention in lobby.now.text
    assert turn.pinged in ([ana], [ben])
    assert "Play" in turn.buttons
    assert turn.files[0].alt
    assert "already started" in (await cleo.tap("Join", on=lobby)).text


async def test_the_sixth_player_is_refused_even_in_a_rush(world, ana):
    lobby = await open_lobby(ana)
    rush = [world.person(f"Guest {n}") for n in range(5)]
    answers = await asyncio.gather(*(person.tap("Join", on=lobby) for person in rush))
    assert sum("seats 5" in answer.text for answer in answers) == 1
    assert lobby.now.text.count("Guest") == 4


async def test_a_double_pick_adds_one_computer(ana):
    lobby = await open_lobby(ana)
    await asyncio.gather(ana.pick("Easy", on=lobby), ana.pick("Easy", on=lobby))
    assert lobby.now.text.count("(Easy)") == 1


async def test_only_the_invited_may_join_and_they_are_pinged_once(ana, ben, cleo):
    lobby = await open_lobby(ana, invite=ben)
    assert "by invitation" in (await cleo.tap("Join", on=lobby)).text
    await ben.tap("Join", on=lobby)
    assert "2. Ben" in lobby.now.text
    assert len(ben.pings) == 1


async def test_a_lobby_closes_when_it_is_empty_or_a_fortnight_old(world, ana, ben):
    left, stale = await open_lobby(ana), await open_lobby(ben)
    await ana.tap("Leave", on=left)
    assert "closed" in left.now.text
    await world.pass_time(days=13, step=timedelta(days=13))
    await world.tick()
    assert "Join" in stale.now.buttons
    await world.pass_time(hours=25, step=timedelta(days=2))
    await world.tick()
    assert "closed" in stale.now.text


async def test_the_time_zone_is_offered_once(ana):
    offer = await ana.slash("game new", game="hawaii")
    assert not (await ana.slash("game new", game="hawaii")).options
    settings = await offer.pick("Berlin")
    assert "Europe/Berlin" in settings.text
    assert "22:00 to 08:00" in settings.text


@pytest.mark.parametrize(
    ("pace", "options", "reactions"),
    [("daily", {}, "later"), ("live", {}, "now"), ("live", {"options": " Reactions = LATER "}, "later")],
)
async def test_reactions_follow_the_pace_unless_chosen(world, ana, ben, pace, options, reactions):
    game = await start_game(world, [ana, ben], "machu-picchu", pace=pace, **options)
    assert (await game.table()).options == {"reactions": reactions}


async def test_a_bad_edition_or_option_is_refused_with_its_cause(world, ana, editions):
    (editions / "mine.toml").write_text('format = 1\ngame = "hawaii"\nname = "mine"\nextends = "standard"\n')
    (editions / "bad.toml").write_text(
        'format = 1\ngame = "hawaii"\nname = "bad"\nextends = "standard"\nx = 1'
    )
    assert {"standard", "rulebook", "mine"} <= set(await ana.suggest("game new", "edition", game="hawaii"))
    assert "bad.toml" in (await ana.slash("game new", game="hawaii", edition="bad")).text
    assert "rulebook" in (await ana.slash("game new", game="hawaii", edition="../mine")).text
    assert "later or now" in (await ana.slash("game new", game="machu-picchu", options="reactions=x")).text
    assert not world.channel.posts
    assert "Edition: mine" in (await open_lobby(ana, edition="mine")).text


@pytest.mark.parametrize("where", ["no permission", "a thread", "a voice channel"])
async def test_a_game_runs_in_place_where_it_can_have_no_thread(world, ana, ben, where):
    place = world.channel
    if where == "no permission":
        place.deny("create_public_threads")
    else:
        place = (
            place.add_thread("Ours") if where == "a thread" else world.server.add_channel("v", kind="voice")
        )
    game = await start_game(world, [ana, ben], channel=place)
    await game.tap_move()
    assert game.place.id == place.id
    assert len(game.turn_posts) == 2


async def test_a_command_means_this_threads_game_else_my_only_one_else_it_asks(world, ana, ben, cleo):
    first = await start_game(world, [ana, ben])
    second = await start_game(world, [ana, cleo], "machu-picchu")
    assert "Hawaii #1" in (await cleo.go(first.place).slash("board")).text
    assert "Machu Picchu #2" in (await cleo.go(world.channel).slash("board")).text
    assert "in none" in (await world.person("Dee").slash("board")).text

    if await second.to_move() is not ana:
        await second.type_move()
    before = len(await second.moves())
    question = await ana.go(world.channel).slash("move", move=await second.move_text())
    assert len(question.options) == 2
    await asyncio.gather(question.pick("Machu Picchu"), question.pick("Machu Picchu"))
    assert len(await second.moves()) == before + 1


async def test_my_list_has_those_waiting_for_me_first(world, ana, ben):
    games = [await start_game(world, [ana, ben]) for _ in range(2)]
    for game, wanted in zip(games, (ben, ana), strict=True):
        if await game.to_move() is not wanted:
            await game.type_move()
    mine, theirs = (await ana.slash("game list")).text.splitlines()
    assert all(part in mine for part in ("#2", "Your turn", f"/{games[1].place.id}/", "<t:"))
    assert all(part in theirs for part in ("#1", "Waiting for Ben"))


async def test_a_game_that_is_moved_leaves_word_in_its_old_thread(world, ana, ben):
    game, elsewhere = await start_game(world, [ana, ben]), world.server.add_channel("elsewhere")
    await ana.go(elsewhere).slash("game here")
    assert game.place.last.text == f"This game goes on in {elsewhere.mention}."
    [thread] = elsewhere.threads
    assert thread.last.pinged == [await game.to_move()]


async def test_three_who_press_rematch_together_are_all_in(world, ana, ben, cleo):
    game = await start_game(world, [ana, ben, cleo])
    await finish(game)
    await asyncio.gather(*(person.tap("Rematch", on=game.turn_post) for person in (ana, ben, cleo)))
    assert {seat.name for seat in (await world.bot.referee.look(2)).table.seats} == {"Ana", "Ben", "Cleo"}


async def test_a_rematch_is_among_those_who_began(world, ana, ben, cleo, mod):
    game = await start_game(world, [ana, ben, cleo], computers=["Random"], name="Ours")
    for person in (ben, cleo):
        await (await person.slash("game resign")).tap("Leave the game")
    await mod.go(game.place).tap("Take the seat")
    await finish(game)
    assert "those who began" in (await mod.tap("Rematch", on=game.turn_post)).text
    for person in (ben, cleo):
        await person.tap("Rematch", on=game.turn_post)
    again = (await world.bot.referee.look(2)).table
    assert [seat.name or seat.level for seat in again.seats] == ["Ben", "random", "Cleo"]
    assert (again.invited, again.name) == ([ana.id, ben.id, cleo.id], "Ours")


async def test_whoever_is_removed_from_a_lobby_stays_out(world, ana, ben, cleo, mod):
    card = await open_lobby(ana)
    for person in (ben, cleo):
        await person.tap("Join", on=card)
    assert "Only whoever opened" in (await ben.tap("Remove someone", on=card.now)).text
    await (await ana.tap("Remove someone", on=card.now)).pick("Ben")
    await world.restart()
    assert "Ben" not in card.now.text and "was removed" in (await ben.tap("Join", on=card.now)).text
    assert "No game here" in (await ben.slash("game find")).text
    await (await mod.tap("Remove someone", on=card.now)).pick("Ana")
    assert [seat.name for seat in (await world.bot.referee.look(1)).table.seats] == ["Cleo"]
    await (await ben.slash("forget")).tap("Forget me")
    assert str(ben.id) not in repr(stored(world))


async def test_no_lobby_promises_a_start_that_cannot_come(world, ana, ben):
    assert "too few for 4 seats" in (await ana.slash("game new", game="hawaii", seats=4, invite=ben)).text
    assert not world.channel.posts
    card = await open_lobby(ana, seats=4, invite=ben, fill=3600)
    assert "by itself with 4" in card.text
    terms = await (await ana.tap("When to start", on=card)).pick("Never")
    assert "by itself" not in card.now.text
    assert [option for option in terms.options if "as soon as" in option] == ["Start: as soon as 2 are in"]
