"""`expert` at many times its speed, for long runs: `simulate --seats chasqui.trainer.quick:expert,...`"""

from typing import Any

from chasqui.trainer.native import native_for
from engine.chance import Rng
from engine.contract import Game, Move, V
from engine.players import choose, computer_of


def expert(game: Game[Any, V, Any], view: V, rng: Rng) -> Move:
    """The C copy knows no questions and draws no lots, so the real player makes those choices."""
    thought = computer_of(game, "thought").THOUGHT(view)
    if game.is_asked(view) or thought.variety:
        return choose(game, "expert", view, rng)
    native = native_for(game)
    native.use_network(thought.network)
    move: Move = native.bridge.move_of(view, native.c.expert_move(*native.position(view)))
    return move
