"""Making a plan, following it, and putting it back as it was when moves are taken back."""

from collections.abc import Sequence

from msgspec.structs import replace

from db import drafts
from engine.contract import AnyGame, Move, View
from model.plans import MOST_LINES, Fate, Line, Plan, Slot, Turn
from model.table import Seat
from referee.refusal import Refusal
from referee.sitting import Sitting
from referee.tables import fitting


def is_own_turn(sitting: Sitting, number: int) -> bool:
    """A question on the way to one's turn is not the turn."""
    return number in sitting.table.to_act and not sitting.game.is_asked(sitting.view(number))


def boards(sitting: Sitting, number: int) -> list[View | None]:
    seat = sitting.table.seats[number]
    return fitting.boards(sitting.game, sitting.view(number), seat.plan.turns, seat.orders)


def keep(
    sitting: Sitting, number: int, turns: Sequence[Turn], *, held: bool = False, editing: Slot | None = None
) -> None:
    """The person has seen the table and their plan, and now wants it so."""
    seat, kept = sitting.table.seats[number], tuple(turn for turn in turns if turn)
    if sum(map(len, kept)) > MOST_LINES:
        raise Refusal("plan-limit", MOST_LINES)
    seat.plan = Plan(kept, bool(kept) and (held or is_own_turn(sitting, number)), editing=editing)
    seat.seen = sitting.table.logged
    assert seat.user is not None
    sitting.statements.append(drafts.drop(sitting.table.id, seat.user, "plan"))


def stop_editing(sitting: Sitting, number: int) -> None:
    """The next line is a new turn again."""
    seat = sitting.table.seats[number]
    assert seat.user is not None
    seat.plan = replace(seat.plan, editing=None)
    sitting.statements.append(drafts.drop(sitting.table.id, seat.user, "plan"))


def put(sitting: Sitting, number: int, slot: Slot, line: Line | None) -> None:
    """Add, change or drop a line. A move stands only once in a turn."""
    plan = sitting.table.seats[number].plan
    turns = [list(turn) for turn in (*plan.turns, ())]
    turn = turns[slot.turn]
    turn[slot.line : slot.line + 1] = [line] if line else []
    turn[:] = [each for each in turn if each is line or not line or each.move != line.move]
    keep(sitting, number, [tuple(turn) for turn in turns], held=plan.held)


def labelled(line: Line, label: str, limit: int = 0) -> Line:
    return replace(line, label=label, limit=limit if limit > line.price > 0 else 0)


def _without_first_turn(plan: Plan) -> Plan:
    editing = (
        plan.editing._replace(turn=plan.editing.turn - 1) if plan.editing and plan.editing.turn else None
    )
    return replace(plan, turns=plan.turns[1:], editing=editing)


def follow(game: AnyGame, view: View, plan: Plan, row: int) -> tuple[Move | None, Plan]:
    """The move that a plan makes on this turn, if any, and what is then left of it."""
    while plan.turns:
        turn, plan = plan.turns[0], _without_first_turn(plan)
        for line in turn:
            if not (trial := fitting.tried(game, view, line)) or not trial.fits:
                fate = Fate(line, "unfit", row)
            elif plan.skipped and fitting.needs_its_player(game, view, trial.move):
                fate = Fate(line, "after-skip", row)
            else:
                return trial.move, replace(plan, fates=(*plan.fates, Fate(line, "played", row)))
            plan = replace(plan, fates=(*plan.fates, fate))
        plan = replace(plan, skipped=True)
    return None, plan


def change(seat: Seat, row: int, plan: Plan) -> None:
    """The game, at that log row, changes a plan. If the row is taken back, so is the change."""
    seat.plans_before.append((row, seat.plan))
    seat.plan = plan


def after_other_move(plan: Plan, move: Move, *, by_hand: bool) -> Plan:
    """The turn was taken, but not by the plan. The rest of it stands only if that was the planned move."""
    fates = () if by_hand else plan.fates
    if by_hand and plan.turns and any(move[: len(line.chosen)] == line.chosen for line in plan.turns[0]):
        return Plan(plan.turns[1:])
    return Plan(fates=fates)


def _as_before(seat: Seat, row: int) -> Plan:
    return next((plan for at, plan in seat.plans_before if at >= row), seat.plan)


def lost_by_undo(seat: Seat, row: int) -> list[Line]:
    """The lines that were planned after a move which goes if the log goes back to before that row."""
    kept = _as_before(seat, row).lines.values()
    return [line for line in seat.plan.lines.values() if line not in kept]


def take_back(seat: Seat, row: int, *, is_asker: bool) -> None:
    """The asker's plan is held, or it would make the very move again."""
    lost, plan = lost_by_undo(seat, row), _as_before(seat, row)
    fates = (*plan.fates, *(Fate(line, "taken-back", row - 1) for line in lost))
    seat.plan = replace(plan, fates=fates, held=plan.held or (is_asker and bool(plan.turns)))
    seat.plans_before = [(at, before) for at, before in seat.plans_before if at < row]
