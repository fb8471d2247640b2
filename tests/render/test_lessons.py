"""Every lesson's position is a possible one, and what it says of each legal move is so."""

import re
from functools import cache
from string import Formatter

import pytest

from engine.chance import Chance, Rng
from engine.contract import DONE
from engine.formats.editions import load_edition
from engine.games import ALL_KEYS, KEYS, game_named
from engine.hawaii.components import FRUITS
from engine.hawaii.rules import realm as realms
from engine.hawaii.rules.scoring import score
from engine.machu_picchu.rules import scoring
from engine.moves import parse, preview, start
from render import games
from render.contract import Scene
from render.i18n.catalogue import LANGUAGES, translator

LESSONS = [
    pytest.param(key, lesson, id=f"{key}-{lesson.key}")
    for key in KEYS
    for lesson in games.course(key).lessons
]
LONGEST = 5


@cache
def edition(key):
    return load_edition(game_named(key))


def moves(game, view, draft=()):
    for step in game.steps(view, draft):
        if step == DONE:
            yield draft
        elif len(draft) < LONGEST:
            yield from moves(game, view, (*draft, step))


def tiles(view):
    return [tile for village in view.realm.villages for tile in village]


def counting(view):
    return sum(village.counts for village in score(view.board.edition, view.realm).villages)


def has_bonus(view):
    return realms.round_total(view.realm) > realms.shield(view.board, view.realm)


def own(view):
    return view.board.seats[0]


def points(view):
    return scoring.points(own(view), view.hand)


# What each task asks for, by the position after the move.
AIMS = {
    "hawaii": {
        "winning": lambda v: counting(v) == 1,
        "buying": lambda v: v.realm.villages[0][-1][0] == "shell-hut" and realms.round_total(v.realm) == 2,
        "levels": lambda v: any((fruit, 2) in tiles(v) for fruit in FRUITS),
        "fruit": lambda v: ("hula", 1) in tiles(v) and (v.realm.goods.shells, v.realm.goods.fruit) == (2, 0),
        "spears": lambda v: v.realm.scored.get("spears") == 2,
        "bonus": lambda v: has_bonus(v) and not v.realm.catch,
        "fishing": has_bonus,
        "sailing": lambda v: v.realm.points == 2 + 5,
        "passing": has_bonus,
        "kahunas": lambda v: score(v.board.edition, v.realm).sources["kahunas"] > 0,
        "tikis": lambda v: counting(v) == 2,
        "short-villages": lambda v: score(v.board.edition, v.realm).total == 6 + 5,
        "planning": lambda v: any(tile == "foot-hut" for tile, _ in tiles(v)),
    },
    "machu-picchu": {
        "winning": lambda v: points(v) == 1,
        "climbing": lambda v: own(v).climbed >= v.board.edition.trail.summit,
        "keeping": lambda v: points(v) == 4,
        "producing": lambda v: own(v).goods["pottery"] > 1,
        "hiring": lambda v: points(v) == 6,
        "trading": lambda v: all(
            own(v).goods[g] >= n for g, n in v.board.edition.priests["puma"].cost.items()
        ),
        "recruiting": lambda v: own(v).priests["puma"] == 1,
        "sacrificing": lambda v: own(v).climbed >= 2 * v.board.edition.trail.summit,
        "resting": lambda v: v.board.sun_disc == 0,
        "rescue": lambda v: v.board.ending == "rescue",
        "conquest": lambda v: v.board.sun_disc == 0 and v.board.day == v.board.edition.days.last,
        "planning": lambda v: own(v).district == "corn",
    },
}


def test_only_the_example_game_has_no_lessons():
    assert [key for key in ALL_KEYS if games.has_course(key)] == [*KEYS]


@pytest.mark.parametrize(("key", "lesson"), LESSONS)
def test_just_the_moves_that_do_the_task_are_right_and_every_answer_can_be_had(key, lesson):
    game, view, given = game_named(key), lesson.position.view(edition(key)), {}
    for move in moves(game, view):
        answer, after = lesson.answer(game.write(move)), preview(game, view, move).view
        assert answer.is_right == AIMS[key][lesson.key](after), game.write(move)
        given[answer] = after
    assert set(given) == set(lesson.answers)
    assert lesson.answer(game.write(parse(game, view, lesson.solution))).is_right
    texts = {lesson.idea: view, lesson.task: view} | {answer.text: after for answer, after in given.items()}
    for tr in map(translator, LANGUAGES):
        for text, after in texts.items():
            facts = games.course(key).facts(tr, view, after)
            said = tr(text, **facts)
            assert all(str(facts[name]) in said for _, name, _, _ in Formatter().parse(text) if name)
            assert len(re.findall(r"[.?!](?:\*\*)?(?: |$)", said)) <= 3, said


@pytest.mark.parametrize(("key", "lesson"), LESSONS)
def test_a_position_has_just_what_is_in_the_box(key, lesson):
    game = game_named(key)
    state = game.imagine(lesson.position.view(edition(key)), Chance(Rng(0)))
    assert game.census(state) == game.census(start(game, edition(key), 2, {}, 0).state)


@pytest.mark.parametrize(("key", "lesson"), LESSONS)
def test_what_a_lesson_marks_is_on_its_board(key, lesson):
    scene = Scene(lesson.position.view(edition(key)), ["Ana", "Rival"], translator("en"), private=True)
    assert lesson.spotlight and set(lesson.spotlight) <= set(games.painter(key).draw_board(scene).parts)


@pytest.mark.parametrize(
    ("key", "wins", "loses"), [("rescue", "points", "gold"), ("conquest", "gold", "points")]
)
def test_the_endings_go_as_told_whatever_the_rival_holds(key, wins, loses):
    lesson = next(lesson for lesson in games.course("machu-picchu").lessons if lesson.key == key)
    game, view = game_named("machu-picchu"), lesson.position.view(edition("machu-picchu"))
    assert (
        sorted(view.board.for_sale.values()) == [0, 0, 1] and view.board.day == view.board.edition.days.last
    )
    board = preview(game, view, parse(game, view, "go priests, recruit condor")).view.board
    unseen, rival = list(board.edition.sacrifice.cards), board.seats[1]
    for card in view.hand:
        unseen.remove(card)
    mine = {"points": scoring.points(board.seats[0], view.hand), "gold": scoring.gold(view.hand)}
    theirs = {
        "points": sorted(scoring.points(rival, [card]) for card in unseen),
        "gold": sorted(card.gold for card in unseen),
    }
    assert mine[wins] > sum(theirs[wins][-rival.cards :])
    assert mine[loses] < sum(theirs[loses][: rival.cards])


def test_what_hawaii_s_lessons_say_without_a_number():
    standard = edition("hawaii")
    incomes = [each.shells + each.feet for each in standard.rounds]
    assert incomes == sorted(set(incomes), reverse=True)
    assert standard.boat_sizes[0] < standard.docks[0].feet
    assert [kahuna.shells > 0 for kahuna in standard.kahunas] == [False, False, True, True, True]
    assert [feet > 0 for feet in standard.tiki_feet] == [False, True, True, True]
    assert not standard.equal_qualifies
