"""The computer players, by level."""

import re
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from engine.chance import Rng
from engine.contract import Game, Move, V
from engine.errors import FileError
from engine.formats.files import quoted
from engine.moves import random_move

LEVELS = ("random", "easy", "hard")
MOST_EFFORT = 1000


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


def choose(game: Game[Any, V, Any], level: str, view: V, rng: Rng) -> Move:
    """The move of the seat whose view this is. A game with no computer players is played at random."""
    level, effort = level_named(level)
    computer = None if level == "random" else _computer(type(game).__module__.rpartition(".")[0])
    if computer is None:
        return random_move(game, view, rng)
    move: Move = computer.choose(view, rng, level, effort)
    return move


@cache
def _computer(package: str) -> ModuleType | None:
    """The `computer` folder beside a game's rules is optional, and loaded when it first has to move."""
    return import_module(f"{package}.computer.player") if find_spec(f"{package}.computer") else None
