"""Why a move is refused, for the command line."""

from engine.contract import AnyGame, View
from engine.errors import MoveError


def why(game: AnyGame, view: View, error: MoveError) -> str:
    return str(error)
