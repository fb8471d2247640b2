"""What the game contract promises, as checks on a game in play. `bench.fuzz` runs them at length."""

from itertools import product

import msgspec
import pytest

from engine.chance import Chance, Rng
from engine.contract import DONE
from engine.errors import Illegal
from engine.formats.editions import edition_files
from engine.formats.records import MOST_MOVES
from engine.games import ALL_KEYS, game_named
from engine.moves import advance, apply, check_move, heard_by, parse, preview, start
from engine.players import choose

LONGEST_DRAFT = 500
saved = msgspec.json.encode


def every_table():
    """Each game in each edition, with each value of its options, for each number of players."""
    for game in map(game_named, ALL_KEYS):
        keys = [option.key for option in game.options]
        settings = product(*(option.values for option in game.options))
        for edition, values, players in product(edition_files(game), settings, game.seats):
            yield game.key, edition, dict(zip(keys, values, strict=True)), players


def completed(game, view, draft, rng):
    """A whole move that begins with the draft."""
    for _ in range(LONGEST_DRAFT):
        steps = game.steps(view, draft)
        assert steps, f"nothing can follow {draft}"
        if (step := rng.pick(steps)) == DONE:
            return draft
        draft += (step,)
    raise AssertionError(f"no end to {draft}")


def check_steps(game, view, move, rng):
    for taken in range(len(move) + 1):
        draft = move[:taken]
        steps = list(game.steps(view, draft))
        assert len(set(steps)) == len(steps), f"a step is offered twice after {draft}"
        assert game.usual(view, draft) in (None, *steps)
        if draft:
            # Reading may go on through steps that have one answer.
            read = game.read(view, game.write(draft))
            assert read[:taken] == draft
            assert advance(game, view, draft, usual=False)[: len(read)] == read
        for step in steps:
            if step != DONE:
                whole = completed(game, view, (*draft, step), rng)
                assert parse(game, view, game.write(whole)) == whole
    assert parse(game, view, f"  {game.write(move).upper().replace(' ', '  ')} ") == move


def check_storage(game, state, events, seat, move):
    loaded = msgspec.json.decode(saved(state), type=game.state_type)
    assert loaded == state
    assert msgspec.json.decode(saved(events), type=list[game.event_type]) == events
    if state.board.to_act:
        assert list(game.steps(game.view(loaded, seat), ())) == list(game.steps(game.view(state, seat), ()))
        assert apply(game, loaded, seat, move) == apply(game, state, seat, move)


def check_preview(game, view, move, outcome):
    seen, heard = preview(game, view, move), heard_by(view.seat, outcome.events)
    assert seen.stopped == outcome.revealed
    if seen.stopped:
        assert seen.events == heard[: len(seen.events)]
    else:
        assert seen.events == heard
        assert seen.view == game.view(outcome.state, view.seat)


def check_views(game, state, rng):
    spectator = game.view(state, None)
    for seat in range(state.board.players):
        view = game.view(state, seat)
        assert view.board == spectator.board
        imagined = game.imagine(view, Chance(rng.fork()))
        assert game.view(imagined, seat) == view
        assert game.census(imagined) == game.census(state)
        assert game.score_now(spectator, seat) in (None, game.score_now(view, seat))
        assert all(isinstance(amount, int) for amount in game.holdings(view).values())
        if seat in state.board.to_act:
            continue
        with pytest.raises(Illegal, match="not-your-turn"):
            apply(game, state, seat, ())
        if (ahead := game.ahead(view)) is not None:
            assert ahead.seat == seat and seat in ahead.board.to_act
            plan = completed(game, ahead, (), rng)
            assert parse(game, ahead, game.write(plan)) == plan
            preview(game, ahead, plan)


def check_orders(game, view):
    keys = [order.key for order in game.orders]
    for values in product(*(order.values for order in game.orders)):
        answer = game.standing_answer(view, dict(zip(keys, values, strict=True)))
        if answer is not None:
            assert values != tuple(order.values[0] for order in game.orders), "the first values mean: ask me"
            check_move(game, view, answer)


def check_result(game, state, events):
    players = state.board.players
    result = game.result(game.view(state, None))
    assert result.winners and sorted(set(result.winners)) == sorted(result.winners)
    assert set(result.winners) <= set(range(players))
    assert len(result.scores) == len(result.seats) == players
    assert all(result.scores[winner] == max(result.scores) for winner in result.winners)
    assert [seat for seat, place in enumerate(result.places) if place == 1] == sorted(result.winners)
    for place, score in zip(result.places, result.scores, strict=True):
        assert place == 1 + sum(other < place for other in result.places)
        assert sum(s > score for s in result.scores) < place <= sum(s >= score for s in result.scores)
    assert [game.score_now(game.view(state, None), seat) for seat in range(players)] == result.scores
    for seat in range(players):
        view = game.view(state, seat)
        assert game.result(view) == result
        assert game.ahead(view) is None
        assert all(value == float(value) for value in game.traits(view, events, seat).values())
        with pytest.raises(Illegal, match="game-over"):
            apply(game, state, seat, ())


def play_checked(game, edition, levels, options, seed, *, closely):
    """Play a whole game. Every move gets the quick checks, and one in `closely` gets them all."""
    rng = Rng(seed).fork()
    state, events, _ = start(game, edition, len(levels), options, seed)
    census, history = dict(game.census(state)), list(events)
    for _ in range(MOST_MOVES):
        seat = rng.pick(state.board.to_act)
        view, close_look = game.view(state, seat), not rng.below(closely)
        before = saved(state)
        move = choose(game, levels[seat], view, rng)
        outcome = apply(game, state, seat, move)
        assert game.census(outcome.state) == census
        assert outcome.state.board.turn >= state.board.turn
        assert parse(game, view, game.write(move)) == move
        if close_look or outcome.revealed:
            check_preview(game, view, move, outcome)
        if close_look:
            check_steps(game, view, move, rng)
            check_storage(game, state, history, seat, move)
            check_views(game, state, rng)
            check_orders(game, view)
        assert saved(state) == before, "something altered the state that it was given"
        state = outcome.state
        history += outcome.events
        if not state.board.to_act:
            assert outcome.revealed, "the end of a game cannot be undone"
            check_storage(game, state, history, seat, move)
            check_result(game, state, history)
            return state
    raise AssertionError("the game does not end")
