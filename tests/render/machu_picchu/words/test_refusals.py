"""Every rule of the engine, broken by a typed move."""

import pytest

from engine.machu_picchu.state import Harvest, Offering, PutBack
from tests.render.machu_picchu.words.table import give, machu
from tests.render.narrating import assert_refused


def ana(**fields):
    def change(table):
        for field, value in fields.items():
            setattr(table.board.seats[0], field, value)

    return change


def board(**fields):
    def change(table):
        for field, value in fields.items():
            setattr(table.board, field, value)

    return change


AS_IT_IS = ana()
OFFERING = ana(inbox=(Offering("sun-temple", 2, 8),))
PUT_BACK = ana(inbox=(PutBack(3, 2),))
HANDS = (["coca-puma", "corn-coca", "coca-cloth", "llama-puma"], ["corn-llama"], ["cloth-condor"])

CASES = {
    "place-first": (
        board(phase="placing"),
        "go potters",
        "First place your free Inca, for example with `place weaver`.",
    ),
    "already-placed": (
        AS_IT_IS,
        "place weaver",
        "Your free Inca is placed. Hire more at the Watchman's Hut or the Royal Palace.",
    ),
    "answer-first": (OFFERING, "go potters", "First answer the open question: how many llamas to sacrifice."),
    "answer-later": (
        AS_IT_IS,
        "go sun-temple, sacrifice 1",
        "Make the move by itself. You will then be asked how many llamas to sacrifice.",
    ),
    "not-asked": (AS_IT_IS, "pay 1", "Nobody is asking you now which wages to pay."),
    "enter-first": (ana(district=None), "rest llama", "Your prince must enter the city before he can rest."),
    "go-first": (
        AS_IT_IS,
        "hire weaver",
        "For that you must go to the Royal Palace: begin with `go palace`.",
    ),
    "one-action": (
        AS_IT_IS,
        "go sundial, go potters",
        "A turn is one move, with that district's action, or one rest.",
    ),
    "must-leave": (AS_IT_IS, "go market", "Market: your prince is already there. He must move on, or rest."),
    "no-fare": (
        lambda table: table.board.seats[0].goods.update(llama=0),
        "go virgins",
        "House of Virgins is not next to your prince. Riding there costs 1 llama; you have 0 llamas.",
    ),
    "move-limit": (ana(moves_today=15), "go sundial", "You have made today's 15 moves, and can only rest."),
    "tile-taken": (
        board(moon=("coca", "cloth")),
        "rest llama",
        "The moon tile `llama` has been taken today.",
    ),
    "wrong-district": (
        AS_IT_IS,
        "go watchman, hire weaver",
        "For that you must go to the Royal Palace, not to the Watchman's Hut.",
    ),
    "cannot-afford": (
        AS_IT_IS,
        "go virgins, recruit virgin",
        "That takes 3 cloth; at that point you have 1 cloth.",
    ),
    "no-reserve": (
        ana(reserve=1),
        "go palace, hire weaver 2",
        "That takes 2 Incas from your reserve; you have 1.",
    ),
    "sold-out": (
        lambda table: give(table, 1, virgin=5),
        "go virgins, recruit virgin 2",
        "You cannot recruit 2 virgins; the row has 1 left.",
    ),
    "both-ways": (
        ana(district="coca"),
        "go market, sell coca, buy coca",
        "Coca: a good is either bought or sold in a day, never both.",
    ),
    "no-inca": (AS_IT_IS, "go sundial, recall potter", "Potter: you have none to recall."),
    "recall-limit": (
        lambda table: give(table, 0, pottery=2),
        "go sundial, recall potter, recall potter",
        "You can recall only 1 Inca on one visit.",
    ),
    "temple-used": (
        lambda table: table.board.bonus.update({"main-temple": 0}),
        "go main-temple, sacrifice coca",
        "Main Temple: it has been used today, and takes no more sacrifices.",
    ),
    "sacrifice-limit": (
        AS_IT_IS,
        "go main-temple, sacrifice coca, sacrifice coca",
        "The Main Temple takes at most 1 coca on one visit.",
    ),
    "zero-amount": (
        ana(district="coca"),
        "go market, buy cloth 0",
        "An amount must be at least 1. To do nothing, leave that part out.",
    ),
    "too-many-llamas": (
        OFFERING,
        "sacrifice 2",
        "You cannot sacrifice 2 llamas. It takes one priest or virgin of that temple for each: you had 2, "
        "and you have 1 llama.",
    ),
    "too-many-wages": (
        ana(inbox=(Harvest("coca", 5, 1, 1),)),
        "pay 4",
        "You cannot pay 4 Incas. You have 5 Incas there, at 1 corn each, and 3 corn.",
    ),
    "card-not-held": (PUT_BACK, "return corn-llama", "You have no card `corn-llama` to return."),
    "return-count": (
        PUT_BACK,
        "return coca-puma, return corn-coca, return coca-cloth",
        "You must return exactly 2 cards.",
    ),
}


def refusal(rule, language):
    change, text, _ = CASES[rule]
    table = machu(language=language, hands=HANDS)
    change(table)
    return table.refusal(text)


@pytest.mark.parametrize("rule", CASES)
def test_a_refusal_gives_the_rule_and_the_numbers(rule):
    assert_refused(refusal, rule, CASES[rule][2])
