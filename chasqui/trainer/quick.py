"""`expert` at many times its speed, for long runs: `simulate --seats chasqui.trainer.quick:expert,...`"""

from functools import partial
from typing import Any

from chasqui.trainer.native import Style, native_for
from engine.chance import Rng
from engine.contract import Game, Move, V
from engine.players import LEARNT, choose, computer_of, level_named, slips


def play(level: str, game: Game[Any, V, Any], view: V, rng: Rng) -> Move:
    """The C copy knows no questions and no openings, so the real player makes those choices."""
    thought = computer_of(game, "thought").THOUGHT(view)
    if level_named(level)[0] not in LEARNT or game.is_asked(view) or thought.variety:
        return choose(game, level, view, rng)
    native = native_for(game)
    native.use_network(thought.network)
    style = Style(*slips(*level_named(level)))
    if style.noise:
        native.c.reseed(rng.fork().seed)
    move: Move = native.bridge.move_of(view, native.c.choose_move(*native.position(view), style))
    return move


expert, hard = partial(play, "expert"), partial(play, "hard")
