"""The one way that a move is made, whoever makes it, and what follows from it."""

from db import drafts
from engine import moves
from engine.contract import Event, Move
from model.log import Maker
from model.mailboxes import direct_to
from model.posts import Direct, Turn
from referee.sitting import Sitting
from referee.tables import plans, seats
from referee.time import seat_clocks


def make_move(sitting: Sitting, number: int, move: Move, maker: Maker) -> list[Event]:
    table, game = sitting.table, sitting.game
    sitting.require_running()
    turn, is_answer = sitting.state.board.turn, game.is_asked(sitting.view(number))
    outcome = moves.apply(game, sitting.state, number, move)
    sitting.log(number, maker, game.write(move), outcome.state, outcome.events, revealed=outcome.revealed)

    seat = table.seats[number]
    if seat.user is not None:
        is_new_start = maker == "person" and not is_answer
        sitting.statements.append(
            (drafts.clear if is_new_start else drafts.clear_all_but_plans)(table.id, seat.user)
        )
        table.votes = [
            vote
            for vote in table.votes
            if (maker, vote.motion, vote.value) != ("person", "replace", str(number))
        ]
    if maker == "person":
        seats.resume_if_idle(sitting)
        seat.seen = seat.seen if is_answer else table.logged
    if seat.user is not None and maker != "plan" and not is_answer:
        plans.change(seat, table.logged, plans.after_other_move(seat.plan, move, by_hand=maker == "person"))
    if outcome.revealed:
        for other in table.seats:
            other.plans_before = []
    if seat_clocks.earns_time(turn, outcome.state.board, number):
        if maker == "person" and seat.waiting_since is not None:
            seat.waits.append(round(seat_clocks.waited(sitting, number)))
        elif maker == "plan":
            seat.waits.append(0)
        seat_clocks.end_wait(sitting, number)
        seat_clocks.add_time(sitting, number)
    if not table.to_act:
        table.result = game.result(sitting.view(None))
        sitting.close("finished")
    return outcome.events


def _make_queued_move(sitting: Sitting, number: int) -> bool:
    """Follow a seat's standing orders or its plan, if either applies."""
    table, game, view = sitting.table, sitting.game, sitting.view(number)
    seat = table.seats[number]
    if (answer := game.standing_answer(view, seat.orders)) is not None:
        make_move(sitting, number, answer, "order")
        return True
    if not seat.plan.turns or seat.plan.held or game.is_asked(view):
        return False
    move, rest = plans.follow(game, view, seat.plan, table.logged)
    # A skip goes with the move that brought the turn, and a planned move with itself.
    plans.change(seat, table.logged if move is None else table.logged + 1, rest)
    if move is not None:
        seat.timeouts = 0
        make_move(sitting, number, move, "plan")
    return move is not None


def make_queued_moves(sitting: Sitting) -> None:
    while any(_make_queued_move(sitting, number) for number in sitting.table.to_act):
        pass


def announce(sitting: Sitting) -> None:
    """Post once a person is newly waited for, or the game is over. Until then, moves gather for one post."""
    table = sitting.table
    waiting = table.waiting_for(sitting.now)
    for number, seat in enumerate(table.seats):
        if number not in waiting and not seat.overdue and seat.waiting_since is not None:
            seat_clocks.end_wait(sitting, number)
    new = [number for number in waiting if table.seats[number].waiting_since is None]
    if not new and not (table.status == "finished" and table.posted < table.logged):
        return
    sitting.post(Turn(table.id, table.posted + 1, table.logged, new))
    table.posted = table.logged
    for number in new:
        table.seats[number].waiting_since, table.seats[number].call_due = sitting.now, table.logged
        message_directly(sitting, number)


def message_directly(sitting: Sitting, number: int) -> None:
    user = sitting.table.seats[number].user
    # A game that is played in direct messages has just posted there.
    if user is not None and sitting.table.guild and sitting.table.routine(number).direct_messages:
        sitting.post_to(direct_to(user), Direct(sitting.table.id, number))
