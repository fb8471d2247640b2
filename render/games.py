"""Each game's words and pictures: the `NARRATOR` class and the `PAINTER` of its package."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec

from engine.contract import View
from engine.games import package_of
from render.coach import Coach
from render.contract import AnyNarrator, Painter
from render.guide import Guide
from render.i18n.catalogue import Translator
from render.lessons import Course


def narrator(key: str, tr: Translator, names: Sequence[str] = ()) -> AnyNarrator:
    found: AnyNarrator = import_module(f"render.{package_of(key)}.words.narrator").NARRATOR(tr, names)
    return found


def painter(key: str) -> Painter[View]:
    found: Painter[View] = import_module(f"render.{package_of(key)}.art.painter").PAINTER
    return found


@cache
def _guide_type(key: str) -> type[Guide[View]]:
    package = f"render.{package_of(key)}.guide"
    return import_module(f"{package}.guide").GUIDE if find_spec(package) else Guide


def guide(key: str, tr: Translator) -> Guide[View]:
    """A game without a `guide` package gets the plain one."""
    return _guide_type(key)(tr)


def coach(key: str, tr: Translator) -> Coach[View]:
    """Of a game that has computer players."""
    found: Coach[View] = import_module(f"render.{package_of(key)}.guide.coach").COACH(tr)
    return found


def has_course(key: str) -> bool:
    return find_spec(f"render.{package_of(key)}.lessons") is not None


def course(key: str) -> Course[View]:
    found: Course[View] = import_module(f"render.{package_of(key)}.lessons.course").COURSE
    return found
