"""/learn, taken by tapping."""

import shutil
from pathlib import Path

import pytest

from cogs.messages import pictures
from cogs.messages.button_ids import Ref
from cogs.messages.cards import learn_button
from engine.formats.editions import load_edition
from engine.games import ALL_KEYS, KEYS, game_named
from engine.moves import parse
from render import games
from render.i18n.catalogue import LANGUAGES, translator
from tests.cogs.playing import open_lobby, start_game, tap_through
from tests.cogs.storage import sql, stored

pytestmark = pytest.mark.world(effort=1)


@pytest.fixture
def undrawn(monkeypatch):
    """Drawing is most of the cost of a whole course."""

    async def nothing(*_):
        return []

    monkeypatch.setattr(pictures, "scene", nothing)


async def finish(person, key="hawaii"):
    last = games.course(key).lessons[-1].key
    screen = await person.forge(
        Ref("learn", key=f"{key}.{last}.show").custom_id, on=await person.slash("help")
    )
    return await (await screen.tap("Confirm")).tap("Finish")


async def first_lesson(screen):
    return await (await (await screen.choose("Buy Hula Dancer")).tap("Level 1 for 3")).tap("Confirm")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("key", KEYS)
async def test_every_lesson_is_played_to_the_end(world, ana, undrawn, key, language):
    tr, rules, lessons = translator(language), game_named(key), games.course(key).lessons
    edition = load_edition(rules)
    ana.speak({"en": "en-GB", "es": "es-ES", "de": "de"}[language])
    screen = await ana.slash("learn", game=key)
    for number, lesson in enumerate(lessons, 1):
        assert screen.private and f"{number}/{len(lessons)}" in screen.text and tr(lesson.task) in screen.text
        view = lesson.position.view(edition)
        screen, _ = await tap_through(screen, rules, view, parse(rules, view, lesson.solution), language)
        screen = await screen.tap(tr("Confirm"))
        assert "✅" in screen.text
        screen = await screen.tap(screen.buttons[0])
    assert tr("Play against Easy") in screen.buttons and len(screen.options) == len(lessons)


async def test_a_wrong_move_is_told_why_and_can_be_tried_again_or_shown(world, ana):
    screen = await (await ana.slash("learn")).tap("Machu Picchu")
    assert screen.files
    chosen = await screen.tap("Place Weaver")
    wrong = await chosen.tap("Confirm")
    assert "❌ Your card shows pottery and a puma" in wrong.text and not wrong.files
    again = await wrong.tap("Try again")
    assert again.text == screen.text
    wrong = await (await again.tap("Place Llama Herder")).tap("Confirm")
    shown = await wrong.tap("Show me")
    assert "**Place Potter**" in shown.text
    assert "✅" in (await shown.tap("Confirm")).text
    assert "2/12" in (await shown.tap("Confirm")).text, "a second tap must not answer the next lesson"


async def test_each_course_keeps_its_place_across_a_restart_and_a_change_of_language(
    world, ana, ben, undrawn
):
    second = await (await first_lesson(await ana.slash("learn", game="hawaii"))).tap("Next")
    await (await second.choose("Buy Foot Hut")).choose("Level 1 for 2")
    await ana.slash("learn", game="machu-picchu")
    await world.restart()
    resumed = await ana.slash("learn", game="hawaii")
    assert "2/13" in resumed.text and "**Buy Foot Hut" in resumed.text
    ana.speak("de")
    assert "2/13 · Gehen und kaufen" in (await ana.slash("learn", game="hawaii")).text
    assert "1/13" in (await ben.slash("learn", game="hawaii")).text


async def test_any_lesson_can_be_chosen(world, ana, undrawn):
    listed = await (await ana.slash("learn", game="hawaii")).tap("All lessons")
    assert "Make both villages count" in (await listed.pick("Tikis")).text


async def test_forget_removes_the_progress(world, ana, undrawn):
    second = await (await first_lesson(await ana.slash("learn", game="hawaii"))).tap("Next")
    asked = await ana.slash("forget")
    await ana.forge(next(id for id in asked.custom_ids if ":forget:" in id), on=asked)
    assert not stored(world)["drafts"]
    assert "1/13" in (await second.pick("Buy Tiki")).text


async def test_one_tap_starts_one_game_against_easy_in_a_thread_of_its_own(world, ana, ben, undrawn):
    other = await start_game(world, [ana, ben])
    end = await finish(ana.go(other.place))
    await end.tap("Play against Easy")
    assert "Hawaii #2" in (await end.tap("Play against Easy")).text
    await world.settle()
    table = (await world.bot.referee.look(2)).table
    assert (table.status, table.hints, len(stored(world)["tables"])) == ("running", True, 2)
    assert [seat.user or seat.level for seat in table.seats] == [ana.id, "easy"]
    thread = world.place((await world.bot.referee.mailbox(table.mailbox)).thread)
    assert thread.id != other.place.id
    assert "Play" in thread.last.buttons and "Learn to play" not in thread.last.buttons


async def test_help_and_the_lobby_lead_to_it(world, ana, ben, undrawn):
    assert "How to win" in (await (await ana.slash("help")).tap("Learn Hawaii")).text
    card = await open_lobby(ana, "machu-picchu")
    screen = await ben.tap("Learn to play", on=card)
    assert screen.private and "Place Potter" in screen.buttons
    assert not any(learn_button(translator("en"), key) for key in {*ALL_KEYS} - {*KEYS})


async def test_it_is_offered_on_a_first_turn_of_a_first_game_only(world, ana, ben, undrawn):
    game = await start_game(world, [ana, ben], "machu-picchu")
    assert "How to win" in (await (await game.to_move()).tap("Learn to play", on=game.turn_post)).text
    await game.tap_move()
    assert "Learn to play" in game.turn_post.buttons
    await game.type_move()
    assert "Learn to play" not in game.turn_post.buttons
    await game.skip_to_end()
    again = await start_game(world, [ana.go(world.channel), ben.go(world.channel)], "machu-picchu")
    assert "Learn to play" not in again.turn_post.buttons


async def test_going_back_to_a_lesson_leaves_the_course_finished(world, ana):
    await finish(ana)
    screen = await (await ana.slash("learn", game="hawaii")).pick("How to win")
    assert "2/" in (await (await first_lesson(screen)).tap("Next")).text
    assert "You can play Hawaii!" in (await ana.slash("learn", game="hawaii")).text


async def test_a_move_can_be_typed_in_a_lesson(world, ana):
    await ana.slash("learn", game="hawaii")
    assert any("Hula" in name for name in await ana.suggest("move", "move", "hul"))
    assert "needs" in (await ana.slash("move", move="sail 3")).text
    half = await ana.slash("move", move="buy hula")
    assert "Level 1 for 3" in " ".join(half.buttons)
    await world.restart()
    assert "✅" in (await ana.slash("move", move="buy hula 1 price 3 village 1")).text


async def test_a_move_typed_in_a_lesson_is_never_made_in_a_game(world, ana, ben):
    game = await start_game(world, [ana, ben])
    mover = await game.to_move()
    await mover.slash("learn", game="hawaii")
    made = len(await game.moves())
    await mover.slash("move", move="pass 1")
    assert "press **Play** first" in mover.screen.text
    assert len(await game.moves()) == made
    await mover.tap("Play", on=game.turn_post)
    await game.type_move()
    assert len(await game.moves()) == made + 1


async def test_a_lesson_that_the_last_release_left_half_way_goes_on(world, ana):
    await world.stop()
    shutil.copy(Path(__file__).parents[2] / "fixtures" / "format-6.sqlite", world.config.database)
    sql(world, "UPDATE drafts SET user = ? WHERE purpose = 'board lesson-hawaii'", ana.id)
    sql(world, "DELETE FROM outbox")
    await world.start()
    assert "Walk and buy" in (await ana.slash("learn", game="hawaii")).text
