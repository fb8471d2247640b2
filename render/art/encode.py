"""From pixels to a file."""

from io import BytesIO

from PIL import Image, ImageColor

from render.art.seats import SEATS
from render.contract import Picture

_SAMPLED = 4
"""One pixel in so many, each way, is enough to choose colours by, and much faster."""
_SEAT_COLOURS = [value for seat in SEATS for value in ImageColor.getrgb(seat.colour)]
"""Always there, since a seat's small mark would else be drawn in the nearest colour of the scenery."""


def encode(image: Image.Image) -> Picture:
    """A PNG of 256 colours. `bench.drawing` compares formats."""
    size = max(1, image.width // _SAMPLED), max(1, image.height // _SAMPLED)
    sample = image.resize(size, Image.Resampling.NEAREST).quantize(
        256 - len(SEATS), Image.Quantize.FASTOCTREE
    )
    sample.putpalette([*_SEAT_COLOURS, *(sample.getpalette() or ())][: 256 * 3])
    file = BytesIO()
    image.quantize(palette=sample, dither=Image.Dither.NONE).save(file, "PNG", compress_level=4)
    return Picture(file.getvalue(), "png")
