"""The sky, the mountains and the slope that the city stands on."""

from random import Random

from render.kit.colour import WHITE, darker, fade, lighter, mix
from render.kit.pen import Pen, sprite
from render.kit.shapes import Point, Shape, circle, ellipse, path, rect, smooth, star
from render.machu_picchu.art.masonry import tree
from render.machu_picchu.art.palette import COCHINEAL, FOREST, NIGHT, TURQUOISE

HORIZON = 400
"""The sky and the trail are above it, and the city below."""

_SKY = {False: ("#3f97dc", "#8fd0f0", "#ffeec4"), True: ("#2c2a68", "#a4548c", "#ffb066")}
_RANGE = (
    "M-10 250 L50 196 L96 226 L170 178 L232 232 L300 200 L350 222 L440 184 L500 214 L580 188 L670 142 "
    "L722 186 L770 160 L850 226 L930 190 L1210 260 V410 H-10"
)
_RIDGE = smooth(
    [
        *((-30, 318), (70, 292), (190, 296), (300, 262), (410, 276), (520, 250), (590, 226), (660, 252)),
        *((760, 268), (860, 236), (940, 196), (1010, 164), (1090, 144), (1160, 166), (1230, 270)),
    ],
    closed=False,
)
TRAIL = smooth(
    [
        *((44, 366), (160, 352), (280, 322), (400, 340), (520, 322), (620, 298), (740, 328), (850, 318)),
        *((950, 272), (1040, 236), (1124, 196)),
    ],
    closed=False,
)


def trail_point(share: float) -> Point:
    """That share of the way across, from the foot of the trail to the summit."""
    x = TRAIL[0][0] + (TRAIL[-1][0] - TRAIL[0][0]) * share
    (x0, y0), (x1, y1) = next(pair for pair in zip(TRAIL, TRAIL[1:], strict=False) if pair[1][0] >= x - 0.01)
    return x, y0 + (y1 - y0) * (x - x0) / (x1 - x0)


def _cloud(pen: Pen, x: float, y: float, scale: float, colour: str = WHITE) -> None:
    with pen.at(x, y, scale):
        puffs = (
            "M-70 0 C-74 -18 -52 -24 -42 -18 C-38 -44 4 -48 12 -24 C26 -36 50 -28 50 -14 C70 -18 78 0 70 0"
        )
        pen.shape(puffs, fade(colour + "f0", colour + "c0", colour + "10"))


def _far_peaks(pen: Pen, dusk: bool) -> None:
    rock, snow, haze = ("#5c4a8c", "#ffc9b0", "#d9808a") if dusk else ("#7397c9", WHITE, "#cfe6ee")
    peaks = path(_RANGE)
    pen.shape(peaks, fade(rock, mix(rock, haze, 0.7), haze))
    for left, (x, y), right in zip(peaks[:-4], peaks[1:], peaks[2:], strict=False):
        if y < left[1] and y < right[1]:
            a = x + (left[0] - x) * 0.62, y + (left[1] - y) * 0.62
            b = x + (right[0] - x) * 0.7, y + (right[1] - y) * 0.7
            pen.shape([a, (x, y), b, (x + 16, y + 22), (x + 4, y + 38), (x - 10, y + 22)], snow)
            flank = [(x, y), right, (right[0] - 6, y + 110), (x - 8, y + 100), (x + 8, y + 44)]
            pen.shape(flank, fade("#2a3a7848", "#2a3a7800"))


def _heavens(pen: Pen, width: int, dusk: bool) -> None:
    pen.shape(rect(0, 0, width, 330), fade(*_SKY[dusk]))
    if dusk:
        dice = Random(1)
        for _ in range(40):
            pen.shape(star(dice.uniform(0, width), dice.uniform(0, 180), 5, 1.5, 4), "#fff6d0")
    pen.shape(circle(820, 200, 150), fade("#fff6c8f0", "#fff0b060", "#fff0b000", way="out"))
    _far_peaks(pen, dusk)
    for x, y, scale in ((130, 286, 1.3), (420, 268, 1.1), (760, 264, 1.4), (900, 186, 0.7)):
        _cloud(pen, x, y, scale, "#ffd9c4" if dusk else WHITE)


def evening(pen: Pen, width: int, height: int) -> None:
    """Laid over the sky once the sun disc is taken."""
    with pen.inside([(-30, -5), *_RIDGE, (1230, -5)]):
        _heavens(pen, width, True)


def _mountain(pen: Pen, height: int) -> None:
    pen.shape([*_RIDGE, (1230, 520), (-30, 520)], fade("#6fb257", "#4c9a4e", "#37804a"))
    pen.shape(rect(0, 480, 1200, height), fade("#3a844b", FOREST, "#245a44"))
    shade = fade("#17463a90", "#17463a50", "#17463a00")
    pen.shape("M1104 145 Q1170 152 1200 220 V480 L1090 470 Q1150 330 1110 250 Q1130 200 1104 145", shade)
    pen.shape("M596 227 Q640 238 680 258 L720 400 L640 400 Q640 290 596 227", shade)
    pen.shape("M306 263 Q360 266 410 277 L450 400 L370 400 Q350 310 306 263", shade)
    for x, y, scale in ((1030, 290, 1), (1090, 262, 1.3), (1160, 250, 1.2), (965, 322, 0.7), (990, 190, 0.5)):
        with pen.at(x, y, scale):
            pen.shape("M-14 8 L-2 -8 L14 0 L18 52 L6 40 L0 70 L-10 44 L-18 50", fade("#b5b3a4", "#7d8a7800"))


def _woods(pen: Pen, spots: Shape) -> None:
    dice = Random(3)
    for x, y in sorted(spots, key=lambda spot: spot[1]):
        green = dice.choice(("#3f8f45", "#2f7d48", "#5aa447"))
        pen.stamp(sprite(tree, dice.choice((34, 44, 56)), green), x, y)


def _far_terraces(pen: Pen, x: float, top: float, count: int, reach: float) -> None:
    for level in reversed(range(count)):
        y, half = top + level * 24, reach + level * 5
        pen.shape(ellipse(x, y + 13, half, 22), fade("#b3a88f", "#8a806c"), "#4d4a3a", 1.5)
        pen.shape(ellipse(x, y, half, 22), fade("#5c9c48", "#8cc152"))


def land(pen: Pen, width: int, height: int) -> None:
    _heavens(pen, width, False)
    _mountain(pen, height)
    dice = Random(7)
    _woods(pen, [(x, y + dice.uniform(-4, 10)) for x, y in _RIDGE[:110:3] if dice.random() < 0.6])
    _woods(pen, [(dice.uniform(0, width), dice.uniform(385, height)) for _ in range(height // 3)])
    for x, top, count in ((1190, 450, 8), (4, 716, 7), (1190, 972, 7)):
        _far_terraces(pen, x, top, count, 56)
    pen.line([(x, y + 3) for x, y in TRAIL], "#27452a", 22)
    pen.line(TRAIL, "#c9a66b", 18)


def weave(pen: Pen, width: int, height: int) -> None:
    """A woven band."""
    pen.shape(rect(-2, -2, width + 2, height + 2), darker(COCHINEAL, 0.15))
    colours = ("#ffc93c", TURQUOISE, "#fff1cf", lighter(NIGHT, 0.5))
    for index, x in enumerate(range(0, width + height, height)):
        pen.shape(star(x, height / 2, height * 0.42, height * 0.29, 4), colours[index % 4])


def valley(pen: Pen, width: int, height: int) -> None:
    """Behind a close-up or a result."""
    _heavens(pen, width, False)
    _mountain(pen, height)
    dice = Random(5)
    _woods(pen, [(dice.uniform(0, width), dice.uniform(320, height)) for _ in range(300)])
