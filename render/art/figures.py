"""Figures that a move changes: the old one, an arrow and the new one."""

from render.art.canvas import Canvas, Item
from render.art.colour import INK, MUTED
from render.art.highlights import GAIN, LOSS
from render.art.pen import Pen, fitted
from render.art.text import SMALLEST, width_of

_ARROW = 22


def arrow(pen: Pen) -> None:
    pen.shape("M22 18 L86 50 L22 82", "#6b4a2c")


def ink_for(before: int, after: int, unchanged: str = INK) -> str:
    return unchanged if before == after else GAIN if after > before else LOSS


def _sizes(before: int, after: int, size: int, room: float) -> tuple[int, int, int]:
    """The old figure's type, the new one's, and the width of it all."""
    while True:
        old = max(SMALLEST, size * 3 // 4)
        lead = width_of(str(before), old) + _ARROW + 6 if before != after else 0
        width = lead + width_of(str(after), size, True)
        if width <= room or size <= SMALLEST:
            return old, size, width
        size = max(SMALLEST, size - 3)


def change_width(before: int, after: int, size: int, room: float) -> int:
    return _sizes(before, after, size, room)[2]


def change(
    canvas: Canvas, before: int, after: int, x: float, y: float, size: int, room: float, on: Item | None
) -> None:
    """From x rightwards. A figure that stays the same is given once."""
    old, size, _ = _sizes(before, after, size, room)
    if before != after:
        x = canvas.text(str(before), x, y, old, MUTED, align="left", on=on).box.right + 3
        canvas.sign(fitted(arrow, _ARROW), x + _ARROW / 2, y, "becomes", on=on)
        x += _ARROW + 3
    canvas.text(str(after), x, y, size, ink_for(before, after), align="left", heavy=True, on=on)
