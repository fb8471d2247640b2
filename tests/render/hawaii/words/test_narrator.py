"""Exact sentences for positions built from the rules."""

import re

import pytest
from msgspec.structs import replace

from engine.hawaii.components import FOR_SALE, Goods, Token
from engine.hawaii.game import GAME
from engine.hawaii.state import OrderSpace
from engine.moves import parse
from tests.render.hawaii.words.table import HOME, hawaii
from tests.render.narrating import manual

SPEARS = ((*HOME, ("spear-hut", 2)),)


def worth(*values):
    return tuple(Token(value, False, 1) for value in values)


def others_pass(table, ben=(), cleo=()):
    for seat, tokens in ((1, ben), (2, cleo)):
        table.board.realms[seat] = replace(table.board.realms[seat], passed=True, tokens=tokens)
        table.board.order_spaces[seat] = OrderSpace(seat=seat)
    return table


def test_each_step_of_a_purchase_says_its_cost_and_effect():
    table, move = (
        hawaii(villages=SPEARS),
        ("buy hula", "level 2 price 4 spear", "village 1", "pay 2 feet 8 shells"),
    )
    assert [table.choice(*move[: n + 1])[:2] for n in range(4)] == [
        ("Buy Hula Dancer", "2 feet away, from 3 shells · 1 or 2 points at the end per tile in her village"),
        (
            "Level 2 for 8 shells (spears)",
            "total +4 · +2 points · 2 points at the end per tile in her village",
        ),
        ("Village 1", "length 2 → 3 (needs 7)"),
        ("Pay 2 feet and 8 shells", "leaves 5 feet and 5 shells"),
    ]


def test_kahunas_and_tikis_say_what_they_do_for_this_realm():
    table = hawaii(kahunas=2, tikis=1)
    assert table.choice("buy kahuna", "level 2 price 3")[:2] == (
        "2 kahunas for 6 shells",
        "total +3 · 20 points if villages 3 and 4 count · +3 shells",
    )
    assert (
        table.choice("buy tiki").detail
        == "4 feet away, from 3 shells · villages count from length 5 · +1 foot"
    )


def test_an_effect_that_only_level_2_has_is_named_so():
    assert hawaii().choice("buy boat").detail.endswith("size 3 or 4; level 2: saves 1 foot a trip")


def test_a_purchase_is_confirmed_and_told():
    table, text = hawaii(villages=SPEARS), "buy hula 2 price 4 spear village 1"
    assert table.summary(text) == [
        "**Pay:** 2 feet and 8 shells",
        "**Gain:** Hula Dancer (level 2) for village 1 · 2 points for the spears",
        "**Left:** 5 feet, 5 shells and 0 fruit",
        "**This round:** total 4, the bonus needs 10",
        "Village 1 has length 3; it counts from 7.",
    ]
    assert table.play(text) == [
        "Ana buys Hula Dancer (level 2) for village 1, paying 2 feet and 8 shells. "
        "Also gains 2 points for the spears."
    ]


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", "Ana buys Foot Hut (level 1) for new village 2, paying 1 foot and 3 shells."),
        ("es", "Ana compra Cabaña de pies (nivel 1) para la nueva aldea 2 y paga 1 pie y 3 almejas."),
        ("de", "Ana kauft Fußhütte (Stufe 1) für das neue Dorf 2 und zahlt 1 Fuß und 3 Muscheln."),
    ],
)
def test_plurals_are_right_in_each_language(language, line):
    assert hawaii(language=language).play("buy foot hut 1 price 3 village new") == [line]


def test_sailing_and_fishing():
    table = hawaii(boats=(4, 2))
    assert table.choice("sail 3").detail == "3 feet · 6 points"
    assert table.choice("sail 4").detail == "4 feet · 3 points + Surfer or Boat (level 2)"
    assert table.play("sail 5") == ["Ana sails from dock 5, paying 4 feet, and gains 5 points and 2 kahunas."]
    assert table.choice("fish", "catch 3+2")[:2] == ("Catch 5 fish (3+2)", "2 feet · total +5")
    assert table.play("fish 3+2") == ["Ben catches 5 fish, paying 2 feet."]


@pytest.mark.parametrize(
    ("kahunas", "warning"),
    [
        (4, "⚠️ You can take only one of the two; the other is lost."),
        (5, "⚠️ You cannot take this island's tile, so it is lost."),
    ],
)
def test_a_lost_gift_is_warned_of(kahunas, warning):
    assert hawaii(boats=(4, 2), kahunas=kahunas).summary("sail 5")[-1] == warning


@pytest.mark.parametrize(
    ("edition", "detail", "last_line"),
    [
        ("standard", "total 9, the bonus needs 10", "⚠️ You miss the bonus: your total is 9 and you need 10."),
        ("rulebook", "total 9, enough for the bonus", "**This round:** total 9, enough for the bonus"),
    ],
)
def test_passing_on_the_shield_follows_the_edition(edition, detail, last_line):
    table = hawaii(edition, tokens=worth(3, 4))
    assert table.choice("pass 2").detail == f"token 2 · {detail}"
    assert table.summary("pass 2")[-1] == last_line


def test_the_end_of_a_round():
    """A total of 8 with a surfer qualifies and ranks below a 10; a 9 without one does not."""
    table = others_pass(
        hawaii(tokens=worth(4, 4), villages=((*HOME, ("surfer", 1), ("lono", 1)),)), worth(5, 5), worth(4, 5)
    )
    table.board.realms[1].villages = ((*HOME, ("banana", 2)),)
    assert table.summary("pass 1")[-2:] == [
        "Your bonus is 7 points.",
        "This ends the round. New tokens and islands are drawn once you confirm.",
    ]
    assert table.play("pass 1") == [
        "Ana passes to order space 1: total 8, enough for the bonus.",
        "**Round 1 bonus:** Ben +8 (total 10) · Ana +5 (total 8), +2 from Lono",
        "Short of the shield: Cleo (total 9, needed 10)",
        "**Round 2 begins.** Order: Ana, Ben, Cleo.",
        "Income: Ana 6 feet, 10 shells · Ben 6 feet, 10 shells, 2 fruit · Cleo 6 feet, 10 shells",
    ]


def test_the_last_pass_and_the_result():
    villages = ((*HOME, ("hula", 2), ("banana", 1)), (("foot-hut", 1), ("hula", 2)))
    table = others_pass(hawaii(villages=villages, tikis=4, kahunas=2, scored={"bonus": 8}))
    table.board.round = 5
    table.board.realms[1] = replace(table.board.realms[1], scored={"sailing": 19}, goods=Goods(1))
    assert (
        table.summary("buy shell hut 1 price 3 village 1")[-1]
        == "⚠️ This is the last round: no more income is paid."
    )
    assert table.summary("pass 1")[-3:] == [
        "⚠️ Village 2 is too short and will not count.",
        "⚠️ This is your last turn and you could still act. Leftovers only break ties.",
        "This ends the game.",
    ]
    assert table.play("pass 1")[-1] == "**Ana wins with 19 points!**"
    assert table.words.result_text(table.view).splitlines() == [
        "🏆 **Ana wins with 19 points!**",
        "The tie goes to the most leftover resources: 20.",
        "**Ana: 19 points**",
        "• round bonuses 8, kahunas 5, hula dancers 6",
        "• village 2 did not count: length 2, needed 3",
        "**Ben: 19 points**",
        "• sailing 19",
        "• village 1 did not count: length 1, needed 7",
        "**Cleo: 0 points**",
        "• village 1 did not count: length 1, needed 7",
    ]


def test_the_board_can_be_played_from():
    table = hawaii(chief=3, villages=SPEARS)
    table.board.supply["kahuna"] = 9
    assert set(table.words.board_text(table.view).splitlines()) >= {
        "**Hawaii. Round 1 of 5. Ana to play.**",
        "Shield 9: the bonus needs a total of 10. It pays 8, 5 and 2.",
        "- H, 1 foot: Kahuna (9 left). Tokens: 3, 4 with spears. Next to D, E, G, J.",
        "- Dock 5: 5 points + 2 kahunas.",
        "- Dock 6: empty.",
        "- Fish in the cove: 2, 3.",
        "- Order space 3: free, token 5 with spears.",
        "**Ana**: 0 points, 7 feet, 13 shells, 0 fruit.",
        "- Chief: D; total 0, the bonus needs 10.",
        "- Village 1, length 2, too short: Home Hut, Spear Hut (level 2).",
    }


def test_every_tile_has_a_topic_with_the_edition_s_numbers():
    table = hawaii()
    edition = table.board.edition
    table.board.edition = replace(
        edition, effects=edition.effects | {"pele": (3, 1)}, lengths_needed=(9, 8, 6, 5, 4)
    )
    assert all(f"`{tile}`" in table.topic(tile) for tile in FOR_SALE)
    assert table.topic("pele").startswith(
        "- Level 1: a walk costs at most 3 feet\n- Level 2: a walk costs at most 1 foot\n"
    )
    assert "a walk costs at most 3 feet or 1 foot" in table.topic("gods")
    assert "9, 8, 6, 5, 4" in table.topic("tiki")


def test_every_typed_move_that_players_are_shown_can_be_read():
    table = hawaii(goods=Goods(9, 9, 9), boats=(4, 2), villages=((*HOME, ("irrigation", 2)),))
    table.board.docks[2] = table.board.docks[1]
    shown = re.findall(r"`((?:buy|sail|fish|pass) [^`A-Z]+)`", table.topic("typed-moves") + manual("hawaii"))
    assert len(shown) > 10
    for text in [*table.words.examples(), *shown]:
        assert GAME.read(table.view, text)
    assert parse(GAME, table.view, "buy tiki 1 price 3 pay fruit")[-1] == "pay 7 fruit"
