"""What a person is in the middle of: a move, a plan or a scratch board."""

from typing import Literal

import msgspec

Purpose = Literal["move", "plan", "typed", "command", "lobby", "practice"]
Trail = list[tuple[str, ...]]
"""The draft at each screen so far, so that Back can retrace them."""


class Scratch(msgspec.Struct, omit_defaults=True):
    """A private board. A person has one for each action and table."""

    game: str
    state: msgspec.Raw
    seat: int
    names: list[str]
    title: str
    action: str = "scratch"
    """Where its buttons lead."""
    table: int = 0
    """The running game of a board that an earlier release stored. Its plan offers the `moves`."""
    text: str = ""
    """Markdown, shown under the title."""
    spotlight: tuple[str, ...] = msgspec.field(default=(), name="marks")
    buttons: list[tuple[str, str]] = []
    """Further ones, each a label and an id."""
    tag: str = ""
    """For its opener's own use."""
    moves: list[tuple[str, ...]] = []
    trail: Trail = []
    levels: list[str] = []
    """By seat, who answers for the rivals in a game that is tried again."""
    finished: bool = False
    """Whether the learner has been through the whole course before."""
