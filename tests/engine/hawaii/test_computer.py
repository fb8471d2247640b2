from functools import partial
from statistics import mean

import pytest

from engine import moves
from engine.chance import Rng
from engine.formats.editions import load_edition
from engine.hawaii.game import GAME
from engine.hawaii.rules.scoring import score
from engine.players import choose
from tests.engine.hawaii.positions import PINNED, Table, at_random, played, tokens

STANDARD = load_edition(GAME)


@pytest.fixture(scope="module")
def easy_games():
    return [
        played(STANDARD, [partial(choose, GAME, "easy")] * players, seed=players) for players in range(2, 6)
    ]


def test_easy_builds_villages_that_count(easy_games):
    finals = [score(STANDARD, realm) for _, state in easy_games for realm in state.board.realms]
    assert mean(village.counts for final in finals for village in final.villages) > 1 / 2


def test_four_in_five_purchases_take_at_most_five_taps(easy_games):
    def taps(view, move):
        count, draft = 2, ()  # Play and Confirm.
        while draft != move:
            count += 1
            filled = moves.advance(GAME, view, move[: len(draft) + 1])
            assert filled == move[: len(filled)]
            draft = filled
        return count

    purchases = [taps(*turn) for turns, _ in easy_games for turn in turns if turn[1][0].startswith("buy")]
    assert len(purchases) > 100 and mean(count <= 5 for count in purchases) >= 0.8


@pytest.mark.parametrize("seat", range(4))
def test_easy_beats_random(seat):
    _, state = played(
        STANDARD, [partial(choose, GAME, "easy") if s == seat else at_random for s in range(4)], seed=seat
    )
    assert GAME.result(GAME.view(state, None)).winners == [seat]


def test_expert_finds_the_two_turns_that_save_a_village():
    # The village needs a tiki and a tile, and only the feet that the tiki pays can reach the tile.
    table = Table(
        "home-hut hula:2 surfer", round=5, feet=1, shells=5, tikis=2, kahunas=1, chief=8, ready_boats=()
    )
    table.stock("tiki", "3").board.realms[1].passed = True
    for _ in range(2):
        table.play(GAME.write(choose(GAME, "expert", table.view, Rng(0))))
    assert score(PINNED, table.realm).villages[0].counts


def test_expert_takes_the_pass_that_wins():
    table = Table(players=3, round=5, feet=0, shells=0, tokens=tokens("6 6"))
    assert choose(GAME, "expert", table.view, Rng(0)) == ("pass 3",)


def test_the_bag_the_pile_and_the_seed_change_no_choice():
    state = moves.start(GAME, STANDARD, 2, {}, seed=4).state
    other = GAME.copy(state)
    other.bag.reverse()
    other.pile.reverse()
    other.chance.rng = Rng(99)
    assert (other.bag, other.pile) != (state.bag, state.pile)
    for player in (partial(choose, GAME, "easy"), lambda view, rng: choose(GAME, "expert", view, rng)):
        first, second = (player(GAME.view(each, state.board.to_act[0]), Rng(1)) for each in (state, other))
        assert first == second


def test_expert_plays_legally_at_the_end_of_a_round_and_leaves_the_board_alone():
    turns, _ = played(STANDARD, [partial(choose, GAME, "easy")] * 2, seed=8)
    passes = [view for view, move in turns if move[0].startswith("pass")]
    for view in passes[::2]:
        before = view.board.copy()
        moves.check_move(GAME, view, choose(GAME, "expert", view, Rng(2)))
        assert view.board == before
