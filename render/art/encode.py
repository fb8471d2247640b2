"""From pixels to a file."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image

from chasqui.render.contract import Picture

LARGEST = 500_000
_QUALITIES = (74, 66, 55, 35, 15, 5)
"""Nearly every board fits at the first."""


def encode_together(images: Sequence[Image.Image]) -> list[Picture]:
    """JPEG files of at most `LARGEST` bytes in all. `bench.drawing` compares formats."""
    for quality in _QUALITIES:
        files = [BytesIO() for _ in images]
        for image, file in zip(images, files, strict=True):
            image.save(file, "JPEG", quality=quality, subsampling="4:2:0", optimize=True)
        if sum(file.tell() for file in files) <= LARGEST:
            break
    return [Picture(file.getvalue(), "jpg") for file in files]


def encode(image: Image.Image) -> Picture:
    return encode_together([image])[0]
