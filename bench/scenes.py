"""Seeded games as scenes to be drawn."""

from typing import Any

from engine.chance import Rng
from engine.formats.editions import load_edition
from engine.games import game_named
from engine.moves import apply, heard_by, start
from engine.players import choose
from render.art.painter import CanvasPainter
from render.contract import Scene
from render.games import painter
from render.i18n.catalogue import translator

NAMES = ("Leilani", "Mateo", "Ingrid", "Kai", "Noor")


def canvas_painter(key: str) -> CanvasPainter[Any]:
    found = painter(key)
    assert isinstance(found, CanvasPainter)
    return found


def scenes(key: str, players: int, seed: int, level: str = "easy") -> list[Scene[Any]]:
    """A whole game between computer players: its set-up, and the position after each move."""
    game, rng = game_named(key), Rng(seed)
    state, events, _ = start(game, load_edition(game), players, {}, seed)
    found = []
    while True:
        found.append(Scene(game.view(state, None), NAMES[:players], translator("en"), heard_by(None, events)))
        if not state.board.to_act:
            return found
        seat = state.board.to_act[0]
        state, events, _ = apply(game, state, seat, choose(game, level, game.view(state, seat), rng))
