"""Choosing among moves by sampling, within a budget of work rather than of time."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from engine.chance import Rng

T = TypeVar("T")


def best_of(candidates: Sequence[T], trial: Callable[[T, Rng], float], trials: int, rng: Rng) -> T:
    """The candidate with the best mean trial, by successive halving. Ties go to the earlier one.

    Candidates meet the same luck in each trial, so that their differences show sooner.
    """
    alive = list(range(len(candidates)))
    totals = [0.0] * len(candidates)
    halvings = (len(alive) - 1).bit_length()
    while len(alive) > 1:
        for _ in range(max(1, trials // (halvings * len(alive)))):
            seed = rng.fork().seed
            for index in alive:
                totals[index] += trial(candidates[index], Rng(seed))
        alive.sort(key=lambda index: (-totals[index], index))
        del alive[(len(alive) + 1) // 2 :]
    return candidates[alive[0]]
