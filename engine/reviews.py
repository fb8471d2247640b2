"""What `expert` makes of a game that has been played. The functions that think take a worker's time."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from engine.contract import Move, View
from engine.errors import MoveError
from engine.games import game_named
from engine.moves import parse

SHOWN = 3
LEAST_COST = 0.01
LEAST_SWING = 0.05
POINTS_A_CHANCE = 500
"""Once a game is all but decided, chances hardly move, and it is the score that tells moves apart."""


class Rated(Struct, frozen=True, array_like=True):
    move: Move
    chance: float
    margin: float


class Moment(Struct, frozen=True, array_like=True):
    """The set-up, or one move."""

    number: int
    chances: list[float]
    """Each seat's afterwards, as a spectator saw it."""
    seat: int | None = None
    played: Rated | None = None
    other: Rated | None = None
    """The best of the other moves. Both are rated from what the mover could see."""

    @property
    def cost(self) -> float:
        """Negative if the move was the best."""
        assert self.played and self.other
        return (
            self.other.chance
            - self.played.chance
            + (self.other.margin - self.played.margin) / POINTS_A_CHANCE
        )


class Review(Struct, frozen=True):
    moments: list[Moment]
    known: bool
    """Whether `expert` has learnt the game's edition."""

    def turning_points(self) -> list[int]:
        """The indexes of the moves that changed someone's chance most. The last only shows who has won."""
        swings = {index: abs(self.swing(index)[1]) for index in range(1, len(self.moments) - 1)}
        largest = sorted(swings, key=lambda index: -swings[index])[:SHOWN]
        return sorted(index for index in largest if swings[index] >= LEAST_SWING)

    def swing(self, index: int) -> tuple[int, float]:
        """The seat whose chance changed most at a moment, and by how much."""
        pairs = zip(self.moments[index - 1].chances, self.moments[index].chances, strict=True)
        return max(enumerate(after - before for before, after in pairs), key=lambda each: abs(each[1]))

    def _choices(self, seat: int, since: int) -> list[Moment]:
        return [each for each in self.moments if each.seat == seat and each.other and each.number >= since]

    def costliest(self, seat: int, since: int = 0) -> list[Moment]:
        worst = sorted(self._choices(seat, since), key=lambda each: -each.cost)[:SHOWN]
        return [each for each in worst if each.cost >= LEAST_COST]

    def best(self, seat: int, since: int = 0) -> Moment | None:
        """The move that was furthest ahead of every other."""
        found = min(self._choices(seat, since), key=lambda each: each.cost, default=None)
        return found if found and found.cost < LEAST_COST else None


def _rated(rating: tuple[Move, float, float]) -> Rated:
    return Rated(rating[0], round(rating[1], 3), round(rating[2], 1))


def best_moves(key: str, view: View) -> list[Rated]:
    from engine.computer import advice  # It needs NumPy, which the bot's own process does without.

    return [_rated(rating) for rating in advice.rank(game_named(key), view)[:SHOWN]]


def moment(key: str, number: int, after: View, mover: View | None = None, text: str = "") -> Moment:
    """`after` is a spectator's view. With the mover's view from before, and its text, the move is judged."""
    from engine.computer import advice

    game = game_named(key)
    chances = [round(chance, 3) for chance in advice.chances(game, after)]
    if mover is None:
        return Moment(number, chances)
    try:
        move = parse(game, mover, text)
    except MoveError:
        # It was played under a ruling that has since been corrected.
        return Moment(number, chances)
    others = [rating for rating in advice.rank(game, mover) if rating.move != move]
    if not others:
        return Moment(number, chances)
    return Moment(number, chances, mover.seat, _rated(advice.rate(game, mover, move)), _rated(others[0]))


def moments(key: str, given: Sequence[tuple[Any, ...]]) -> list[Moment]:
    return [moment(key, *each) for each in given]


def is_known(key: str, view: View) -> bool:
    from engine.computer import advice

    return advice.knows(game_named(key), view.board.edition)
