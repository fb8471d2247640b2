"""Every rule of the engine, broken by a typed move."""

import pytest

from engine.hawaii.components import Goods
from engine.hawaii.state import OrderSpace, Site
from tests.render.hawaii.words.table import HOME, hawaii
from tests.render.narrating import assert_refused

WHOLLY = " Each cost is paid all in its own resource or all in fruit."
KU = {"villages": ((*HOME, ("ku", 1)),)}
HULA = {"villages": ((*HOME, ("hula", 1)), (("foot-hut", 1),))}
FLEET = {"boats": (4, 3, 2)}

CASES = {
    "sold-out": ({}, "buy guava 1 price 3", "Guava is sold out."),
    "nothing-to-buy": (
        {"goods": Goods(feet=2, fruit=1)},
        "buy",
        "No tile that you have room for is within your means; you have 2 feet, 0 shells and 1 fruit.",
    ),
    "no-island": ({}, "sail", "Every island has been visited this round."),
    "no-token": (
        {},
        "buy boat 1",
        "Boat cannot be bought again this round: its place has no price token left.",
    ),
    "no-such-token": (
        {},
        "buy hula 1 price 6",
        "Hula Dancer has no price token 6. You can take 3 or 4 with spears.",
    ),
    "no-such-level": ({}, "buy hula 3 price 3", "Tiles come at level 1 or 2, not 3."),
    "realm-full": ({"tikis": 4}, "buy tiki 1 price 3", "Tiki: a realm holds at most 4, and yours is full."),
    "no-pair": ({"tikis": 3}, "buy tiki 2 price 3", "Tiki: level 2 is two of them, and you can take only 1."),
    "god-owned": (KU, "buy ku 1 price 3", "You already have Ku; a realm holds each god once."),
    "no-room": (
        KU,
        "buy kane 1 price 3",
        "Kane fits in none of your villages. A village holds each kind once and one god, and only a hut "
        "opens a new one.",
    ),
    "no-such-village": (
        {},
        "buy foot hut 1 price 3 village 3",
        "You cannot build in village 3. Villages open in order, 5 at most, and you have 1.",
    ),
    "needs-hut": (
        {},
        "buy hula 1 price 3 village 2",
        "Hula Dancer cannot open village 2. A village begins with Shell Hut, Foot Hut, Spear Hut, Exchange "
        "Hut or Long Hut.",
    ),
    "kind-twice": (
        HULA,
        "buy hula 2 price 3 village 1",
        "Hula Dancer is already in village 1; a village holds each kind once.",
    ),
    "second-god": (
        {"villages": (*KU["villages"], (("foot-hut", 1),))},
        "buy kane 1 price 3 village 1",
        "Kane cannot join Ku in village 1; a village holds one god.",
    ),
    "not-in-village": (
        {},
        "buy tiki 1 price 3 village 1",
        "Tiki: boats, kahunas and tikis go in no village, so leave the village out.",
    ),
    "cannot-walk": (
        {"goods": Goods(2, 9, 1)},
        "buy kahuna 1 price 3",
        "Walking there takes 3 feet; you have 2 feet and 1 fruit." + WHOLLY,
    ),
    "cannot-afford": (
        {"goods": Goods(2, 5, 0)},
        "buy hula 2 price 3",
        "Hula Dancer at level 2 takes 2 feet and 6 shells; you have 2 feet, 5 shells and 0 fruit.",
    ),
    "no-such-dock": ({}, "sail 2", "There is no dock 2. Docks go by their cost in feet: 3, 4, 5 and 6."),
    "dock-empty": (FLEET, "sail 6", "The island at dock 6 has been visited this round."),
    "too-few-boats": ({}, "sail 3", "That trip needs boat space for 3; your ready boats hold 2."),
    "no-such-boats": (
        {"boats": (3, 2)},
        "sail 3 boats 4",
        "You named boats of size 4. Ready now: size 3 + 2.",
    ),
    "boats-too-small": (
        FLEET,
        "sail 3 boats 2",
        "That trip needs boat space for 3; the boats you named hold 2.",
    ),
    "spare-boat": (
        FLEET,
        "sail 3 boats 3+2",
        "That trip needs boat space for 3, so the boat of size 2 must stay behind.",
    ),
    "cannot-row": (
        {"boats": (3, 2), "goods": Goods(1, 1, 0), "villages": ((*HOME, ("exchange-hut", 1)),)},
        "sail 3",
        "That trip takes 3 feet; you have 1 foot, 1 shell and 0 fruit. "
        "Your exchange huts let you pay 1 with any resource.",
    ),
    "not-on-island": (
        FLEET,
        "sail 4 take hula",
        "Hula Dancer is not on that island. Its tiles: Surfer or Boat.",
    ),
    "cove-empty": ({}, "fish", "There are no fish in the cove."),
    "no-such-catch": ({}, "fish 1", "You cannot catch 1. The tokens in the cove show 3 and 2."),
    "wrong-amount": (
        {},
        "buy hula 1 price 3 pay 4 shells",
        "That costs 2 feet and 3 shells, but your payment adds up to 4.",
    ),
    "not-held": ({}, "buy hula 1 price 3 pay 5 fruit", "You cannot pay 5 fruit; you have 0 fruit."),
    "mixed-payment": (
        {"goods": Goods(7, 13, 2)},
        "buy foot hut 1 price 4 village 1 pay 1 foot 2 shells 2 fruit",
        "That costs 1 foot and 4 shells, and cannot be paid that way." + WHOLLY,
    ),
    "no-such-space": ({}, "pass 4", "There is no order space 4; they run from 1 to 3."),
    "space-taken": ({}, "pass 1", "Cleo has already taken order space 1."),
    "wrong-income": (
        {},
        "pass 2 income 1 shell",
        "Your irrigation lets you name 0 of next round's income, not 1.",
    ),
}


def refusal(rule, language):
    realm, text, _ = CASES[rule]
    table = hawaii(language=language, **realm)
    board = table.board
    board.supply["guava"] = 0
    board.sites[board.site_of("boat")] = Site(board.sites[board.site_of("boat")].place)
    board.order_spaces[0] = OrderSpace(seat=2)
    if rule == "cove-empty":
        board.cove = ()
    if rule == "no-island":
        board.docks = [None] * 4
    return table.refusal(text)


@pytest.mark.parametrize("rule", CASES)
def test_a_refusal_gives_the_rule_and_the_numbers(rule):
    assert_refused(refusal, rule, CASES[rule][2])
