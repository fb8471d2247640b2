"""Each seat's colour and shape."""

from typing import NamedTuple

from PIL import Image

from render.art.colour import INK, WHITE, lit
from render.art.pen import Pen, sprite
from render.art.shapes import Shape, circle, path, rect, star


class Seat(NamedTuple):
    colour: str
    ink: str
    """What shows well on the colour."""
    shape: Shape
    """In a square of 100 units."""


SEATS = (
    Seat("#dc3b26", WHITE, circle(50, 50, 37)),
    Seat("#2b7fe8", WHITE, rect(16, 16, 84, 84, 9)),
    Seat("#ffc61a", INK, path("M50 11 L91 84 L9 84")),
    Seat("#4b2170", WHITE, path("M50 8 L89 50 L50 92 L11 50")),
    Seat("#b4f2dc", INK, star(50, 54, 45, 23)),
)


def draw_emblem(pen: Pen, seat: int) -> None:
    colour, _, shape = SEATS[seat]
    pen.shape(shape, None, WHITE, 15)
    pen.shape(shape, lit(colour), INK, 6)


def seat_emblem(seat: int, size: int) -> Image.Image:
    return sprite(draw_emblem, size, seat)
