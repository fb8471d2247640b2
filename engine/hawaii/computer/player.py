"""Hawaii's computer players, as `engine.players` finds them."""

from engine.chance import Rng
from engine.contract import Move
from engine.hawaii.computer.easy import easy
from engine.hawaii.computer.hard import hard
from engine.hawaii.state import View


def choose(view: View, rng: Rng, level: str, effort: int) -> Move:
    assert view.seat is not None
    return easy(view.board, view.realm) if level == "easy" else hard(view.board, view.seat, rng, effort)
