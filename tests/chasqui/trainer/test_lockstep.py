"""The trainer's copies in C must keep the engine's rules, and see and choose as `expert` does."""

import numpy as np
import pytest
from msgspec.structs import replace

from chasqui.trainer import quick
from chasqui.trainer.hawaii.bridge import token_number
from chasqui.trainer.native import Style, native_for
from engine import moves
from engine.chance import Rng
from engine.formats.editions import load_edition
from engine.games import KEYS, game_named
from engine.hawaii.computer import sight as hawaii_sight
from engine.hawaii.computer.holding import Holdings
from engine.machu_picchu.computer import sight as machu_sight
from engine.machu_picchu.computer.foresight import settled
from engine.players import choose, computer_of

HAWAII, MACHU = game_named("hawaii"), game_named("machu-picchu")
TABLES = [("standard", 4), ("rulebook", 2), ("first-standard", 3), ("first-rulebook", 5)]


def plain(native, struct):
    return bytes(native.ffi.buffer(struct))


def assert_same_inputs(native, view, sight):
    game, secret = native.position(view)
    theirs, ours = native.ffi.new("float[]", native.c.INPUTS), np.zeros(native.c.INPUTS)
    native.c.inputs_of(game, view.seat, secret, theirs)
    np.add.at(ours, sight.inputs, sight.strengths)
    np.testing.assert_allclose(list(theirs), ours, atol=1e-5)


def quick_move(game, view):
    """The copy's move as a struct and as steps. The real player must think as much of it as of its own."""
    native, thought = native_for(game), computer_of(game, "thought").THOUGHT(view)
    native.use_network(thought.network)
    move = native.new("Move", native.c.choose_move(*native.position(view), Style()))
    steps = native.bridge.move_of(view, move)
    if view.board.turn % 4 == 0 and not thought.variety:
        assert quick.expert(game, view, Rng(0)) == steps
        theirs, ours = (
            thought.judge(each).value - thought.reluctance(each) for each in (steps, thought.choose(Rng(0)))
        )
        assert theirs == pytest.approx(ours, abs=1e-3)
    return move, steps


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_hawaii(name, players, seed=1):
    native, edition, rng = native_for(HAWAII), load_edition(HAWAII, name), Rng(seed)
    state = moves.start(HAWAII, edition, players, {}, seed).state
    while state.board.to_act:
        seat, onlooker = state.board.to_act[0], rng.below(players)
        view, sight = (
            HAWAII.view(state, seat),
            hawaii_sight.Look(state.board, onlooker, Holdings(edition)).sight,
        )
        assert_same_inputs(native, HAWAII.view(state, onlooker), sight)
        if state.board.round < 5 and not rng.below(5):
            state = moves.apply(HAWAII, state, seat, choose(HAWAII, "easy", view, rng)).state
            continue
        (copy, _), (move, steps) = native.position(view), quick_move(HAWAII, view)
        bag, pile = list(edition.all_tokens), [edition.islands.index(island) for island in state.pile[::-1]]
        state.chance.copy().shuffle(bag)
        native.c.make_move(copy, move)
        if all(realm.space for realm in copy.realms[0:players]):
            native.c.next_round(copy, [token_number(token) for token in bag[::-1]], pile)
        state = moves.apply(HAWAII, state, seat, steps).state
        if state.board.to_act:
            assert plain(native, copy) == plain(native, native.position(HAWAII.view(state, None))[0]), steps
    outcome, result = native.new("Outcome"), HAWAII.result(HAWAII.view(state, None))
    native.c.score_game(copy, native.ffi.new("Secret[]", players), outcome)
    assert list(outcome.scores[0:players]) == result.scores
    assert [seat for seat in range(players) if outcome.wins[seat]] == result.winners


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_machu_picchu(name, players, seed=1):
    native, edition, rng = native_for(MACHU), load_edition(MACHU, name), Rng(seed)
    state = moves.start(MACHU, edition, players, {"reactions": "now"}, seed).state
    while state.board.to_act:
        seat = state.board.to_act[0]
        view, onlooker = MACHU.view(state, seat), MACHU.view(state, rng.below(players))
        onlooker = replace(onlooker, hand=rng.pick([onlooker.hand, ()]))
        assert_same_inputs(
            native, onlooker, machu_sight.Look(settled(state.board), onlooker.seat, onlooker.hand).sight
        )
        (copy, _), (move, steps) = native.position(view), quick_move(MACHU, view)
        native.c.make_move(copy, move)
        state = moves.apply(MACHU, state, seat, steps).state
        while state.board.to_act and MACHU.is_asked(view := MACHU.view(state, state.board.to_act[0])):
            answer = MACHU.standing_answer(view, {"llamas": "all", "wages": "all"}) or moves.random_move(
                MACHU, view, rng
            )
            state = moves.apply(MACHU, state, view.seat, answer).state
        assert plain(native, copy) == plain(native, native.position(MACHU.view(state, None))[0]), steps
    outcome, result = native.new("Outcome"), MACHU.result(MACHU.view(state, None))
    hands = [native.bridge.secret_fields(MACHU.view(state, seat)) for seat in range(players)]
    native.c.score_game(copy, native.ffi.new("Secret[]", hands), outcome)
    assert list(outcome.scores[0:players]) == result.scores
    assert [seat for seat in range(players) if outcome.wins[seat]] == result.winners


@pytest.mark.parametrize("key", KEYS)
def test_the_copy_sets_a_game_up_as_the_engine_does(key):
    """What the players own at the start, that is: the lot falls otherwise."""
    game = game_named(key)
    native, state = native_for(game), moves.start(game, load_edition(game), 4, {}, seed=1).state
    (theirs, _), ours = native.position(game.view(state, None)), native.new("Game", native.c.new_game(4))
    field = "realms" if key == "hawaii" else "seats"
    assert sorted(plain(native, native.ffi.addressof(seat)) for seat in getattr(theirs, field)) == sorted(
        plain(native, native.ffi.addressof(seat)) for seat in getattr(ours, field)
    )


@pytest.mark.parametrize("key", KEYS)
def test_the_quick_master_makes_the_real_ones_moves(key):
    game, rng = game_named(key), Rng(1)
    state = moves.start(game, load_edition(game), 2, {}, 1).state
    for number in range(36):
        view = game.view(state, state.board.to_act[0])
        if number % 7 == 6:
            assert quick.master(game, view, Rng(0)) == choose(game, "master", view, Rng(0))
        game.play(state, view.seat, quick.easy(game, view, rng), [])
