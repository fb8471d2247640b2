"""From pixels to a file."""

from io import BytesIO

from PIL import Image

from chasqui.render.contract import Picture

LARGEST = 500_000
_QUALITIES = (75, 66, 55, 35, 15, 5)
"""Nearly every board fits at the first."""


def encode(image: Image.Image) -> Picture:
    """JPEG with colour at full resolution, which keeps small text crisp. `bench.drawing` compares formats."""
    for quality in _QUALITIES:
        file = BytesIO()
        image.save(file, "JPEG", quality=quality, subsampling="4:4:4")
        if file.tell() <= LARGEST:
            break
    return Picture(file.getvalue(), "jpg")
