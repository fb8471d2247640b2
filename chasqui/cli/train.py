"""`train`: teaches the computer players an edition."""

import os
from argparse import Namespace
from collections import deque
from pathlib import Path
from statistics import mean

from tqdm import tqdm

from chasqui.cli.errors import CommandError
from chasqui.cli.settings import own_editions
from chasqui.cli.simulate import edition_given
from chasqui.trainer.native import native_for
from chasqui.trainer.odds import find_odds
from chasqui.trainer.training import teach
from engine.computer.advice import network_of
from engine.computer.network import SUFFIX, Network, fingerprint
from engine.formats.editions import DEFAULT
from engine.games import game_named

MOST_WATCHED = 6000
"""Games that are played afterwards, to find the chances."""


def train(arguments: Namespace) -> None:
    game, given = game_named(arguments.game), arguments.edition or [DEFAULT]
    editions, native = [edition_given(game, each) for each in given], native_for(game)
    out: Path = arguments.out or (own_editions() or Path()) / f"{game.key}-{Path(given[0]).stem}{SUFFIX}"
    if out.suffix != SUFFIX or out.is_dir() or not os.access(out.parent, os.W_OK):
        raise CommandError(f"cannot write {out}: it must end in {SUFFIX}, in a folder that can be written to")
    start = None if arguments.afresh else network_of(game, editions[0])
    watched, scores = min(MOST_WATCHED, arguments.games // 10 + 8), deque[float](maxlen=1000)
    with tqdm(total=arguments.games + watched, unit=" games", desc="Learning", mininterval=1) as progress:

        def played(best_score: float) -> None:
            scores.append(best_score)
            if progress.update():
                progress.set_postfix_str(f"winners score {mean(scores):.1f}", refresh=False)

        weights = teach(native, editions, start, arguments.games, arguments.seed, played)
        progress.set_description("Finding the chances")
        native.use_weights(weights)
        odds = find_odds(native, editions, watched, arguments.seed, played)
    Network(native.c.INPUTS, native.c.STACKS, weights, tuple(map(fingerprint, editions)), odds).save(out)
    print(
        f"Wrote {out}. In the folder CHASQUI_EDITIONS, it plays {', '.join(each.name for each in editions)}."
    )
