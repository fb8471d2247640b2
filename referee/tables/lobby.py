"""A table before its game starts."""

from collections.abc import Callable

from chasqui.referee.refusal import Refusal
from chasqui.referee.sitting import Sitting
from chasqui.referee.tables import seats
from chasqui.referee.time import seat_clocks
from engine import moves
from engine.players import LEVELS
from engine.table import Seat


def _require_lobby(sitting: Sitting) -> None:
    if sitting.table.status != "lobby":
        raise Refusal("started" if sitting.table.status == "running" else "over")


def _changed(sitting: Sitting) -> None:
    sitting.table.active_at = sitting.now
    sitting.change_position()
    sitting.update_card()


def _add(sitting: Sitting, seat: Seat) -> None:
    if len(sitting.table.seats) >= sitting.game.seats[-1]:
        raise Refusal("full", sitting.game.seats[-1])
    sitting.table.seats.append(seat)
    _changed(sitting)


def join(sitting: Sitting, seat: Seat) -> None:
    table, user = sitting.table, seat.user
    assert user is not None
    _require_lobby(sitting)
    if table.seat_of(user) is not None:
        raise Refusal("you-are-seated")
    if table.invited and user not in table.invited:
        raise Refusal("not-invited")
    _add(sitting, seat)


def leave(sitting: Sitting, user: int) -> None:
    _require_lobby(sitting)
    del sitting.table.seats[sitting.seat_of(user)]
    _changed(sitting)
    if not sitting.table.people:
        sitting.close("ended")


def add_computer(sitting: Sitting, position: int, level: str) -> None:
    _require_lobby(sitting)
    sitting.require_position(position)
    if level not in LEVELS:
        raise Refusal("stale")
    _add(sitting, Seat(level=level))


def remove_computer(sitting: Sitting, position: int) -> None:
    _require_lobby(sitting)
    sitting.require_position(position)
    computers = [number for number, seat in enumerate(sitting.table.seats) if seat.user is None]
    if not computers:
        raise Refusal("no-computer")
    del sitting.table.seats[computers[-1]]
    _changed(sitting)


def start(sitting: Sitting, seeds: Callable[[], int]) -> None:
    table, game = sitting.table, sitting.game
    _require_lobby(sitting)
    if len(table.seats) not in game.seats:
        raise Refusal("too-few", game.seats[0])
    seed = seeds()
    outcome = moves.start(game, sitting.codec.edition, len(table.seats), table.options, seed)
    only_people = len(table.people) == len(table.seats)
    table.status, table.seed, table.invited = "running", seed, []
    table.posted_at = sitting.now
    table.hints = not only_people if table.hints is None else table.hints
    table.rated = only_people and not table.hints
    for number, seat in enumerate(table.seats):
        seat.seen_by = [] if seat.user is None else [seats.mark_of(table, seat.user)]
        seat_clocks.reset_clock(sitting, number)
    sitting.log(None, "set-up", "", outcome.state, outcome.events, revealed=True)
    _changed(sitting)
