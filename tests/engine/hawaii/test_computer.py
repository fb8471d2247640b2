from functools import partial
from statistics import mean

import pytest

from engine import moves
from engine.chance import Rng
from engine.formats.editions import load_edition
from engine.hawaii.components import Goods
from engine.hawaii.game import GAME
from engine.hawaii.rules.scoring import score
from engine.hawaii.state import Site
from engine.players import choose
from tests.engine.hawaii.positions import PINNED, Table, at_random, played, tokens, villages

STANDARD = load_edition(GAME)


@pytest.fixture(scope="module")
def easy_games():
    return [
        played(STANDARD, [partial(choose, GAME, "easy")] * players, seed=players) for players in range(2, 6)
    ]


def test_easy_builds_villages_that_count(easy_games):
    finals = [score(STANDARD, realm) for _, state in easy_games for realm in state.board.realms]
    assert mean(village.counts for final in finals for village in final.villages) > 2 / 3


@pytest.mark.parametrize("seed", range(12))
def test_easy_does_not_pass_on_a_full_purse_in_the_last_round(seed):
    table = Table("home-hut hula:2 surfer banana", round=5, feet=6, shells=12, tikis=4)
    assert not choose(GAME, "easy", table.view, Rng(seed))[0].startswith("pass")


def test_four_in_five_purchases_take_at_most_five_taps(easy_games):
    def taps(view, move):
        count, draft = 2, ()  # Play and Confirm.
        while draft != move:
            count += 1
            filled = moves.advance(GAME, view, move[: len(draft) + 1])
            if filled != move[: len(filled)]:
                return count + 2  # Change, and another payment.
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


def last_turns(*rows, **realm):
    """Round 5, with nothing for sale. The rival has passed, and neither can reach the shield."""
    table = Table(*rows, round=5, ready_boats=(), **realm)
    table.board.sites = [Site(site.place) for site in table.board.sites]
    table.board.realms[1].passed = True
    return table


def test_master_works_out_the_three_purchases_that_make_a_village_count():
    # Six shells buy three tiles, and the village is three short. A tiki or a level 2 tile costs too much.
    table = last_turns("home-hut hula:2 surfer banana", feet=3, shells=6, kahunas=1, chief=3)
    table.stock("guava", "2 2 2").stock("tiki", "4")
    while not table.realm.passed:
        table.play(GAME.write(choose(GAME, "master", table.view, Rng(0))))
    assert score(PINNED, table.realm).total == 5 + 2 * 7


def test_master_starts_no_village_that_cannot_count():
    table = last_turns(feet=1, shells=4).stock("shell-hut", "2 2")
    assert choose(GAME, "master", table.view, Rng(0))[0].startswith("pass")


def test_master_takes_the_last_token_from_a_rival_whose_village_it_would_finish():
    table = last_turns(feet=1, shells=2).stock("shell-hut", "2")
    rival = table.board.realms[1]
    rival.villages, rival.kahunas = villages("home-hut hula:2 surfer banana guava coconut"), 1
    rival.passed, rival.goods, rival.ready_boats = False, Goods(1, 2), ()
    assert choose(GAME, "master", table.view, Rng(0))[0].startswith("buy")


def test_expert_plays_legally_at_the_end_of_a_round_and_leaves_the_board_alone():
    turns, _ = played(STANDARD, [partial(choose, GAME, "easy")] * 2, seed=8)
    passes = [view for view, move in turns if move[0].startswith("pass")]
    for view in passes[::2]:
        before = view.board.copy()
        moves.check_move(GAME, view, choose(GAME, "expert", view, Rng(2)))
        assert view.board == before
