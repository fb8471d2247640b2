from collections import Counter
from hashlib import blake2b
from itertools import permutations

import msgspec
import pytest

from engine.chance import SEED_BITS, Chance, Hidden, Rng


def test_the_stream_is_the_hash_of_seed_and_count():
    # Stored games and records stand on this for ever.
    rng = Rng(42)
    for text in (b"42:1", b"42:2", b"42:3"):
        assert rng.below(10**9) == int(blake2b(text, digest_size=8).hexdigest(), 16) % 10**9


def test_a_saved_generator_goes_on_where_it_was():
    rng = Rng(7)
    rng.below(6)
    loaded = msgspec.json.decode(msgspec.json.encode(rng), type=Rng)
    assert [loaded.below(1000) for _ in range(5)] == [rng.below(1000) for _ in range(5)]


def test_every_order_of_a_shuffle_is_as_likely():
    rng, orders = Rng(1), Counter()
    for _ in range(6000):
        rng.shuffle(items := [1, 2, 3])
        orders[tuple(items)] += 1
    assert set(orders) == set(permutations([1, 2, 3]))
    assert all(900 < count < 1100 for count in orders.values())


def test_forks_differ_and_their_seeds_fit_in_json():
    rng = Rng(3)
    seeds = {rng.fork().seed for _ in range(100)}
    assert len(seeds) == 100
    assert max(seeds) < 2**SEED_BITS


def test_a_draw_takes_the_top_and_counts_as_a_reveal():
    chance, pile = Chance(Rng(0)), ["bottom", "top"]
    chance.shuffle([1, 2, 3])
    assert chance.reveals == 0
    assert (chance.draw(pile), pile, chance.reveals) == ("top", ["bottom"], 1)


def test_a_blind_draw_stops_before_the_pile_is_touched():
    pile = ["top"]
    with pytest.raises(Hidden):
        Chance(Rng(0), blind=True).draw(pile)
    assert pile == ["top"]


def test_a_copy_has_its_own_stream():
    chance = Chance(Rng(5, 2), reveals=3)
    copy = chance.copy()
    assert copy == chance
    copy.shuffle([1, 2, 3])
    assert chance == Chance(Rng(5, 2), reveals=3)
