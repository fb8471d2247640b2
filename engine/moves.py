"""Starting games and making moves, the same way for every game."""

from collections.abc import Iterable, Mapping
from typing import Any, Generic, NamedTuple

from engine.chance import Chance, Hidden, Rng
from engine.contract import DONE, E, Event, Game, Move, Preview, S, V, View
from engine.errors import FileError, Illegal, Incomplete, tr_later


class Outcome(NamedTuple, Generic[S]):
    state: S
    events: list[Event]
    revealed: bool


def settle_options(game: Game[S, V, E], chosen: Mapping[str, str], *, live: bool = False) -> dict[str, str]:
    """Check the chosen options, and give the others their defaults."""
    known = {option.key: option for option in game.options}
    settled = {key: (live and option.live_default) or option.values[0] for key, option in known.items()}
    for typed_key, typed_value in chosen.items():
        key, value = typed_key.strip().lower(), typed_value.strip().lower()
        if key not in known:
            cause = tr_later("{game} has no option {name}; it has {known}")
            raise FileError(
                cause, game=game.key, name=repr(key), known=", ".join(known) or tr_later("no options")
            )
        if value not in known[key].values:
            *others, last = known[key].values
            cause = tr_later("option {name} is {others} or {last}, not {found}")
            raise FileError(cause, name=key, others=", ".join(others), last=last, found=repr(value))
        settled[key] = value
    return settled


def start(game: Game[S, V, E], edition: E, players: int, options: Mapping[str, str], seed: int) -> Outcome[S]:
    if players not in game.seats:
        raise FileError(f"{game.key} is for {game.seats[0]} to {game.seats[-1]} players, not {players}")
    events: list[Event] = []
    state = game.set_up(edition, players, settle_options(game, options), Chance(Rng(seed)), events)
    return Outcome(state, events, revealed=True)


def check_turn(view: View) -> None:
    if not view.board.to_act:
        raise Illegal("game-over")
    if view.seat not in view.board.to_act:
        raise Illegal("not-your-turn")


def check_draft(game: Game[S, V, E], view: V, draft: Move) -> None:
    check_turn(view)
    for taken, step in enumerate(draft):
        if step == DONE or step not in game.steps(view, draft[:taken]):
            raise Illegal("not-offered", draft[:taken], step=step)


def check_move(game: Game[S, V, E], view: V, move: Move) -> None:
    check_draft(game, view, move)
    if DONE not in game.steps(view, move):
        raise Incomplete(move)


def advance(game: Game[S, V, E], view: V, draft: Move, *, usual: bool = True) -> Move:
    """Go on through every step that has one answer and, if asked, every step with a usual one."""
    while True:
        steps = game.steps(view, draft)
        step = steps[0] if len(steps) == 1 else game.usual(view, draft) if usual else None
        if step is None or step == DONE:
            return draft
        draft += (step,)


def parse(game: Game[S, V, E], view: V, text: str) -> Move:
    """The whole legal move that the text means, with what it leaves out filled in where that is plain."""
    check_turn(view)
    move = game.read(view, text)
    if DONE not in game.steps(view, move):
        move = advance(game, view, move)
    check_move(game, view, move)
    return move


def apply(game: Game[S, V, E], state: S, seat: int, move: Move) -> Outcome[S]:
    """Check a move and make it on a copy of the state."""
    check_move(game, game.view(state, seat), move)
    after = game.copy(state)
    events: list[Event] = []
    game.play(after, seat, move, events)
    return Outcome(after, events, after.chance.reveals != state.chance.reveals)


def preview(game: Game[S, V, E], view: V, move: Move) -> Preview[V]:
    """What a legal move would do, worked out from the view alone and stopping short of any reveal."""
    assert view.seat is not None
    state = game.imagine(view, Chance(Rng(0)))
    state.chance.blind = True
    events: list[Event] = []
    stopped = False
    try:
        game.play(state, view.seat, move, events)
    except Hidden:
        stopped = True
    return Preview(game.view(state, view.seat), heard_by(view.seat, events), stopped)


def heard_by(seat: int | None, events: Iterable[Event]) -> list[Event]:
    return [event for event in events if event.only_for is None or event.only_for == seat]


def random_move(game: Game[Any, V, Any], view: V, rng: Rng) -> Move:
    move: Move = ()
    while True:
        steps = game.steps(view, move)
        step = steps[0] if len(steps) == 1 else rng.pick(steps)
        if step == DONE:
            return move
        move += (step,)


def first_turns(game: Game[S, V, E], state: S) -> list[int]:
    """The seats of a new game, in the order in which they first move."""
    order: list[int] = []
    while len(order) < state.board.players and state.board.to_act:
        seat = state.board.to_act[0]
        if seat not in order:
            order.append(seat)
        state = apply(game, state, seat, random_move(game, game.view(state, seat), Rng(0))).state
    return order + [seat for seat in range(state.board.players) if seat not in order]
