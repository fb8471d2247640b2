"""Planning the next turn while others act."""

import pytest

from engine import moves
from engine.machu_picchu.game import GAME
from tests.engine.machu_picchu.table import Table, goods


def ahead(table, seat):
    return GAME.ahead(GAME.view(table.state, seat))


def change(view, text):
    before, after = (
        GAME.holdings(view),
        GAME.holdings(moves.preview(GAME, view, moves.parse(GAME, view, text)).view),
    )
    return {key: after[key] - before[key] for key in before if after[key] != before[key]}


def test_a_plan_counts_on_what_waits_in_the_inbox_and_leaves_the_game_untouched():
    table = Table(4).arrange(3, virgin=1, incas={"coca": 2}).play("go sun-temple", "go coca")
    before = GAME.copy(table.state)
    view = ahead(table, 3)
    assert (view.board.to_act, GAME.is_asked(view), view.board.seats[3].goods) == ((3,), False, goods(coca=3))
    assert table.state == before


def test_a_seat_with_no_turn_left_today_plans_for_tomorrow():
    table = Table().play("rest llama", "rest coca", "rest cloth", "go llamas")
    assert [ahead(table, seat).board.day for seat in range(3)] == [3, 2, 2]
    assert change(ahead(table, 2), "go llamas") == {}
    assert change(ahead(table, 0), "go puma-temple") == {"steps": 3}
    assert ahead(table, 0).board.seats[0].goods["llama"] == 3
    table.board.day = 9
    assert ahead(table, 0) is None
    assert ahead(table, None) is None


@pytest.mark.parametrize(
    ("plan", "meanwhile", "planned", "then"),
    [
        ("go coca", "go coca", {"coca": 1}, {}),
        ("go market, buy cloth", "go market, buy cloth", {"corn": -4, "cloth": 1}, {"corn": -5, "cloth": 1}),
        ("go sun-temple", "go virgins, recruit virgin", {"steps": 3 + 9}, {"steps": 3 + 8}),
        ("rest corn-step", "rest coca", {"corn": 2, "steps": 1}, {"corn": 2, "steps": 1}),
    ],
)
def test_holdings_show_when_a_plan_would_cost_more_or_give_less(plan, meanwhile, planned, then):
    table = Table().arrange(0, at="main-temple", corn=9, cloth=3).arrange(1, at="sundial", corn=9, virgin=1)
    if plan == "go coca":
        table.arrange(1, at="market")
    assert change(ahead(table, 1), plan) == planned
    assert change(table.play(meanwhile).view, plan) == then


def test_nightfall_takes_nothing_from_a_plan():
    table = Table()
    table[0].tiles, table.board.moon = ("llama",), table.board.moon[1:]
    assert change(table.view, "rest corn") == change(table.last_turn().view, "rest corn") == {"corn": 4}
