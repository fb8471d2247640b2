from collections import Counter

import pytest
from msgspec.structs import replace

from engine import moves
from engine.chance import Chance, Rng
from engine.formats.editions import load_edition
from engine.hawaii.components import Goods
from engine.hawaii.events import GameEnded, Passed, RoundBegan, RoundEnded
from engine.hawaii.game import GAME
from tests.engine.hawaii.positions import PINNED, Table, tokens, villages

EDITIONS = {name: load_edition(GAME, name) for name in ("standard", "rulebook")}


@pytest.mark.parametrize("players", range(2, 6))
@pytest.mark.parametrize("name", EDITIONS)
def test_set_up(name, players):
    state = moves.start(GAME, EDITIONS[name], players, {}, seed=players).state
    board = state.board
    assert sorted(board.order) == list(range(players)) and board.to_act == board.order[:1]
    assert [board.realms[seat].goods for seat in board.order] == [Goods(7, 13, n) for n in (0, 2, 3, 4, 5)][
        :players
    ]
    for realm in board.realms:
        assert (realm.villages, realm.ready_boats, realm.chief) == (villages("home-hut"), (2,), None)
    assert {site.place for site in board.sites} == set(board.edition.places)
    assert (len(state.pile), len(board.order_spaces)) == (6, players) and all(board.docks)
    assert len(state.bag) + len(board.tokens_in_sight()) == 25


def test_the_order_the_places_and_the_islands_are_shuffled():
    boards = [moves.start(GAME, PINNED, 3, {}, seed).state.board for seed in range(60)]
    assert len({board.order for board in boards}) == 6
    assert len({board.site_of("hula") for board in boards}) == 10
    assert len({board.docks[0] for board in boards}) == 8


def test_the_last_token_drawn_goes_to_the_cove_where_a_place_is_over_its_limit(monkeypatch):
    # Unshuffled, the bag gives 6666 55555 4444444 333333 222, with the spears of each value last.
    monkeypatch.setattr(Chance, "shuffle", lambda self, pile: None)
    board = moves.start(GAME, PINNED, 5, {}, seed=0).state.board
    left = ["6", "6s", "5", "5", "4 5s", "4", "4", "3 4s 4s", "3 3", "3 3s"]
    assert [site.tokens for site in board.sites] == [tokens(text) for text in left]
    assert board.cove == tokens("6 6s 5 5s 4 4s")
    assert [space.token for space in board.order_spaces] == [None, *tokens("2 2 2s 3s")]


def test_turns_go_round_those_who_have_not_passed():
    table = Table(players=3)
    seats = []
    for text in (
        "buy hula 1 price 2",
        "pass 1",
        "fish 3",
        "pass 3",
        "buy tiki 1 price 2",
        "buy boat 1 price 2",
    ):
        table.play(text)
        seats += table.board.to_act
    assert (seats, table.board.turn) == ([1, 2, 0, 2, 2, 2], 6)


def test_a_pass_takes_an_order_space_and_its_token():
    table = Table("home-hut ku:2", players=3, chief=5)
    passed = table.again("pass 3")
    assert (passed.total, passed.spear_points, table.realm.chief) == (3, 2, None)
    assert [step for step in table.steps() if step.startswith("pass")] == ["pass 1", "pass 2"]
    table.play("pass 1", "pass 2")
    assert (table.board.round, table.board.order, table.board.to_act) == (2, (1, 2, 0), (1,))


def test_a_round_begins_with_income_from_every_village_and_all_made_ready():
    table = Table(
        "home-hut shell-hut:2 kane banana:2 irrigation:2",
        "foot-hut:2 ku:2 banana guava irrigation:2",
        "shell-hut foot-hut irrigation",
        boats=(3, 2),
        fruit=1,
    )
    table.again("fish 3")
    began = table.play("pass 2", "pass 1 income 1 foot 1 shell")[-1]
    assert began.incomes == (Goods(6 + 3 + 1 + 1, 10 + 3 + 1 + 1, 4), Goods(6, 10))
    assert table.realm.goods == Goods(19 + 11, 30 + 15, 1 + 4)
    assert (table.realm.ready_boats, table.realm.catch, table.realm.named_income) == ((3, 2), (), Goods())
    assert table.board.realms[1].tokens == ()
    assert Counter(table.state.bag + table.board.tokens_in_sight()) == Counter(PINNED.all_tokens)


@pytest.mark.parametrize(
    ("village", "round", "steps"),
    [
        ("irrigation:2", 4, ["income 1 foot", "income 1 shell", "income 1 fruit"]),
        ("irrigation:2", 5, [""]),
        ("irrigation", 1, [""]),
    ],
)
def test_level_two_irrigation_names_its_income_in_the_first_four_rounds(village, round, steps):
    assert Table(f"home-hut {village}", round=round).steps("pass 1") == steps


def test_islands_slide_to_the_cheapest_dock_and_the_pile_fills_the_gaps():
    table = Table()
    hut, fruit, hula, boat, kahuna, tiki = PINNED.islands[4:]
    table.board.docks, table.state.pile = [None, hut, None, fruit], [tiki, kahuna, boat, hula]
    table.play("pass 1", "pass 2")
    assert (table.board.docks, table.state.pile) == ([hut, fruit, hula, boat], [tiki, kahuna])


@pytest.mark.parametrize(
    ("totals", "points"),
    [
        ([13, 12, 11, 10, 9], [8, 5, 2, 2, 0]),
        ([12, 12, 11, 5, 10], [8, 8, 2, 0, 2]),
        ([11, 12, 11, 10, 11], [5, 8, 5, 2, 5]),
        ([9, 8, 7, 6, 10], [0, 0, 0, 0, 8]),
    ],
)
def test_the_bonus_with_ties_using_up_places(totals, points):
    table = Table(players=5)
    for realm, total, parting in zip(table.board.realms, totals, (0, 2, 3, 5, 6), strict=True):
        realm.catch = tokens("2") * (total - parting)
    table.play(*(f"pass {space}" for space in range(1, 6)))
    assert [realm.points for realm in table.board.realms] == points


def test_a_higher_total_that_does_not_qualify_uses_up_no_place():
    table = Table("home-hut surfer:2", "foot-hut surfer", tokens=tokens("4"))
    table.board.realms[1].tokens = tokens("6")
    ended = table.play("pass 1", "pass 2")[1]
    assert [(s.seat, s.total, s.shield, s.rank, s.bonus) for s in ended.standings] == [
        (0, 4, 3, 1, 8),
        (1, 8, 9, None, 0),
    ]


@pytest.mark.parametrize(("held", "scored"), [("6 6", {"bonus": 10, "lono": 4}), ("6 5", {})])
def test_lono_scores_when_the_player_qualifies(held, scored):
    table = Table("home-hut lono:2", round=2, tokens=tokens(held))
    table.play("pass 1", "pass 2")
    assert table.realm.scored == scored


@pytest.mark.parametrize(
    ("name", "round", "points"), [("rulebook", 5, 2), ("rulebook", 4, 0), ("standard", 5, 0)]
)
def test_the_rulebook_pays_for_space_one_in_the_last_round(name, round, points):
    table = Table(edition=EDITIONS[name], round=round)
    table.play("pass 1", "pass 2")
    assert [realm.points for realm in table.board.realms] == [points, 0]


def test_the_rulebook_differs_in_two_rules():
    changes = {"name": "rulebook", "equal_qualifies": True, "last_first_space_points": 2}
    assert EDITIONS["rulebook"] == replace(EDITIONS["standard"], **changes)
    assert not EDITIONS["standard"].equal_qualifies


@pytest.mark.parametrize(("round", "bonus", "then"), [(1, 8, RoundBegan), (5, 16, GameEnded)])
def test_a_preview_of_the_last_pass_shows_the_bonus_and_nothing_after(round, bonus, then):
    table = Table(round=round, tokens=tokens("6 6 6"))
    table.play("pass 1")
    seen = moves.preview(GAME, table.view, ("pass 2",))
    assert seen.stopped and [type(event) for event in seen.events] == [Passed, RoundEnded]
    assert (seen.view.board.round, seen.view.board.realms[0].points) == (round, bonus)
    assert (seen.view.board.sites, seen.view.realm.goods) == (table.board.sites, table.view.realm.goods)
    assert type(table.play("pass 2")[-1]) is then
    assert bool(table.board.to_act) == (round < 5)


def test_imagining_deals_the_hidden_things_afresh():
    state = moves.start(GAME, PINNED, 2, {}, seed=3).state
    piles = {tuple(GAME.imagine(GAME.view(state, 0), Chance(Rng(seed))).pile) for seed in range(5)}
    assert len(piles) > 1 and all(Counter(pile) == Counter(state.pile) for pile in piles)


def test_a_player_can_plan_until_they_pass():
    table = Table(players=3)
    table.play("pass 1")
    assert GAME.ahead(GAME.view(table.state, 2)).board.to_act == (2,)
    assert table.board.to_act == (1,)
    assert GAME.ahead(GAME.view(table.state, 0)) is GAME.ahead(GAME.view(table.state, None)) is None


def test_holdings_show_all_that_a_move_costs_and_gives():
    table = Table("home-hut ku", boats=(3, 2)).island(tiles=("tiki",))
    before = GAME.holdings(table.view)
    table.again("buy hula 2 price 4 spear")
    table.again("sail 3")
    after = GAME.holdings(GAME.view(table.state, 0))
    changes = {key: after[key] - before[key] for key in after if after[key] != before[key]}
    assert changes == {
        "feet": -4,
        "shells": -8,
        "points": 2,
        "round total": 4,
        "boat space": -3,
        "tiki": 2,
        "hula 2": 1,
    }
