"""Each game's words and pictures: the `NARRATOR` class and the `PAINTER` of its package."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any

from engine.games import package_of
from render.catalogue import Translator
from render.contract import AnyNarrator, Painter


def narrator(key: str, tr: Translator, names: Sequence[str] = ()) -> AnyNarrator:
    found: AnyNarrator = import_module(f"render.{package_of(key)}.words.narrator").NARRATOR(tr, names)
    return found


def painter(key: str) -> Painter[Any]:
    found: Painter[Any] = import_module(f"render.{package_of(key)}.art.painter").PAINTER
    return found
