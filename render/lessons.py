"""A guided first game, as data. A game offers one by having `lessons/course.py`, with a `COURSE`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any, Generic, NamedTuple, Protocol

from engine.contract import V, View
from render.i18n.catalogue import Translator


class Position(Protocol):
    def view(self, edition: Any) -> View:
        """The learner's, who has seat 0 of two and is to act."""


class Answer(NamedTuple):
    moves: str
    """A pattern for a move's stored text, with `*` and `[…]` as in file names. `|` parts alternatives."""
    text: str
    is_right: bool = False

    def fits(self, move: str) -> bool:
        return any(fnmatchcase(move, pattern.strip()) for pattern in self.moves.split("|"))


def right(moves: str, text: str) -> Answer:
    return Answer(moves, text, is_right=True)


def wrong(moves: str, text: str) -> Answer:
    return Answer(moves, text)


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """One idea and one move. Its texts are messages of the catalogue, whose fields are the course's facts."""

    key: str
    """A learner's progress is stored by it."""
    title: str
    idea: str
    task: str
    position: Position
    spotlight: tuple[str, ...]
    """The painter's names for the parts in question."""
    solution: str
    """A right move, as it would be typed."""
    answers: Sequence[Answer]
    """The first that fits is given. The last must fit every move."""

    def answer(self, move: str) -> Answer:
        return next(answer for answer in self.answers if answer.fits(move))


@dataclass(frozen=True)
class Course(Generic[V]):
    lessons: Sequence[Lesson]
    facts: Callable[[Translator, V, V], Mapping[str, object]]
    """The numbers that texts may name, from the views before and after the move."""
    advice: str
    """What to take into a first real game."""
