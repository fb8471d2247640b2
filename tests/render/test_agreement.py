"""Over whole games, screens that give the same fact agree with each other and with what then happens."""

import re
from itertools import combinations

import pytest

from engine.formats.editions import edition_files
from engine.games import KEYS, game_named
from engine.machu_picchu.rules.queries import question
from engine.machu_picchu.state import PutBack
from engine.moves import preview
from render.games import narrator
from render.i18n.catalogue import translator
from tests.render.hawaii.words.table import hawaii
from tests.render.narrating import EDITIONS, played

NAMES = ("Ana", "Ben", "Cleo", "Dario", "Emma")
HAWAII, MACHU = map(game_named, KEYS[:2])


def words_of(game):
    return narrator(game.key, translator("en"), NAMES)


def editions_of(game):
    return pytest.mark.parametrize("name", edition_files(game))


def details(game, view, move):
    drafts = (move[:taken] for taken in range(len(move)))
    words = words_of(game)
    return [
        words.choice(view, draft, step).detail for draft in drafts for step in game.steps(view, draft) if step
    ]


@pytest.mark.parametrize(("key", "name"), EDITIONS)
def test_the_result_lists_the_players_by_place_and_every_screen_has_its_scores(key, name):
    game, last = game_named(key), played(key, name)[2]
    words, result = words_of(game), game.result(last)
    for seat, score in enumerate(result.scores):
        assert words.score_now(last, seat).split()[0] == str(score)
        for text in (words.board_text(last), words.alt_text(last), words.alt_text(last, seat)):
            assert set(re.findall(rf"{NAMES[seat]}\W+(\d+) points?", text)) <= {str(score)}
    if key in KEYS:
        listed = re.findall(r"^\*\*(\w+)\**:", words.result_text(last), re.MULTILINE)
        assert [result.places[NAMES.index(who)] for who in listed] == sorted(result.places)


@pytest.mark.parametrize(("key", "name"), [each for each in EDITIONS if each[0] in KEYS])
def test_what_a_confirmation_leaves_is_what_the_purse_then_holds(key, name):
    game, checked = game_named(key), 0
    words = words_of(game)
    for view, move in played(key, name)[0]:
        after = preview(game, view, move)
        if left := re.search(r"\*\*Left:\*\* (.*)", words.summary(view, move, after)):
            assert words.purse(after.view).startswith(left[1].replace(" and ", ", "))
            checked += 1
    assert checked > 50


@editions_of(HAWAII)
def test_only_a_round_with_another_to_come_speaks_of_income_and_turn_order(name):
    words, promising = words_of(HAWAII), set()
    for view, move in played("hawaii", name)[0]:
        texts = [*details(HAWAII, view, move), words.prompt(view, ()), words.board_text(view)]
        texts.append(words.summary(view, move, preview(HAWAII, view, move)))
        if re.search(r"each round(?!'s)|next round|next turn order|free income|Income", " ".join(texts)):
            promising.add(view.board.round)
    assert promising == {1, 2, 3, 4}


def test_an_island_offers_only_what_is_in_supply():
    table = hawaii(boats=(3, 3))
    table.board.supply |= {"boat": 0, "kahuna": 1}
    assert table.choice("sail 4").detail == "4 feet · 3 points + Surfer (level 2)"
    assert table.choice("sail 5").detail == "5 feet · 5 points + 1 kahuna"
    table.board.supply["surfer"] = 0
    assert table.choice("sail 4").detail == "4 feet · 3 points; its tiles are sold out"
    assert "Dock 4: 3 points; its tiles are sold out." in table.words.board_text(table.view)


@editions_of(MACHU)
def test_a_hand_scores_only_cards_that_can_be_kept(name):
    words, summits = words_of(MACHU), 0
    for view, move in played("machu-picchu", name)[0]:
        entry, player = question(view.board), view.board.seats[view.seat]
        going = entry.count if isinstance(entry, PutBack) else 0
        owned = player.incas | player.priests
        hands = list(combinations(view.hand, len(view.hand) - going))
        points = max(sum(owned[symbol] for card in hand for symbol in card.symbols) for hand in hands)
        gold = max(sum(card.gold for card in hand) for hand in hands)
        text = words.hand(view)
        assert f"Rescue now: {points} point" in text and re.search(rf"Conquest now: [^*]*\b{gold} gold", text)
        assert ("must still return" in text) == bool(going)
        assert MACHU.score_now(view, view.seat) == points
        assert words.score_now(view, view.seat).startswith(f"rescue {points} point")
        if going:
            summits += 1
            offered = re.findall(r"rescue (\d+)", " ".join(details(MACHU, view, move[:1])))
            assert max(map(int, offered)) == points
    assert summits


@editions_of(MACHU)
def test_nothing_is_still_to_come_once_the_city_has_met_its_end(name):
    words, last = words_of(MACHU), played("machu-picchu", name)[2]
    own = type(last)(board=last.board, seat=0, hand=last.board.hands[0])
    for text in (words.board_text(last), words.alt_text(last), words.hand(own)):
        assert not re.search(r"until the|one more turn| now:", text)
    assert f"**{MACHU.result(last).scores[0]}" in words.hand(own)
