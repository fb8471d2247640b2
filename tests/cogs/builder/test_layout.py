"""Whatever the builder shows, in whole games and every language, fits Discord."""

from collections import defaultdict

import pytest

from bench.scenes import scenes
from cogs.builder.scratch import ScratchBuilder, scratch_at
from cogs.messages.screens import size
from engine.chance import Chance, Rng
from engine.games import KEYS, game_named
from render.i18n.catalogue import LANGUAGES, translator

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
            yield from ((option.value.removeprefix("step."), option.label) for option in item.options)
        elif ":step." in item.custom_id:
            yield item.custom_id.partition(":step.")[2], item.label


@pytest.mark.parametrize("key", KEYS)
def test_every_screen_on_the_way_to_a_move_fits(key):
    rng = Rng(1)
    for builder in builders(key, 3):
        for _ in range(8):
            screen = builder.screen(emojis=EMOJIS)
            ids = [item.custom_id for row in screen.rows for item in row]
            assert size(screen.lead + screen.text) <= 4000 and 3 + len(screen.rows) + len(ids) <= 40
            assert len(set(ids)) == len(ids) and max(map(len, ids)) <= 100
            if not (steps := list(offered(screen))):
                break
            before = builder.draft, builder.among
            builder.take(rng.pick(steps)[0])
            assert (builder.draft, builder.among) != before
        assert builder.draft
