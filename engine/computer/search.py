"""Looking ahead: the best few moves are each followed through the replies and the next moves."""

from collections.abc import Callable, Sequence
from typing import Generic

from engine.chance import Rng
from engine.computer.foresight import Turn
from engine.computer.thought import Line, Option, Reach, Thought, by_value
from engine.contract import Move, V

SPARE = 2
"""So many more decisions get a second look than are followed."""
HOPELESS = 0.3
"""A move that is so far behind the best at first sight is not followed."""
TRUST = 0.7
"""How much a line's later positions count against an earlier one, since the replies may well be others."""
MOST_POSITIONS = 3500
"""Lines grow no longer once that would put more to the network. A count is the same on every machine."""


class _Path(Generic[V]):
    def __init__(self, search: "Search[V]", first: Option) -> None:
        self._search, self._thought = search, search.thought
        self._turns = [Turn(search.seat, first.move)]
        self._view = self._thought.foresight.after(self._thought.view, first.move)
        self._standings = [(first.value, first.margin)]

    def extend(self) -> None:
        """Through the rivals' replies, and the seat's own next move."""
        foresight = self._thought.foresight
        if not foresight.goes_on(self._view):
            return
        while foresight.goes_on(self._view):
            seat, move = self._view.board.to_act[0], self._search.expected(foresight.movers_view(self._view))
            self._turns.append(Turn(seat, move))
            self._view = foresight.after(self._view, move)
            if seat == self._search.seat:
                break
        self._standings.append(self._thought.standing(self._view))

    def line(self) -> Line:
        *earlier, (value, margin) = self._standings
        if not self._thought.foresight.shows_result(self._view):
            for sooner_value, sooner_margin in reversed(earlier):
                value = TRUST * value + (1 - TRUST) * sooner_value
                margin = TRUST * margin + (1 - TRUST) * sooner_margin
        return Line(tuple(self._turns), round(value, 7), margin)


class Search(Generic[V]):
    """One decision of the seat to act. The same view always gives the same lines."""

    def __init__(self, thought: Thought[V], reach: Reach) -> None:
        self.thought, self.reach, self.seat = thought, reach, thought.view.board.to_act[0]
        self._depth = 1
        self._exact = thought.ending()

    def expected(self, view: V) -> Move:
        return type(self.thought)(view, self.thought).expected(hurried=self.reach.hurried)

    def _liking(self, each: Line | Option) -> float:
        return each.value - self.thought.reluctance(each.move)

    def _candidates(self, least: int) -> list[Option]:
        firsts = sorted(self.thought.decisions(), key=self._liking, reverse=True)[: self.reach.width + SPARE]
        options = sorted(map(self.thought.weigh, firsts), key=self._liking, reverse=True)[: self.reach.width]
        bar = self._liking(options[0]) - HOPELESS
        return options[:least] + [option for option in options[least:] if self._liking(option) >= bar]

    def _followed(self, options: Sequence[Option]) -> list[Line]:
        paths, ask, cost = [_Path(self, option) for option in options], self.thought.ask, 0
        while self._depth < self.reach.depth and ask.asked + cost <= MOST_POSITIONS:
            before = ask.asked
            for path in paths:
                path.extend()
            self._depth, cost = self._depth + 1, ask.asked - before
        return sorted((path.line() for path in paths), key=self._liking, reverse=True)

    def _exact_lines(self) -> list[Line]:
        """The best of each first step."""
        found: dict[str, Line] = {}
        for line in sorted(self._exact, key=by_value, reverse=True):
            found.setdefault(line.move[0], line)
        return list(found.values())

    def lines(self, least: int) -> list[Line]:
        """The best first. There are at `least` so many, if the seat has so many decisions."""
        return self._exact_lines() or self._followed(self._candidates(least))

    def line_of(self, move: Move) -> Line:
        """Any legal move, followed as far as `lines` has followed the others."""
        if self._exact:
            return next(line for line in self._exact if line.move == move)
        path = _Path(self, self.thought.judge(move))
        for _ in range(self._depth - 1):
            path.extend()
        return path.line()

    def best(self) -> Move:
        if self._exact:
            return self._exact_lines()[0].move
        options = self._candidates(1)
        return (self._followed(options)[0] if options[1:] else options[0]).move


def masters_move(
    thought: Thought[V], rng: Rng, search: Callable[[Thought[V], Reach], Search[V]] = Search
) -> Move:
    """Where `expert` draws lots, so that its openings cannot be learnt by heart, so does `master`."""
    return thought.choose(rng) if thought.variety else search(thought, thought.master).best()
