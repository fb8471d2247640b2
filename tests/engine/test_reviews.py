"""Which moves a review picks out, and that it agrees with the hints."""

import msgspec
import pytest

from engine import moves, reviews
from engine.chance import Rng
from engine.computer.foresight import Turn
from engine.formats.editions import load_edition
from engine.games import KEYS, game_named
from engine.players import choose
from engine.reviews import Advice, Moment, Review, Verdict


def judged(number, own, cost, *, doubt=None, advised=None):
    """Seat 0's move, after which its chance is `own`."""
    played, other = (
        Advice((Turn(0, (step,)),), chance, 0)
        for step, chance in (("played", 0.5), (advised or f"advice {number}", 0.5 + cost))
    )
    return Moment(
        number, [own, 1 - own], 0, cost if doubt is None else doubt, Verdict(played, other, cost < 0)
    )


def review(*moments):
    return Review([Moment(0, [0.5, 0.5]), *moments, Moment(99, [1, 0])], known=True)


def numbers(moments):
    return [each.number for each in moments]


def test_the_costliest_and_the_best_are_the_largest():
    costs = [0.03, 0.3, -0.1, 0.07, 0.2, 0.1, -0.02]
    found = review(*(judged(number, 0.5, cost) for number, cost in enumerate(costs, 1)))
    assert numbers(found.costliest(0)) == [2, 5, 6] and found.best(0).number == 3
    assert numbers(found.costliest(0, since=4)) == [5, 6, 4]
    assert found.costliest(1) == [] and found.best(1) is None


def test_a_mistake_is_one_that_both_the_glance_and_the_search_find():
    assert review(judged(1, 0.5, 0.3, doubt=0), judged(2, 0.5, 0.01, doubt=0.3)).costliest(0) == []


def test_advice_that_was_missed_three_times_is_given_once():
    boats = [judged(number, 0.5, number / 10, advised="buy boat") for number in (1, 2, 3)]
    assert numbers(review(*boats, judged(4, 0.5, 0.08)).costliest(0)) == [3, 4]


def test_the_best_move_is_no_turning_point_against_its_player():
    found = review(judged(1, 0.2, -0.1), judged(2, 0.6, -0.1), judged(3, 0.45, 0.15), Moment(4, [0.3, 0.7]))
    assert found.turning_points() == [2, 3, 4]


def test_a_review_stored_by_the_last_release_is_not_taken_for_one_of_today():
    stored = b'{"moments":[[1,[0.5,0.5],0,[["pass 1"],0.4,1.0],[["pass 2"],0.5,2.0]]],"known":true}'
    with pytest.raises(msgspec.ValidationError):
        msgspec.json.decode(stored, type=Review)


@pytest.mark.parametrize("key", KEYS)
def test_hints_are_legal_lines_and_the_first_is_never_held_against_a_player(key):
    game, rng = game_named(key), Rng(4)
    state = moves.start(game, load_edition(game), 2, {}, 4).state
    for number in range(1, 28):
        view = game.view(state, state.board.to_act[0])
        if number % 9 == 0:
            before, hints = view.board.copy(), reviews.hints(key, view)
            assert len({hint.move for hint in hints}) == len(hints) > 1 and view.board == before
            for hint in hints:
                moves.check_move(game, view, hint.move)
            assert any(turn.seat == view.seat for hint in hints for turn in hint.turns[1:])
            doubted = Moment(number, [], view.seat, doubt=1)
            assert reviews.searched(key, doubted, view, game.write(hints[0].move)).cost == 0
        state = moves.apply(game, state, view.seat, choose(game, "easy", view, rng)).state
