"""Typed text is read as the player meant it, or refused. It is never taken for another legal move."""

import pytest

from engine import moves
from engine.errors import Ambiguous, Malformed
from engine.formats.editions import load_edition
from engine.machu_picchu.components import GOODS
from engine.machu_picchu.game import GAME
from engine.machu_picchu.state import Harvest, Offering

LLAMAS, WAGES = Offering("sun-temple", 3, 8), Harvest("coca", 3, 1, 1)


def read(text, *inbox):
    state = moves.start(GAME, load_edition(GAME), 3, {}, seed=1).state
    seat = state.board.active
    state.board.phase = "before-move"
    state.board.seats[seat].goods, state.board.seats[seat].inbox = dict.fromkeys(GOODS, 20), inbox
    return GAME.write(moves.parse(GAME, GAME.view(state, seat), text))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("go market, sell coca, 2 cloth", "go market, sell coca, sell cloth 2"),
        ("go market, sell coca + 2 cloth", "go market, sell coca, sell cloth 2"),
        ("go market, sell coca 2, cloth", "go market, sell coca 2, sell cloth"),
        ("go market, sell coca, 2, buy cloth 2.", "go market, sell coca 2, buy cloth 2"),
        ("market sell coca 2 cloth 3", "go market, sell coca 2, sell cloth 3"),
        ("market sell 2 coca 3 cloth", "go market, sell coca 2, sell cloth 3"),
        ("market sell coca 2 buy cloth", "go market, sell coca 2, buy cloth"),
        ("go palace, hire potter, 2 weavers", "go palace, hire potter, hire weaver 2"),
        ("go priests, recruit puma; 2 condors", "go priests, recruit puma, recruit condor 2"),
        ("go palace, hire cloth weaver", "go palace, hire weaver"),
        ("go palace, hire a pottery potter", "go palace, hire potter"),
    ],
)
def test_an_amount_belongs_to_its_own_deal(typed, meant):
    assert read(typed) == meant


def test_an_amount_between_two_goods_could_be_for_either():
    with pytest.raises(Ambiguous) as refused:
        read("go market, sell coca 2 cloth")
    assert refused.value.candidates == ("sell coca 2, sell cloth", "sell coca, sell cloth 2")


@pytest.mark.parametrize(
    ("typed", "entry", "meant"),
    [
        ("sacrifice a llama", LLAMAS, "sacrifice 1"),
        ("a llama", LLAMAS, "sacrifice 1"),
        ("sacrifice llama", LLAMAS, "sacrifice 1"),
        ("sacrifice all llamas", LLAMAS, "sacrifice 3"),
        ("sacrifice no llamas", LLAMAS, "sacrifice 0"),
        ("pay a wage", WAGES, "pay 1"),
        ("pay al", WAGES, "pay 3"),
    ],
)
def test_a_llama_is_one_and_not_all(typed, entry, meant):
    assert read(typed, entry) == meant


@pytest.mark.parametrize(("typed", "entry"), [("sacrifice llamas", LLAMAS), ("pay wages", WAGES)])
def test_a_plural_needs_its_number(typed, entry):
    with pytest.raises(Malformed):
        read(typed, entry)
