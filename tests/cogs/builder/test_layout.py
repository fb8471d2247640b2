"""Whatever the builder shows, in whole games and every language, fits Discord and can be typed back."""

from collections import defaultdict

import pytest

from bench.scenes import scenes
from cogs.builder.scratch import ScratchBuilder, scratch_at
from cogs.messages.screens import size
from engine.chance import Chance, Rng
from engine.games import KEYS, game_named
from render.games import narrator
from render.i18n.catalogue import LANGUAGES, translator
from render.words.typed_moves import understand

NAMES = [letter * 32 for letter in "VWXYZ"]


class EveryEmoji(defaultdict):
    def __contains__(self, icon):
        return True

    def get(self, icon, otherwise=None):
        return self[icon]


EMOJIS = EveryEmoji(lambda: f"<:cq_{'x' * 29}:{'9' * 19}>", shells=f"<:cq_shells:{'9' * 19}>")


def builders(key, every):
    game = game_named(key)
    for number, scene in enumerate(scenes(key, 5, seed=5)[-2::-every]):
        view = game.view(game.imagine(scene.view, Chance(Rng(number))), scene.view.board.to_act[0])
        yield ScratchBuilder(translator([*LANGUAGES][number % 3]), scratch_at(game, view, NAMES, "Title"))


def offered(screen):
    """The key and label of each step."""
    for item in (item for row in screen.rows for item in row):
        if hasattr(item, "options"):
            yield from ((option.value, option.label) for option in item.options)
        elif ":step." in item.custom_id:
            yield item.custom_id.partition(":step.")[2], item.label


@pytest.mark.parametrize("key", KEYS)
def test_every_screen_on_the_way_to_a_move_fits(key):
    rng = Rng(1)
    for builder in builders(key, 3):
        for _ in range(8):
            screen = builder.screen(emojis=EMOJIS)
            ids = [item.custom_id for row in screen.rows for item in row]
            assert size(screen.text) <= 2000 and len([row for row in screen.rows if row]) <= 5
            assert len(set(ids)) == len(ids) and max(map(len, ids)) <= 100
            if not (steps := list(offered(screen))):
                break
            before = builder.draft, builder.among
            if builder.among:
                builder = ScratchBuilder(builder.tr, builder.scratch)
            builder.take(rng.pick(steps)[0])
            assert (builder.draft, builder.among) != before
        assert builder.draft


def test_the_rows_of_an_opened_place_are_understood_when_typed():
    for builder in builders("hawaii", 20):
        words = narrator("hawaii", builder.tr, NAMES)
        for folder in [key for key, folder in builder.folders().items() if len(folder.steps) > 1]:
            opened = ScratchBuilder(builder.tr, builder.scratch)
            opened.take(folder)
            for key, label in offered(opened.screen()):
                draft = understand(words, builder.game, builder.view, label, ()).draft
                assert key in (builder.key(draft[:1]), builder.key(draft[:2])), label
