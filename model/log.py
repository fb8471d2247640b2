"""A game's log: a row for each move, with the state after it."""

from typing import Literal, NamedTuple

Maker = Literal["set-up", "person", "plan", "order", "clock", "computer", "undo"]
BY_A_PERSON = ("person", "plan", "order")


class LogRow(NamedTuple):
    number: int
    seat: int | None
    maker: Maker
    text: str
    """The move, which may be secret; for an undo, how many moves it took back."""
    events: bytes
    revealed: bool
    at: float
    undone: bool
    state: bytes

    @property
    def stands(self) -> bool:
        """Whether this is a move that is still part of the game."""
        return not self.undone and self.maker not in ("set-up", "undo")
