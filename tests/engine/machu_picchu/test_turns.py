"""Set-up, walking, resting, and day and night."""

import pytest

from engine import moves
from engine.machu_picchu.components import DISTRICTS
from engine.machu_picchu.events import DayBegan, MoonPaid, NightFell, Rested, TookSunDisc
from engine.machu_picchu.game import GAME
from tests.engine.machu_picchu.table import Table, goods, pinned


def fresh(players, seed=1):
    table = Table(players)
    table.state = moves.start(GAME, pinned(), players, {}, seed).state
    return table


@pytest.mark.parametrize(("players", "incas", "day"), [(2, 12, 1), (3, 10, 2), (4, 8, 3), (5, 8, 3)])
def test_set_up(players, incas, day):
    table = fresh(players)
    board = table.board
    for player, hand in zip(board.seats, table.state.hands, strict=True):
        assert (player.goods, player.reserve, player.climbed, len(hand)) == (goods(), incas, 0, 1)
    assert (board.day, board.edition.days.last, board.deck, len(board.moon)) == (day, 9, 28 - players, 7)
    assert board.market == {"llama": 2, "coca": 2, "pottery": 2, "cloth": 2}
    assert list(board.bonus.values()) == [1] * 9


def test_any_seat_may_be_drawn_to_start():
    assert {fresh(5, seed).to_act for seed in range(40)} == {0, 1, 2, 3, 4}


def test_each_player_places_a_free_inca_in_turn_and_then_enters_anywhere_free():
    table = fresh(3)
    first = table.to_act
    assert table.refused("go market") == ("place-first", {})
    for later, good in enumerate(("cloth", "corn", "cloth")):
        seat = (first + later) % 3
        assert (table.to_act, len(table.steps())) == (seat, 5)
        table.play(f"place {good}")
        assert (table[seat].incas[good], table[seat].reserve, table[seat].goods) == (1, 9, goods())
    assert (table.to_act, table.told(DayBegan)) == (first, [DayBegan(first, 2)])
    assert table.steps() == [f"go {district}" for district in DISTRICTS]
    assert table.refused("rest corn") == ("enter-first", {})
    assert table.refused("place farmer") == ("already-placed", {})
    assert table.play("go weavers")[first].goods == goods(cloth=3)


@pytest.mark.parametrize(
    ("district", "neighbours"),
    [
        ("virgins", "palace weavers"),
        ("puma-temple", "llamas main-temple corn"),
        ("weavers", "virgins palace sundial condor-temple potters"),
        ("market", "sun-temple llamas sundial main-temple watchman coca"),
        ("corn", "puma-temple main-temple priests"),
        ("coca", "market main-temple watchman priests"),
    ],
)
def test_without_a_llama_the_prince_reaches_only_the_bricks_he_touches(district, neighbours):
    table = Table().arrange(0, at=district, llama=0)
    assert {step[3:] for step in table.steps() if step.startswith("go")} == set(neighbours.split())


def test_a_llama_takes_the_prince_anywhere_else_and_princes_do_not_block():
    table = Table().arrange(2, llama=0)
    assert sum(step.startswith("go") for step in table.steps()) == 14
    assert table.refused("go market") == ("must-leave", {"district": "market"})
    table.play("go palace", "go sundial")
    assert (table[0].goods["llama"], table[1].goods["llama"]) == (0, 1)
    assert table.refused("go palace") == ("no-fare", {"district": "palace", "need": 1, "have": 0})
    assert table.play("go sundial")[2].district == table[1].district


def test_the_llama_paid_as_fare_cannot_be_spent_again():
    table = Table().arrange(0, at="virgins")
    assert "hire farmer" not in table.steps("go watchman")
    assert "sell llama" not in table.steps("go market")


def test_a_player_may_hold_several_tiles_and_move_again():
    table = Table(2).play("rest coca", "go sundial", "rest corn", "go market", "go sundial")
    assert (table[0].tiles, table[0].district, table[0].goods) == (("coca", "corn"), "sundial", goods())
    assert table.refused("rest coca") == ("tile-taken", {"tile": "coca"})


def test_with_no_tile_left_resting_gives_nothing():
    table = Table(5).play(*(f"rest {tile}" for tile in pinned().tiles))
    assert table.steps()[-1] == "rest"
    assert table.play("rest").told(Rested) == [Rested(2, None)]


def test_after_fifteen_moves_in_a_day_a_player_can_only_rest():
    table = Table(2).play(
        *["go sundial", "go sundial", "go market", "go market"] * 7, "go sundial", "go sundial"
    )
    assert all(step.startswith("rest") for step in table.steps())
    assert table.refused("go market") == ("move-limit", {"most": 15})
    table.play("rest llama", "rest coca", "rest corn", "rest cloth", "rest steps")
    assert table.board.day == 2
    assert "go market" in table.steps()


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_after_the_third_tile_everyone_has_one_more_turn_and_its_taker_begins_the_next_day(players):
    table = Table(players)
    day, taker = table.board.day, 2 % players
    table.play("rest llama", "rest coca")
    assert table.board.sun_disc is None
    assert table.play("rest cloth").told(TookSunDisc) == [TookSunDisc(taker)]
    order = []
    while table.board.day == day:
        order.append(table.to_act)
        table.play("rest corn" if len(order) == 1 else "go sundial")
    assert order == [(taker + later) % players for later in range(1, players + 1)]
    assert (table.to_act, table.board.sun_disc, table[taker].district) == (taker, None, "sundial")


def test_night_pays_the_tiles_from_the_sun_disc_and_makes_every_district_work_again():
    table = Table().play(
        "rest corn", "go llamas", "rest corn-step", "rest llama", "go sun-temple", "rest steps"
    )
    table.play("rest coca")
    assert table.told(NightFell) == [NightFell(2)]
    assert table.told(MoonPaid) == [
        MoonPaid(0, {"corn": 4, "llama": 1, "coca": 1}, 0),
        MoonPaid(2, {"corn": 2}, 4),
    ]
    assert (table[0].goods, table[2].goods, table[2].climbed) == (goods(7, 2, 2), goods(5), 4)
    assert (table.board.day, len(table.board.moon), table[0].tiles) == (3, 7, ())
    assert list(table.board.bonus.values()) == [1] * 9
    assert table.play("go llamas")[0].goods["llama"] == 3


def test_in_the_rulebook_edition_bonuses_pile_up_to_two_and_the_visitor_takes_them_all():
    table = Table(edition=pinned("rulebook")).last_turn().play("go coca")
    assert (table.board.bonus["coca"], table.board.bonus["corn"]) == (1, 2)
    table.last_turn().play("go market")
    assert list(table.board.bonus.values()) == [2] * 9
    table.play("go sun-temple", "go corn", "go sun-temple")
    assert (table[0].climbed, table[1].goods["corn"], table[2].climbed) == (6, 3 + 6, 0)
