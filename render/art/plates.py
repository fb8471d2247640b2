"""Plain grounds for text and pieces."""

from PIL import Image

from render.art.colour import PAPER
from render.art.pen import Paint, Pen, panel
from render.art.shapes import rect

_MARGIN = 10


def _draw(
    pen: Pen, width: int, height: int, fill: Paint, outline: str | None, radius: int, line: int
) -> None:
    edge = _MARGIN + (line / 2 if outline else 0)
    shape = rect(edge, edge, width - edge, height - edge, radius)
    pen.shadow(shape, 3, "#10202848", drop=3)
    pen.shape(shape, fill, outline, line)


def plate(
    width: int, height: int, fill: Paint = PAPER, outline: str | None = None, radius: int = 18, line: int = 3
) -> Image.Image:
    """A rounded plate of that size, with a soft shadow round it."""
    return panel(_draw, width + 2 * _MARGIN, height + 2 * _MARGIN, fill, outline, radius, line)
