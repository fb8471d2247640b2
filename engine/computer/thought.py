"""What a game's `computer` folder provides so that a network can play it, and choosing a move with that."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from itertools import count
from math import log
from operator import attrgetter
from pathlib import Path
from typing import ClassVar, Generic, NamedTuple, Self

from engine.chance import Rng
from engine.computer.foresight import Foresight, Turn
from engine.computer.network import Network, network_for
from engine.computer.sight import Sight
from engine.contract import Move, V
from engine.players import NO_SLIPS, Slips

STAGES = 8


class Option(NamedTuple):
    move: Move
    value: float
    """How good the position after it is for the mover, in the network's own unit."""
    margin: float = 0
    """The mover's expected final score, less the best rival's."""


class Line(NamedTuple):
    """A move, and those that are expected to follow it."""

    turns: tuple[Turn, ...]
    value: float
    margin: float
    is_exact: bool = False
    """Whether it is everyone's best play to the end of the game, so that `value` above 0 is a win."""

    @property
    def move(self) -> Move:
        return self.turns[0].move


class Reach(NamedTuple):
    """How far a search looks."""

    width: int
    """The moves that it follows, at most."""
    depth: int
    """Its own moves in a line, at most."""
    hurried: bool = False
    """Whether the later moves of a line get only a first look."""


by_value = attrgetter("value")


class Judge:
    """The network, and a count of the positions that one decision has put to it."""

    def __init__(self, network: Network) -> None:
        self.network, self.asked = network, 0

    def __call__(self, sight: Sight) -> list[float]:
        self.asked += 1
        return self.network.judge(sight)


class Thought(ABC, Generic[V]):
    """One look at one position, from a view alone."""

    networks: ClassVar[Path]
    """The folder of those that ship with the game."""
    ladder: ClassVar[Mapping[str, Slips]]
    """How each level below `expert` slips. A longer game adds up more slips, so each game has its own."""
    master: ClassVar[Reach]
    foresight: Foresight[V]

    def __init__(self, view: V, earlier: Self | None = None) -> None:
        """A search hands on its `earlier` thought, for what the two can share."""
        self.view, self.hurried = view, False
        self.ask: Judge = earlier.ask if earlier else Judge(network_for(view.board.edition, self.networks))
        self.network = self.ask.network

    @property
    @abstractmethod
    def stage(self) -> int:
        """Below STAGES. A lead is worth more at some stages of a game than at others."""

    @abstractmethod
    def leads(self) -> list[float]:
        """How well each seat stands, on the scale of `judge`."""

    @abstractmethod
    def standing(self, later: V) -> tuple[float, float]:
        """The value and the margin of the seat to act, in a position that `foresight` has led to."""

    def judge(self, move: Move) -> Option:
        """A legal move of the seat to act, with the lead that it leaves them as its value."""
        return Option(move, *self.standing(self.foresight.after(self.view, move)))

    @abstractmethod
    def ventures(self, noticed: Callable[[], bool]) -> list[Option]:
        """The best move of each distinct decision that is noticed, at a first look.

        `noticed` is asked about the same decisions in the same order, whatever it answers.
        """

    @abstractmethod
    def fallbacks(self) -> list[Option]:
        """The decisions that nobody overlooks, such as passing."""

    @abstractmethod
    def is_idle(self, move: Move) -> bool:
        """Whether a person would look round once more before settling for this."""

    def decisions(self) -> list[Option]:
        """There is always one."""
        return self.ventures(lambda: True) + self.fallbacks()

    @property
    def finalists(self) -> int:
        """How many decisions deserve a second look."""
        return 1

    @property
    def variety(self) -> float:
        """The least noise: here, decisions that differ by about this much are left to the lot."""
        return 0

    def weigh(self, option: Option) -> Option:
        """The second look at a decision: its best move, valued as by `judge`."""
        return option

    def reluctance(self, move: Move) -> float:
        """What a player with good manners holds against a move that would only try the table's patience."""
        return 0

    def ending(self) -> list[Line]:
        """Every legal move with its exact line, where the rest of the game is small and hides nothing."""
        return []

    def _glances(self, overlook: float, fraction: Callable[[], float]) -> Iterator[list[Option]]:
        """The decisions in the order in which they are noticed. Each glance finds the same share."""
        if not overlook:
            yield self.decisions()
            return
        noticed_at: list[int] = []

        def is_noticed() -> bool:
            if (index := next(indexes)) == len(noticed_at):
                noticed_at.append(int(fraction() / (1 - overlook)))
            return noticed_at[index] == glance

        glance, indexes = 0, count()
        yield self.ventures(is_noticed) + self.fallbacks()
        for glance in sorted(set(noticed_at) - {0}):  # noqa: B007
            indexes = count()
            yield self.ventures(is_noticed)

    def _best_of(self, biased: list[tuple[Option, float]]) -> Move:
        biased = sorted(biased, key=lambda each: -each[0].value - each[1])
        if self.hurried:
            return biased[0][0].move
        weighed = [(self.weigh(option), bias) for option, bias in biased[: self.finalists]]
        return max(weighed, key=lambda each: each[0].value + each[1])[0].move

    def expected(self, *, hurried: bool) -> Move:
        """The move that a search expects here: `expert`'s, with nothing left to the lot."""
        self.hurried = hurried
        return self._best_of([(option, -self.reluctance(option.move)) for option in self.decisions()])

    def choose(self, rng: Rng, slips: Slips = NO_SLIPS) -> Move:
        """The best move, for a player who slips so. It looks round again before it does nothing."""

        def fraction() -> float:
            return (rng.below(1 << 30) + 0.5) / (1 << 30)

        def error() -> float:
            return -noise * log(-log(fraction())) if noise else 0

        noise = max(slips.noise, self.variety)
        self.hurried = slips.hurry > 0 and fraction() < slips.hurry
        biased: list[tuple[Option, float]] = []
        for options in self._glances(slips.overlook, fraction):
            biased += [(option, error() - self.reluctance(option.move)) for option in options]
            if biased and not self.is_idle(max(biased, key=lambda each: each[0].value + each[1])[0].move):
                break
        return self._best_of(biased)
