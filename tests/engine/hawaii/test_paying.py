from itertools import product

import pytest

from engine.hawaii.components import Goods
from engine.hawaii.rules.costs import covers, payments

FEET, SHELLS, FRUIT = range(3)


def unit_by_unit(feet, shells, exchange):
    """Every payment, found by giving each unit a resource and counting those that break the usual rule."""
    for units in product(range(3), repeat=feet + shells):
        for walk_in, price_in in product((FEET, FRUIT), (SHELLS, FRUIT)):
            usual = [walk_in] * feet + [price_in] * shells
            if sum(unit != plain for unit, plain in zip(units, usual, strict=True)) <= exchange:
                yield Goods(*map(units.count, range(3)))


@pytest.mark.parametrize("exchange", range(4))
def test_every_different_payment_is_offered_once(exchange):
    for feet, shells in product(range(3), (0, 2, 3)):
        lawful = set(unit_by_unit(feet, shells, exchange))
        for held in product(range(5), repeat=3):
            within = {w for w in lawful if w.feet <= held[0] and w.shells <= held[1] and w.fruit <= held[2]}
            offered = payments(Goods(*held), Goods(feet, shells), exchange)
            assert set(offered) == within and len(offered) == len(within)
            assert covers(Goods(*held), feet, shells, exchange) == bool(within)


@pytest.mark.parametrize(
    ("held", "exchange", "usual"),
    [
        (Goods(9, 9, 9), 2, Goods(2, 4, 0)),
        (Goods(1, 9, 9), 0, Goods(0, 4, 2)),
        (Goods(9, 3, 9), 0, Goods(2, 0, 4)),
        (Goods(2, 3, 9), 1, Goods(2, 3, 1)),
    ],
)
def test_the_usual_payment_spares_fruit(held, exchange, usual):
    assert payments(held, Goods(2, 4), exchange)[0] == usual
