"""A course of self-play: who sits at the tables, and how fast the network learns."""

from collections.abc import Callable, Sequence
from random import Random

import numpy as np

from chasqui.trainer.native import PLAYER, Native, Style
from engine.computer.network import Floats, Network
from engine.contract import Edition

TABLE_SIZES = {2: 2, 3: 4, 4: 6, 5: 2}
"""How often each number of players is met."""
ODD_SEATS = {0.0: 9, 0.5: 4, 1.0: 7}
"""How often a table has each share of careless or odd players, beside one who plays as well as it can."""
REPLAYS = 3
FIRST_RATE, LATER_RATE = 1e-3, 6e-4
"""At the start of a course from nothing, and of one that goes on from a network."""


def _table(luck: Random, left: float, afresh: bool) -> list[Style]:
    """A network that meets only itself is lost against anyone else, so some seats are careless or odd."""
    (players,) = luck.choices(list(TABLE_SIZES), list(TABLE_SIZES.values()))
    (odd,) = luck.choices(list(ODD_SEATS), list(ODD_SEATS.values()))
    noise, gift = 0.01 + 0.03 * left, luck.random() < 0.05 + (0.5 if afresh else 0.05) * left
    styles = [Style(noise, gift=gift)] * players
    for seat in luck.sample(range(players), players - 1):
        if luck.random() < odd:
            styles[seat] = Style(
                noise + 0.1 * luck.random() ** 2, 0.6 * luck.random() ** 4, whim=luck.random(), gift=gift
            )
    return styles


def teach(
    native: Native,
    editions: Sequence[Edition],
    start: Network | None,
    games: int,
    seed: int,
    played: Callable[[float], object],
) -> Floats:
    """The weights after so many games. `played` hears each game's best score."""
    luck = Random(seed)
    native.c.reseed(luck.getrandbits(63))
    fresh = np.random.default_rng(luck.getrandbits(63)).uniform(-0.08, 0.08, native.c.weight_count())
    native.use_weights(start.weights if start else fresh)
    rate = LATER_RATE if start else FIRST_RATE
    for number in range(games):
        left = 1 - number / games
        native.use_edition(luck.choice(editions))
        styles = _table(luck, left, afresh=not start)
        outcome = native.play(styles, "LEARN")
        native.c.learn(rate * (left + 0.05), REPLAYS)
        played(max(outcome.scores[0 : len(styles)]))
    return native.weights(PLAYER).astype(np.float16)
