from collections import defaultdict

import pytest

from engine.chance import Rng
from engine.search import best_of


@pytest.mark.parametrize("seed", range(5))
def test_it_finds_the_best_mean_through_noise(seed):
    def trial(candidate, rng):
        return candidate + Rng(rng.seed + candidate).below(11)

    assert best_of([3, 0, 7, 5, 1, 2, 4], trial, 600, Rng(seed)) == 7


def test_one_candidate_needs_no_trial():
    assert best_of(["only"], lambda *_: pytest.fail("tried"), 100, Rng(0)) == "only"


def test_ties_go_to_the_earlier():
    assert best_of("abcde", lambda letter, _: letter in "cd", 50, Rng(0)) == "c"


def test_candidates_meet_the_same_luck_within_the_budget():
    luck = defaultdict(list)

    def trial(candidate, rng):
        luck[candidate].append(rng.below(10**9))
        return candidate

    assert best_of(range(8), trial, 240, Rng(0)) == 7
    assert sum(map(len, luck.values())) == 240
    assert all(seen == luck[7][: len(seen)] for seen in luck.values())
    assert len(set(luck[7])) == len(luck[7]) > len(luck[0])


def test_with_no_budget_each_is_still_tried():
    assert best_of([1, 9, 4], lambda candidate, _: candidate, 0, Rng(0)) == 9
