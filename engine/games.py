"""The games, by key. Each is the `GAME` of its package."""

from importlib import import_module

from engine.contract import AnyGame
from engine.errors import FileError, tr_later

KEYS = ("hawaii", "machu-picchu")
"""The games that are offered to players."""
ALL_KEYS = (*KEYS, "potatoes")
"""With those that only the tests and the command line play."""


def package_of(key: str) -> str:
    return key.replace("-", "_")


def game_named(name: str) -> AnyGame:
    key = name.strip().lower().replace("_", "-").replace(" ", "-")
    if key not in ALL_KEYS:
        cause = tr_later("there is no game {name}; the games are {known}")
        raise FileError(cause, name=repr(name), known=", ".join(KEYS))
    game: AnyGame = import_module(f"engine.{package_of(key)}.game").GAME
    return game
