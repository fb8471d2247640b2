"""Exact sentences for positions built from the rules."""

import re

import pytest
from msgspec.structs import replace

from engine.errors import Illegal
from engine.machu_picchu.components import DISTRICTS, SYMBOLS
from engine.machu_picchu.game import GAME
from engine.machu_picchu.state import Harvest, Offering, PutBack
from engine.moves import start
from render.games import narrator
from render.i18n.catalogue import LANGUAGES, translator
from tests.render.machu_picchu.words.table import give, machu
from tests.render.narrating import manual

FOUR_CARDS = (["pottery-puma", "coca-pottery", "coca-puma", "corn-puma"], ["corn-llama"], ["cloth-condor"])


def test_a_destination_says_its_fare_and_who_gets_what():
    table = give(give(machu(), 0, coca=1, pottery=1), 1, coca=2)
    table.board.bonus["llamas"] = 0
    assert table.choice("go coca") == ("Coca Fields", "free · you get 2 coca, Ben 2", "Walk for free")
    assert table.choice("go potters") == ("Potters", "costs 1 llama · you get 2 pottery", "Ride for 1 llama")
    assert table.choice("go llamas").detail == "free · already used today: nothing happens"
    assert table.choice("go watchman").detail == "free · you can get 1 corn farmer or 1 llama herder"
    assert table.choice("go virgins").detail == "costs 1 llama · you cannot afford: Virgin"


def test_long_names_are_shortened_rather_than_left_out():
    table = give(give(machu(), 1, coca=2), 2, coca=1)
    table.words.names = ("Ana", "Benjamin " * 5, "Cleopatra " * 5)
    assert table.choice("go coca").detail == "free · you get 1 coca, Benjami… 2, Cleopat… 1"


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", "Ana goes to the Llama Pastures and gets 2 llamas. Ben gets 1 llama."),
        ("es", "Ana va a los Pastos de llamas y recibe 2 llamas. Ben recibe 1 llama."),
        ("de", "Ana geht zu den Lamaweiden und erhält 2 Lamas. Ben erhält 1 Lama."),
    ],
)
def test_a_harvest_is_one_line(language, line):
    assert give(give(machu(language=language), 0, llama=1), 1, llama=1).play("go llamas") == [line]


def test_a_second_visit_is_warned_of():
    table = machu()
    table.play("go coca")
    assert table.summary("go coca")[-1] == "⚠️ That district has been used today, so nothing happens."
    assert table.summary("go sundial")[-1] == "⚠️ So far you do nothing there."
    assert table.play("go coca") == ["Ben goes to the Coca Fields and finds it already used today."]


def test_a_market_visit_keeps_a_running_balance():
    table, text = machu(district="coca", coca=2), "go market, sell coca 2, buy cloth 2"
    draft = ("go market", "sell coca", "2")
    assert table.choice(*draft)[:2] == ("2 for 7 corn", "leaves 10 corn, 1 llama, 0 coca, 1 pottery, 1 cloth")
    assert table.words.prompt(table.view, (*draft, "buy cloth")).startswith(
        "Left to spend: 10 corn, 1 llama, 0 coca,"
    )
    assert table.choice(*draft, "buy cloth")[:2] == ("Buy Cloth", "costs 4 corn · up to 2")
    assert table.summary(text) == [
        "**Pay:** 9 corn and 2 coca",
        "**Gain:** 7 corn and 2 cloth",
        "**Left:** 1 corn, 1 llama, 0 coca, 1 pottery, 3 cloth",
    ]
    assert table.play(text) == [
        "Ana goes to the Market, sells 2 coca for 7 corn and buys 2 cloth for 9 corn."
    ]


def test_hirings_are_added_up_and_show_what_the_cards_gain():
    table, text = machu(cloth=2), "go palace, hire planter, hire potter"
    assert (
        table.choice("go palace", "hire planter").detail
        == "costs 1 pottery + 1 cloth · makes 1 coca · 1 point on your cards"
    )
    assert table.summary(text)[-1] == "**Your cards then:** rescue 1 point, conquest 4 gold"
    assert table.play(text) == [
        "Ana rides to the Royal Palace for 1 llama and hires 1 coca planter + 1 potter for 1 coca + 1 "
        "pottery + 2 cloth."
    ]


def test_a_temple_lets_another_player_sacrifice():
    table = give(machu(), 1, virgin=2)
    table.board.seats[1].goods["llama"] = 3
    table.board.seats[1].climbed = 5
    assert table.choice("go sun-temple").detail == "free · 3 steps · llamas at 8 steps: you up to 0, Ben 2"
    assert table.play("go sun-temple") == [
        "Ana goes to the Sun Temple, takes the stone and climbs 3 steps to space 3. "
        "Ben may sacrifice up to 2 llamas at 8 steps each."
    ]
    assert "- Inbox: may sacrifice up to 2 llamas at 8 steps each." in table.words.board_text(table.view)
    assert table.choice("sacrifice 1").detail == "8 steps, to space 13"
    assert table.choice("sacrifice 2").detail == "16 steps, over the summit to space 1"
    assert (
        table.summary("sacrifice 2")[-1]
        == "You have reached the summit, and draw your cards once you confirm."
    )
    assert table.play("sacrifice 2") == [
        "Ben sacrifices 2 llamas, climbs 16 steps over the summit to space 1 and draws 3 cards."
    ]


def test_a_temple_counts_the_llamas_left_after_the_fare():
    table = give(machu(district="corn", llama=2), 0, virgin=2)
    assert table.choice("go sun-temple").detail == "costs 1 llama · 3 steps · llamas at 8 steps: you up to 1"


def test_wages():
    table = give(give(machu("rulebook"), 0, coca=2), 2, coca=1)
    table.board.seats[2].goods["corn"] = 0
    assert table.choice("go coca").detail == "free · you get 1 coca (+2 for wages), Cleo 1"
    assert table.play("go coca") == ["Ana goes to the Coca Fields and gets 1 coca. No corn for wages: Cleo."]
    assert table.choice("pay 2")[:2] == ("Pay 2 coca planters", "costs 2 corn · you get 2 coca")
    assert table.play("pay 2") == ["Ana gets 2 coca for 2 corn in wages."]


def test_the_third_moon_tile_brings_the_night():
    table = machu()
    assert table.play("rest llama") == ["Ana rests with a moon tile (1 llama)."]
    assert table.choice("rest coca").detail == "paid tonight"
    table.play("rest coca")
    assert table.choice("rest cloth").detail == "paid tonight · takes the sun disc: one more turn each"
    assert table.play("rest cloth")[1] == "☀️ Cleo has the sun disc: one more turn each, then night."
    table.play("go sundial")
    table.play("go sundial")
    assert table.play("go sundial") == [
        "Cleo goes to the Sundial.",
        "🌙 **Night falls.**",
        "Cleo gets 1 cloth. Ana gets 1 llama. Ben gets 1 coca.",
        "**Day 3 of 9.** Cleo begins.",
    ]


def four_cards(edition):
    """They score 2 for a coca planter, 2 for a potter, 1 for a corn farmer and 3 for a puma priest."""
    return give(machu(edition, hands=FOUR_CARDS), 0, coca=1, pottery=2, corn=1, puma=1)


@pytest.mark.parametrize(
    ("edition", "conquest"), [("standard", "15 gold"), ("rulebook", "30/20/10 by gold rank (15 gold)")]
)
def test_a_hand_shows_both_endings(edition, conquest):
    table = four_cards(edition)
    lines = table.words.hand(table.view).splitlines()
    assert lines[1:3] == ["• Pottery + Puma: 3 points, 4 gold", "• Coca + Pottery: 3 points, 4 gold"]
    assert lines[6].startswith("**Rescue now: 10 points.**")
    assert lines[7].startswith(f"**Conquest now: {conquest}.**")


def test_returning_cards_shows_what_is_kept_and_stays_secret():
    table, text = four_cards("standard"), "return corn-puma, return coca-puma"
    table.board.seats[0].inbox = (PutBack(3, 2),)
    assert table.choice("return corn-puma", "return coca-puma")[:2] == (
        "Return Coca + Puma (4 gold)",
        "worth 2 points · without it: rescue 6 points, conquest 8 gold",
    )
    assert table.summary(text)[1] == "**Your cards then:** rescue 6 points, conquest 8 gold"
    assert table.play(text) == ["Ana returns 2 cards, keeping 2."]


def test_the_rescue_is_warned_of_and_explained():
    table = give(give(machu(cloth=3), 0, coca=2, puma=5), 2, virgin=5, condor=4)
    assert table.choice("go virgins", "recruit virgin", "1").detail.startswith("ends the game")
    assert table.summary("go virgins, recruit virgin")[-2:] == [
        "⚠️ This ends the game: Rescue.",
        "All hands are revealed once you confirm.",
    ]
    assert table.play("go virgins, recruit virgin")[-1] == "**Ana wins with 7 points!**"
    assert table.words.result_text(table.view).splitlines()[1:8] == [
        "🏆 **Ana wins with 7 points!**",
        "**Ana**: **7 points**, 4 gold",
        "• Coca + Puma 7/4",
        "• 2 coca planters, 1 virgin, 5 puma priests",
        "**Cleo**: **4 points**, 5 gold",
        "• Cloth + Condor 4/5",
        "• 5 virgins, 4 condor priests",
    ]


def ended(board, hands):
    board.ending, board.phase, board.to_act, board.hands = "conquest", "over", (), tuple(hands)


@pytest.mark.parametrize(
    ("edition", "lines"),
    [
        ("standard", ["🏆 **Cleo wins with 5 gold!**", "**Cleo**: **5 gold**, 1 point"]),
        ("rulebook", ["🏆 **Ana wins with 4 points!**", "**Ana**: **4** = 2 points × 2, 4 gold"]),
    ],
)
def test_the_conquest_follows_the_edition(edition, lines):
    table = give(give(machu(edition), 0, coca=2), 2, cloth=1)
    ended(table.board, table.state.hands)
    assert table.words.result_text(table.view).splitlines()[1:3] == lines


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_result_fits_and_shows_every_card(language):
    edition = machu("rulebook").board.edition
    state = start(GAME, edition, 5, {}, seed=0).state
    ended(state.board, [edition.sacrifice.cards[seat::5] for seat in range(5)])
    for player in state.board.seats:
        for symbol in SYMBOLS:
            (player.incas if symbol in player.incas else player.priests)[symbol] = 2
    text = narrator(GAME.key, translator(language), [letter * 32 for letter in "ABCDE"]).result_text(
        GAME.view(state, None)
    )
    assert len(text) <= 1800
    assert len(re.findall(r" 4/\d", text)) == len(edition.sacrifice.cards)


def test_the_board_can_be_played_from():
    table = give(machu(), 1, virgin=2, cloth=1)
    table.play("go coca")
    assert set(table.words.board_text(table.view).splitlines()) >= {
        "**The Princes of Machu Picchu. Day 2 of 9. Ben to play.**",
        "Priests and virgins left until the rescue: 13. Days after today until the conquest: 7.",
        "- Market prices in corn: Llama 4, Coca 4, Pottery 4, Cloth 4.",
        "- For sale: 4 virgins, each for 1 coca + 1 pottery + 3 cloth. "
        "At their temple a llama gives 8 steps.",
        "**Ana**: 3 corn, 1 llama, 2 coca, 1 pottery, 1 cloth; 1 card; trail 0 of 20.",
        "- People: 1 weaver, 2 virgins. In reserve: 9 Incas.",
        "- Coca Fields. Used today. Here: Ana. Next to: Main Temple, Watchman's Hut, Market, House of "
        "Priests.",
        "- Condor Temple. 1 stone. Next to: Potters, Weavers.",
    }


def test_every_district_has_a_topic_with_the_edition_s_numbers():
    table = machu("rulebook")
    edition = table.board.edition
    table.board.edition = replace(edition, trail=replace(edition.trail, summit=33))
    assert all(f"`go {district}`" in table.topic(district) for district in DISTRICTS)
    assert "makes 1 cloth for an optional wage of 1 corn" in table.topic("weavers")
    assert "wage" not in machu().topic("weavers")
    assert "×3, ×2" in table.topic("endings")
    assert "space 33" in table.topic("cards")


def test_every_typed_move_that_players_are_shown_is_legal_somewhere():
    rich = {"district": "corn", "corn": 20, "llama": 5, "coca": 5, "pottery": 5, "cloth": 5}
    tables = [
        give(machu(hands=(["corn-llama", "coca-puma", "corn-coca"], [], []), **rich), 0, pottery=1)
        for _ in range(5)
    ]
    tables[0].board.phase = "placing"
    for table, entry in zip(
        tables[1:], (Offering("sun-temple", 2, 8), Harvest("coca", 2, 1, 1), PutBack(2, 2)), strict=False
    ):
        table.board.seats[0].inbox = (entry,)

    def legal(table, text):
        try:
            return GAME.read(table.view, text)
        except Illegal:
            return None

    pages = tables[0].topic("typed-moves") + manual("machu-picchu")
    shown = re.findall(r"`((?:place|go|rest|sacrifice|pay|return) [^`A-Z]+)`", pages)
    assert len(shown) > 15
    for text in [*tables[0].words.examples(), *shown]:
        assert any(legal(table, text) for table in tables), text
