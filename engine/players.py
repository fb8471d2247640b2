"""The computer players, by level."""

import re
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from math import log
from types import ModuleType
from typing import Any, NamedTuple

from engine.chance import Rng
from engine.contract import Game, Move, V
from engine.errors import FileError
from engine.formats.files import quoted
from engine.moves import random_move

LADDER = ("easy", "casual", "medium", "hard", "expert", "master")
"""The opponents that people can choose, from the weakest up."""
LEVELS = ("random", *LADDER)
STAND_IN = "expert"
"""It moves for clocks, and for those who have left."""
OWN_NETWORKS = "_CHASQUI_NETWORKS"
"""Names the folder of a host's own networks. It is in the environment so that workers know it too."""
MOST_EFFORT = 1000


class Slips(NamedTuple):
    """How a level falls short of `expert`."""

    noise: float = 0
    """How much it misjudges a decision, in the network's unit."""
    overlook: float = 0
    """The share of its decisions that it does not think of."""
    hurry: float = 0
    """The share of its moves at which it thinks short."""


NO_SLIPS = Slips()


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


def level_above(level: str) -> str:
    """`master` has none, and stays."""
    return LEVELS[min(LEVELS.index(level) + 1, len(LEVELS) - 1)]


def _folder(game: Game[Any, V, Any]) -> str:
    return f"{type(game).__module__.rpartition('.')[0]}.computer"


@cache
def has_computer(game: Game[Any, V, Any]) -> bool:
    """The `computer` folder beside a game's rules is optional."""
    return find_spec(_folder(game)) is not None


def computer_of(game: Game[Any, V, Any], module: str) -> ModuleType:
    """`foresight` or `thought` of that folder. The second needs NumPy, so it is loaded when first needed."""
    return import_module(f"{_folder(game)}.{module}")


def slips(game: Game[Any, V, Any], level: str, effort: int = 100) -> Slips:
    """`hard@1` slips as `medium` does, and `hard@1000` half as much as `hard`."""
    ladder: Mapping[str, Slips] = computer_of(game, "thought").THOUGHT.ladder
    if level != "hard":
        return ladder.get(level, NO_SLIPS)
    share = abs(log(effort / 100, 100))
    towards = ladder["medium"] if effort < 100 else NO_SLIPS
    return Slips(*(own + share * (other - own) for own, other in zip(ladder["hard"], towards, strict=True)))


def choose(game: Game[Any, V, Any], level: str, view: V, rng: Rng) -> Move:
    """The move of the seat whose view this is. A game with no computer players is played at random."""
    level, effort = level_named(level)
    if level == "random" or not has_computer(game):
        return random_move(game, view, rng)
    thought = computer_of(game, "thought").THOUGHT(view)
    if level == "master":
        move: Move = import_module("engine.computer.search").masters_move(thought, rng)
    else:
        move = thought.choose(rng, slips(game, level, effort))
    return move
