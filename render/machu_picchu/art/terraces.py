"""A district as it is drawn: a lawn with its building, a wall for its name, and a lower terrace."""

from random import Random

from PIL import Image, ImageChops, ImageEnhance

from chasqui.render.art.canvas import Canvas
from chasqui.render.art.colour import darker, fade, lighter
from chasqui.render.art.pen import Pen, panel
from chasqui.render.art.shapes import circle, ellipse, mirrored, rect
from chasqui.render.machu_picchu.art.buildings import BUILDINGS
from chasqui.render.machu_picchu.art.masonry import EDGE, stonework
from chasqui.render.machu_picchu.art.palette import GRANITE, GRASS
from engine.machu_picchu.components import PRODUCES, TEMPLES, District

WIDE, DEEP = 216, 256
"""From one district to the next."""
FLOOR = 59
"""The middle of the lower terrace."""
_BUILDING_FOOT = -35

# The origin is the middle of the wall with the name.
_LAWN = mirrored("M0 -90 H62 Q72 -90 78 -82 L100 -40 Q102 -34 97 -30 L88 -21 H0", axis=0)
_WALL = mirrored("M0 -40 H99 L103 4 L91 21 H0", axis=0)
_TERRACE = mirrored("M0 -6 H101 L107 30 V84 L94 98 H0", axis=0)
_FOOTING = mirrored("M0 80 H107 V103 L95 119 H0", axis=0)
_MOONLIGHT = "#a9b2ea"


def _floor_colour(district: District) -> str:
    return "#c9e694" if district in PRODUCES else "#dcebf0" if district in TEMPLES else "#f3dba8"


def _corners(pen: Pen, top: float, bottom: float, inner: float, outer: float) -> None:
    """The sun is on the left, so one slanting face of a wall is light and the other dark."""
    for side, tone in ((-1, "#ffffff48"), (1, "#2a1a3044")):
        face = [(inner, top), (outer - 2, top - 14), (outer, bottom - 16), (inner + 2, bottom)]
        pen.shape([(side * x, y) for x, y in face], tone)


def _lower(pen: Pen, width: int, height: int, floor: str) -> None:
    with pen.at(width / 2, height / 2):
        pen.shadow(_FOOTING, 4, "#0c2018b0", drop=7)
        stonework(pen, _FOOTING, "#a39a89", 11)
        _corners(pen, 98, 119, 93, 107)
        pen.shape(_TERRACE, fade(darker(floor, 0.4), floor, floor, lighter(floor, 0.2)), EDGE, 2)
        for x in (-88, -62, 40, 84):
            for dx, dy, radius in ((-5, 2, 6), (5, 3, 5), (0, -2, 6)):
                pen.shape(circle(x + dx, 114 + dy, radius), fade("#6fb84a", "#2f7040"))


def _wall(pen: Pen, width: int, height: int, lit: bool) -> None:
    stone, wash = ("#ffc21f", "#ffdc50b0") if lit else (GRANITE, "#ece6db98")
    with pen.at(width / 2, height / 2):
        stonework(pen, _WALL, stone, 14)
        pen.shape(_WALL, wash)
        _corners(pen, -21, 21, 89, 102)


def _lawn(pen: Pen, width: int, height: int) -> None:
    dice = Random(2)
    with pen.at(width / 2, height):
        for x in range(-84, 85, 12):
            pen.shape(ellipse(x, -21, 8, dice.uniform(2, 4.5)), "#4f8f35")
        pen.shape(_LAWN, fade(darker(GRASS, 0.12), GRASS, lighter(GRASS, 0.2)), "#4f8f35", 2.5)
        for _ in range(16):
            spot = circle(dice.uniform(-84, 84), dice.uniform(-62, -26), 1.7)
            pen.shape(spot, dice.choice(("#fffbe0", "#ffe066", "#5f9e3a", "#5f9e3a")))


def _built_on(pen: Pen, width: int, height: int, district: District) -> None:
    pen.stamp(panel(_lawn, width, height), width / 2, height / 2)
    with pen.at(width / 2, height + _BUILDING_FOOT):
        BUILDINGS[district](pen)


def _asleep(pen: Pen, width: int, height: int, district: District) -> None:
    pale = ImageEnhance.Color(panel(_built_on, width, height, district)).enhance(0.35)
    pen.stamp(ImageChops.multiply(pale, Image.new("RGBA", pale.size, _MOONLIGHT)), width / 2, height / 2)


def draw_terrace(
    canvas: Canvas, district: District, x: float, y: float, lit: bool = False, spent: bool = False
) -> None:
    """Its wall is gold where the prince can walk. What has worked today lies in shade."""
    # Three layers, since districts share the first two and a picture for each case would crowd the cache.
    canvas.decorate(panel(_lower, 232, 280, _floor_colour(district)), x, y)
    canvas.decorate(panel(_wall, 212, 88, lit), x, y)
    canvas.decorate(panel(_asleep if spent else _built_on, 212, 148, district), x, y - 74)


def aura(pen: Pen, width: int, height: int) -> None:
    """Behind a district that the prince can walk to."""
    with pen.at(width / 2, height / 2):
        pen.shadow(mirrored("M0 -104 H78 L114 -40 L116 110 L100 126 H0", axis=0), 7, "#ffe45c")


def stairs(pen: Pen, width: int, height: int) -> None:
    """Down from one district to the landing between the two below it."""
    middle = width / 2
    pen.shape(ellipse(middle, height - 24, middle - 2, 20), fade("#e6cf9c", "#c9a66b"), EDGE, 1.5)
    for y in range(2, height - 40, 10):
        half = 13 + y / 14
        pen.shape(rect(middle - half, y, middle + half, y + 10, 2), fade("#e9dcbc", "#9a8c70"), EDGE, 1)
