"""How long a board takes to draw and encode, against Pillow's PNG save: `python -m bench.drawing [GAME ...]`.

Times are CPU time. The ratio covers every position of the game, the cold first one too.
"""

import argparse
import math
from collections.abc import Callable
from functools import partial
from io import BytesIO
from statistics import mean, median
from time import process_time
from typing import Any, TypeVar

from PIL import Image, ImageChops, ImageStat

from bench.scenes import canvas_painter, scenes
from engine.games import KEYS
from render.art.cache import CACHES, MEGABYTE
from render.art.canvas import PHONE, Canvas
from render.art.encode import encode

TARGET = 0.5

T = TypeVar("T")


def timed(work: Callable[[], T]) -> tuple[T, float]:
    """The result, and the milliseconds that it took."""
    began = process_time()
    result = work()
    return result, (process_time() - began) * 1000


def saved(image: Image.Image, kind: str, **settings: Any) -> bytes:
    file = BytesIO()
    image.save(file, kind, **settings)
    return file.getvalue()


FORMATS: dict[str, Callable[[Image.Image], bytes]] = {
    "PNG, 256 colours (ours)": lambda image: encode(image).data,
    "JPEG 4:2:0, quality 74": lambda image: saved(image, "JPEG", quality=74, optimize=True),
    "JPEG 4:4:4, quality 75": lambda image: saved(image, "JPEG", quality=75, subsampling="4:4:4"),
    "PNG, default": lambda image: saved(image, "PNG"),
    "PNG, level 1": lambda image: saved(image, "PNG", compress_level=1),
    "WebP, quality 88, fastest": lambda image: saved(image, "WEBP", quality=88, method=0),
    "WebP, lossless, fastest": lambda image: saved(image, "WEBP", lossless=True, quality=0, method=0),
}


def crispness(canvas: Canvas, data: bytes) -> list[float]:
    """The peak signal-to-noise ratio within the box of each text, in decibels."""
    error = ImageChops.difference(canvas.image, Image.open(BytesIO(data)).convert("RGB"))
    texts = [ImageStat.Stat(error.crop(item.box)) for item in canvas.items if item.size and item.name]
    noises = (sum(text.sum2) / sum(text.count) for text in texts)
    return [10 * math.log10(255**2 / noise) if noise else math.inf for noise in noises]


def compare_formats(canvas: Canvas) -> None:
    print(f"  {'format':<28}{'ms':>6}{'KB':>7}{'median text dB':>16}{'worst':>7}")
    for name, save in FORMATS.items():
        data, took = min((timed(partial(save, canvas.image)) for _ in range(3)), key=lambda run: run[1])
        texts = crispness(canvas, data)
        print(f"  {name:<28}{took:>6.0f}{len(data) / 1000:>7.0f}{median(texts):>16.1f}{min(texts):>7.1f}")


def measure(key: str, seed: int) -> bool:
    painter, game = canvas_painter(key), scenes(key, 5, seed)
    for cache in CACHES:
        cache.images.clear()
    ours, pngs, sizes = [], [], []
    for scene in game:
        leaves, took = timed(partial(painter.leaves, scene))
        ours.append(took)
        sizes.append(sum(len(leaf.data) for leaf in leaves))
        pngs.append(timed(partial(saved, painter.draw_board(scene).image, "PNG"))[1])
    ratio, middle = sum(ours) / sum(pngs), painter.draw_board(game[len(game) // 2])
    smallest = min(item.size for item in middle.items if item.size) * PHONE / middle.image.width
    print(f"{key}: {len(game)} positions of a five-player game")
    print(f"  draw and encode {mean(ours):.1f} ms, default PNG save alone {mean(pngs):.1f} ms")
    print(f"  ratio {ratio:.2f} (target: at most {TARGET})")
    print(f"  first, cold drawing {ours[0]:.0f} ms, or {ours[0] / pngs[0]:.1f} PNG saves")
    print(f"  {mean(sizes) / 1000:.0f} KB on average, {max(sizes) / 1000:.0f} KB at most")
    print(f"  smallest text {smallest:.0f} px at {PHONE} px wide")
    held, limit = (
        sum(cache.images.currsize for cache in CACHES),
        sum(cache.images.maxsize for cache in CACHES),
    )
    print(f"  caches hold {held / MEGABYTE:.0f} MB of at most {limit / MEGABYTE:.0f} MB")
    compare_formats(middle)
    return ratio <= TARGET


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", default=KEYS)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    if unknown := set(given.games) - set(KEYS):
        parser.error(f"there is no game {min(unknown)!r}; the games are {', '.join(KEYS)}")
    met = [measure(key, given.seed) for key in given.games]
    return 0 if all(met) else 1


if __name__ == "__main__":
    raise SystemExit(main())
