"""What the city is built from. The origin of each part is the middle of its foot."""

from random import Random

from render.art.colour import darker, fade, lighter, lit, mix
from render.art.pen import Pen
from render.art.shapes import Shape, circle, ellipse, path, rect
from render.machu_picchu.art.palette import DOORWAY, GRANITE, MORTAR, THATCH

EDGE = "#54432f"


def stonework(pen: Pen, wall: Shape | str, colour: str = GRANITE, course: float = 13) -> None:
    """A wall of close-fitted blocks, lit from the left."""
    outline = path(wall) if isinstance(wall, str) else wall
    xs, ys = zip(*outline, strict=True)
    dice = Random(len(outline) + round(max(xs) - min(ys)))
    pen.shape(outline, mix(colour, MORTAR, 0.6))
    with pen.inside(outline):
        y = max(ys)
        while y > min(ys):
            x = min(xs) - dice.uniform(0, course)
            while x < max(xs):
                length = course * dice.uniform(1.2, 2.3)
                block = mix(lighter(colour, 0.25), darker(colour, 0.1), dice.random())
                pen.shape(_block(x + 0.6, y - course + 0.6, x + length - 0.6, y - 0.6), block)
                x += length
            y -= course
        pen.shape(outline, fade("#3a2a4000", "#3a2a4008", "#3a2a4038", way="across"))
    pen.shape(outline, None, EDGE, 2)


def _block(left: float, top: float, right: float, bottom: float) -> Shape:
    upper = [(left, top + 2), (left + 2, top), (right - 2, top), (right, top + 2)]
    return [*upper, *((x, top + bottom - y) for x, y in reversed(upper))]


def trapezoid(x: float, y: float, width: float, height: float, lean: float = 0.12) -> Shape:
    """Inca walls and doors lean inwards."""
    foot, head = width / 2, width / 2 - height * lean
    return [(x - foot, y), (x - head, y - height), (x + head, y - height), (x + foot, y)]


def door(pen: Pen, x: float, y: float, width: float, height: float, frame: str = "#f3ead6") -> None:
    pen.shape(trapezoid(x, y, width + 7, height + 4), frame, EDGE, 1.2)
    pen.shape(trapezoid(x, y, width, height), DOORWAY)


def thatch(pen: Pen, x: float, y: float, width: float, height: float, colour: str) -> None:
    eave, ridge = width / 2, max(2, width / 2 - height * 0.55)
    with pen.at(x, y):
        roof = f"M{-eave} 0 Q{-ridge - 6} {-height / 2} {-ridge} {-height} H{ridge} "
        roof += f"Q{ridge + 6} {-height / 2} {eave} 0 Q0 7 {-eave} 0"
        pen.shadow(rect(-eave + 8, 0, eave - 8, 8), 2, "#2a181060")
        pen.shape(roof, lit(colour), EDGE, 2)
        for straw in range(-4, 5):
            share = straw / 4.8
            start = 0.3 + straw % 2 * 0.3
            top = share * (ridge + (eave - ridge) * start * 0.8), -height * (1 - start)
            pen.line([top, (share * eave * 0.96, 0)], darker(colour, 0.25), 1.3)
        pen.line([(-ridge, -height), (ridge, -height)], darker(colour, 0.45), 4.5)


def house(
    pen: Pen, x: float, y: float, width: float, height: float, wall: str = GRANITE, roof: str = THATCH
) -> None:
    ground_shadow(pen, x, y, width)
    stonework(pen, trapezoid(x, y, width, height, 0.08), wall)
    door(pen, x, y, 16, height * 0.62)
    thatch(pen, x, y - height, width + 14, min(38, height * 0.95), roof)


def ground_shadow(pen: Pen, x: float, y: float, width: float) -> None:
    pen.shadow(ellipse(x + 5, y, width * 0.58, 7), 3, "#17301870")


def tree(pen: Pen, green: str = "#3f8f45") -> None:
    """In a square of 100."""
    pen.line("M50 94 Q53 74 48 54", "#5a3a22", 8)
    for x, y, radius, shade in ((30, 54, 22, 0.2), (70, 52, 23, 0.26), (50, 34, 28, 0.05)):
        pen.shape(circle(x, y, radius), lit(darker(green, shade)))
    pen.shape(ellipse(42, 24, 12, 8), lighter(green, 0.3))


def flame(pen: Pen, x: float, y: float, scale: float) -> None:
    with pen.at(x, y, scale):
        pen.shadow(circle(0, -10, 15), 5, "#ffc04090")
        pen.shape("M0 0 C-14 -2 -10 -14 -5 -18 Q-2 -14 1 -29 C6 -18 16 -4 0 0", fade("#ffb02e", "#e8471c"))
        pen.shape("M0 -1 Q-7 -5 0 -14 Q7 -5 0 -1", "#fff3a8")
