"""A table before its game starts."""

from collections.abc import Callable

from engine import moves
from engine.contract import AnyGame
from engine.players import LEVELS, has_computer
from model.clocks import Pace
from model.table import Seat, Table
from referee.refusal import Refusal
from referee.sitting import Sitting
from referee.tables import seats
from referee.time import seat_clocks

USUAL_SIZE = 4
"""For a lobby that is to be filled, and has been given no number of seats."""


def require_lobby(sitting: Sitting) -> None:
    if sitting.table.status != "lobby":
        raise Refusal("started" if sitting.table.status == "running" else "over")


def can_reach(table: Table, size: int) -> bool:
    """Whether a lobby can come to have so many seats, with nobody adding a computer by hand."""
    computers = len(table.seats) - len(table.people)
    return not table.invited or table.fill_after > 0 or size <= computers + sum(map(bool, table.invited))


def _changed(sitting: Sitting) -> None:
    if not can_reach(sitting.table, sitting.table.size):
        sitting.table.size = 0
    sitting.table.active_at = sitting.now
    sitting.change_position()
    sitting.update_card()


def _add(sitting: Sitting, seat: Seat) -> None:
    if len(sitting.table.seats) >= sitting.game.seats[-1]:
        raise Refusal("full", sitting.game.seats[-1])
    sitting.table.seats.append(seat)
    _changed(sitting)


def has_room(sitting: Sitting) -> bool:
    return sitting.table.status == "lobby" and len(sitting.table.seats) < sitting.game.seats[-1]


def join(sitting: Sitting, seat: Seat) -> None:
    table, user = sitting.table, seat.user
    assert user is not None
    require_lobby(sitting)
    if table.seat_of(user) is not None:
        raise Refusal("you-are-seated")
    if user in table.barred:
        raise Refusal("barred")
    if table.invited and user not in table.invited:
        raise Refusal("not-invited")
    _add(sitting, seat)


def leave(sitting: Sitting, user: int) -> None:
    require_lobby(sitting)
    del sitting.table.seats[sitting.seat_of(user)]
    _changed(sitting)
    if not sitting.table.people:
        sitting.close("ended")


def opener(table: Table) -> int | None:
    """Whoever has been in it longest, if the one who opened it has left."""
    return next((seat.user for seat in table.seats if seat.user is not None), None)


def remove(sitting: Sitting, user: int) -> None:
    table = sitting.table
    require_lobby(sitting)
    if table.seat_of(user) is None:
        raise Refusal("not-a-person")
    table.barred.append(user)
    # 0 is nobody's id: a lobby that was by invitation must not become open to all.
    table.invited = [0 if other == user else other for other in table.invited]
    leave(sitting, user)


def add_computer(sitting: Sitting, position: int, level: str) -> None:
    require_lobby(sitting)
    sitting.require_position(position)
    if level not in LEVELS:
        raise Refusal("stale")
    _add(sitting, Seat(level=level))


def remove_computer(sitting: Sitting, position: int) -> None:
    require_lobby(sitting)
    sitting.require_position(position)
    computers = [number for number, seat in enumerate(sitting.table.seats) if seat.user is None]
    if not computers:
        raise Refusal("no-computer")
    del sitting.table.seats[computers[-1]]
    _changed(sitting)


def set_pace(sitting: Sitting, pace: Pace) -> None:
    """Options that are as the old pace has them become as the new one does."""
    table, game = sitting.table, sitting.game
    require_lobby(sitting)
    usual = moves.settle_options(game, {}, live=table.pace == "live")
    chosen = {key: value for key, value in table.options.items() if value != usual.get(key)}
    table.pace, table.options = pace, moves.settle_options(game, chosen, live=pace == "live")
    _changed(sitting)


def set_terms(sitting: Sitting, **terms: object) -> None:
    """Any of a table's fields that need no more than setting."""
    require_lobby(sitting)
    for name, value in terms.items():
        setattr(sitting.table, name, value)
    _changed(sitting)


def set_size(sitting: Sitting, size: int) -> None:
    """0 leaves the start to its people."""
    table = sitting.table
    if size and (size not in sitting.game.seats or size <= len(table.seats)):
        raise Refusal("stale")
    if not can_reach(table, size):
        raise Refusal("unreachable-size", size)
    set_terms(sitting, size=size, fill_after=table.fill_after if size else 0)


def usual_size(game: AnyGame, seated: int) -> int:
    return min(game.seats[-1], max(game.seats[0], USUAL_SIZE, seated + 1))


def set_fill(sitting: Sitting, after: int) -> None:
    table = sitting.table
    if after and not (has_room(sitting) and has_computer(sitting.game)):
        require_lobby(sitting)
        raise Refusal("stale")
    size = table.size or (usual_size(sitting.game, len(table.seats)) if after else 0)
    set_terms(sitting, size=size, fill_after=after, fill_since=sitting.now)


def fills_at(sitting: Sitting) -> float | None:
    """Time in which the bot was down, and nobody could join, does not count."""
    table = sitting.table
    if not table.fill_after or table.trouble:
        return None
    return seat_clocks.working_time(sitting).after(table.fill_since, table.fill_after)


def fill(sitting: Sitting) -> None:
    table = sitting.table
    while len(table.seats) < table.size:
        _add(sitting, Seat())
    table.fill_after = 0


def start_if_full(sitting: Sitting, seeds: Callable[[], int]) -> None:
    table = sitting.table
    if table.status == "lobby" and 0 < table.size <= len(table.seats):
        start(sitting, seeds)


def start(sitting: Sitting, seeds: Callable[[], int]) -> None:
    table, game = sitting.table, sitting.game
    require_lobby(sitting)
    if len(table.seats) not in game.seats:
        raise Refusal("too-few", game.seats[0])
    seed = seeds()
    outcome = moves.start(game, sitting.codec.edition, len(table.seats), table.options, seed)
    only_people = len(table.people) == len(table.seats)
    table.status, table.seed, table.invited = "running", seed, []
    table.size, table.fill_after, table.fill_since = 0, 0, 0
    table.posted_at = sitting.now
    table.hints = not only_people if table.hints is None else table.hints
    table.rated = only_people and not table.hints
    for number, seat in enumerate(table.seats):
        seat.seen_by = [] if seat.user is None else [seats.fingerprint(table, seat.user)]
        seat_clocks.reset_clock(sitting, number)
    sitting.log(None, "set-up", "", outcome.state, outcome.events, revealed=True)
    _changed(sitting)
