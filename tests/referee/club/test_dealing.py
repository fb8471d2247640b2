"""Dealing and points, as properties."""

from collections import Counter
from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.chance import Rng
from model.contests import Entrant, Fixture, Score
from model.leagues import League
from referee.club import dealing, points
from referee.club.leagues import next_ladder


def season(people, size, rounds, seed):
    tables = []
    for _ in range(rounds):
        groups = dealing.mixed(range(people), size, tables, Rng(seed + len(tables)))
        tables += (dealt := [dealing.starting_order(group, tables) for group in groups])
        yield dealt


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.integers(2, 20), st.integers(2, 5), st.integers(0, 99))
def test_everyone_sits_once_a_round_at_tables_that_differ_by_at_most_one(people, size, seed):
    for tables in season(people, size, 3, seed):
        sizes = [len(table) for table in tables]
        assert sorted(person for table in tables for person in table) == list(range(people))
        assert 2 <= min(sizes) <= max(sizes) <= min(max(size, 3), min(sizes) + 1)


@settings(max_examples=10, deadline=None, derandomize=True)
@given(st.sampled_from([(16, 4, 2), (9, 3, 2), (8, 2, 4), (15, 3, 3)]), st.integers(0, 99))
def test_nobody_meets_twice_where_that_is_plainly_possible(league, seed):
    tables = [table for dealt in season(*league, seed) for table in dealt]
    assert max(Counter(pair for table in tables for pair in combinations(sorted(table), 2)).values()) == 1


@settings(max_examples=10, deadline=None, derandomize=True)
@given(st.integers(2, 5), st.integers(0, 99))
def test_at_one_table_everyone_has_each_starting_position_once(size, seed):
    orders = [table for [table] in season(size, size, size, seed)]
    assert all(sorted(column) == list(range(size)) for column in zip(*orders, strict=True))


def test_tables_that_are_dealt_together_give_everyone_each_starting_position():
    groups = [table for dealt in season(12, 4, 4, 1) for table in dealt]
    orders = dealing.starting_orders(groups, [], Rng(1))
    assert all(sorted(column) == list(range(12)) for column in zip(*orders, strict=True))


@settings(deadline=None, derandomize=True)
@given(st.lists(st.integers(1, 5), min_size=2, max_size=5))
def test_every_table_is_worth_twelve_a_head_and_a_better_place_is_worth_more(places):
    won = points.by_place(dict(enumerate(places)), len(places))
    assert sum(won.values()) == 12 * len(places)
    assert all((won[a] > won[b]) == (places[a] < places[b]) for a in won for b in won)


def test_only_the_order_of_those_who_played_counts():
    assert points.by_place({0: 1, 1: 2, 2: 3, 3: 4}, 4) == {0: 24, 1: 16, 2: 8, 3: 0}
    for the_others in ({1: 2, 2: 3, 3: 4}, {1: 1, 2: 2, 3: 4}):
        assert points.by_place(the_others, 4) == {1: 24, 2: 16, 3: 8}


def test_two_go_up_and_two_go_down():
    league = League(
        guild=1, host=None, game="", language="", starts_at=0, pace="daily", table_size=4, round_length=1
    )
    league.entrants = [Entrant(user, "", division=(user - 1) // 5) for user in range(1, 16)]
    league.fixtures = [Fixture(1, entrants=list(range(15)), scores={n: Score(20 - n) for n in range(15)})]
    assert next_ladder(league) == [1, 2, 3, 6, 7, 4, 5, 8, 11, 12, 9, 10, 13, 14, 15]
