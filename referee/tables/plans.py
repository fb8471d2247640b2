"""Moves that are queued ahead of their turn."""

from collections.abc import Mapping

from db import drafts
from engine.contract import AnyGame, Move, View
from engine.errors import MoveError
from engine.moves import advance, check_draft, check_move, preview
from model.table import Plan
from referee.sitting import Sitting

MOST_FALLBACKS = 3


def _change(game: AnyGame, view: View, move: Move) -> dict[str, int]:
    before, after = game.holdings(view), game.holdings(preview(game, view, move).view)
    changes = {key: after.get(key, 0) - before.get(key, 0) for key in sorted({*before, *after})}
    return {key: change for key, change in changes.items() if change}


def _no_worse(change: Mapping[str, int], planned: Mapping[str, int]) -> bool:
    return all(change.get(key, 0) >= planned.get(key, 0) for key in {*change, *planned})


def queue(
    sitting: Sitting, number: int, ahead: View, move: Move, summary: str, *, fallback: bool = False
) -> None:
    """A fallback joins the seat's plan, if it has one. Past the limit, it replaces the last."""
    game, seat = sitting.game, sitting.table.seats[number]
    check_move(game, ahead, move)
    chosen = next((move[:n] for n in range(len(move)) if game.usual(ahead, move[:n]) is not None), move)
    plan = Plan(move, chosen, _change(game, ahead, move), summary)
    if not fallback or not seat.plan or seat.plan.undone:
        seat.plan = plan
    elif move not in [each.move for each in (seat.plan, *seat.plan.fallbacks)]:
        # Only the first plan's summary is ever shown.
        plan.summary = ""
        seat.plan.fallbacks[MOST_FALLBACKS - 1 :] = [plan]
    sitting.statements.append(drafts.clear(sitting.table.id, seat.user))


def legal_form(game: AnyGame, view: View, plan: Plan) -> Move | None:
    """The planned move as it can be made now: as it was, or else paid for in the usual way."""
    try:
        check_move(game, view, plan.move)
        return plan.move
    except MoveError:
        pass
    try:
        check_draft(game, view, plan.chosen)
        move = advance(game, view, plan.chosen)
        check_move(game, view, move)
        return move
    except MoveError:
        return None


def playable(game: AnyGame, view: View, plan: Plan) -> Move | None:
    """The first of a plan and its fallbacks that is still legal, costs no more and gives no less."""
    for each in (plan, *plan.fallbacks):
        move = legal_form(game, view, each)
        if move is not None and _no_worse(_change(game, view, move), each.change):
            return move
    return None
