"""The numbers, the position and the events. All of them are stored, so their names never change."""

from typing import Annotated

from msgspec import Meta

from engine import contract

Sack = Annotated[int, Meta(ge=1, le=9)]
"""Known by the potatoes in it."""


class Edition(contract.Edition, frozen=True, kw_only=True):
    sacks: Annotated[tuple[Sack, ...], Meta(min_length=2, max_length=40)]


class Board(contract.Board, kw_only=True):
    edition: Edition
    baskets: tuple[tuple[Sack, ...], ...]
    """By seat."""
    path: tuple[Sack, ...] = ()
    """The sacks that lie open, for anyone to take."""
    buried: int


class State(contract.State, kw_only=True):
    board: Board
    field: list[Sack]
    """Secret. Its top is the end of the list."""


class View(contract.View, kw_only=True):
    board: Board


class Dug(contract.Event, tag="Dug", frozen=True):
    seat: int
    kept: Sack
    left: Sack


class Took(contract.Event, tag="Took", frozen=True):
    seat: int
    sack: Sack


AnyEvent = Dug | Took
