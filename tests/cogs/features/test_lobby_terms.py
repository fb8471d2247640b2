"""Bare /game new, a lobby's terms, and lobbies that start by themselves."""

import asyncio
from datetime import timedelta

import pytest

from engine.formats.editions import load_edition
from tests.cogs.playing import open_lobby

pytestmark = pytest.mark.world(effort=1)


async def table(world, number=1):
    return (await world.bot.referee.look(number)).table


async def test_a_bare_command_asks_for_the_game_and_the_pace_and_a_double_tap_opens_one_lobby(world, ana):
    pace = await (await ana.slash("game new")).tap("Machu Picchu")
    assert pace.buttons == ["Daily", "Relaxed", "Live"] and not world.channel.posts
    await asyncio.gather(pace.tap("Live"), pace.tap("Live"))
    assert len(world.channel.posts) == 1
    opened = await table(world)
    assert (opened.game, opened.pace, opened.options) == ("machu-picchu", "live", {"reactions": "now"})


async def test_what_was_typed_is_kept_and_not_asked_again(world, ana, ben):
    question = await ana.slash("game new", pace="relaxed", invite=ben, language="de")
    await world.restart()
    await question.tap("Hawaii")
    opened = await table(world)
    assert (opened.pace, opened.language, opened.invited) == ("relaxed", "de", [ana.id, ben.id])


async def test_the_game_is_played_on_the_terms_that_were_set_in_its_lobby(world, editions, ana, ben):
    (editions / "box.toml").write_text(
        'format = 2\ngame = "machu-picchu"\nname = "box"\nextends = "standard"'
    )
    card = await open_lobby(ana, "machu-picchu")
    terms = await ana.tap("Pace and rules", on=card)
    assert len([option for option in terms.options if option.startswith("Edition")]) == 3
    terms = await terms.pick("Live")
    assert "Answer at once" in card.now.text
    for choice in ("start of your next turn", "Edition: box", "Printed variants", "No hints"):
        terms = await terms.pick(choice)
    assert all(part in card.now.text for part in ("Live", "next turn", "Printed variants", "No hints"))
    await ben.tap("Join", on=card.now)
    await ana.tap("Start", on=card.now)
    sitting = await world.bot.referee.look(1)
    assert sitting.state.board.edition == load_edition(sitting.game, "rulebook")
    assert (sitting.table.pace, sitting.table.options) == ("live", {"reactions": "later"})
    assert "already started" in (await terms.pick("Relaxed")).text


async def test_a_broken_edition_says_why_and_changes_nothing(world, editions, ana):
    (editions / "torn.toml").write_text("format = ")
    terms = await ana.tap("Pace and rules", on=await open_lobby(ana))
    assert "cannot set that up" in (await terms.pick("torn")).text
    assert (await table(world)).edition_name == "standard"


async def test_a_lobby_starts_once_when_its_seats_are_full(world, ana, ben, cleo, mod):
    card = await open_lobby(ana, seats=3)
    await ben.tap("Join", on=card)
    assert (await table(world)).status == "lobby"
    await asyncio.gather(cleo.tap("Join", on=card), mod.tap("Join", on=card))
    started = await table(world)
    assert (started.status, len(started.seats), started.rated) == ("running", 3, True)
    [thread] = world.threads
    assert len(thread.posts) == 1


async def test_a_number_of_seats_that_the_game_has_not_is_refused(world, ana):
    assert "2 to 5 players" in (await ana.slash("game new", game="hawaii", seats=6)).text
    assert not world.channel.posts


async def test_computers_fill_the_seats_after_the_time_but_for_downtime(world, ana, ben):
    card = await open_lobby(ana)
    screen = await ana.tap("When to start", on=card)
    await (await screen.pick("as soon as 3")).pick("After an hour")
    assert f"<t:{round(world.time()) + 3600}:R>" in card.now.text
    await ben.tap("Join", on=card.now)
    await world.pass_time(minutes=30)
    await world.restart(hours=5)
    await world.pass_time(minutes=15)
    assert (await table(world)).status == "lobby"
    await world.pass_time(minutes=20, step=timedelta(minutes=10))
    started = await table(world)
    assert (started.status, [seat.user for seat in started.seats]) == ("running", [ana.id, ben.id, None])


async def test_leaving_the_start_to_people_calls_the_computers_off(world, ana):
    card = await open_lobby(ana, fill=300)
    assert "with 4 players" in card.text
    await (await ana.tap("When to start", on=card)).pick("presses Start")
    await world.pass_time(hours=1)
    assert len((await table(world)).seats) == 1
