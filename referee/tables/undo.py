"""Taking moves back, by returning to a snapshot in the log."""

from collections.abc import Sequence

from db import drafts
from db.logs import set_undone
from model.log import BY_A_PERSON, LogRow
from model.table import Table
from referee.refusal import Refusal
from referee.sitting import Sitting
from referee.tables import plans
from referee.time import seat_clocks


def going(log: Sequence[LogRow], seat: int, moves: int) -> list[LogRow]:
    """The moves that go if a seat takes back that many of its own."""
    # A standing order would only answer again, so it is not a move to take back by itself.
    own = [row.number for row in log if row.stands and row.seat == seat and row.maker != "order"]
    if not 1 <= moves <= len(own):
        raise Refusal("nothing-to-undo")
    rows = [row for row in log[own[-moves] :] if row.stands]
    if any(row.revealed for row in rows):
        raise Refusal("revealed")
    return rows


def whose_consent(table: Table, rows: Sequence[LogRow], seat: int) -> list[int]:
    """Computers are not asked."""
    theirs = {row.seat for row in rows if row.maker in BY_A_PERSON}
    return [other for other in table.people if other in theirs and other != seat]


def _earned_time(sitting: Sitting, log: Sequence[LogRow], row: LogRow) -> bool:
    before, after = (sitting.codec.state(each.state).board for each in (log[row.number - 1], row))
    assert row.seat is not None
    return seat_clocks.earns_time(before.turn, after, row.seat)


def losing_plans(table: Table, rows: Sequence[LogRow]) -> set[int]:
    """Those who have planned since a move of theirs that goes."""
    return {n for n, seat in enumerate(table.seats) if plans.lost_by_undo(seat, rows[0].number)}


def take_back(sitting: Sitting, log: Sequence[LogRow], seat: int, moves: int) -> None:
    table = sitting.table
    rows = going(log, seat, moves)
    # The row before a move, even an undo's, holds the state that the move was made from.
    state = sitting.codec.state(log[rows[0].number - 1].state)
    sitting.statements += [set_undone(table.id, rows[0].number), drafts.clear_all_but_plans(table.id)]
    sitting.log(seat, "undo", str(len(rows)), state, [], revealed=False)
    for number in table.people:
        seat_clocks.end_wait(sitting, number)
    for number, other in enumerate(table.seats):
        plans.take_back(other, rows[0].number, is_asker=number == seat)
    seat_clocks.add_time(
        sitting, seat, -sum(_earned_time(sitting, log, row) for row in rows if row.seat == seat)
    )
