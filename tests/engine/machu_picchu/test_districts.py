"""What each district does."""

import pytest

from engine.contract import DONE
from engine.machu_picchu.events import Bought, Lapsed, Produced, Recruited
from engine.machu_picchu.game import GAME
from engine.machu_picchu.rules.dealings import balance
from engine.machu_picchu.rules.queries import llama_worth, price
from engine.machu_picchu.state import Harvest
from tests.engine.machu_picchu.table import Table, goods, pinned

INCAS = [
    ("watchman", "farmer", "corn", {"llama": 1, "pottery": 1}),
    ("watchman", "herder", "llama", {"corn": 3, "coca": 1}),
    ("palace", "planter", "coca", {"pottery": 1, "cloth": 1}),
    ("palace", "potter", "pottery", {"coca": 1, "cloth": 1}),
    ("palace", "weaver", "cloth", {"coca": 1, "pottery": 1}),
]
NINES = goods(9, 9, 9, 9, 9)


def rich(at="sundial", **options):
    return Table(**options).arrange(0, at=at, **NINES)


@pytest.mark.parametrize(
    ("district", "good", "unit"),
    [
        ("corn", "corn", 3),
        ("llamas", "llama", 1),
        ("coca", "coca", 1),
        ("potters", "pottery", 1),
        ("weavers", "cloth", 1),
    ],
)
def test_the_visitor_takes_the_bonus_and_every_inca_produces(district, good, unit):
    table = Table().arrange(0, at="sundial" if good in ("pottery", "cloth") else "main-temple")
    table.arrange(1, incas={good: 3}).play(f"go {district}")
    assert [player.goods[good] - goods()[good] for player in table.board.seats] == [unit, 3 * unit, 0]
    assert (table.to_act, table.question) == (1, None)


@pytest.mark.parametrize(("district", "inca", "good", "cost"), INCAS)
def test_hiring(district, inca, good, cost):
    table = rich().play(f"go {district}, hire {inca} 2")
    assert table[0].goods == {name: 9 - 2 * cost.get(name, 0) for name in NINES}
    assert (table[0].incas[good], table[0].reserve) == (2, 8)


def test_hiring_works_on_every_visit_and_is_limited_by_goods_and_the_reserve():
    table = rich().arrange(0, incas={"corn": 7}).arrange(1, at="sundial")
    assert table.steps("go palace, hire potter ?") == ["1", "2", "3"]
    assert table.refused("go palace, hire potter 2, hire weaver 2") == ("no-reserve", {"count": 2, "have": 1})
    table.play("go palace, hire potter 2, hire weaver")
    assert table.steps("go palace, hire weaver") == [DONE]
    assert table.refused("go palace, hire weaver 2") == (
        "cannot-afford",
        {"verb": "hire", "name": "cloth", "count": 2, "good": "coca", "need": 2, "have": 1},
    )
    assert table.refused("go palace, hire farmer") == (
        "wrong-district",
        {"verb": "hire", "name": "corn", "district": "watchman", "here": "palace"},
    )


@pytest.mark.parametrize(("district", "inca", "good", "cost"), INCAS)
def test_the_sundial_takes_one_inca_back_for_its_hiring_cost(district, inca, good, cost):
    table = Table()
    assert table.refused(f"go sundial, recall {inca}") == ("no-inca", {"good": good})
    table.arrange(0, incas={good: 2})
    assert table.steps(f"go sundial, recall {inca}") == [DONE]
    assert table.refused(f"go sundial, recall {inca} 2") == ("recall-limit", {"most": 1})
    table.play(f"go sundial, recall {inca}")
    assert table[0].goods == {name: had + cost.get(name, 0) for name, had in goods().items()}
    assert (table[0].incas[good], table[0].reserve) == (1, 9)


def test_each_trade_moves_the_price_until_the_bank_steps_in():
    table = rich().arrange(0, corn=21).play("go market, buy cloth 4, sell coca 5")
    assert table.told(Bought) == [Bought(0, "cloth", 4, 4 + 5 + 6 + 6, 6)]
    assert table[0].goods == goods(4 + 3 + 2 + 2 + 2, 9, 4, 9, 13)
    assert table.board.market == {"llama": 2, "coca": 4, "pottery": 2, "cloth": 0}
    assert (price(table.board, "cloth"), price(table.board, "coca")) == (6, 2)
    table.arrange(1, at="sundial", cloth=2).play("go market, sell cloth 2, buy coca 2")
    assert table[1].goods["corn"] == 3 + (6 + 5) - (2 + 3)


def test_trades_are_paid_one_at_a_time_from_a_running_balance():
    table = Table().arrange(0, at="sundial")
    assert table.steps("go market") == [DONE, "sell llama", "sell coca", "sell pottery", "sell cloth"]
    assert table.refused("go market, buy cloth, sell coca")[1] == {
        "verb": "buy", "name": "cloth", "count": 1, "good": "corn", "need": 4, "have": 3,
    }  # fmt: skip
    assert table.steps("go market, sell coca, sell llama, buy cloth ?") == ["1", "2"]
    draft = GAME.read(table.view, "go market, sell coca, buy cloth, sell llama ?")
    assert balance(table.view, draft).goods == goods(3, 1, 0, 1, 2)
    assert table[0].goods == goods()


@pytest.mark.parametrize(("first", "second"), [("buy", "sell"), ("sell", "buy")])
def test_a_good_cannot_be_both_bought_and_sold_on_one_day(first, second):
    table = rich(players=2)
    refusal = ("both-ways", {"verb": second, "good": "coca"})
    assert table.refused(f"go market, {first} coca, {second} coca") == refusal
    table.play(f"go market, {first} coca", "go sundial", "go sundial", "go market")
    assert f"{second} coca" not in table.steps("go market")
    assert f"{first} coca" in table.steps("go market")
    assert f"{second} coca" in table.last_turn().play("rest llama").steps("go market")


def test_a_large_amount_is_picked_in_parts():
    table = rich().arrange(0, cloth=45)
    assert len(table.steps("go market, sell cloth ?")) == 20
    assert table.play("go market, sell cloth 45")[0].goods["corn"] == 9 + 4 + 3 + 43 * 2


@pytest.mark.parametrize(
    ("house", "priest", "left", "worth"),
    [
        ("virgins", "virgin", goods(9, 8, 7, 7, 3), 8),
        ("priests", "puma", goods(9, 8, 7, 5, 7), 6),
        ("priests", "condor", goods(9, 8, 5, 7, 9), 5),
    ],
)
def test_the_number_under_the_card_taken_last_is_a_llamas_worth(house, priest, left, worth):
    table = rich().play(f"go {house}, recruit {priest} 2")
    assert (table[0].goods, table[0].priests[priest]) == (left, 2)
    assert llama_worth(table.board, priest) == worth
    assert [(event.worth, event.left) for event in table.told(Recruited)] == [(worth, 13)]


def test_each_house_sells_its_own_kinds_while_they_last():
    table = rich().arrange(1, condor=3)
    assert table.steps("go virgins") == [DONE, "recruit virgin"]
    assert table.steps("go priests") == [DONE, "recruit puma", "recruit condor"]
    assert table.steps("go priests, recruit condor") == [DONE, "recruit puma"]
    assert table.refused("go priests, recruit condor 2") == (
        "sold-out",
        {"priest": "condor", "count": 2, "left": 1},
    )


@pytest.mark.parametrize(
    ("temple", "priest", "worth"),
    [("sun-temple", "virgin", 7), ("puma-temple", "puma", 5), ("condor-temple", "condor", 4)],
)
def test_everyone_sacrifices_a_llama_for_each_matching_card_once_a_day(temple, priest, worth):
    table = rich().arrange(0, **{priest: 1}).arrange(1, llama=1, **{priest: 2}).arrange(2, llama=5)
    table.play(f"go {temple}")
    assert table.steps() == ["sacrifice 1", "sacrifice 0"]
    assert table.refused("sacrifice 2")[0] == "too-many-llamas"
    table.play("sacrifice 1")
    assert table.refused("sacrifice 2") == ("too-many-llamas", {"count": 2, "cards": 2, "have": 1})
    table.play("sacrifice 1", "rest corn", f"go {temple}")
    assert [player.climbed for player in table.board.seats] == [3 + worth, worth, 0]
    assert (table.to_act, table.question) == (0, None)


def test_at_the_main_temple_the_first_visitor_alone_sacrifices_one_of_each_ware():
    table = rich(at="market")
    assert table.steps("go main-temple, sacrifice coca") == [
        DONE,
        "sacrifice llama",
        "sacrifice pottery",
        "sacrifice cloth",
    ]
    assert table.refused("go main-temple, sacrifice coca 2") == (
        "sacrifice-limit",
        {"good": "coca", "most": 1},
    )
    table.play("go main-temple, sacrifice llama, coca, pottery, cloth")
    assert (table[0].climbed, table[0].goods, table.question) == (3 + 8, goods(9, 8, 8, 8, 8), None)
    assert table.steps("go main-temple") == [DONE]
    assert table.refused("go main-temple, sacrifice coca") == ("temple-used", {"district": "main-temple"})
    assert table.play("go main-temple")[1].climbed == 0


def test_wages_are_optional_and_limited_by_corn_while_the_bonus_is_free():
    table = Table(edition=pinned("rulebook")).arrange(0, incas={"coca": 3}, corn=2)
    table.arrange(1, incas={"coca": 1}, corn=0).play("go coca")
    assert (table[0].goods["coca"], table.steps()) == (2, ["pay 2", "pay 1", "pay 0"])
    assert table.told(Lapsed) == [Lapsed(1, Harvest("coca", 1, 1, 1))]
    assert table.refused("pay 3") == ("too-many-wages", {"count": 3, "incas": 3, "wage": 1, "have": 2})
    assert table.play("pay 1").events == [Produced(0, "coca", 1, 1, wages=1, idle=2)]
    assert (table[0].goods, table[1].goods, table.question) == (goods(1, coca=3), goods(0), None)


def test_farmers_need_no_wages():
    table = Table(edition=pinned("rulebook")).arrange(0, at="priests", incas={"corn": 2}).play("go corn")
    assert (table[0].goods["corn"], table.to_act) == (3 + 3 + 6, 1)
