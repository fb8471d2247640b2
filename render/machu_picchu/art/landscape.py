"""The sky, the mountains and the slope that the city stands on."""

import math
from itertools import pairwise
from random import Random

from render.art.colour import WHITE, darker, fade, lighter, mix
from render.art.pen import Pen, sprite
from render.art.shapes import Point, Shape, circle, mirrored, path, rect, smooth, star
from render.machu_picchu.art.masonry import house, tree
from render.machu_picchu.art.palette import COCHINEAL, NIGHT, TURQUOISE
from render.machu_picchu.art.symbols import llama

HORIZON = 400
"""The sky and the trail are above it, and the city below."""

_SKY = {False: ("#3f97dc", "#8fd0f0", "#ffeec4"), True: ("#2c2a68", "#a4548c", "#ffb066")}
_RANGE = (
    "M-10 250 L50 196 L96 226 L170 182 L232 232 L300 200 L350 222 L440 184 L520 224 L600 196 L690 150 "
    "L746 204 L790 182 L860 244 L1000 250 L1210 270 V410 H-10"
)
_RIDGE = smooth(
    [
        *((-30, 312), (70, 300), (190, 300), (290, 268), (400, 284), (500, 270), (560, 232), (610, 214)),
        *((660, 244), (730, 292), (830, 304), (900, 270), (960, 212), (1010, 160), (1070, 138), (1130, 150)),
        *((1172, 200), (1230, 330)),
    ],
    closed=False,
)
TRAIL = smooth(
    [
        *((44, 352), (160, 350), (280, 344), (400, 350), (520, 346), (610, 344), (730, 350), (850, 348)),
        *((950, 345), (1020, 322), (1066, 292), (1104, 264)),
    ],
    closed=False,
)


def trail_point(share: float) -> Point:
    """That share of the way across, from the foot of the trail to the summit."""
    x = TRAIL[0][0] + (TRAIL[-1][0] - TRAIL[0][0]) * share
    (x0, y0), (x1, y1) = next(pair for pair in pairwise(TRAIL) if pair[1][0] >= x - 0.01)
    return x, y0 + (y1 - y0) * (x - x0) / (x1 - x0)


def _cloud(pen: Pen, x: float, y: float, scale: float, colour: str) -> None:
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
    pen.shape(circle(860, 220, 150), fade("#fff6c8f0", "#fff0b060", "#fff0b000", way="out"))
    _far_peaks(pen, dusk)
    for x, y, scale in ((130, 296, 1.3), (420, 282, 1.1), (800, 304, 1.5), (1190, 240, 0.9)):
        _cloud(pen, x, y, scale, "#ffd9c4" if dusk else WHITE)
    for x, y, scale in ((866, 192, 1), (912, 214, 0.55)):
        with pen.at(x, y, scale, -12):
            pen.shape(
                mirrored("M0 -5 L4 -1 Q18 -12 38 -9 L32 -5 L34 -2 Q16 -2 5 6 L6 12 H0", axis=0), "#2a2838"
            )


def evening(pen: Pen, width: int, height: int) -> None:
    """Laid over the sky once the sun disc is taken."""
    with pen.inside([(-30, -5), *_RIDGE, (1230, -5)]):
        _heavens(pen, width, True)


_FLANKS = (
    ("M1082 139 Q1140 140 1172 200 L1210 290 V430 H1100 L1128 330 L1104 280 L1126 220", "#123f3a"),
    ("M612 215 Q650 226 700 274 L740 400 H630 L650 310 L622 262", "#123f3a"),
    ("M300 269 Q350 272 400 285 L430 400 H350 L342 320", "#123f3a"),
    ("M1060 140 Q1010 150 962 212 L900 272 L930 330 L990 230 L1030 190", "#e4f58a"),
    ("M604 215 Q570 220 500 272 L500 330 L570 280", "#e4f58a"),
    ("M284 270 Q240 278 190 302 L200 350 L260 310", "#e4f58a"),
)
_CRAGS = ((1078, 250, 1.25), (1136, 208, 1.5), (1030, 300, 0.9), (1176, 270, 1.1), (622, 236, 0.6))


def _mountain(pen: Pen) -> None:
    """The young peak behind the city, with the hills at its foot."""
    pen.shape([*_RIDGE, (1230, 470), (-30, 470)], fade("#62ad55", "#4c9a4e", "#3c8a4c"))
    for flank, tone in _FLANKS:
        pen.shape(flank, fade(tone + "88", tone + "50", tone + "00"))
    for x, y, scale in _CRAGS:
        with pen.at(x, y, scale):
            pen.shape("M-20 16 L-10 0 L2 -8 L14 2 L22 44 L14 72 L-6 60 L-24 66", fade("#aaa99a", "#8b947f10"))
            pen.shape("M2 -8 L14 2 L22 44 L14 72 L4 46 L7 20", fade("#66706c", "#4c625810"))
            pen.line("M-9 6 L-12 26 L-8 40", "#5c686080", 1.5)
        _woods(pen, [(x + dx * scale, y + dy * scale) for dx, dy in ((-20, 58), (0, 68), (18, 60))], (28, 34))


def _woods(pen: Pen, spots: Shape, sizes: tuple[int, ...]) -> None:
    dice = Random(len(spots))
    for x, y in sorted(spots, key=lambda spot: spot[1]):
        pen.stamp(sprite(tree, dice.choice(sizes), dice.choice(("#3f8f45", "#2f7d48", "#5aa447"))), x, y)


def _contour(level: float, x: float) -> float:
    return level + 13 * math.sin(x / 120 + level / 170) + 6 * math.sin(x / 47 + level / 90)


def _slope(pen: Pen, width: int, height: int) -> None:
    """Terraces that follow the hillside down, darker as they go, so that the districts stand out."""
    dice = Random(4)
    for level in range(HORIZON + 26, height + 40, 42):
        depth = min(1, (level - HORIZON) / 800)
        grass, stone = mix("#3f8a4c", "#245c44", depth), mix("#587458", "#38524a", depth)
        edge = [(x, _contour(level, x)) for x in range(-10, width + 20, 15)]
        for top, bottom, colour in ((0, 17, stone), (15, 22, darker(grass, 0.25)), (20, 46, grass)):
            band = [(x, y + top) for x, y in edge] + [(x, y + bottom + 4) for x, y in reversed(edge)]
            pen.shape(band, colour)
        for x in range(0, width, 26):
            left = x + dice.uniform(0, 10)
            pen.stamp(sprite(_ashlar, 16), left, _contour(level, left) + dice.choice((5, 10)))


def _ashlar(pen: Pen) -> None:
    pen.shape(rect(4, 28, 96, 72, 14), "#ffffff1c", "#10201828", 8)


def _outskirts(pen: Pen) -> None:
    """In the corners that the city leaves empty."""
    for x, y in ((1150, 530), (48, 760), (1152, 1040)):
        with pen.at(x, y, 0.7):
            house(pen, 0, 0, 76, 42)
    for x, y, wool, flip in (
        (1172, 560, WHITE, True),
        (26, 780, "#c98b52", False),
        (1170, 930, "#f0dcb8", True),
    ):
        with pen.at(x, y, 0.44, flip=flip):
            llama(pen, wool)
    _woods(pen, [(1184, 450), (1120, 440), (14, 680), (74, 690), (6, 850), (1186, 1090)], (56, 66))


def land(pen: Pen, width: int, height: int) -> None:
    """Behind every picture."""
    _heavens(pen, width, False)
    _mountain(pen)
    dice = Random(7)
    _woods(pen, [(x, y + dice.uniform(2, 16)) for x, y in _RIDGE[:130:2] if y > 266], (28, 34, 42))
    _slope(pen, width, height)
    _woods(pen, [(x, _contour(HORIZON, x) + dice.uniform(-6, 8)) for x in range(0, width, 21)], (34, 42, 50))
    _outskirts(pen)
    pen.line([(x, y + 3) for x, y in TRAIL], "#27452a", 22)
    pen.line(TRAIL, "#c9a66b", 18)


def weave(pen: Pen, width: int, height: int) -> None:
    """A woven band."""
    pen.shape(rect(-2, -2, width + 2, height + 2), darker(COCHINEAL, 0.15))
    colours = ("#ffc93c", TURQUOISE, "#fff1cf", lighter(NIGHT, 0.5))
    for index, x in enumerate(range(0, width + height, height)):
        pen.shape(star(x, height / 2, height * 0.42, height * 0.29, 4), colours[index % 4])
