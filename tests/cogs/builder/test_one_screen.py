"""At 400 × 800, a private screen's picture, question and controls are in sight together."""

import asyncio
from itertools import count, cycle

import pytest

from cogs.app import Chasqui
from cogs.ui.bot import Config
from engine.games import KEYS
from render.games import course
from render.i18n.catalogue import LANGUAGES, translator
from tests.cogs.playing import must_put_back, start_game, tap_through
from tests.support.browser import browser_tab
from tests.support.people import Person
from tests.support.phone import as_html, open_empty_page, out_of_sight
from tests.support.world import World

NAMES = ("Maximiliana", "Wolfgang Peter", "Leilani", "María Dolores", "Noor")
NOTE = "Save up for Ku, and do not let Wolfgang have the far dock again"


async def turns(world, key, speaks, stops):
    """A turn and a line of a plan at some points of a five-player game."""
    people = [world.person(name) for name in NAMES]
    game = await start_game(world, people, key, hints=True)
    for person in people:
        await person.slash("notes", text=NOTE)
    for reached, language in zip(stops, cycle(LANGUAGES)):
        await game.skip_until(reached)
        mover, tr = speaks(await game.to_move(), language), translator(language)
        rules, view, move = await game.next_move()
        screen = await mover.slash("move")
        screen, _ = await tap_through(screen, rules, view, move, language)
        screen = await screen.tap(tr("Confirm"))
        while tr("Done") in screen.buttons and tr("Or else …") not in screen.buttons:
            screen = await screen.choose(screen.options[0] if screen.options else screen.buttons[0])
            while tr("Back") in screen.buttons:
                adding = tr("Add to plan") in screen.buttons
                screen = await screen.choose(
                    tr("Add to plan") if adding else (screen.options or screen.buttons)[0]
                )


async def lessons(world, key, speaks):
    learner = world.person("Ana")
    for language in LANGUAGES:
        await speaks(learner, language).slash("help")
        for lesson in course(key).lessons:
            await learner.forge(f"1:learn:0:0:{key}.{lesson.key}")


async def screens_of(folder, monkeypatch, walk):
    """Every private screen with a picture that `walk` comes to, as HTML."""
    seen, spoken, see = [], ["en"], Person._see

    def speaks(person, language):
        person.speak(spoken.append(language) or language)
        return person

    async def noting(person, sending):
        if (screen := await see(person, sending)) and screen.private and screen.files:
            seen.append((screen.below, as_html(world, screen, spoken[-1], emojis)))
        return screen

    monkeypatch.setattr(Person, "_see", noting)
    config = folder / "chasqui.db"
    async with World(lambda w: Chasqui(Config(config, None, w.time, False, count(1).__next__))) as world:
        emojis = await world.bot.icons.upload(world.bot, pause=0)
        await walk(world, speaks)
    return seen


def too_tall(seen):
    with browser_tab() as tab:
        open_empty_page(tab)
        assert out_of_sight(tab, seen[0][1].replace("<footer>", "<footer>" + "<br>" * 40)) > 0
        return [(over, words) for words, html in seen if (over := out_of_sight(tab, html))]


def after(rows):
    return lambda sitting: sitting.table.logged >= rows


STOPS = {
    "hawaii": [after(rows) for rows in (0, 3, 24, 45, 52, 70, 76, 88, 95)],
    "machu-picchu": [
        after(0),
        after(3),
        after(5),
        after(20),
        after(30),
        must_put_back,
        after(60),
        after(75),
        after(90),
    ],
}


@pytest.mark.parametrize("key", KEYS)
def test_each_step_of_a_turn_and_of_a_plan_fits(key, tmp_path, monkeypatch):
    seen = asyncio.run(screens_of(tmp_path, monkeypatch, lambda w, speaks: turns(w, key, speaks, STOPS[key])))
    assert len(seen) > 30 and too_tall(seen) == []


@pytest.mark.parametrize("key", KEYS)
def test_each_lesson_fits(key, tmp_path, monkeypatch):
    seen = asyncio.run(screens_of(tmp_path, monkeypatch, lambda w, speaks: lessons(w, key, speaks)))
    assert len(seen) >= 30 and too_tall(seen) == []
