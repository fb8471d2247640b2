"""A plan: the turns that a person has chosen ahead, each with its fallbacks."""

from typing import Literal, NamedTuple

from msgspec import Struct

from engine.contract import Move

MOST_LINES = 25
"""In a whole plan, so that one menu lists them."""


class Line(Struct, frozen=True, omit_defaults=True):
    """One planned move, with what it came to when it was planned."""

    move: Move
    chosen: Move
    """The move without its usual steps, such as the payment, which may be worked out again."""
    change: dict[str, int]
    """What it did to the seat's holdings."""
    label: str = ""
    """The words that its player tapped."""
    doubts: tuple[str, ...] | None = None
    """What its player was warned of, if that is known."""
    price: int = 0
    limit: int = 0
    """A higher price that its player will pay."""


Turn = tuple[Line, ...]
"""The first that fits is played."""


class Slot(NamedTuple):
    """Where a line stands, or is to stand. Past the end is a new turn, or a new fallback."""

    turn: int
    line: int = 0


class Fate(Struct, frozen=True):
    """What became of a line while its player was away."""

    line: Line
    what: Literal["played", "unfit", "after-skip", "taken-back"]
    row: int
    """The log row with the position in which it was tried."""


class Plan(Struct, frozen=True, omit_defaults=True):
    turns: tuple[Turn, ...] = ()
    held: bool = False
    """Nothing of it is played before its player confirms: it was tried on their own turn, or is doubtful."""
    skipped: bool = False
    """A turn has been skipped since they last saw it."""
    editing: Slot | None = None
    """The slot of the half-built line, unless that is a new turn."""
    fates: tuple[Fate, ...] = ()

    @property
    def lines(self) -> dict[Slot, Line]:
        return {Slot(t, n): line for t, turn in enumerate(self.turns) for n, line in enumerate(turn)}

    @property
    def slot(self) -> Slot:
        """Where the next line goes."""
        return self.editing or Slot(len(self.turns))
