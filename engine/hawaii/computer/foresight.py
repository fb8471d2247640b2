"""A round hides nothing, so a line can be followed until everyone has passed."""

from engine.chance import Chance, Rng
from engine.computer.foresight import Foresight
from engine.contract import Move
from engine.hawaii.actions import meaning
from engine.hawaii.rules.rounds import all_passed
from engine.hawaii.rules.turns import take_turn
from engine.hawaii.state import Board, State, View


def after_turn(board: Board, move: Move) -> Board:
    """The turn alone, without the end of the round that may follow it, so nothing hidden is met."""
    state = State(board=board.copy(), chance=Chance(Rng(0)), bag=[], pile=[])
    take_turn(state, board.to_act[0], meaning(move), [])
    return state.board


class HawaiiForesight(Foresight[View]):
    def after(self, view: View, move: Move) -> View:
        return View(board=after_turn(view.board, move), seat=view.seat)

    def goes_on(self, view: View) -> bool:
        return not all_passed(view.board)

    def movers_view(self, view: View) -> View:
        return View(board=view.board, seat=view.board.to_act[0])

    def shows_result(self, view: View) -> bool:
        return not view.board.rounds_left and all_passed(view.board)


FORESIGHT = HawaiiForesight()
