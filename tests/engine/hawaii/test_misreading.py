"""Typed text is read as the player meant it, or refused. It is never taken for another legal move."""

import pytest

from engine import moves
from engine.errors import Ambiguous, Malformed
from engine.hawaii.game import GAME
from tests.engine.hawaii.positions import Table

HULA = "buy hula 1 price 4 village 1"


def trader():
    """Exchange huts make nearly every split of a payment legal. The walk to the dancers is 2 feet."""
    return Table("home-hut exchange-hut:2", "exchange-hut:2", boats=(3, 2), fruit=10)


def read(table, text):
    return GAME.write(moves.parse(GAME, table.view, text))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("shells", "2 feet 4 shells"),
        ("feet", "2 feet 4 shells"),
        ("with feet and shells", "2 feet 4 shells"),
        ("shells, feet", "2 feet 4 shells"),
        ("feet, fruit", "2 feet 4 fruit"),
        ("fruit, shells", "4 shells 2 fruit"),
        ("shells, fruit", "4 shells 2 fruit"),
        ("in fruit", "6 fruit"),
        ("6 shells", "6 shells"),
        ("1 foot and fruit", "1 foot 5 fruit"),
    ],
)
def test_a_resource_without_a_number_pays_its_own_cost(typed, meant):
    assert read(trader(), f"{HULA} pay {typed}") == f"{HULA} pay {meant}"


def test_two_resources_for_one_cost_need_their_numbers():
    with pytest.raises(Ambiguous) as refused:
        read(trader(), "sail 3 pay feet, shells")
    assert refused.value.candidates == ("pay 2 feet 1 shell", "pay 1 foot 2 shells")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("buy a hula dancer, level 1, at price 4, in village 1", f"{HULA} pay 2 feet 4 shells"),
        ("buy foot hut 1 price 2 in a new village", "buy foot-hut 1 price 2 village 3 pay 1 foot 2 shells"),
        ("buy 2 tikis price 2", "buy tiki 2 price 2 pay 4 feet 4 shells"),
        ("sail to dock 5, boats 3 and 2", "sail 5 boats 3+2 pay 5 feet"),
        ("fish 3 and 2 and pay with fruit", "fish 3+2 boats 2 pay 2 fruit"),
        ("pass to space 2", "pass 2"),
    ],
)
def test_small_words_are_forgiven(typed, meant):
    assert read(trader(), typed) == meant


def test_only_kahunas_and_tikis_come_in_twos():
    with pytest.raises(Malformed):
        read(trader(), "buy 2 hulas price 2 village 1")


def test_the_last_free_space_and_the_only_dock_in_reach_may_be_left_out():
    table = Table(boats=(3,))
    assert read(table, "sail") == "sail 3 boats 3 pay 3 feet"
    with pytest.raises(Malformed):
        read(table, "pass")
    table.play("pass 1")
    assert read(table, "pass") == "pass 2"
