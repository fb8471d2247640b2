"""Draws the pictures of the README and the manual from seeded games: `python -m bench.gallery [FOLDER]`."""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Any

from PIL import Image

from bench.scenes import NAMES, canvas_painter, scenes
from engine.chance import Chance, Rng
from engine.games import KEYS, game_named
from engine.moves import preview
from engine.players import choose
from render.art.canvas import PHONE, Canvas
from render.club import pictures as club
from render.coaching import sources
from render.contract import Scene

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
SHOWN_WIDTH = 800
SEED = 2
MOMENTS = (0.08, 0.3, 0.55, 0.8, 0.95)
"""How far through a game its strip shows it."""
_GAP = 16


def _shrunk(canvas: Canvas, width: int) -> Image.Image:
    height = canvas.image.height * width // canvas.image.width
    return canvas.image.resize((width, height), Image.Resampling.LANCZOS)


def _strip(canvases: Sequence[Canvas], columns: int) -> Image.Image:
    """In rows, each as wide as a phone shows it."""
    images = [_shrunk(canvas, PHONE) for canvas in canvases]
    across, down = PHONE + _GAP, max(image.height for image in images) + _GAP
    strip = Image.new("RGB", (columns * across - _GAP, len(images) // columns * down - _GAP), "#313338")
    for index, image in enumerate(images):
        strip.paste(image, (index % columns * across, index // columns * down))
    return strip


def _building(key: str, turns: Sequence[Scene[Any]]) -> list[Scene[Any]]:
    """A move of three steps or more, before its first step and whole."""
    game = game_named(key)
    for scene in turns:
        view = game.view(game.imagine(scene.view, Chance(Rng(SEED))), scene.view.board.to_act[0])
        if len(move := choose(game, "easy", view, Rng(SEED))) >= 3:
            own = replace(scene, view=view, private=True)
            return [own, replace(own, draft=move, after=preview(game, view, move))]
    raise LookupError(f"no long move of {key} is left in that game")


def pictures(key: str) -> Iterator[tuple[str, Image.Image]]:
    painter, game = canvas_painter(key), scenes(key, 5, SEED)
    turns = [new for old, new in pairwise(game[:-1]) if new.view.board.turn != old.view.board.turn]
    moments = [turns[int(share * len(turns))] for share in MOMENTS]
    result = painter.draw_result(game[-1], [scene.view for scene in game])
    yield key, _shrunk(painter.draw_board(moments[3]), SHOWN_WIDTH)
    yield f"{key}-game", _strip([*map(painter.draw_board, moments), result], 3)
    steps = _building(key, turns[len(turns) * 2 // 3 :])
    yield f"{key}-move", _strip([Canvas(painter.draw_focus(scene)) for scene in steps], 2)
    if legend := painter.draw_topic("board", game[0].view.board.edition, game[0].tr):
        yield f"{key}-key", _shrunk(legend, SHOWN_WIDTH)


def club_pictures() -> Iterator[tuple[str, Image.Image]]:
    """With made-up figures."""
    figures = [("1412", "14", "22"), ("1307", "9", "20"), ("1255", "7", "19"), ("1048", "1", "6")]
    rows = [
        club.Row(rank, name, each, rank > 3)
        for rank, name, each in zip((1, 2, 3, 17), NAMES, figures, strict=False)
    ]
    yield "ratings", _shrunk(club.table("Hawaii", ("Rating", "Wins", "Games"), rows), SHOWN_WIDTH)
    best = [
        row._replace(figures=[f"{points} points"]) for row, points in zip(rows, (80, 72, 56), strict=False)
    ]
    yield "podium", _shrunk(club.podium("Hawaii", "Season 1", best), SHOWN_WIDTH)


def review_picture() -> tuple[str, Image.Image]:
    game = scenes(KEYS[0], 4, SEED)
    final = game[-1].view
    places = game_named(KEYS[0]).result(final).places
    seats = places.index(min(places)), places.index(max(places))
    return "review", _shrunk(sources.side_by_side(KEYS[0], final, seats, NAMES[:4], "en"), SHOWN_WIDTH)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=FOLDER)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for title, image in (
        *club_pictures(),
        review_picture(),
        *(picture for key in KEYS for picture in pictures(key)),
    ):
        path = folder / f"{title}.webp"
        image.save(path, quality=84, method=6)
        print(f"{path}: {path.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
