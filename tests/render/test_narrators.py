"""What every narrator promises, over whole games in every edition and language, with the longest names."""

import re
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import get_args

import pytest

import engine
from engine.chance import Rng
from engine.contract import DONE
from engine.formats.editions import edition_files, load_edition
from engine.games import ALL_KEYS, KEYS, game_named, package_of
from engine.moves import apply, heard_by, preview, random_move, start
from engine.players import choose
from render.games import narrator
from render.i18n.catalogue import LANGUAGES, translator
from tests.render.narrating import EDITIONS, NAMES, played

every_edition = pytest.mark.parametrize(("key", "name"), EDITIONS)
every_language = pytest.mark.parametrize("language", LANGUAGES)


def assert_worded(text, limit):
    assert 0 < len(text) <= limit, text
    assert not re.search(r"[{}\[\]]|None|  |: [.,;]|\(\)| ·$", text), text
    assert text.count("**") % 2 == 0, text
    assert not any(name in span for span in re.findall(r"`[^`]*`", text) for name in NAMES), text


def assert_screen(words, view, draft, steps):
    assert_worded(words.prompt(view, draft), 300)
    choices = [words.choice(view, draft, step) for step in steps if step != DONE]
    for label, detail, group in choices:
        assert_worded(label, 80)
        assert_worded(detail, 100)
        assert_worded(group, 100)
        assert "**" not in label + detail + group
        assert not (label.endswith("…") or detail.endswith("…")), "a shipped edition needs no cutting"
    assert len({choice.label for choice in choices}) == len(choices), choices
    assert len({choice.group for choice in choices}) <= 3


@every_edition
@every_language
def test_every_screen_of_the_builder_fits(key, name, language):
    game, words = game_named(key), narrator(key, translator(language), NAMES)
    for view, move in played(key, name)[0]:
        assert_worded(words.purse(view), 200)
        for taken in range(len(move) + 1):
            assert_screen(words, view, move[:taken], game.steps(view, move[:taken]))
            if game.usual(view, move[:taken]):
                assert_worded(words.change(view, move[:taken]), 80)
        assert_worded(words.summary(view, move, preview(game, view, move)), 700)


@every_edition
def test_a_plan_is_worded_like_a_turn(key, name):
    game, words, rng = game_named(key), narrator(key, translator("en"), NAMES), Rng(0)
    waiting = [
        type(view)(board=view.board, seat=(view.seat + 1) % view.board.players)
        for view, _ in played(key, name)[0][::5]
    ]
    views = [view for view in map(game.ahead, waiting) if view]
    assert views
    for view in views:
        assert_screen(words, view, (), game.steps(view, ()))
        move = random_move(game, view, rng)
        assert_worded(words.summary(view, move, preview(game, view, move)), 700)


@every_edition
@every_language
def test_every_move_is_told_in_a_few_lines(key, name, language):
    words, (_, told, last) = narrator(key, translator(language), NAMES), played(key, name)
    for events in filter(None, told):
        lines = words.tell(last.board.edition, heard_by(None, events))
        assert len(lines) <= 8
        assert_worded("\n".join(lines), 1500)
        assert any(name in line for line in lines for name in NAMES)


@cache
def events_by_kind(key):
    game, found = game_named(key), defaultdict(list)
    editions = [load_edition(game, name) for name in edition_files(game)]
    for seed in range(100):
        outcome, rng = (
            start(game, editions[seed % len(editions)], game.seats[len(game.seats) // 2], {}, seed),
            Rng(seed),
        )
        while True:
            for event in outcome.events:
                found[type(event)].append(event)
            if not outcome.state.board.to_act:
                break
            view = game.view(outcome.state, outcome.state.board.to_act[0])
            move = choose(game, "easy", view, rng) if rng.below(2) else random_move(game, view, rng)
            outcome = apply(game, outcome.state, view.seat, move)
        if len(found) == len(get_args(game.event_type)):
            break
    return found


@pytest.mark.parametrize("key", ALL_KEYS)
@every_language
def test_every_kind_of_event_has_words(key, language):
    game, words = game_named(key), narrator(key, translator(language), NAMES)
    edition = load_edition(game)
    for kind in get_args(game.event_type):
        # Told together, since one alone may have nothing to add: a moon tile's steps are in the climb.
        assert_worded("\n".join(words.tell(edition, events_by_kind(key)[kind][:8])), 4000)


@every_edition
@every_language
def test_positions_and_results_fit(key, name, language):
    game, words = game_named(key), narrator(key, translator(language), NAMES)
    moves, _, last = played(key, name)
    names = NAMES[: last.board.players]
    for view in [*(view for view, _ in moves[::12]), last]:
        assert_worded(words.headline(view), 40)
        board_text, alt_text = words.board_text(view), words.alt_text(view)
        for line in board_text.splitlines():
            assert_worded(line, 999)
        assert all(name in board_text and name in alt_text for name in names)
        for text in [alt_text, *(words.alt_text(view, seat) for seat in range(len(names)))]:
            assert_worded(text, 1024)
            assert "**" not in text
        if game.has_hands and view.seat is not None:
            assert_worded(words.hand(view), 1800)
    result = words.result_text(last)
    assert_worded(result, 1800)
    assert all(name in result for name in names)
    assert all(str(score) in result for score in game.result(last).scores)


@every_edition
@every_language
def test_the_rules_and_settings_fit(key, name, language):
    game, words = game_named(key), narrator(key, translator(language))
    edition = load_edition(game, name)
    topics, english = words.topics(edition), narrator(key, translator("en")).topics(edition)
    assert len({topic.key for topic in topics}) == len({topic.title for topic in topics}) == len(topics)
    for topic, source in zip(topics, english, strict=True):
        assert_worded(topic.title, 100)
        assert_worded(topic.text, 1800)
        assert topic.key == source.key
        assert (topic.text == source.text) == (language == "en")
        assert sorted(re.findall(r"`.*?`|\d+", topic.text)) == sorted(re.findall(r"`.*?`|\d+", source.text))
    assert_worded(words.title(), 45)
    assert_worded(words.blurb(), 300)
    for option in (*game.options, *game.orders):
        texts = {words.setting(option.key, value) for value in (None, *option.values)}
        assert len(texts) == 1 + len(option.values)
        for text in texts:
            assert_worded(text, 100)


@pytest.mark.parametrize("key", ALL_KEYS)
def test_the_refusal_tests_cover_every_rule_that_the_engine_names(key):
    package = package_of(key)
    source = "".join(
        path.read_text("utf-8") for path in (Path(engine.__file__).parent / package).rglob("*.py")
    )
    rules = set(re.findall(r'Illegal\(\s*"([a-z-]+)"', source))
    tested = (Path(__file__).parent / package / "words" / "test_refusals.py").read_text("utf-8")
    assert rules
    assert {rule for rule in rules if f'"{rule}"' not in tested} == set()


@pytest.mark.parametrize("key", KEYS)
def test_the_rules_of_the_published_games_say_which_values_are_ours(key):
    topics = narrator(key, translator("en")).topics(load_edition(game_named(key)))
    assert any("values and rulings of our own" in topic.text for topic in topics)
