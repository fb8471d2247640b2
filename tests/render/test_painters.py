"""What every game's pictures promise, on a phone and on a desktop."""

from dataclasses import replace
from functools import cache
from io import BytesIO

import pytest
from PIL import Image

from bench.scenes import canvas_painter, scenes
from engine.chance import Chance, Rng
from engine.formats.editions import load_edition
from engine.games import KEYS, game_named
from engine.moves import preview, random_move
from render.games import narrator
from render.i18n.catalogue import LANGUAGES, translator

pytestmark = pytest.mark.parametrize("key", KEYS)


@cache
def played(key):
    return scenes(key, 5, seed=4)


def sound(canvas):
    assert canvas.faults() == []
    assert [item.name for item in canvas.items if item.cut] == []


def test_no_piece_is_under_20_px_on_a_phone_with_five_players(key):
    for number, scene in enumerate(played(key)[::-9]):
        canvas = canvas_painter(key).draw_board(replace(scene, tr=translator([*LANGUAGES][number % 3])))
        sound(canvas)
        assert canvas.specks() == []


def test_every_step_of_a_draft_is_drawn_soundly(key):
    game, rng = game_named(key), Rng(1)
    for number, scene in enumerate(played(key)[-2::-17]):
        view = game.view(game.imagine(scene.view, Chance(rng)), scene.view.board.to_act[0])
        move = random_move(game, view, rng)[:40]
        own = replace(scene, view=view, private=True, tr=translator([*LANGUAGES][number % 3]))
        for length in range(1, min(3, len(move))):
            sound(canvas_painter(key).draw_board(replace(own, draft=move[:length])))
        sound(canvas_painter(key).draw_board(replace(own, draft=move, after=preview(game, view, move))))


def test_a_desktop_shows_each_leaf_as_wide_as_a_phone_does(key):
    """It fits an attachment within 550 × 350, and an embed's picture within 400 × 300."""
    leaves = canvas_painter(key).leaves(played(key)[-8])
    for leaf, highest in zip(leaves, (350, 300), strict=True):
        width, height = Image.open(BytesIO(leaf.data)).size
        assert width * highest / height >= 400
    assert sum(len(leaf.data) for leaf in leaves) <= 500_000


def test_a_mark_shades_all_but_its_part(key):
    painter, scene = canvas_painter(key), played(key)[20]
    plain, marked = (
        painter.draw_spotlit(scene),
        painter.draw_spotlit(replace(scene, spotlight=("purse", "nothing"))),
    )
    purse, table = (tuple(map(int, (plain.parts[p].x, plain.parts[p].y))) for p in ("purse", "standings"))
    assert marked.image.getpixel(purse) == plain.image.getpixel(purse)
    assert sum(marked.image.getpixel(table)) < sum(plain.image.getpixel(table))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_pictures_of_the_rules_are_sound(key, language):
    edition, tr = load_edition(game_named(key)), translator(language)
    keys = [topic.key for topic in narrator(key, tr).topics(edition)]
    some = keys if language == "de" else [k for k in keys if k in ("villages", "tiles")]
    drawn = [canvas for k in {"board", *some} if (canvas := canvas_painter(key).draw_topic(k, edition, tr))]
    assert len(drawn) > len(some) // 2
    for canvas in drawn:
        sound(canvas)


def test_icons_fit_discords_emojis(key):
    for data in canvas_painter(key).icons().values():
        assert Image.open(BytesIO(data)).size == (128, 128) and len(data) <= 256 * 1024
