"""A district as it is drawn: a lawn with its building, a wall for its name, and a lower terrace."""

from PIL import Image, ImageEnhance

from engine.machu_picchu.names import PRODUCES, TEMPLES, District
from render.kit.cache import SPRITES
from render.kit.colour import darker, fade, lighter
from render.kit.pen import Pen, panel
from render.kit.shapes import rect
from render.machu_picchu.art.buildings import BUILDINGS
from render.machu_picchu.art.masonry import EDGE, stonework
from render.machu_picchu.art.palette import GRASS, NIGHT

WIDE, DEEP = 216, 256
"""From one district to the next."""
_SIZE = 232, 288
"""A picture's size. Its origin is in the middle, which is the middle of the wall with the name."""
LAWN, FLOOR = -34, 59
"""Where the building stands, and the middle of the lower terrace."""

_LAWN = (
    "M-100 -36 C-104 -76 -60 -88 0 -88 C60 -88 104 -76 100 -36 C96 -22 50 -19 0 -19 C-50 -19 -96 -22 -100 -36"
)
_WALL = "M-100 -38 L-103 10 C-96 22 -50 23 0 23 C50 23 96 22 103 10 L100 -38"
_TERRACE = "M-100 0 Q-108 30 -107 76 C-106 98 -70 100 0 100 C70 100 106 98 107 76 Q108 30 100 0"
_FOOTING = "M-107 74 L-106 94 C-100 114 -60 116 0 116 C60 116 100 114 106 94 L107 74"


def _floor_colour(district: District) -> str:
    return "#d3eaa0" if district in PRODUCES else "#d9ecf2" if district in TEMPLES else "#fdeecb"


def _ground(pen: Pen, width: int, height: int, floor: str) -> None:
    with pen.at(width / 2, height / 2):
        pen.shadow(_FOOTING, 4, "#0c201890", drop=6)
        stonework(pen, _FOOTING, "#aaa08c", 14)
        pen.shape(_TERRACE, fade(darker(floor, 0.2), floor, floor, lighter(floor)), EDGE, 2)


def _upper(pen: Pen, width: int, height: int, stone: str) -> None:
    with pen.at(width / 2, height / 2):
        stonework(pen, _WALL, stone, 15)
        pen.shape(_WALL, lighter(stone, 0.3) + "70")
        pen.shape(_LAWN, fade(darker(GRASS, 0.16), GRASS, lighter(GRASS, 0.2)), "#3e6b2c", 2)


def _building(pen: Pen, width: int, height: int, district: District) -> None:
    with pen.at(width / 2, height / 2 + LAWN):
        BUILDINGS[district](pen)


def picture(district: District, lit: bool = False, spent: bool = False) -> Image.Image:
    """Its wall is gold where the prince can walk. What has worked today lies in shade."""

    def draw() -> Image.Image:
        image = Image.alpha_composite(
            panel(_ground, *_SIZE, _floor_colour(district)),
            panel(_upper, *_SIZE, "#ffcf3f" if lit else "#d9cdb6"),
        )
        image.alpha_composite(building(district))
        if spent:
            shade = Image.blend(ImageEnhance.Color(image).enhance(0.15), Image.new("RGBA", _SIZE, NIGHT), 0.3)
            shade.putalpha(image.getchannel("A"))
            image.paste(shade.crop((0, 0, _SIZE[0], _SIZE[1] // 2 - 19)))
        return image

    return SPRITES.get((picture, district, lit, spent), draw)


def building(district: District) -> Image.Image:
    return panel(_building, *_SIZE, district)


def stairs(pen: Pen, width: int, height: int) -> None:
    """Down from one district to the gap between the two below it."""
    for y in range(2, height - 12, 11):
        pen.shape(rect(2, y, width - 2, y + 11, 2), fade("#f3e7c9", "#a8987a"), EDGE, 1.2)
