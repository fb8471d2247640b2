"""Decisions outside one's own turn, under both settings of `reactions`."""

import pytest

from engine import moves
from engine.machu_picchu.events import Drew, Lapsed, Queued
from engine.machu_picchu.game import GAME
from engine.machu_picchu.state import Harvest, Moonlight, Offering, PutBack, Summit
from tests.engine.machu_picchu.table import Table, pinned


def test_later_is_the_default_by_post_and_now_at_a_live_table():
    assert moves.settle_options(GAME, {}) == {"reactions": "later"}
    assert moves.settle_options(GAME, {}, live=True) == {"reactions": "now"}


def test_now_waits_for_the_answers_going_round_from_the_visitor():
    table = Table(4, reactions="now").play("rest corn", "rest coca")
    for seat in (0, 1, 2):
        table.arrange(seat, virgin=1)
    table.arrange(0, climbed=19).play("go sun-temple")
    asked = []
    while GAME.is_asked(table.view):
        asked.append((table.to_act, type(table.question)))
        assert table.board.turn == 2
        table.put_back() if isinstance(table.question, PutBack) else table.play("sacrifice 1")
    assert asked == [(2, Offering), (0, Offering), (0, PutBack), (1, Offering)]
    assert (table.to_act, table.board.turn) == (3, 3)


def test_later_waits_for_nobody_and_asks_at_the_start_of_the_turn():
    table = Table().arrange(2, virgin=1).play("go sun-temple")
    offering = Offering("sun-temple", 1, 9)
    assert (table.to_act, table.told(Queued), table[2].inbox) == (1, [Queued(2, offering)], (offering,))
    assert table.refused("sacrifice 1") == ("not-asked", {"question": "llamas"})
    table.play("rest corn")
    assert (table.to_act, table.question, table.board.turn) == (2, offering, 2)
    assert table.refused("go llamas") == ("answer-first", {"question": "llamas"})
    table.play("sacrifice 1")
    assert (table.to_act, GAME.is_asked(table.view), table.board.turn) == (2, False, 2)


@pytest.mark.parametrize("had", [0, 1])
def test_a_llama_produced_after_the_temple_visit_cannot_be_sacrificed_at_it(had):
    table = Table().arrange(2, virgin=3, llama=had, incas={"llama": 2}).play("go sun-temple")
    assert bool(table.told(Lapsed)) == (had == 0)
    table.play("go llamas")
    if had:
        assert (table[2].goods["llama"], table.steps()) == (1, ["sacrifice 1", "sacrifice 0"])
        table.play("sacrifice all")
    assert (table[2].goods["llama"], table[2].climbed, table.question) == (2, 7 * had, None)


def test_a_llama_produced_before_the_temple_visit_can_be_sacrificed_once_its_wage_is_paid():
    table = Table(edition=pinned("rulebook")).arrange(2, virgin=2, llama=0, incas={"llama": 2})
    table.play("go llamas", "go sun-temple")
    assert table[2].inbox == (Harvest("llama", 2, 1, 1), Offering("sun-temple", 2, 8))
    assert table.play("pay 2", "sacrifice 2")[2].climbed == 16


def test_corn_harvested_later_does_not_pay_earlier_wages():
    table = Table(edition=pinned("rulebook")).arrange(2, corn=1, incas={"coca": 3, "corn": 1})
    table.play("go coca", "go corn")
    assert table.steps() == ["pay 1", "pay 0"]
    assert table.play("pay 1")[2].goods["corn"] == 3


def test_a_priest_bought_since_changes_neither_the_worth_nor_the_number_of_llamas():
    table = Table().arrange(1, cloth=6, coca=2, pottery=2).arrange(2, virgin=1, llama=4, cloth=3)
    table.play("go sun-temple", "go virgins, recruit virgin 2")
    assert table.steps() == ["sacrifice 1", "sacrifice 0"]
    table.play("sacrifice 1", "go virgins, recruit virgin")
    assert (table[2].climbed, table[2].inbox) == (9, ())


def test_two_summits_from_one_sacrifice_go_to_the_front_and_are_resolved_one_by_one():
    table = Table().arrange(2, virgin=3, llama=3, climbed=19, incas={"coca": 1})
    table.play("go sun-temple", "go coca", "sacrifice 3")
    harvest = Harvest("coca", 1, 1, 0)
    assert (table[2].inbox, table[2].cards) == ((PutBack(3, 2), Summit(), harvest), 4)
    assert (table.put_back()[2].inbox, table[2].cards) == ((PutBack(3, 2), harvest), 5)
    assert (table.put_back()[2].cards, table[2].goods["coca"]) == (3, 2)
    assert (table.to_act, table.board.turn, table.question) == (2, 2, None)


def summit_at_night(**options):
    table = Table(**options).arrange(2, climbed=17)
    table[2].tiles, table.board.moon = ("steps", "corn-step"), table.board.moon[:5]
    return table.last_turn()


def test_later_the_cards_of_a_summit_at_night_are_drawn_when_the_player_is_asked():
    table = summit_at_night().play("go sundial")
    assert (table[2].climbed, table[2].inbox, table[2].cards) == (21, (Summit(),), 1)
    assert not table.play("go market").revealed
    table.play("go sundial")
    assert (table.to_act, table.told(Drew), table.question) == (2, [Drew(2, 3, 2)], PutBack(3, 2))


def test_now_a_summit_at_night_is_resolved_before_the_day_begins():
    table = summit_at_night(reactions="now").play("go sundial")
    assert (table.to_act, table.question) == (2, PutBack(3, 2))
    assert (table.put_back().to_act, table.question) == (0, None)


@pytest.mark.parametrize(("deck", "held"), [(0, 1), (1, 2)])
def test_a_summit_that_leaves_no_choice_takes_effect_at_once(deck, held):
    table = summit_at_night().cut_deck(deck).play("go sundial")
    assert (table[2].inbox, table[2].cards, table.to_act) == ((), held, 0)


def test_a_waiting_summit_is_not_lost_while_another_player_holds_the_last_cards():
    table = summit_at_night().cut_deck(3).arrange(0, climbed=19).play("go sundial", "go sun-temple")
    assert (table.board.deck, table[2].inbox) == (0, (Summit(),))
    table.put_back().play("go sundial")
    assert (table.to_act, table.question) == (2, PutBack(2, 1))


def test_moon_tiles_wait_behind_a_question():
    table = Table().arrange(2, virgin=2).last_turn()
    table[2].tiles, table.board.moon = ("llama",), table.board.moon[1:]
    table.play("go sun-temple")
    assert table[2].inbox == (Offering("sun-temple", 2, 8), Moonlight({"llama": 1}, 0))
    assert table.play("go market", "go sundial", "sacrifice all")[2].climbed == 8
    assert table[2].goods["llama"] == 1


def test_at_a_conquest_each_inbox_is_emptied_whole_from_the_player_after_the_last():
    table = Table().cut_deck(2).last_turn(day=9)
    table.arrange(1, virgin=3, llama=3, climbed=19).arrange(2, climbed=19)
    table[2].tiles = ("steps",)
    table.play("go sun-temple")
    assert (table.board.ending, table.board.hands, table.to_act) == ("conquest", (), 1)
    table.play("sacrifice 3").put_back()
    assert [len(hand) for hand in table.board.hands] == [1, 3, 1]
    assert (table.result.ending, table[2].climbed) == ("conquest", 22)


def test_at_a_rescue_tiles_in_an_inbox_still_pay_and_tiles_in_hand_are_lost():
    table = Table(4).arrange(3, virgin=5, puma=5, condor=3, llama=0).arrange(0, climbed=17, coca=2)
    table.arrange(1, climbed=17).arrange(2, virgin=1)
    table[0].tiles = ("steps",)
    table[1].inbox = (Offering("puma-temple", 1, 2), Moonlight({}, 1))
    table[2].inbox = (Offering("sun-temple", 1, 4),)
    table.play("go priests, recruit condor")
    assert (table.to_act, table.board.ending) == (1, "rescue")
    assert table.play("sacrifice 1").put_back().to_act == 2
    table.play("sacrifice 1")
    assert [len(seat["cards"]) for seat in table.result.seats] == [1, 2, 1, 1]
    assert table[0].climbed == 17


@pytest.mark.parametrize(
    ("district", "orders", "answer"),
    [
        ("sun-temple", {"llamas": "all"}, ("sacrifice 2",)),
        ("sun-temple", {"llamas": "none"}, ("sacrifice 0",)),
        ("sun-temple", {"llamas": "ask", "wages": "all"}, None),
        ("coca", {"wages": "all"}, ("pay 3",)),
        ("coca", {"wages": "none"}, ("pay 0",)),
        ("coca", {"llamas": "all"}, None),
        ("sundial", {"llamas": "all", "wages": "all"}, None),
    ],
)
def test_standing_orders_answer_their_own_question(district, orders, answer):
    table = Table(edition=pinned("rulebook")).arrange(1, virgin=3, llama=2, incas={"coca": 4})
    assert GAME.standing_answer(table.play(f"go {district}").view, orders) == answer
