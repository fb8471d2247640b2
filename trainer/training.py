"""A course of self-play: who sits at the tables, and how fast the network learns."""

from collections.abc import Callable, Sequence
from random import Random

import numpy as np

from chasqui.trainer.native import PLAYER, Native, Style
from engine.computer.network import Floats, Network
from engine.contract import Edition

TABLE_SIZES = {2: 2, 3: 4, 4: 6, 5: 2}
"""How often each number of players is met."""
MIXED_TABLES = 0.5
"""At the others, everyone plays as well as they can."""
ODD_SEATS = 0.6
REPLAYS = 3
FIRST_RATE, LATER_RATE = 1e-3, 6e-4
"""At the start of a course from nothing, and of one that goes on from a network."""


def _table(luck: Random, left: float, afresh: bool) -> list[Style]:
    """A network that meets only itself is lost against anyone else, so some seats are careless or odd."""
    (players,) = luck.choices(list(TABLE_SIZES), list(TABLE_SIZES.values()))
    mixed, gift = luck.random() < MIXED_TABLES, luck.random() < 0.08 + (0.5 if afresh else 0.1) * left
    noise = 0.01 + 0.03 * left
    return [
        Style(noise + 0.2 * luck.random() ** 2, 0.7 * luck.random() ** 3, luck.random(), gift)
        if mixed and luck.random() < ODD_SEATS
        else Style(noise, gift=gift)
        for _ in range(players)
    ]


def teach(
    native: Native,
    editions: Sequence[Edition],
    start: Network | None,
    games: int,
    seed: int,
    played: Callable[[float], object],
    rate: float | None = None,
) -> Floats:
    """The weights after so many games. `played` hears each game's best score."""
    luck = Random(seed)
    native.c.reseed(luck.getrandbits(63))
    fresh = np.random.default_rng(luck.getrandbits(63)).uniform(-0.08, 0.08, native.c.weight_count())
    native.use_weights(start.weights if start else fresh)
    rate = rate or (LATER_RATE if start else FIRST_RATE)
    for number in range(games):
        left = 1 - number / games
        native.use_edition(luck.choice(editions))
        styles = _table(luck, left, afresh=not start)
        outcome = native.play(styles, "LEARN")
        native.c.learn(rate * (left + 0.05), REPLAYS)
        played(max(outcome.scores[0 : len(styles)]))
    return native.weights(PLAYER).astype(np.float16)
