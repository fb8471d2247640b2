"""What runs in a worker process."""

import os

from engine.chance import Rng
from engine.contract import Move, View
from engine.games import game_named
from engine.players import choose


def move_of(game: str, level: str, view: View, seed: int) -> Move:
    return choose(game_named(game), level, view, Rng(seed))


def begin() -> None:
    os.environ.pop("DISCORD_TOKEN", None)
    if hasattr(os, "nice"):
        os.nice(5)
