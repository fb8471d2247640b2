"""Randomness that is the same everywhere, and the one door to hidden things."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")

SEED_BITS = 53  # The widest integer that every JSON reader keeps exactly.


class Rng(Struct):
    """A counter hashed with a seed, so its stream depends on no Python version or process."""

    seed: int
    used: int = 0

    def below(self, limit: int) -> int:
        self.used += 1
        digest = blake2b(b"%d:%d" % (self.seed, self.used), digest_size=8).digest()
        return int.from_bytes(digest) % limit

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

    def fork(self) -> "Rng":
        return Rng(self.below(1 << SEED_BITS))


class Hidden(Exception):
    """A preview came to something that nobody may see before the move is committed."""


class Chance(Struct):
    """A game's luck. Rules reach hidden things only through it, which is how reveals are detected."""

    rng: Rng
    reveals: int = 0
    blind: bool = False

    def reveal(self) -> None:
        """Something hidden is about to be shown. The end of a game counts."""
        if self.blind:
            raise Hidden
        self.reveals += 1

    def draw(self, pile: list[T]) -> T:
        """Take the top of a hidden pile, which is the end of the list."""
        self.reveal()
        return pile.pop()

    def shuffle(self, pile: list[T]) -> None:
        self.rng.shuffle(pile)

    def copy(self) -> "Chance":
        return Chance(Rng(self.rng.seed, self.rng.used), self.reveals, self.blind)
