"""Machu Picchu's computer players, as `engine.players` finds them."""

from engine.chance import Rng
from engine.contract import Move
from engine.machu_picchu.computer import easy, hard
from engine.machu_picchu.state import View


def choose(view: View, rng: Rng, level: str, effort: int) -> Move:
    return easy.choose(view, rng) if level == "easy" else hard.choose(view, rng, effort)
