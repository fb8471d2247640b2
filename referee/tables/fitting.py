"""Whether a planned move still fits, and the board as a plan would leave it. It all rests on a view alone."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from engine.contract import AnyGame, Move, View
from engine.errors import MoveError
from engine.moves import advance, check_draft, check_move, preview
from model.plans import Line, Turn


class Trial(NamedTuple):
    """A line as a legal move in some position."""

    move: Move
    worse: dict[str, int]
    """The holdings that it would leave lower than planned, each with by how much."""
    doubts: list[str]
    """The warnings that its player has not seen."""

    @property
    def fits(self) -> bool:
        return not self.worse and not self.doubts


def line_for(game: AnyGame, view: View, move: Move) -> Line:
    check_move(game, view, move)
    after = preview(game, view, move)
    before, then = game.holdings(view), game.holdings(after.view)
    changes = {key: then.get(key, 0) - before.get(key, 0) for key in sorted({*before, *then})}
    return Line(
        move,
        next((move[:n] for n in range(len(move)) if game.usual(view, move[:n]) is not None), move),
        {key: change for key, change in changes.items() if change},
        doubts=tuple(game.doubts(view, move, after)),
        price=game.price(view, move),
    )


def _legal_forms(game: AnyGame, view: View, line: Line) -> Iterator[Line]:
    """As it was planned, then paid for in the usual way, then at each higher price that is allowed."""
    dearer = game.dearer(view, line.chosen, line.limit) if line.limit else ()
    for draft in (line.move, line.chosen, *dearer):
        with suppress(MoveError):
            check_draft(game, view, draft)
            yield line_for(game, view, draft if draft == line.move else advance(game, view, draft))


def _trial(game: AnyGame, line: Line, now: Line) -> Trial:
    keys = sorted({*line.change, *now.change})
    lost = {key: line.change.get(key, 0) - now.change.get(key, 0) for key in keys}
    if (
        line.price < now.price <= line.limit
        and sum(lost.get(key, 0) for key in game.money) <= now.price - line.price
    ):
        lost = {key: amount for key, amount in lost.items() if key not in game.money}
    unseen = [] if line.doubts is None else [doubt for doubt in now.doubts or () if doubt not in line.doubts]
    return Trial(now.move, {key: amount for key, amount in lost.items() if amount > 0}, unseen)


def tried(game: AnyGame, view: View, line: Line) -> Trial | None:
    """The form of it that fits, else the first that is legal, else None."""
    first = None
    for now in _legal_forms(game, view, line):
        if (trial := _trial(game, line, now)).fits:
            return trial
        first = first or trial
    return first


def needs_its_player(game: AnyGame, view: View, move: Move) -> bool:
    """Whether a move is one that nobody is to make because something else was skipped."""
    if game.gives_up(move):
        return not all(game.gives_up((step,)) for step in game.steps(view, ()))
    return bool(game.doubts(view, move, preview(game, view, move)))


def next_turn(game: AnyGame, view: View, orders: Mapping[str, str]) -> View | None:
    """The seat's next plain turn, if the others stood still. None if that lies beyond something hidden."""
    while view.seat in view.board.to_act and (answer := game.standing_answer(view, orders)) is not None:
        view = preview(game, view, answer).view
    if view.seat in view.board.to_act and not game.is_asked(view):
        return view
    return game.ahead(view) if view.board.to_act else None


def after(game: AnyGame, view: View, move: Move, orders: Mapping[str, str]) -> View | None:
    """Where a move goes on into something hidden, only the game can say whether there is more to plan."""
    outcome = preview(game, view, move)
    return game.ahead(outcome.view) if outcome.stopped else next_turn(game, outcome.view, orders)


def boards(game: AnyGame, view: View, turns: Sequence[Turn], orders: Mapping[str, str]) -> list[View | None]:
    """The view before each turn of a plan, and after the last. A turn in which nothing fits changes none."""
    views = [now := next_turn(game, view, orders)]
    for turn in turns:
        if now is not None:
            trials = (tried(game, now, line) for line in turn)
            if move := next((trial.move for trial in trials if trial and trial.fits), None):
                now = after(game, now, move, orders)
        views.append(now)
    return views
