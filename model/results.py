"""How each person did in each game, and the standings that add those up."""

from typing import Literal, NamedTuple

from msgspec import Struct

Part = Literal["played", "helped", "absent", "left", "took-over"]
"""How someone took part in a game. The computer made some moves of the helped, and most of the absent."""
OWN: tuple[Part, ...] = ("played", "helped")
"""Whose result is their own."""


class Standing(Struct):
    """A person's record at one game in one server."""

    user: int
    name: str = ""
    mu: float = 25
    sigma: float = 25 / 3
    games: int = 0
    wins: int = 0
    rated_games: int = 0
    waits: list[int] = []
    computer_games: int = 0
    computer_wins: int = 0
    """Games against computers count here, and not in `games` and `wins`."""


class Finish(NamedTuple):
    table: int
    user: int
    guild: int
    game: str
    at: float
    players: int
    place: int | None
    score: int | None
    computers: bool
    rating: int | None
    part: Part
    void: bool = False


class Tally(NamedTuple):
    computers: bool
    players: int
    games: int
    wins: int
    mean_place: float
    best_score: int | None
    """None if they played none of them to its end."""


class Rival(NamedTuple):
    name: str
    ahead: int
    behind: int
    level: int


class Onlooker(NamedTuple):
    """Someone who asks about another's games."""

    guild: int
    hidden_channels: list[int]
