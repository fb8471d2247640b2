"""What `simulate` reports about a run of games."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import inf, sqrt
from typing import NamedTuple

from engine.contract import Result

_Z = 1.959964  # For 95% confidence.


class Played(NamedTuple):
    words: list[str]
    """The player in each seat."""
    order: list[int]
    """The seats, in the order of their first turns."""
    result: Result
    turns: int
    moves: int
    traits: list[dict[str, float]]


def wilson(wins: float, games: int) -> tuple[float, float]:
    """The 95% Wilson score interval of a share."""
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    reach = _Z * sqrt(max(0, wins * (games - wins)) / games + _Z**2 / 4) / (games + _Z**2)
    return max(0, middle - reach), min(1, middle + reach)


@dataclass
class _Spread:
    count: int = 0
    total: float = 0
    least: float = inf
    most: float = -inf

    def add(self, value: float) -> None:
        self.count += 1
        self.total += value
        self.least, self.most = min(self.least, value), max(self.most, value)

    def __str__(self) -> str:
        return f"{self.total / self.count:.1f} ({self.least:g} to {self.most:g})"


@dataclass
class _Side:
    """A seat, a player, a starting position or the winners, over all games."""

    wins: float = 0
    scores: _Spread = field(default_factory=_Spread)
    traits: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))

    def add(self, played: Played, seat: int) -> None:
        if seat in played.result.winners:
            self.wins += 1 / len(played.result.winners)
        self.scores.add(played.result.scores[seat])
        for name, value in played.traits[seat].items():
            self.traits[name] += value

    def mean(self, trait: str) -> str:
        return f"{self.traits[trait] / max(1, self.scores.count):.2f}"


def _table(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    yield ""
    for first, *rest in rows:
        yield "  ".join([first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])])


class Summary:
    def __init__(self, words: list[str], *, by_word: bool) -> None:
        self._words, self._by_word = words, by_word
        self._players: defaultdict[str, _Side] = defaultdict(_Side)
        self._positions: defaultdict[str, _Side] = defaultdict(_Side)
        self._winners, self._everyone = _Side(), _Side()
        self._turns, self._moves = _Spread(), _Spread()
        self._endings: Counter[str] = Counter()

    def _label(self, seat: int, word: str) -> str:
        seats = self._words.count(word)
        return f"{seat} {word}" if not self._by_word else word if seats == 1 else f"{word} ({seats} seats)"

    def add(self, played: Played) -> None:
        for seat, word in enumerate(played.words):
            self._players[self._label(seat, word)].add(played, seat)
            self._everyone.add(played, seat)
        for position, seat in enumerate(played.order, 1):
            self._positions[str(position)].add(played, seat)
        for seat in played.result.winners:
            self._winners.add(played, seat)
        self._turns.add(played.turns)
        self._moves.add(played.moves)
        if played.result.ending:
            self._endings[played.result.ending] += 1

    def _share(self, count: float) -> list[str]:
        games = self._moves.count
        low, high = wilson(count, games)
        return [f"{count:.1f}".removesuffix(".0"), f"{count / games:.1%}", f"{low:.1%} to {high:.1%}"]

    def _sides(self, title: str, sides: dict[str, _Side]) -> Iterator[str]:
        rows = [[label, *self._share(side.wins), str(side.scores)] for label, side in sides.items()]
        return _table([[title, "Wins", "Share", "95% interval", "Mean score"], *rows])

    def lines(self) -> Iterator[str]:
        yield from self._sides("Player" if self._by_word else "Seat", self._players)
        yield from self._sides("Starting position", self._positions)
        if self._endings:
            rows = [[ending, *self._share(count)] for ending, count in sorted(self._endings.items())]
            yield from _table([["Ending", "Games", "Share", "95% interval"], *rows])
        yield from _table([["Length", "Mean"], ["turns", str(self._turns)], ["moves", str(self._moves)]])
        rows = [[name, self._winners.mean(name), self._everyone.mean(name)] for name in self._everyone.traits]
        scores = ["score", str(self._winners.scores), str(self._everyone.scores)]
        yield from _table([["Mean", "Winners", "All"], scores, *rows])
