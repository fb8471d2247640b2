"""`expert` at many times its speed, for long runs: `simulate --seats chasqui.trainer.quick:expert,...`"""

from typing import Any

from chasqui.trainer.native import native_for
from engine.chance import Rng
from engine.computer.network import network_for
from engine.contract import AnyGame, Move
from engine.players import choose, computer_of


def expert(game: AnyGame, view: Any, rng: Rng) -> Move:
    """The C copy chooses the turns. It knows no questions, so the real player answers those."""
    if game.is_asked(view):
        return choose(game, "expert", view, rng)
    native = native_for(game)
    native.use_network(network_for(view.board.edition, computer_of(game, "thought").THOUGHT.networks))
    move: Move = native.bridge.move_of(view, native.c.expert_move(*native.position(view)))
    return move
