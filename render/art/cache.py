"""Caches of pictures, bounded in bytes and safe between threads."""

from collections.abc import Callable, Hashable
from threading import Lock

from cachetools import LRUCache, cached
from PIL import Image

MEGABYTE = 2**20
_OVERHEAD = 600
"""Roughly what Python spends on an entry, so that tiny pictures are bounded too."""


def _weight(image: Image.Image) -> int:
    return image.width * image.height * (1 if image.mode == "L" else 4) + _OVERHEAD


def _draw(key: Hashable, draw: Callable[[], Image.Image]) -> Image.Image:
    return draw()


class Cache:
    """Forgets what was used longest ago. Its pictures are shared: copy one before drawing on it."""

    def __init__(self, limit: int) -> None:
        self.images = LRUCache[Hashable, Image.Image](limit, getsizeof=_weight)
        # It draws unlocked, since one picture may need another. At worst two threads draw the same one.
        self.get = cached(self.images, key=lambda key, _: key, lock=Lock())(_draw)


BACKDROPS = Cache(26 * MEGABYTE)
SPRITES = Cache(50 * MEGABYTE)
LETTERING = Cache(4 * MEGABYTE)
CACHES = (BACKDROPS, SPRITES, LETTERING)
