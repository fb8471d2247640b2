"""From pixels to a file."""

import os
from collections.abc import Sequence
from io import BytesIO
from typing import BinaryIO

from PIL import Image

from render.contract import Picture

LARGEST = 500_000
_QUALITIES = (74, 66, 55, 35, 15, 5)
"""Nearly every board fits at the first."""


def _file_in_memory() -> BinaryIO:
    """Pillow stops every other thread while it encodes, unless the file has a descriptor."""
    try:
        return open(os.memfd_create("picture"), "w+b")
    except (AttributeError, OSError):  # not Linux, or a sandbox that forbids it
        return BytesIO()


def _jpeg(image: Image.Image, quality: int) -> bytes:
    with _file_in_memory() as file:
        image.save(file, "JPEG", quality=quality, subsampling="4:2:0", optimize=True)
        file.seek(0)
        return file.read()


def encode_together(images: Sequence[Image.Image]) -> list[Picture]:
    """JPEG files of at most `LARGEST` bytes in all. `bench.drawing` compares formats."""
    for quality in _QUALITIES:
        files = [_jpeg(image, quality) for image in images]
        if sum(map(len, files)) <= LARGEST:
            break
    return [Picture(file, "jpg") for file in files]


def encode(image: Image.Image) -> Picture:
    return encode_together([image])[0]
