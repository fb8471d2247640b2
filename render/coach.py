"""What a game provides to explain advice: its `guide/coach.py` has a COACH."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple, Self

from PIL import Image

from engine.computer.foresight import Foresight, Turn
from engine.contract import Game, Move, Preview, V
from engine.moves import preview
from engine.players import computer_of
from render.i18n.catalogue import Translator


class Deed(NamedTuple, Generic[V]):
    """One of the seat's own moves in a line."""

    view: V
    move: Move
    after: Preview[V]


@dataclass(frozen=True)
class Foreseen(Generic[V]):
    """A line of the search, as the seat would live it."""

    deeds: Sequence[Deed[V]]
    end: V
    is_whole: bool
    """Whether it goes as far as anyone can see: to the end of a round, say."""

    @property
    def rest(self) -> Self:
        return replace(self, deeds=self.deeds[1:])


def foreseen(game: Game[Any, V, Any], view: V, turns: Sequence[Turn]) -> Foreseen[V]:
    foresight: Foresight[V] = computer_of(game, "foresight").FORESIGHT
    deeds = []
    for seat, move in turns:
        if seat == view.seat:
            deeds.append(Deed(view, move, preview(game, view, move)))
        view = foresight.after(view, move)
    return Foreseen(deeds, view, not foresight.goes_on(view))


class Asset(NamedTuple):
    """Something of which more is better, at the end of a line."""

    amount: int
    weight: float
    """Roughly what one is worth, to tell the larger of two gains."""
    more: Callable[[int], str]
    """So many more of it, in words."""


class Source(NamedTuple):
    """A row of the picture that sets two players' results side by side."""

    label: str
    icon: Callable[[int], Image.Image]
    """By its size."""
    amount: int


class Coach(ABC, Generic[V]):
    sources_add_up: bool
    """Whether the sources are parts of one score, and so share a scale."""

    def __init__(self, tr: Translator) -> None:
        self.tr = tr

    @abstractmethod
    def deed(self, deed: Deed[V]) -> str:
        """A later move in a few words, which can follow "then"."""

    @abstractmethod
    def reasons(self, line: Foreseen[V], *, is_best: bool) -> Iterator[str]:
        """What the line's first move is for, the weightiest first. None promises what cannot come true."""

    @abstractmethod
    def assets(self, line: Foreseen[V], other: Foreseen[V]) -> Sequence[Asset]:
        """Where a line leaves the seat, in a list that can be compared with the `other` line's."""

    def gains(self, line: Foreseen[V], other: Foreseen[V]) -> list[str]:
        """What a line brings that the other does not, the weightiest first."""
        pairs = zip(self.assets(line, other), self.assets(other, line), strict=True)
        gaps = [(ours.amount - theirs.amount, ours) for ours, theirs in pairs]
        gaps.sort(key=lambda each: -each[0] * each[1].weight)
        return [asset.more(gap) for gap, asset in gaps if gap * asset.weight > 0]

    @abstractmethod
    def sources(self, final: V, seat: int) -> Sequence[Source]:
        """What a seat's result was made of."""

    @abstractmethod
    def difference(self, final: V, seats: tuple[int, int], names: Sequence[str]) -> str:
        """What most set apart two seats, of which the first came no lower."""
