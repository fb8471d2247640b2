"""Who really played a game, and where each seat came."""

from collections.abc import Sequence
from contextlib import suppress

from model.errors import Unreadable
from model.log import BY_A_PERSON, LogRow
from referee.referee import Referee
from referee.sitting import Sitting


async def whole_log(referee: Referee, sitting: Sitting) -> list[LogRow]:
    """With the rows that are yet to be committed. A log that is damaged must not keep a game from closing."""
    with suppress(Unreadable):
        return [*await referee.log(sitting.table.id), *sitting.rows]
    return []


def present(sitting: Sitting, log: Sequence[LogRow]) -> list[int]:
    """The seats whose holders made at least half of their moves themselves."""
    table, balance = sitting.table, [0] * len(sitting.table.seats)
    for row in log:
        if row.stands and row.seat is not None:
            own = row.maker in BY_A_PERSON and row.number >= table.seats[row.seat].since
            balance[row.seat] += 1 if own else -1
    return [seat for seat in table.people if balance[seat] >= 0]


def against_computers(sitting: Sitting, log: Sequence[LogRow]) -> bool:
    """Whether a seat was the computer's from the start."""
    played = {row.seat for row in log if row.maker in (*BY_A_PERSON, "clock")}
    seats = enumerate(sitting.table.seats)
    return any(seat.user is None and seat.level and not seat.earlier and n not in played for n, seat in seats)


def places(sitting: Sitting) -> list[int]:
    """Of a finished game. A result of format 1 has none, so the engine is asked again."""
    result = sitting.table.result
    assert result
    if result.places:
        return result.places
    with suppress(Unreadable):
        return sitting.game.result(sitting.view(None)).places
    keys = [(seat in result.winners, score) for seat, score in enumerate(result.scores)]
    return [1 + sum(other > key for other in keys) for key in keys]
