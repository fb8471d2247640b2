"""A short, seeded run of each fuzzer. `python -m bench.fuzz` is the long one."""

import pytest

from engine.games import ALL_KEYS
from tests.engine import fuzzing

pytestmark = pytest.mark.parametrize("key", ALL_KEYS)


def test_the_move_parser(key):
    assert {fuzzing.typed_moves(key, seed) for seed in range(4)} == {"taken"}


def test_the_record_reader(key):
    assert {fuzzing.record(key, seed) for seed in range(30)} == {"taken", "refused"}


def test_the_edition_loader_on_damaged_text(key):
    assert {fuzzing.edition_text(key, seed) for seed in range(30)} == {"taken", "refused"}


def test_an_edition_that_loads_is_played_told_and_drawn(key):
    assert {fuzzing.edition_values(key, seed, drawn=seed == 0) for seed in range(8)} >= {"taken"}
