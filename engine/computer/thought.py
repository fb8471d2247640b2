"""What a game's `computer` folder provides so that a network can play it, and choosing a move with that."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from math import log
from operator import attrgetter
from pathlib import Path
from typing import ClassVar, Generic, NamedTuple

from engine.chance import Rng
from engine.computer.network import network_for
from engine.contract import Move, V

STAGES = 8


class Option(NamedTuple):
    move: Move
    value: float
    """How good the position after it is for the mover, in the network's own unit."""
    margin: float = 0
    """The mover's expected final score, less the best rival's."""


by_value = attrgetter("value")


class Thought(ABC, Generic[V]):
    """One look at one position, from a view alone."""

    networks: ClassVar[Path]
    """The folder of those that ship with the game."""

    def __init__(self, view: V) -> None:
        self.view = view
        self.network = network_for(view.board.edition, self.networks)

    @property
    @abstractmethod
    def stage(self) -> int:
        """Below STAGES. A lead is worth more at some stages of a game than at others."""

    @abstractmethod
    def leads(self) -> list[float]:
        """How well each seat stands, on the scale of `judge`."""

    @abstractmethod
    def judge(self, move: Move) -> Option:
        """A legal move of the seat to act, with the lead that it leaves them as its value."""

    @abstractmethod
    def decisions(self, noticed: Callable[[], bool]) -> list[Option]:
        """The best move of each distinct decision that is noticed, at a first look. There is always one."""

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

    def choose(self, rng: Rng, noise: float = 0, overlook: float = 0) -> Move:
        """The best move, for a player who overlooks a share of the decisions and misjudges the others."""

        def fraction() -> float:
            return (rng.below(1 << 30) + 0.5) / (1 << 30)

        def error() -> float:
            return -noise * log(-log(fraction())) if noise else 0

        noise = max(noise, self.variety)
        options = self.decisions(lambda: not overlook or fraction() >= overlook)
        biased = [(option, error() - self.reluctance(option.move)) for option in options]
        biased.sort(key=lambda each: -each[0].value - each[1])
        weighed = [(self.weigh(option), bias) for option, bias in biased[: self.finalists]]
        return max(weighed, key=lambda each: each[0].value + each[1])[0].move
