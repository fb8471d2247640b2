"""What the computer makes of a position, or of a whole game. The functions that think take a worker's time.

A review glances at every move, as `expert` would, and then looks ahead from the few that may matter.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from engine.computer.foresight import Turn
from engine.contract import Move, View
from engine.errors import MoveError
from engine.games import game_named
from engine.moves import parse

SHOWN = 3
SUSPECTS, CONTENDERS = 6, 2
"""How many of a seat's moves are searched as perhaps its costliest, and as perhaps its best."""
CLOSE, CLEAR = 0.02, 0.06
"""In chances of winning. Moves that are closer than the first are about as good."""
LEAST_SWING = 0.05
POINTS_A_CHANCE = 250
"""Once a game is all but decided, chances hardly move, and it is the score that tells moves apart."""


def _worth(chance: float, margin: float) -> float:
    return chance + margin / POINTS_A_CHANCE


class Advice(Struct, frozen=True, array_like=True):
    """A move, with the line that the search expects and where that leaves the mover."""

    turns: tuple[Turn, ...]
    chance: float
    margin: float

    @property
    def move(self) -> Move:
        return self.turns[0].move

    def lead_over(self, other: "Advice") -> float:
        return _worth(self.chance, self.margin) - _worth(other.chance, other.margin)


class Verdict(Struct, frozen=True, array_like=True):
    """Both lines are from what the mover could see."""

    played: Advice
    other: Advice
    """The best of the other moves."""
    is_first: bool
    """Whether the move that was played is the one that a hint gives first."""


class Moment(Struct, frozen=True, array_like=True):
    """The set-up, or one move."""

    number: int
    chances: list[float]
    """Each seat's afterwards, as a spectator saw it."""
    seat: int | None = None
    """Whose choice it was, if it is judged."""
    doubt: float = 0
    """What the move seems to cost at a glance. Negative if it seems the best."""
    verdict: Verdict | None = None

    @property
    def cost(self) -> float:
        """The search sees further and the glance is steadier, so a mistake is one that both find."""
        if not self.verdict or self.verdict.is_first:
            return 0
        searched = self.verdict.other.lead_over(self.verdict.played)
        return (searched + self.doubt) / 2 if self.doubt >= CLEAR and searched >= CLOSE else 0


class Review(Struct, frozen=True):
    moments: list[Moment]
    known: bool
    """Whether the computer has learnt the game's edition."""

    def swing(self, index: int) -> tuple[int, float]:
        """The seat whose chance changed most at a moment, and by how much."""
        pairs = zip(self.moments[index - 1].chances, self.moments[index].chances, strict=True)
        return max(enumerate(after - before for before, after in pairs), key=lambda each: abs(each[1]))

    def _swings(self) -> list[int]:
        """The indexes of the moves that changed someone's chance, most first. The last only shows who won."""
        sizes = {index: abs(self.swing(index)[1]) for index in range(1, len(self.moments) - 1)}
        return sorted((index for index in sizes if sizes[index] >= LEAST_SWING), key=lambda i: -sizes[i])

    def _blames(self, index: int) -> bool:
        before, moment = self.moments[index - 1], self.moments[index]
        return moment.seat is not None and moment.chances[moment.seat] < before.chances[moment.seat]

    def turning_points(self) -> list[int]:
        """As indexes. A move that went against its player is one only if it was a mistake."""
        fair = [index for index in self._swings() if not self._blames(index) or self.moments[index].cost]
        return sorted(fair[:SHOWN])

    def _choices(self, seat: int | None, since: int) -> list[Moment]:
        if seat is None:
            return []
        return [each for each in self.moments if each.seat == seat and each.number >= since]

    def to_search(self, seat: int | None, since: int = 0) -> list[Moment]:
        """What still lacks its verdict, for the turning points and for that seat's own moves."""
        by_doubt = sorted(self._choices(seat, since), key=lambda each: -each.doubt)
        blamed = [self.moments[index] for index in self._swings()[:SHOWN] if self._blames(index)]
        doubted = [each for each in (*by_doubt[:SUSPECTS], *blamed) if each.doubt >= CLEAR]
        hopeful = [each for each in by_doubt[-CONTENDERS:] if each.doubt < 0]
        return list({each.number: each for each in (*doubted, *hopeful) if not each.verdict}.values())

    def with_verdicts(self, searched: Iterable[Moment]) -> "Review":
        by_number = {each.number: each for each in searched}
        return replace(self, moments=[by_number.get(each.number, each) for each in self.moments])

    def costliest(self, seat: int, since: int = 0) -> list[Moment]:
        """A move that was missed turn after turn is one mistake."""
        by_advice: dict[str, Moment] = {}
        for each in sorted(self._choices(seat, since), key=lambda each: -each.cost):
            if each.verdict and each.cost:
                by_advice.setdefault(each.verdict.other.move[0], each)
        return list(by_advice.values())[:SHOWN]

    def best(self, seat: int, since: int = 0) -> Moment | None:
        """The move that was furthest ahead of every other."""
        leads = [
            (each.verdict.played.lead_over(each.verdict.other), each)
            for each in self._choices(seat, since)
            if each.verdict
            and each.verdict.is_first
            and each.verdict.played.lead_over(each.verdict.other) >= 0
        ]
        return max(leads, key=lambda each: each[0])[1] if leads else None


def _advice(key: str, view: View, played: Move | None = None) -> list[Advice]:
    from engine.computer import advice  # It needs NumPy, which the bot's own process does without.

    found = advice.look_ahead(game_named(key), view, SHOWN, played)
    return [Advice(turns, round(chance, 3), round(margin, 1)) for turns, chance, margin in found]


def hints(key: str, view: View) -> list[Advice]:
    return _advice(key, view)[:SHOWN]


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
        return Moment(number, chances, mover.seat)
    doubt = _worth(*others[0][1:]) - _worth(*advice.rate(game, mover, move)[1:])
    return Moment(number, chances, mover.seat, round(doubt, 3))


def moments(key: str, given: Sequence[tuple[Any, ...]]) -> list[Moment]:
    return [moment(key, *each) for each in given]


def searched(key: str, glanced: Moment, mover: View, text: str) -> Moment:
    """The same search as a hint's, so that a review never holds the first hint against a player."""
    move = parse(game_named(key), mover, text)
    found = _advice(key, mover, move)
    played = next(each for each in found if each.move == move)
    other = next((each for each in found if each is not played), None)
    if other is None:
        return replace(glanced, doubt=0)
    return replace(glanced, verdict=Verdict(played, other, played is found[0]))


def is_known(key: str, view: View) -> bool:
    from engine.computer import advice

    return advice.knows(game_named(key), view.board.edition)
