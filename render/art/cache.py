"""Caches of pictures, bounded in bytes and safe between threads."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock

from PIL import Image

MEGABYTE = 2**20
_OVERHEAD = 600
"""Roughly what Python spends on an entry, so that tiny pictures are bounded too."""


def _weight(image: Image.Image) -> int:
    return image.width * image.height * (1 if image.mode == "L" else 4) + _OVERHEAD


class Cache:
    """Forgets what was used longest ago. Its pictures are shared: copy one before drawing on it."""

    def __init__(self, limit: int) -> None:
        self.limit, self.weight = limit, 0
        self._images: OrderedDict[Hashable, Image.Image] = OrderedDict()
        self._lock = Lock()

    def get(self, key: Hashable, draw: Callable[[], Image.Image]) -> Image.Image:
        with self._lock:
            if key in self._images:
                self._images.move_to_end(key)
                return self._images[key]
        # Drawn unlocked, since one picture may need another. At worst two threads draw the same one.
        image = draw()
        with self._lock:
            if key not in self._images:
                self._images[key] = image
                self.weight += _weight(image)
            while self.weight > self.limit:
                self.weight -= _weight(self._images.popitem(last=False)[1])
        return image

    def clear(self) -> None:
        with self._lock:
            self._images.clear()
            self.weight = 0


BACKDROPS = Cache(26 * MEGABYTE)
SPRITES = Cache(50 * MEGABYTE)
LETTERING = Cache(4 * MEGABYTE)
CACHES = (BACKDROPS, SPRITES, LETTERING)
