"""The players that `--seats` names: the levels, and people's own functions."""

import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache
from importlib import import_module
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType

from chasqui.cli.errors import CommandError
from chasqui.cli.words import why
from engine.chance import Rng
from engine.contract import AnyGame, Move, State, View
from engine.errors import MoveError
from engine.formats.files import quoted
from engine.moves import check_move, parse
from engine.players import choose, level_named


def seat_words(text: str) -> list[str]:
    """The players of a list with commas, each checked and in its plain spelling."""
    words = []
    for word in map(str.strip, text.split(",")):
        if ":" in word:
            _function(word)
            words.append(word)
        else:
            level, effort = level_named(word)
            words.append(level if effort == 100 else f"{level}@{effort}")
    return words


def _crash(error: BaseException, file: str | None) -> str:
    """An exception in a line, with the last location in the player's own file that it came through."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file]
    location = f" at {Path(frames[-1].filename).name} line {frames[-1].lineno}" if frames else ""
    return f"{type(error).__name__}{location}: {str(error)[:300]}"


@cache
def _module(source: str) -> ModuleType:
    path = Path(source).absolute() if source.lower().endswith(".py") else None
    if path and not path.is_file():
        raise CommandError(f"--seats: there is no file {source}")
    sys.path.append(str(path.parent if path else Path.cwd()))
    try:
        with redirect_stdout(sys.stderr):
            if not path:
                return import_module(source)
            # Named apart, since a player's file may well be called bot.py or random.py.
            module = sys.modules[f"player_{path.stem}"] = ModuleType(f"player_{path.stem}")
            module.__file__ = str(path)
            SourceFileLoader(module.__name__, str(path)).exec_module(module)
            return module
    except (Exception, SystemExit) as error:
        raise CommandError(f"--seats: cannot load {source}: {_crash(error, str(path))}") from error


def _function(word: str) -> Callable[[AnyGame, View, Rng], object]:
    source, _, name = word.rpartition(":")
    function: Callable[[AnyGame, View, Rng], object] | None = getattr(_module(source), name, None)
    if not callable(function):
        raise CommandError(f"--seats: {source} has no function {quoted(name)}")
    return function


def move_of(word: str, game: AnyGame, state: State, seat: int, rng: Rng) -> Move:
    """The legal move that this player makes."""
    view = game.view(state, seat)
    if ":" not in word:
        return choose(game, word, view, rng)
    function = _function(word)
    try:
        # It gets a copy, and what it prints stays out of the records.
        with redirect_stdout(sys.stderr):
            answer = function(game, game.view(game.copy(state), seat), rng)
    except (Exception, SystemExit) as error:
        file = _module(word.rpartition(":")[0]).__file__
        raise CommandError(f"{word} crashed: {_crash(error, file)}") from error
    try:
        if isinstance(answer, str):
            return parse(game, view, answer)
        if isinstance(answer, tuple | list) and all(isinstance(step, str) for step in answer):
            check_move(game, view, tuple(answer))
            return tuple(answer)
    except MoveError as error:
        raise CommandError(f"{word} played {quoted(answer)}: {why(game, view, error)}") from error
    raise CommandError(f"{word} returned {quoted(answer)}, not a move's text or its steps")
