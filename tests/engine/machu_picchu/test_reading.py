"""Typed moves."""

import pytest

from engine.errors import Ambiguous, Illegal, Malformed
from engine.machu_picchu.game import GAME
from tests.engine.machu_picchu.table import Table, pinned


def reading(text, table=None):
    table = table or Table().arrange(
        0, at="sundial", incas={"pottery": 1}, corn=20, llama=3, coca=3, pottery=3, cloth=3
    )
    return GAME.write(GAME.read(table.view, text))


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("go market, sell coca, buy cloth 2", "go market, sell coca, buy cloth 2"),
        ("  MÁRKET sell 1 coca and buy 2 cloths ", "go market, sell coca, buy cloth 2"),
        (
            "go to the mark; sell coca 2, pottery, 2 llamas",
            "go market, sell coca 2, sell pottery, sell llama 2",
        ),
        ("go market, buy cloth ?", "go market, buy cloth ?"),
        ("go royal palace, hire a weaver, hire pottery 2", "go palace, hire weaver, hire potter 2"),
        ("move Watchman's Hut hire corn farmer", "go watchman, hire farmer"),
        ("go virgins, buy virgin", "go virgins, recruit virgin"),
        ("go house of priests, hire a puma priest", "go priests, recruit puma"),
        ("go main, sacrifice llama coca", "go main-temple, sacrifice llama, sacrifice coca"),
        ("go sun temple", "go sun-temple"),
        ("go cloth", "go weavers"),
        ("rest corn", "rest corn"),
        ("rest corn step", "rest corn-step"),
        ("rest pot", "rest pottery"),
    ],
)
def test_a_turn_is_read_as_people_type_it(typed, written):
    assert reading(typed) == written


@pytest.mark.parametrize(
    ("district", "typed", "written"),
    [
        *(
            ("sun-temple", typed, "sacrifice 2")
            for typed in ("2", "all", "sacrifice 2 llamas", "sac llamas all")
        ),
        ("sun-temple", "sacrifice llama", "sacrifice 1"),
        ("sun-temple", "sacrifice none", "sacrifice 0"),
        ("coca", "pay all", "pay 3"),
        ("coca", "pay wages none", "pay 0"),
        ("coca", "pay 2 incas", "pay 2"),
    ],
)
def test_an_answer_is_read_as_people_type_it(district, typed, written):
    table = Table(edition=pinned("rulebook")).arrange(0, virgin=2, llama=3, incas={"coca": 3})
    assert reading(typed, table.play(f"go {district}")) == written


@pytest.mark.parametrize(
    ("typed", "rule", "facts", "draft"),
    [
        ("buy 2 cloth", "go-first", {"verb": "buy", "district": "market"}, ()),
        ("buy virgin", "go-first", {"verb": "recruit", "district": "virgins"}, ()),
        ("go market, go palace", "one-action", {}, ("go market",)),
        ("rest corn, sell coca", "one-action", {}, ("rest corn",)),
        ("go market, sell coca, buy cloth 0", "zero-amount", {}, ("go market", "sell coca", "1")),
        ("go sun-temple, sacrifice 2", "answer-later", {"question": "llamas"}, ("go sun-temple",)),
        ("go weavers, pay 1", "not-asked", {"question": "wages"}, ("go weavers",)),
        ("return corn-llama", "not-asked", {"question": "cards"}, ()),
        (
            "go market, sell coca 999999",
            "cannot-afford",
            {"verb": "sell", "name": "coca", "count": 999999, "good": "coca", "need": 999999, "have": 3},
            ("go market",),
        ),
    ],
)
def test_a_refusal_names_the_rule_and_the_part_that_was_fine(typed, rule, facts, draft):
    with pytest.raises(Illegal) as caught:
        reading(typed)
    assert (caught.value.rule, caught.value.facts, caught.value.draft) == (rule, facts, draft)


@pytest.mark.parametrize(
    ("typed", "found", "fitting"),
    [
        ("dance", "dance", "go"),
        ("go", "", "market"),
        ("rest", "", "llama"),
        ("go market, sell corn", "corn", "coca"),
        ("go market, xyz", "xyz", "buy"),
    ],
)
def test_malformed_text_says_what_would_fit(typed, found, fitting):
    with pytest.raises(Malformed) as caught:
        reading(typed)
    assert caught.value.found == found
    assert fitting in caught.value.expected


def test_a_shared_prefix_is_ambiguous():
    with pytest.raises(Ambiguous) as caught:
        reading("go co")
    assert set(caught.value.candidates) == {"corn", "coca", "condor-temple"}
