"""Pictures for the rules: a key, or a leaf of a sample board with some parts pointed at."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from PIL import Image

from engine.chance import Rng
from engine.contract import Game, V
from engine.moves import apply, random_move, start
from render.art.canvas import WIDTH, Box, Canvas
from render.art.colour import PAPER
from render.art.highlights import point_at
from render.art.plates import plate
from render.art.text import wrap
from render.contract import Scene
from render.i18n.catalogue import Translator

Specimen = Callable[[Canvas, float, float], object]
"""Draws a piece, at most 170 px wide and 140 high, with its middle at (x, y)."""
_ROW = 170


def sheet(height: int, colour: str = PAPER) -> Canvas:
    return Canvas(Image.new("RGB", (WIDTH, height), colour))


def showing(image: Image.Image) -> Specimen:
    return lambda canvas, x, y: canvas.piece(image, x, y, "specimen")


def legend(entries: Sequence[tuple[Specimen, str]], ground: str) -> Canvas:
    """Pieces as the board has them, each with what it means."""
    canvas = sheet(math.ceil(len(entries) / 2) * _ROW + 12, ground)
    for index, (specimen, meaning) in enumerate(entries):
        left, y = 8 + index % 2 * 596, 6 + (index // 2 + 0.5) * _ROW
        canvas.decorate(plate(588, _ROW - 8), left + 294, y)
        specimen(canvas, left + 94, y)
        cell = canvas.region(Box(left + 186, y - 81, left + 586, y + 81), "meaning")
        lines = wrap(meaning, 35, 390)
        for row, line in enumerate(lines):
            middle = y + (row - (len(lines) - 1) / 2) * 38
            canvas.text(line, left + 190, middle, 35, align="left", room=390, on=cell)
    return canvas


def sample(game: Game[Any, V, Any], edition: Any, tr: Translator, moves: int) -> Scene[V]:
    """A game of three, so many moves old. It is always the same one."""
    state, rng = start(game, edition, 3, {}, 1).state, Rng(1)
    for _ in range(moves):
        seat = state.board.to_act[0]
        state = apply(game, state, seat, random_move(game, game.view(state, seat), rng)).state
    return Scene(game.view(state, state.board.to_act[0]), ("Ana", "Kai", "Noor"), tr)


def leaf_with(board: Canvas, spotlight: Sequence[str]) -> Canvas:
    """The leaf that holds the first of those parts, or the upper one."""
    point_at(board, spotlight)
    lower = bool(spotlight) and board.parts[spotlight[0]].top >= (board.fold or board.image.height)
    return Canvas(board.leaves()[lower])
