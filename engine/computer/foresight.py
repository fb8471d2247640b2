"""Following a line of moves from one seat's view, without meeting anything hidden. It needs no network."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple

from engine.contract import Move, V


class Turn(NamedTuple):
    seat: int
    move: Move


class Foresight(ABC, Generic[V]):
    """A game's `computer/foresight.py` has one, called FORESIGHT."""

    @abstractmethod
    def after(self, view: V, move: Move) -> V:
        """The same seat's view, after a legal move of whoever is to act."""

    @abstractmethod
    def goes_on(self, view: V) -> bool:
        """Whether another move can be foreseen, in a view that `after` gave."""

    @abstractmethod
    def movers_view(self, view: V) -> V:
        """What the seat to act sees, as far as this view can tell."""

    def shows_result(self, view: V) -> bool:
        """Whether the game is played out here, so that the scores are known."""
        return False
