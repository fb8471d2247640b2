"""The backdrops: the island, one realm's meadow, and the sunset of the result."""

from random import Random

from PIL import Image

from render.art.canvas import Box
from render.art.colour import fade
from render.art.pen import Pen, sprite
from render.art.shapes import Point, Shape, circle, ellipse, path, rect, smooth
from render.hawaii.art import buildings, nature, symbols

SITES: tuple[Point, ...] = (
    *((x, 722) for x in (500, 904)),
    *((x, 536) for x in (212, 606, 1000)),
    *((x, 350) for x in (212, 606, 1000)),
    *((x, 164) for x in (410, 804)),
)
CLEARING = 352, 148
COVE = 124, 756
BEACH_Y = 874
PIERS = (50, 348, 646, 944)
PIER_TOP = 918
DEEP_SEA = "#0e669a"

Link = tuple[int | None, int | None]

_DAY = ("#5fc0f0", "#bfeaff", "#fff3d2")
_COAST = smooth(
    (
        *((600, 84), (820, 76), (990, 104), (1040, 222), (1170, 262), (1204, 400), (1200, 560), (1160, 680)),
        *((1196, 780), (1200, 890), (1100, 926), (850, 922), (600, 928), (350, 922), (130, 926), (24, 918)),
        *((40, 892), (170, 886), (252, 850), (270, 750), (236, 664), (120, 652), (16, 610), (0, 440)),
        *((8, 290), (80, 200), (220, 110), (400, 80)),
    )
)
_GRASS = smooth(
    (
        *((600, 104), (820, 96), (978, 120), (1024, 236), (1156, 274), (1190, 400), (1184, 560), (1140, 668)),
        *((1120, 760), (1000, 812), (790, 826), (600, 822), (420, 826), (306, 800), (286, 730), (248, 648)),
        *((130, 636), (32, 598), (14, 440), (24, 296), (92, 210), (226, 130), (400, 100)),
    )
)
_PALMS = ((28, 450, 96), (1176, 450, 96), (1160, 740, 130), (1116, 668, 96), (608, 112, 84), (700, 742, 80))


def _trail(link: Link) -> Shape:
    ends = [SITES[site] for site in link if site is not None]
    if len(ends) < 2:
        return [*ends, *((x, BEACH_Y - 54) for x, _ in ends)]
    (x1, y1), (x2, y2) = ends
    return smooth(
        [ends[0], ((x1 + x2) / 2 + (y2 - y1) * 0.05, (y1 + y2) / 2 + abs(x2 - x1) * 0.015), ends[1]], False
    )


def _pier(pen: Pen, x: float) -> None:
    pen.shadow(rect(x - 40, PIER_TOP + 16, x + 46, PIER_TOP + 138), 4, "#06345060")
    for side in (-42, 42):
        for y in (40, 126):
            pen.shape(rect(x + side - 6, PIER_TOP + y - 14, x + side + 6, PIER_TOP + y + 14, 5), "#6e4520")
    for plank in range(8):
        top, wood = PIER_TOP - 4 + plank * 17, ("#c98f4e", "#b87c3e", "#d29c5c")[plank % 3]
        pen.shape(rect(x - 39 - plank % 2 * 2, top, x + 39 + plank % 3, top + 16, 3), wood, "#6e4520", 2)


def _grass(pen: Pen, grass: Shape) -> None:
    pen.shape([(x, y + 7) for x, y in grass], "#3c8a3a")
    pen.shape(grass, fade("#4fa748", "#62b84a", "#7cc653"))


def _ridge(pen: Pen) -> None:
    """The mountains behind the island, which hide its far shore."""
    for x, top, colour in (
        (300, 100, "#6fb0a0"),
        (520, 84, "#6fb0a0"),
        (740, 92, "#6fb0a0"),
        (410, 96, "#3f9a62"),
        (640, 98, "#3f9a62"),
        (826, 94, "#3f9a62"),
    ):
        with pen.at(x, top):
            pen.shape("M-170 110 Q-70 60 -16 6 Q0 -6 16 6 Q70 60 150 110", fade(colour, "#4fa748"))
            pen.shape("M4 0 Q10 1 16 6 Q70 60 150 110 H40 Q-6 50 4 0", fade("#12403a50", "#12403a00"))


def _clearing(x: float, y: float, seed: int) -> Shape:
    """Roomy as a card, but with a wandering edge."""
    dice, (width, height) = Random(seed), CLEARING
    across, down = width / 2 - 4, height / 2 - 2
    half = [(-0.8, -1), (-0.3, -1.02), (0.3, -1.02), (0.8, -1), (0.98, -0.66), (1.01, 0), (0.98, 0.66)]
    outline = [*half, *((-a, -b) for a, b in half)]
    return smooth(
        [(x + a * across + dice.uniform(-3, 3), y + b * down + dice.uniform(-2, 3)) for a, b in outline]
    )


def shade(pen: Pen, width: int, height: int, site: int) -> None:
    """Over a place where nothing more can be bought this round."""
    pen.shape(_clearing(width / 2, height / 2, site), "#3c5a4a58")


def island(pen: Pen, width: int, height: int, links: tuple[Link, ...]) -> None:
    nature.sky_and_sea(pen, width, height, 140, _DAY)
    for cloud in ((1090, 140, 0.8), (700, 70, 1.1), (40, 150, 0.7), (960, 60, 0.7)):
        nature.cloud(pen, *cloud)
    with pen.inside(rect(0, 140, width, height)):
        nature.shore(pen, _COAST)
    with pen.at(0, -30):
        _ridge(pen)
    _grass(pen, _GRASS)
    with pen.at(126, 140, 0.78):
        nature.volcano(pen)
    inland = Pen(width, height)
    inland.shape(_GRASS, "#000000")
    spots = nature.scatter(Box(20, 100, 1180, 820), 620, 1)
    wild = _on(inland.image, spots)
    nature.plant(pen, wild, 2)
    trails = [trail for link in links if (trail := _trail(link))]
    for colour, thickness in (("#3a7a30", 21), ("#ecd08c", 15)):
        for trail in trails:
            pen.line(trail, colour, thickness)
    for x, y in (trail[-1] for trail in trails if trail[-1][1] > SITES[0][1]):
        pen.shape([(x - 7, y - 14), (x + 7, y - 14), (x + 26, y + 18), (x - 26, y + 18)], nature.SAND)
    for seed, (x, y) in enumerate(SITES):
        clearing = _clearing(x, y, seed)
        pen.shadow(clearing, 4, "#17401c80", drop=4)
        pen.shape(clearing, fade("#fff3cc", "#f6dc9c"), "#d9b56c", 3)
    for x, y, size in _PALMS:
        pen.stamp(sprite(nature.palm, size, x > 1050), x, y)
    for x, y in nature.scatter(Box(280, 836, 1150, 916), 90, 4):
        pen.shape(circle(x, y, 1.7), "#d9b56c")
    # Where the order spaces of a full table would lie.
    pen.stamp(sprite(nature.crab, 60), 700, BEACH_Y + 6)
    pen.stamp(sprite(nature.surfboard, 80), 800, BEACH_Y + 2)
    for pier in PIERS:
        _pier(pen, pier)


def _on(land: Image.Image, spots: list[Point]) -> list[Point]:
    """The spots that are on the land, and clear of the volcano."""
    solid = land.getchannel("A")
    return [(x, y) for x, y in spots if solid.getpixel((round(x), round(y))) and (x > 240 or y > 280)]


def islet(pen: Pen, width: int, height: int) -> None:
    pen.shape(rect(0, 0, width, height, 56), "#7fe8dc88")
    pen.shape(rect(6, 5, width - 6, height - 5, 44), fade("#fff3cc", "#f6dc9c"), "#ffffff", 4)


def meadow(pen: Pen, width: int, height: int) -> None:
    """A close-up takes as much of it as it needs, and ends it with the strand."""
    nature.sky_and_sea(pen, width, height, 250, _DAY)
    nature.cloud(pen, 520, 40, 0.7)
    nature.cloud(pen, 760, 60, 0.9)
    with pen.at(1110, 84, 0.9):
        nature.volcano(pen)
    _grass(pen, path(f"M-9 230 C200 190 420 260 640 236 Q900 220 1209 230 V{height + 9} H-9"))
    edges = (Box(0, 330, width, 400), Box(-16, 240, 8, height), Box(width - 8, 240, width + 16, height))
    nature.plant(pen, [spot for seed, edge in enumerate(edges) for spot in nature.scatter(edge, 80, seed)], 7)
    pen.stamp(sprite(nature.palm, 130), 64, 436)
    pen.stamp(sprite(nature.palm, 100), 150, 440)
    for x, y in nature.scatter(Box(150, 480, width - 30, height), 90, 9):
        pen.line([(x - 5, y - 7), (x, y), (x + 1, y - 10), (x + 2, y), (x + 7, y - 6)], "#3f963e", 2)


def strand(pen: Pen, width: int, height: int) -> None:
    coast = path("M-60 204 C200 176 380 216 600 200 C820 180 1000 222 1260 190")
    with pen.inside([*((x, y - 50) for x, y in coast), (width + 9, height + 9), (-9, height + 9)]):
        pen.shape(rect(-9, 120, width + 9, height + 9), fade("#1592c4", "#1487bc"))
        nature.shore(pen, [*coast, (1260, 0), (-60, 0), coast[0]])
    for x, y, size in ((1146, 100, 170), (1070, 130, 110)):
        pen.stamp(sprite(nature.palm, size, True), x, y)
    pen.stamp(sprite(nature.turtle, 64), 60, 276)


def sunset(pen: Pen, width: int, height: int) -> None:
    nature.sky_and_sea(pen, width, height, 214, ("#5a3d8f", "#e8607c", "#ffc15e"))
    pen.shape(rect(0, 214, width, 520), fade("#ffa860d0", "#ffa86000"))
    with pen.inside(rect(0, 0, width, 214)):
        pen.shadow(circle(600, 214, 170), 30, "#ffe9a0b0")
        pen.shape(circle(600, 224, 110), "#fff0b0")
        with pen.at(170, 96, 0.8):
            nature.volcano(pen)
    for x, y, scale in ((420, 40, 0.9), (900, 150, 0.7)):
        nature.cloud(pen, x, y, scale, "#ffc9b0")
    pen.shape(ellipse(1120, 226, 150, 22), nature.SAND)
    for x, y, size in ((1130, 120, 220), (1046, 156, 140)):
        pen.stamp(sprite(nature.palm, size, True), x, y)
    pen.stamp(sprite(buildings.boat, 70), 930, 194)
    pen.stamp(sprite(symbols.flower, 40), 1176, 206)
