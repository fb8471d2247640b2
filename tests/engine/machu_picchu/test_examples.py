"""The worked examples of the rules, in the editions that ship."""

import pytest

from engine.machu_picchu.components import WARES
from engine.machu_picchu.events import CameLate, Moved
from engine.machu_picchu.rules.queries import price
from engine.machu_picchu.rules.scoring import points
from tests.engine.machu_picchu.table import Table, goods, shipped


@pytest.fixture(params=["standard", "rulebook", "first-standard"])
def table(request):
    return Table(edition=shipped(request.param))


@pytest.mark.parametrize(
    ("owns", "each"),
    [
        ({"incas": {"coca": 1}}, 2),
        ({"incas": {"pottery": 1}}, 2),
        ({"incas": {"corn": 1}}, 1),
        ({"puma": 1}, 3),
    ],
)
def test_four_cards_score_for_planters_potters_farmers_and_pumas(table, owns, each):
    hand = [table.card(name) for name in ("pottery-puma", "coca-pottery", "coca-puma", "corn-puma")]
    table.arrange(0, incas={"llama": 1, "cloth": 1}, virgin=1, condor=1)
    assert [points(table.arrange(0, **owns)[0], hand) for _ in range(2)] == [each, 2 * each]


@pytest.mark.parametrize(("deal", "corn"), [("buy cloth 2", 10 - (4 + 5)), ("sell cloth 2", 10 + 4 + 3)])
def test_two_cloth_at_the_opening_market(table, deal, corn):
    assert [price(table.board, good) for good in WARES] == [4, 4, 4, 4]
    table.arrange(0, at="sundial", corn=10, cloth=2).play(f"go market, {deal}")
    assert table[0].goods["corn"] == corn


def test_the_owner_of_two_virgins_sacrifices_at_anothers_visit(table):
    second = table.board.edition.priests["virgin"].steps[1]
    table.arrange(1, virgin=2, llama=3).play("go sun-temple")
    assert (table[0].climbed, table.to_act) == (3, 1)
    assert table.steps() == ["sacrifice 2", "sacrifice 1", "sacrifice 0"]
    table.play("sacrifice 2")
    assert (table[1].climbed, table[1].goods["llama"]) == (2 * second, 1)


def test_the_second_prince_at_the_potters_produces_nothing(table):
    table.arrange(0, at="sundial").arrange(1, at="sundial").play("go potters")
    table.arrange(1, incas={"pottery": 2}).arrange(2, incas={"pottery": 1}).play("go potters")
    assert table.events == [Moved(1, "sundial", "potters", 0), CameLate(1, "potters")]
    assert table[1].goods == table[2].goods == goods()
