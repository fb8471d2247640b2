"""Draws the pictures of the README and the manual from seeded games: `python -m bench.gallery [FOLDER]`."""

import argparse
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import get_args

from PIL import Image

from bench.scenes import canvas_painter, scenes
from chasqui.render.art.canvas import WIDTH, Canvas
from chasqui.render.art.colour import PAPER
from chasqui.render.hawaii.art.icons import icon
from chasqui.render.hawaii.words.terms import name
from chasqui.render.i18n.catalogue import translator
from engine.hawaii.components import Tile

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
SHOWN_WIDTH = 900

# The players, the seed, and how far through the game the board is shown.
GAMES = {"hawaii": (4, 2, 0.64), "machu-picchu": (4, 2, 0.45)}


def hawaii_key() -> Canvas:
    canvas = Canvas(Image.new("RGB", (WIDTH, 860), PAPER))
    for index, key in enumerate(("feet", "shells", "fruit", *get_args(Tile))):
        x, y = 120 + index % 5 * 240, 74 + index // 5 * 168
        canvas.piece(icon(key, 110), x, y, key)
        canvas.text(name(translator("en"), key), x, y + 78, room=236)
    return canvas


def pictures() -> Iterator[tuple[str, Canvas]]:
    for key, (players, seed, share) in GAMES.items():
        painter, game = canvas_painter(key), scenes(key, players, seed)
        turns = [new for old, new in pairwise(game) if new.view.board.turn != old.view.board.turn]
        yield key, painter.draw_board(turns[round(share * len(turns))])
        closeups = (painter.draw_closeup(turns[-6], seat) for seat in range(players))
        yield f"{key}-closeup", max(closeups, key=lambda canvas: len(canvas.items))
        yield f"{key}-result", painter.draw_result(game[-1], [scene.view for scene in game])
    yield "hawaii-key", hawaii_key()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=FOLDER)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for title, canvas in pictures():
        size = SHOWN_WIDTH, canvas.image.height * SHOWN_WIDTH // canvas.image.width
        path = folder / f"{title}.webp"
        canvas.image.resize(size, Image.Resampling.LANCZOS).save(path, quality=84, method=6)
        print(f"{path}: {path.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
