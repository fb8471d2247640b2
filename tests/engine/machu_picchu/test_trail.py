"""Summits and the sacrifice cards."""

import pytest

from engine import moves
from engine.machu_picchu.events import ChoseCards, Climbed, Drew, Lapsed, Returned, SawCards
from engine.machu_picchu.game import GAME
from engine.machu_picchu.rules.queries import space
from engine.machu_picchu.state import Offering, PutBack, Summit
from tests.engine.machu_picchu.table import Table, changed


def at_the_summit(deck=None):
    table = Table().deal("puma-condor", "corn-llama", "corn-coca", deck=deck)
    return table.arrange(0, climbed=18)


def test_a_runner_short_of_the_summit_draws_nothing():
    table = Table().arrange(0, climbed=16).play("go sun-temple")
    assert (space(table.board, 0), table[0].cards, table.revealed) == (19, 1, False)


def test_the_summit_draws_three_and_any_two_of_the_whole_hand_go_under_the_deck():
    table = at_the_summit()
    top = tuple(table.state.deck[:-4:-1])
    table.play("go sun-temple")
    assert table.told(Climbed) == [Climbed(0, 3, space=1, summits=1)]
    assert (table.told(SawCards), table.revealed) == ([SawCards(0, top, only_for=0)], True)
    assert (table.to_act, table.board.turn, len(table.steps())) == (0, 0, 4)
    returned = (table.card("puma-condor"), top[1])
    table.play(f"return puma-condor, return {'-'.join(top[1].symbols)}")
    assert table.events == [Returned(0, 2, held=2), ChoseCards(0, returned, only_for=0)]
    assert (table.state.hands[0], set(table.state.deck[:2])) == ((top[0], top[2]), set(returned))
    assert (table.board.deck, table.to_act, table.board.turn) == (24, 1, 1)


def test_returned_cards_go_under_in_random_order():
    bottoms = set()
    for seed in range(12):
        table = at_the_summit().play("go sun-temple")
        table.state.chance.rng.seed = seed
        bottoms.add(table.put_back().state.deck[0])
    assert len(bottoms) == 2


def test_only_held_cards_go_back_and_only_two():
    table = at_the_summit().play("go sun-temple")
    assert table.refused("return corn-llama") == ("card-not-held", {"card": "corn-llama"})
    assert table.refused("return puma-condor, condor-puma") == ("card-not-held", {"card": "condor-puma"})
    assert table.refused(", ".join(table.steps()[:3])) == ("return-count", {"count": 2})
    assert table.refused("go market") == ("answer-first", {"question": "cards"})


@pytest.mark.parametrize(
    ("deck", "asked", "held"), [(3, PutBack(3, 2), 2), (2, PutBack(2, 1), 2), (1, None, 2), (0, None, 1)]
)
def test_a_short_deck_leaves_the_player_one_card_richer_and_an_empty_one_does_nothing(deck, asked, held):
    table = at_the_summit(deck).play("go sun-temple")
    assert table.question == asked
    assert table.told(Lapsed) == ([] if deck else [Lapsed(0, Summit())])
    if asked:
        table.put_back()
    assert (table[0].cards, len(table.state.hands[0]), table.board.deck) == (held, held, deck + 1 - held)
    assert (space(table.board, 0), table.to_act) == (1, 1)


def test_the_steps_of_a_visit_are_all_added_before_any_card_is_drawn():
    table = at_the_summit().arrange(0, virgin=3, llama=3).play("go sun-temple")
    assert (table.question, table.revealed) == (Offering("sun-temple", 3, 7), False)
    table.play("sacrifice 3")
    assert (table[0].climbed, table[0].inbox) == (42, (PutBack(3, 2), Summit()))


def test_a_preview_tells_the_climb_and_stops_before_the_cards():
    table = at_the_summit()
    preview = moves.preview(GAME, table.view, ("go sun-temple",))
    assert preview.stopped
    assert preview.events[-2:] == [Climbed(0, 3, 1, 1), Drew(0, 3, 2)]
    assert (preview.view.hand, preview.view.board.seats[0].cards) == (table.view.hand, 1)


def test_cards_that_differ_only_in_gold_are_named_by_it():
    cards = [{"symbols": ["corn", "puma"], "gold": gold} for gold in (1, 1, 1, 1, 1, 1, 2, 3)]
    table = Table(2, changed(sacrifice={"cards": cards})).arrange(0, climbed=18)
    one, *_, two, three = table.board.edition.sacrifice.cards
    table.state.hands[0], table.state.deck[-3:] = (one,), [three, two, one]
    table.play("go sun-temple")
    assert table.steps() == ["return corn-puma 1", "return corn-puma 2", "return corn-puma 3"]
    assert table.play("return corn-puma 1, return puma-corn 1").state.hands[0] == (two, three)
