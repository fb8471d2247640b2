"""What the landscapes are made of."""

from random import Random

from render.art.canvas import Box
from render.art.colour import WHITE, darker, fade, lighter, lit
from render.art.pen import Pen, sprite
from render.art.shapes import Point, Shape, circle, ellipse, rect
from render.hawaii.art import symbols

SAND = "#fbe6ad"
DEEP = "#0d5c94"
_GREENS = ("#2f8f45", "#3da24a", "#237a44", "#5cb544")


def palm(pen: Pen, flip: bool = False) -> None:
    with pen.at(50, 0, flip=flip):
        pen.shape(ellipse(-8, 95, 17, 4), "#1c3a1c38")
        pen.shape("M-16 96 Q-14 58 3 32 L8 34 Q-6 60 -7 96", fade("#c99455", "#8a5a2c"), "#5c3a1c", 1.2)
        for y, x in ((84, -11), (72, -9.5), (60, -6), (49, -2)):
            pen.line([(x - 3, y), (x + 3, y + 1.5)], "#6e4520", 1)
        for turn, side, shade in ((38, 0, 2), (34, 1, 2), (-48, 0, 0), (-52, 1, 0), (-6, 0, 3), (-10, 1, 1)):
            with pen.at(5, 31, flip=bool(side)), pen.at(0, 0, turn=turn):
                frond = "M0 0 C10 -15 32 -12 42 8 L33 2 L31 7 L25 0 L22 5 L16 -1 L12 3"
                pen.shape(frond, lit(_GREENS[shade]), "#175231", 1.1)
        for x, y in ((2, 35), (8, 36)):
            pen.shape(circle(x, y, 3.4), "#6b3e20")


def bush(pen: Pen, colour: str) -> None:
    pen.shape(ellipse(50, 78, 44, 12), "#12401f40")
    for x, y, radius in ((50, 40, 27), (27, 58, 21), (73, 58, 21), (50, 62, 22)):
        pen.shape(circle(x, y, radius), fade(lighter(colour, 0.2), colour, darker(colour, 0.2)))


def _fern(pen: Pen) -> None:
    for turn in (-64, 64, -32, 32, 0):
        with pen.at(50, 84, turn=turn):
            pen.shape("M0 0 Q-15 -30 0 -52 Q15 -30 0 0", fade("#a6dd5c", "#2f8f45"), "#1f6b38", 2)


def ripple(pen: Pen) -> None:
    pen.line("M8 54 Q22 56 30 44 Q40 58 52 54 Q62 54 68 44 Q78 56 92 54", "#ffffff58", 5)


def cloud(pen: Pen, x: float, y: float, scale: float, colour: str = WHITE) -> None:
    with pen.at(x, y, scale):
        puffs = (
            "M-60 14 C-78 12 -72 -12 -52 -8 C-50 -30 -20 -34 -12 -18 C0 -44 42 -36 40 -10 C66 -18 78 14 56 14"
        )
        pen.shape(puffs, fade(colour + "f0", colour + "90"))


def volcano(pen: Pen) -> None:
    """With its crater at the origin, and about 230 units tall."""
    for x, y, radius in ((64, -50, 25), (34, -42, 21), (12, -28, 16), (0, -10, 12)):
        pen.shape(circle(x, y, radius), fade("#ffffffe0", "#d9d3dcd0"))
    cone = "M-34 0 C-56 70 -110 150 -200 230 H230 C130 160 62 80 36 0"
    pen.shape(cone, fade("#5d4550", "#7c5f52", "#5b9a48", "#58ad4800"))
    pen.shape(
        "M14 2 C30 80 50 150 90 230 H230 C130 160 62 80 36 0", fade("#24142850", "#24142828", "#24142800")
    )
    for ridge in ("M-22 30 Q-44 96 -92 150", "M30 40 Q56 104 104 150", "M-8 96 Q-14 130 -34 164"):
        pen.line(ridge, "#3a263030", 4)
    pen.shadow(ellipse(0, 0, 44, 18), 9, "#ff9b2ab0")
    lava = (
        "M-33 1 Q-36 24 -29 30 Q-22 30 -19 20 C-12 34 -24 62 -14 84 "
        "C-2 70 -8 40 4 24 Q10 46 19 48 Q26 36 22 20 Q36 22 35 1"
    )
    pen.shape(lava, fade("#ffb62e", "#f0481f"))
    pen.shape(ellipse(1, 0, 35, 9), fade("#fff08a", "#ff7d1f"), "#4a3038", 3)


def whale(pen: Pen) -> None:
    pen.shape(ellipse(50, 84, 34, 7), "#ffffff60")
    tail = (
        "M38 84 Q46 62 42 52 C22 52 8 42 6 22 C22 32 40 24 50 40 "
        "C60 24 78 32 94 22 C92 42 78 52 58 52 Q56 68 64 84"
    )
    pen.shape(tail, lit("#2c4a78"), "#16294a", 2)
    pen.line("M28 84 Q40 78 50 85 Q62 78 74 84", WHITE, 4)


def turtle(pen: Pen) -> None:
    with pen.at(50, 50, turn=35):
        for flip in (False, True):
            with pen.at(0, 0, flip=flip):
                pen.shape("M12 -18 Q38 -28 44 0 Q30 -10 16 -4", "#8fcf8a", "#1f6b58", 2)
                pen.shape("M8 20 Q24 22 22 38 Q10 34 6 26", "#8fcf8a", "#1f6b58", 2)
        pen.shape(ellipse(0, -32, 8, 11), "#8fcf8a", "#1f6b58", 2)
        pen.shape(ellipse(0, 2, 21, 27), lit("#5f8f45"), "#1f5238", 2.5)
        pen.shape("M0 -14 L10 -6 V10 L0 18 L-10 10 V-6", None, "#d5e8a0", 2)


def crab(pen: Pen) -> None:
    for flip in (False, True):
        with pen.at(50, 0, flip=flip):
            for leg in ("M18 62 L36 60 L44 70", "M16 68 L31 70 L37 82", "M16 54 L31 44", "M7 50 L9 38"):
                pen.line(leg, "#d9663c", 4)
            pen.shape("M30 46 C18 36 26 22 32 22 L33 34 L42 26 C48 36 42 46 30 46", lit("#f0804c"))
            pen.shape(circle(9, 37, 4), "#33231c", WHITE, 2)
    pen.shape(ellipse(50, 62, 24, 15), lit("#f0804c"))


def surfboard(pen: Pen) -> None:
    with pen.at(50, 50, turn=-18):
        board = "M-46 -5 Q4 -22 48 0 Q4 22 -46 5"
        pen.shadow(board, 2, "#8a5a2060", drop=3)
        pen.shape(board, lit("#5fcfd0"))
        pen.line("M-44 0 H44", WHITE, 4)


def sky_and_sea(pen: Pen, width: int, height: int, horizon: int, sky: tuple[str, ...]) -> None:
    pen.shape(rect(0, -2, width, horizon + 2), fade(*sky))
    pen.shape(rect(-2, horizon, width + 2, height + 2), fade("#2a9fd0", "#1592c4", "#1487bc", DEEP))
    dice = Random(3)
    for _ in range(height // 9):
        pen.stamp(
            sprite(ripple, dice.choice((44, 60))), dice.uniform(0, width), dice.uniform(horizon + 14, height)
        )


def shore(pen: Pen, coast: Shape) -> None:
    """Shallows, surf and sand."""
    pen.line(coast, "#3fd0d468", 120)
    pen.line(coast, "#7fe8dc98", 62)
    pen.line(coast, "#ffffffe8", 16)
    pen.shape(coast, SAND, "#ecd08c", 5)


def plant(pen: Pen, spots: list[Point], seed: int) -> None:
    """Undergrowth, the farthest first."""
    dice = Random(seed)
    for x, y in sorted(spots, key=lambda spot: spot[1]):
        if dice.random() < 0.25:
            pen.stamp(sprite(_fern, 50), x, y)
            continue
        pen.stamp(sprite(bush, dice.choice((44, 58)), dice.choice(_GREENS)), x, y)
        if dice.random() < 0.3:
            colour = dice.choice(("#ff5d7e", "#ffffff", "#ffb03a"))
            pen.stamp(sprite(symbols.flower, 19, colour), x + dice.uniform(-9, 9), y)


def scatter(area: Box, count: int, seed: int) -> list[Point]:
    dice = Random(seed)
    return [(dice.uniform(area.left, area.right), dice.uniform(area.top, area.bottom)) for _ in range(count)]
