"""A district as it is drawn: a six-sided terrace with its building, a wall for its name, and a floor."""

from random import Random

from PIL import Image, ImageChops, ImageEnhance

from engine.machu_picchu.components import PRODUCES, TEMPLES, District
from render.art.canvas import Canvas
from render.art.colour import WHITE, darker, fade, lighter
from render.art.pen import Pen, panel
from render.art.shapes import Shape, circle, mirrored, rect
from render.machu_picchu.art.buildings import BUILDINGS
from render.machu_picchu.art.masonry import EDGE, stonework
from render.machu_picchu.art.palette import GRANITE, GRASS

WIDE, DEEP = 216, 240
"""From one district to the next. Neighbours share a side."""
FLOOR = 57
"""The middle of the floor, below the middle of the wall."""
SIZE = 244, 320
_SIDE, _CAP = 96, 46
_MOONLIGHT = "#a9b2ea"


def hexagon(inset: float) -> Shape:
    """Around the middle of the wall with the name."""
    x, y, tip = WIDE / 2 - inset, _SIDE - inset * 0.6, _SIDE + _CAP - inset * 1.1
    return mirrored([(0, -tip), (x, -y), (x, y), (0, tip)], axis=0)


def _floor_colour(district: District) -> str:
    return "#e2f2bc" if district in PRODUCES else "#dcebf0" if district in TEMPLES else "#f8e6bc"


def _ground(pen: Pen, width: int, height: int, floor: str, lit: bool) -> None:
    dice = Random(2)
    stone, wash = ("#ffc21f", "#ffdc50c8") if lit else (GRANITE, "#f1ece2c8")
    with pen.at(width / 2, height / 2):
        pen.shape([(x, y + 9) for x, y in hexagon(4)], "#3b3428")
        pen.shape(hexagon(4), fade(darker(GRASS, 0.1), lighter(GRASS, 0.15), GRASS))
        with pen.inside(hexagon(4)):
            for _ in range(20):
                spot = circle(dice.uniform(-96, 96), dice.uniform(-110, -26), 1.8)
                pen.shape(spot, dice.choice(("#fffbe0", "#ffe066", "#5f9e3a", "#5f9e3a")))
            pen.shape(rect(-110, 0, 110, 150), fade(darker(floor, 0.25), floor, floor, floor, floor))
            stonework(pen, rect(-110, -22, 110, 22), stone, 15)
            pen.shape(rect(-110, -21, 110, 21), wash)
        pen.shape(hexagon(5), None, "#8a5a08" if lit else EDGE, 11)
        pen.shape(hexagon(5), None, "#ffd23c" if lit else "#cfc3ab", 7)


def _building(pen: Pen, width: int, height: int, district: District) -> None:
    with pen.at(width / 2, height - 12, 0.94):
        BUILDINGS[district](pen)


def _asleep(pen: Pen, width: int, height: int, district: District) -> None:
    pale = ImageEnhance.Color(panel(_building, width, height, district)).enhance(0.3)
    pen.stamp(ImageChops.multiply(pale, Image.new("RGBA", pale.size, _MOONLIGHT)), width / 2, height / 2)


def draw_ground(canvas: Canvas, district: District, x: float, y: float, lit: bool = False) -> None:
    """It is gold where the prince can walk."""
    canvas.decorate(panel(_ground, *SIZE, "#fff0a8" if lit else _floor_colour(district), lit), x, y)


def draw_building(canvas: Canvas, district: District, x: float, y: float, spent: bool = False) -> None:
    """What has worked today lies in shade."""
    canvas.decorate(panel(_asleep if spent else _building, 204, 132, district), x, y - 86)


def outline(pen: Pen, width: int, height: int, colour: str) -> None:
    """Round the district where a prince stands, or is going."""
    with pen.at(width / 2, height / 2):
        pen.shape(hexagon(2), None, WHITE, 23)
        pen.shape(hexagon(2), None, darker(colour, 0.6), 17)
        pen.shape(hexagon(2), None, colour, 11)


def bridge(pen: Pen, turn: int, lit: bool) -> None:
    """Steps across the side that two neighbours share, in a square of 100."""
    with pen.at(50, 50, turn=turn):
        for x in (-27, -9, 9):
            pen.shape(rect(x, -26, x + 18, 26, 4), "#ffe066" if lit else "#f3ead6", EDGE, 4)
