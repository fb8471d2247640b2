"""Rings that point at things: the last move, the move being built, and the parts that a lesson names."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from render.art.canvas import Box, Canvas
from render.art.colour import WHITE
from render.art.pen import Pen, panel
from render.art.shapes import rect

LAST_MOVE = "#ff2d95"
CHOSEN = "#6a35ff"
GAIN = "#17803a"
LOSS = "#c22e1e"
_SHADE = "#101828"


def _ring(pen: Pen, width: int, height: int, radius: int, colour: str) -> None:
    outline = rect(8, 8, width - 8, height - 8, radius)
    thin = min(width, height) < 110
    pen.shape(outline, None, WHITE, 10 if thin else 15)
    pen.shape(outline, None, colour, 6 if thin else 9)


def ring(canvas: Canvas, name: str, box: Box, radius: int, colour: str = LAST_MOVE) -> None:
    image = panel(_ring, round(box.width) + 16, round(box.height) + 16, radius, colour)
    canvas.highlight(image, box.x, box.y, name)


def point_at(canvas: Canvas, spotlight: Sequence[str]) -> None:
    """Shade all but the named parts, and ring those."""
    boxes = {name: canvas.parts[name] for name in spotlight if name in canvas.parts}
    if not boxes:
        return
    shade = Image.new("L", canvas.image.size, 104)
    for box in boxes.values():
        ImageDraw.Draw(shade).rounded_rectangle(box, 24, 0)
    canvas.image.paste(_SHADE, mask=shade)
    for name, box in boxes.items():
        ring(canvas, f"marked {name}", box, 24, CHOSEN)
