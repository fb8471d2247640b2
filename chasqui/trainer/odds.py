"""Finds what a lead is worth as a chance of winning, from games that the network does not learn from."""

from collections.abc import Callable, Sequence
from random import Random

import numpy as np

from chasqui.trainer.native import Native, Style
from engine.computer.network import Floats
from engine.computer.thought import STAGES
from engine.contract import Edition

SIZES = range(2, 6)
LEVELS = (Style(), Style(0.032, 0.15), Style(0.065, 0.45), Style(0.12, 0.5, whim=0.6))
"""People's tables are mixed, and so are these."""
EVERY = 4
"""Of the turns, since those that follow each other are much alike."""
PULL = 5
"""Towards the line of all table sizes together, which matters where a stage is seldom seen."""


def _line(leads: Floats, wins: Floats, prior: Floats) -> Floats:
    """The slope and offset of a logistic regression, by Newton's method."""
    inputs, line = np.column_stack([leads, np.ones(len(leads))]), np.zeros(2)
    for _ in range(25):
        said = 0.5 + 0.5 * np.tanh(inputs @ line / 2)
        curve = (inputs.T * said * (1 - said)) @ inputs + PULL * np.eye(2)
        line = line - np.linalg.solve(curve, inputs.T @ (said - wins) + PULL * (line - prior))
    return line


def find_odds(
    native: Native, editions: Sequence[Edition], games: int, seed: int, played: Callable[[float], object]
) -> Floats:
    """As `Network.odds`, for the network that `native` now plays by."""
    luck, seen = Random(f"odds {seed}"), []
    native.c.reseed(luck.getrandbits(63))
    for number in range(games):
        players = SIZES[number % len(SIZES)]
        native.use_edition(luck.choice(editions))
        outcome = native.play(luck.choices(LEVELS, k=players), "WATCH")
        for index in range(luck.randrange(EVERY), outcome.turn_count - 1, EVERY):
            turn = outcome.turns[index]
            leads = luck.choice((turn.public_leads, turn.own_leads))
            seen += [(players, turn.stage, leads[seat], outcome.wins[seat]) for seat in range(players)]
        played(max(outcome.scores[0:players]))
    sizes, stages, leads, wins = np.array(seen).T
    odds = np.zeros((len(SIZES), STAGES, 2))
    for stage in range(STAGES):
        chosen = stages == stage
        together = _line(leads[chosen], wins[chosen], np.array([1.0, 0.0]))
        for row, players in enumerate(SIZES):
            chosen = (stages == stage) & (sizes == players)
            odds[row, stage] = _line(leads[chosen], wins[chosen], together)
    # A greater lead must never be called a smaller chance, however little the network has learnt.
    odds[..., 0] = odds[..., 0].clip(min=0.01)
    return odds
