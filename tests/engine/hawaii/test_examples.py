"""The six worked examples of the rules."""

import pytest
from msgspec.structs import replace

from engine.hawaii.components import Goods
from tests.engine.hawaii.positions import PINNED, Table, tokens


@pytest.mark.parametrize(("boats", "feet"), [("3+3", 6), ("4+2", 5)])
def test_the_six_foot_dock(boats, feet):
    table = Table(boats=(4, 3, 3, 2), feet=6)
    assert table.again(f"sail 6 boats {boats}").paid == Goods(feet=feet)


def test_an_exchange_hut_lets_a_shell_pay_the_step_and_fruit_the_tile():
    table = Table("home-hut exchange-hut", feet=0, shells=1, fruit=4)
    table.play("buy foot hut 1 price 4 village 1 pay 1 shell 4 fruit")
    assert table.realm.goods == Goods()


def test_an_exchange_hut_lets_a_shell_pay_part_of_a_trip():
    table = Table("home-hut exchange-hut", boats=(3, 2), feet=2, shells=1)
    table.play("sail 3 pay 2 feet 1 shell")
    assert table.realm.goods == Goods()


def test_without_an_exchange_hut_a_price_is_not_split():
    table = Table(feet=1, shells=2, fruit=2)
    assert table.steps("buy foot-hut") == ["level 1 price 2"]
    assert table.refusal("buy foot hut 1 price 4 village 1")[0] == "cannot-afford"
    assert Table(fruit=2).refusal("buy foot hut 1 price 4 village 1 pay 1 foot 2 shells 2 fruit") == (
        "mixed-payment",
        {"due_feet": 1, "due_shells": 4, "exchange": 0},
    )


def test_a_village_holds_no_kind_twice_but_the_fruits_are_four_kinds():
    table = Table("home-hut foot-hut coconut")
    assert table.refusal("buy foot hut 2 price 2 village 1") == (
        "kind-twice",
        {"tile": "foot-hut", "village": 1},
    )
    table.play("buy breadfruit 2 price 2 village 1")
    assert table.realm.villages[0][-2:] == (("coconut", 1), ("breadfruit", 2))


@pytest.mark.parametrize(("equal_qualifies", "nine_gets"), [(False, 0), (True, 5)])
def test_a_surfer_lowers_the_shield_and_adds_nothing(equal_qualifies, nine_gets):
    edition = replace(PINNED, equal_qualifies=equal_qualifies)
    table = Table("home-hut surfer", players=3, edition=edition, tokens=tokens("4 4"))
    table.board.realms[1].tokens, table.board.realms[2].tokens = tokens("4 4"), tokens("6")
    table.play("pass 1", "pass 2", "pass 3")  # Totals of 8, 10 and 9.
    assert [realm.points for realm in table.board.realms] == [2 if equal_qualifies else 5, 8, nine_gets]
