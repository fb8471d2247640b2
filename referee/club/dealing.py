"""Who sits with whom, and who starts. Nothing here reads or writes anything."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import accumulate, combinations, pairwise, permutations
from math import ceil
from typing import TypeVar

from engine.chance import Rng

T = TypeVar("T")

FRESH_STARTS = 6
REORDERINGS = 25
LOOKED_AT = 12
"""Of those who wait, how many are tried in every combination."""


def _cut(people: Sequence[T], count: int) -> list[list[T]]:
    """Into runs that differ by at most one, the longer first."""
    size, longer = divmod(len(people), count)
    edges = [0, *accumulate(size + (1 if index < longer else 0) for index in range(count))]
    return [list(people[start:end]) for start, end in pairwise(edges)]


def _tables_for(people: int, most: int) -> int:
    """As few as will do. An odd one out at tables of two makes a table of three."""
    return max(1, min(ceil(people / most), people // 2))


def in_order(best_first: Sequence[T], most: int) -> list[list[T]]:
    """The best together, then the next best."""
    return _cut(best_first, _tables_for(len(best_first), most)) if best_first else []


def spread(strongest_first: Sequence[T], most: int) -> list[list[T]]:
    """Dealt there and back, so that the tables are alike in size and strength."""
    count = _tables_for(len(strongest_first), most) if strongest_first else 0
    groups: list[list[T]] = [[] for _ in range(count)]
    for index, guest in enumerate(strongest_first):
        lap, offset = divmod(index, count)
        groups[-1 - offset if lap % 2 else offset].append(guest)
    return groups


def _repeats(group: Sequence[int], met: Counter[tuple[int, int]]) -> int:
    return sum(met[pair] ** 2 for pair in combinations(sorted(group), 2))


def _swap_while_it_helps(groups: list[list[int]], met: Counter[tuple[int, int]]) -> int:
    improved = True
    while improved:
        improved = False
        for one, other in combinations(groups, 2):
            before = _repeats(one, met) + _repeats(other, met)
            for i, j in ((i, j) for i in range(len(one)) for j in range(len(other)) if before):
                one[i], other[j] = other[j], one[i]
                if (after := _repeats(one, met) + _repeats(other, met)) < before:
                    before, improved = after, True
                else:
                    one[i], other[j] = other[j], one[i]
    return sum(_repeats(group, met) for group in groups)


def _meetings(earlier: Iterable[Sequence[int]]) -> Counter[tuple[int, int]]:
    return Counter(pair for group in earlier for pair in combinations(sorted(group), 2))


def mixed(people: Sequence[int], most: int, earlier: Iterable[Sequence[int]], rng: Rng) -> list[list[int]]:
    """Tables at which as few as can be found have met at an `earlier` one."""
    met, tries = _meetings(earlier), []
    for _ in range(FRESH_STARTS):
        rng.shuffle(order := list(people))
        groups = in_order(order, most)
        tries.append((_swap_while_it_helps(groups, met), groups))
        if not tries[-1][0]:
            break
    return min(tries, key=lambda each: each[0])[1]


def ready_tables(
    due: Sequence[int], free: Collection[int], most: int, earlier: Sequence[Sequence[int]], rng: Rng
) -> list[list[int]]:
    """The tables of a round that can start now, if only some of those who are `due` a game are `free`.

    The free do not wait for the others if they make a new table that is as well mixed as waiting would give.
    """
    if len(due) < 2 or sum(each in free for each in due) < 2:
        return []
    plan, met = mixed(due, most, earlier, rng), _meetings(earlier)
    ready = [group for group in plan if all(each in free for each in group)]
    if not ready:
        had = {frozenset(group) for group in earlier}
        waiting = [each for each in due if each in free][:LOOKED_AT]
        fresh = (list(group) for group in combinations(waiting, len(plan[0])) if frozenset(group) not in had)
        best = min(fresh, key=lambda group: _repeats(group, met), default=None)
        if best is None or _repeats(best, met) > max(_repeats(group, met) for group in plan):
            return []
        ready = [best]
    rest = [each for each in due if all(each not in group for group in ready)]
    return ready + ready_tables(rest, free, most, earlier, rng)


def starting_orders(
    groups: Sequence[Sequence[int]], earlier: Sequence[Sequence[int]], rng: Rng
) -> list[list[int]]:
    """For tables that are dealt together. Each is ordered again, given the rest, if a position repeats."""
    orders: list[list[int]] = []
    for group in groups:
        orders.append(starting_order(group, [*earlier, *orders]))
    for _ in range(REORDERINGS * min(len(groups) - 1, 40)):
        had = Counter(each for order in (*earlier, *orders) for each in enumerate(order))
        if not (
            uneven := [n for n, order in enumerate(orders) if any(had[each] > 1 for each in enumerate(order))]
        ):
            break
        # A shuffle lets it take another order that is as good, which may make room at a third table.
        rng.shuffle(group := orders.pop(at := rng.pick(uneven)))
        orders.insert(at, starting_order(group, [*earlier, *orders]))
    return orders


def starting_order(group: Sequence[int], earlier: Iterable[Sequence[int]]) -> list[int]:
    """Whoever has started late starts early, and nobody has one position again if that can be helped."""
    had: Counter[tuple[int, int]] = Counter()
    lateness = dict.fromkeys(group, 0.0)
    for order in earlier:
        for position, person in enumerate(order):
            if person in lateness:
                had[person, position] += 1
                lateness[person] += position / max(1, len(order) - 1) - 0.5

    def unfairness(order: Sequence[int]) -> float:
        last = max(1, len(order) - 1)
        return sum(
            had[person, at] + (lateness[person] + at / last - 0.5) ** 2 for at, person in enumerate(order)
        )

    return list(min(permutations(group), key=unfairness))
