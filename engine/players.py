"""The computer players, by level."""

import re
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from math import log
from types import ModuleType
from typing import Any

from engine.chance import Rng
from engine.contract import Game, Move, V
from engine.errors import FileError
from engine.formats.files import quoted
from engine.moves import random_move

LEVELS = ("random", "easy", "hard", "expert")
"""From the weakest up."""
BEST = LEVELS[-1]
"""It moves for clocks and stand-ins, and gives hints."""
LEARNT = ("hard", "expert")
"""These play by a network, which takes NumPy and some thought."""
OWN_NETWORKS = "_CHASQUI_NETWORKS"
"""Names the folder of a host's own networks. It is in the environment so that workers know it too."""
MOST_EFFORT = 1000
LEAST_NOISE, MOST_NOISE = 0.015, 0.065
"""How much `hard` misjudges a decision at the most effort and at the least, in its network's unit."""
MOST_OVERLOOKED = 0.45
"""The share of its decisions that `hard@1` does not think of. At the most effort, it is none."""


def level_named(word: str) -> tuple[str, int]:
    """A level and its effort in percent, from a word such as `easy` or `hard@25`."""
    level = "".join(word.lower().split())
    if level in LEVELS:
        return level, 100
    if not level.startswith("hard@"):
        raise FileError(f"there is no computer player {quoted(word)}; the levels are {', '.join(LEVELS)}")
    effort = re.fullmatch(r"hard@([0-9]{1,4})%?", level)
    if not effort or not 1 <= int(effort[1]) <= MOST_EFFORT:
        raise FileError(f"the effort in {quoted(word)} must be a percentage from 1 to {MOST_EFFORT}")
    return "hard", int(effort[1])


def _folder(game: Game[Any, V, Any]) -> str:
    return f"{type(game).__module__.rpartition('.')[0]}.computer"


@cache
def has_computer(game: Game[Any, V, Any]) -> bool:
    """The `computer` folder beside a game's rules is optional."""
    return find_spec(_folder(game)) is not None


def computer_of(game: Game[Any, V, Any], module: str) -> ModuleType:
    """`easy` or `thought` of that folder. Each is loaded when it is first needed."""
    return import_module(f"{_folder(game)}.{module}")


def slips(level: str, effort: int = 100) -> tuple[float, float]:
    """How much a learnt level misjudges its decisions, and the share of them that it overlooks."""
    slack = 1 - log(effort, MOST_EFFORT)
    noise = LEAST_NOISE + (MOST_NOISE - LEAST_NOISE) * slack
    return (0, 0) if level == "expert" else (noise, MOST_OVERLOOKED * slack)


def choose(game: Game[Any, V, Any], level: str, view: V, rng: Rng) -> Move:
    """The move of the seat whose view this is. A game with no computer players is played at random."""
    level, effort = level_named(level)
    if level == "random" or not has_computer(game):
        return random_move(game, view, rng)
    if level in LEARNT:
        move: Move = computer_of(game, "thought").THOUGHT(view).choose(rng, *slips(level, effort))
    else:
        move = computer_of(game, "easy").choose(view, rng)
    return move
