"""The easy player."""

from engine.chance import Rng
from engine.contract import DONE, Move
from engine.machu_picchu.choices import next_steps
from engine.machu_picchu.state import MachuView


def choose(view: MachuView, rng: Rng) -> Move:
    move: Move = ()
    while (step := rng.pick(next_steps(view, move))) != DONE:
        move += (step,)
    return move
