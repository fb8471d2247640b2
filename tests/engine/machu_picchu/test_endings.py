"""The two endings and who wins them."""

import pytest

from engine.machu_picchu.events import GameEnded
from engine.machu_picchu.rules.scoring import prospects, standings
from tests.engine.machu_picchu.table import Table, pinned


def rescue(table):
    table.board.for_sale.update(virgin=0, puma=0, condor=1)
    return table.arrange(0, coca=2).play("go priests, recruit condor").result


def conquest(table):
    return table.last_turn(day=9).play("go sundial").result


def farmers(counts, hands, edition="standard"):
    table = Table(len(counts), pinned(edition)).deal(*hands)
    for seat, count in enumerate(counts):
        table.arrange(seat, incas={"corn": count})
    return table


@pytest.mark.parametrize("edition", ["standard", "rulebook"])
def test_the_fifteenth_card_ends_the_game_at_once_and_most_points_wins(edition):
    table = farmers([1, 3, 1], ["corn-condor", "corn-llama", "corn-puma cloth-condor"], edition)
    result = rescue(table)
    assert (result.ending, result.scores, result.winners) == ("rescue", [2, 3, 1], [1])
    assert result.seats[0] == {
        "owned": {
            "corn": 1,
            "llama": 0,
            "coca": 0,
            "pottery": 0,
            "cloth": 0,
            "virgin": 0,
            "puma": 0,
            "condor": 1,
        },
        "cards": [{"symbols": ["corn", "condor"], "gold": 4}],
    }
    assert (table.revealed, table.told(GameEnded)) == (True, [GameEnded("rescue", (1,), (2, 3, 1))])


def test_a_rescue_on_the_last_turn_of_day_nine_is_still_a_rescue():
    assert rescue(Table().last_turn(day=9)).ending == "rescue"


def test_the_fourteenth_card_and_the_eighth_night_end_nothing():
    table = Table().arrange(1, virgin=6, puma=5, condor=2).arrange(0, coca=2).last_turn(day=8)
    table.play("go priests, recruit condor")
    assert (table.board.day, table.board.ending, table.board.hands) == (9, None, ())


@pytest.mark.parametrize(("third", "winners"), [("corn-virgin", [1]), ("corn-cloth", [1, 2])])
def test_a_tied_rescue_goes_to_most_gold_and_is_then_shared(third, winners):
    assert rescue(farmers([2, 2, 2], ["corn-llama", "corn-coca", third])).winners == winners


def test_most_gold_wins_a_conquest():
    result = conquest(farmers([9, 0, 1], ["corn-llama", "puma-condor", "corn-coca"]))
    assert (result.ending, result.scores, result.winners) == ("conquest", [2, 5, 3], [1])


@pytest.mark.parametrize(("counts", "winners"), [([1, 2, 9], [1]), ([2, 2, 9], [0, 1])])
def test_a_tied_conquest_goes_to_most_points_and_is_then_shared(counts, winners):
    assert conquest(farmers(counts, ["corn-coca", "corn-cloth", "corn-llama"])).winners == winners


def test_the_last_nights_tiles_pay_before_the_conquest():
    table = Table().arrange(0, climbed=17).last_turn(day=9).play("rest steps")
    assert [len(seat["cards"]) for seat in table.put_back().result.seats] == [2, 1, 1]


@pytest.mark.parametrize(
    ("hands", "factors"),
    [
        (["corn-condor", "corn-coca", "corn-llama", "corn-virgin"], [3, 2, 1, 1]),
        (["corn-cloth", "corn-coca", "corn-llama", "corn-virgin"], [3, 3, 1, 1]),
        (["corn-condor", "corn-coca", "corn-cloth", "corn-virgin"], [3, 2, 2, 1]),
    ],
)
def test_in_the_rulebook_edition_gold_multiplies_points_and_ties_use_up_places(hands, factors):
    counts = [1, 2, 3, 7]
    result = conquest(farmers(counts, hands, "rulebook"))
    assert result.scores == [count * factor for count, factor in zip(counts, factors, strict=True)]
    assert result.winners == [3]


def test_a_tied_product_goes_to_most_gold():
    table = farmers([6, 3, 2], ["corn-llama", "corn-coca", "corn-condor"], "rulebook")
    assert (conquest(table).scores, table.result.winners) == ([6, 6, 6], [2])
    assert [(standing.seat, standing.place) for standing in standings(table.board)] == [
        (2, 1),
        (1, 2),
        (0, 3),
    ]


@pytest.mark.parametrize(("edition", "in_conquest"), [("standard", (7,)), ("rulebook", (12, 8, 4))])
def test_a_hand_shows_what_it_would_score_under_each_ending(edition, in_conquest):
    table = farmers([2, 0, 0], ["corn-coca corn-condor", "llama-coca", "llama-puma"], edition)
    assert prospects(table.board, 0, table.view.hand) == (4, 7, in_conquest)
