"""Huts, fields, fruit and boats, each in a square of 100 units."""

from render.art.colour import GOLD, INK, PAPER, darker, fade, lighter, lit
from render.art.pen import Drawing, Pen
from render.art.shapes import Shape, circle, ellipse, mirrored, path, rect
from render.hawaii.art.symbols import LEAF, RED, WOOD

THATCH = "#e2ac4a"


def _thatch(pen: Pen, ridge: Shape, left: float, right: float, eaves: float, colour: str) -> None:
    tufts = round((right - left) / 11) * 2
    fringe = [(right - (right - left) * i / tufts, eaves + (5 if i % 2 else 0)) for i in range(tufts + 1)]
    roof = [*ridge, *fringe]
    pen.shape(roof, lit(colour))
    with pen.inside(roof):
        for x, _ in fringe[::2]:
            pen.line([(x + (left + right - 2 * x) * 0.25, eaves - 36), (x, eaves)], darker(colour, 0.22), 1.8)
    pen.shape(roof, None, INK, 3)


def _walls(pen: Pen, left: int, right: int) -> None:
    pen.shape(rect(left, 50, right, 92, 3), fade("#6f4020", "#c08445", "#c08445"), INK, 3)
    for x in range(left + 8, right - 3, 8):
        pen.line([(x, 56), (x, 90)], "#7d4a2290", 1.6)


def _door(pen: Pen, x: float) -> None:
    with pen.at(x, 0):
        pen.shape("M-9 92 V76 Q0 62 9 76 V92", "#3a2114", INK, 2)


def hut(pen: Pen) -> None:
    for pole in ("M42 4 L56 20", "M58 4 L44 20"):
        pen.line(pole, INK, 4)
    _walls(pen, 16, 84)
    _thatch(pen, path("M4 58 Q30 40 50 12 Q70 40 96 58"), 4, 96, 58, THATCH)
    _door(pen, 50)


def painted_hut(pen: Pen, roof: str, walls: str, emblem: Drawing) -> None:
    """Nearly all of it is its colour and its emblem, which are what a phone can still show."""
    pen.shape(rect(9, 26, 91, 98, 5), lit(walls), INK, 3)
    _thatch(pen, path("M2 28 Q30 20 50 2 Q70 20 98 28"), 2, 98, 28, roof)
    with pen.at(15, 28, 0.7):
        emblem(pen)


def long_hut(pen: Pen, width: int = 100) -> None:
    """In a village it is as wide as it counts."""
    for x in (18, width - 18):
        pen.line([(x - 5, 18), (x + 5, 32)], INK, 3.5)
        pen.line([(x + 5, 18), (x - 5, 32)], INK, 3.5)
    _walls(pen, 8, width - 8)
    ridge = path(f"M2 58 L17 27 Q{width / 2} 35 {width - 17} 27 L{width - 2} 58")
    _thatch(pen, ridge, 2, width - 2, 58, "#c9803a")
    doors = width // 32
    for door in range(doors):
        _door(pen, 24 + door * (width - 48) / (doors - 1))


def irrigation(pen: Pen) -> None:
    pen.shape(ellipse(50, 74, 46, 21), lit("#9a8f86"), INK, 3)
    pen.shape(ellipse(50, 71, 39, 14), fade("#1f9be0", "#8fe3ff"), INK, 2)
    for x, y, turn in ((70, 40, 14), (81, 56, 30)):
        pen.line([(x, y), (70, 72)], "#246b2e", 3)
        with pen.at(x, y, 0.9, turn):
            pen.shape(mirrored("M0 2 C10 14 22 -6 0 -26", 0), lit(LEAF), INK, 2.6)
    pen.line("M14 26 V64", INK, 8)
    pen.line("M14 26 V64", WOOD, 4)
    pen.shape("M36 22 C54 24 56 50 55 72 H39 C42 52 42 40 34 34", fade("#a5ebff", "#35b2f0"), INK, 2.4)
    pen.shape("M4 10 L40 20 L36 35 L2 25", lit("#c9cf58"), INK, 3)
    pen.line("M20 16 L17 28", INK, 2)
    pen.shape(ellipse(47, 72, 13, 4), "#ffffffd8")


def banana(pen: Pen) -> None:
    for turn in (26, 2, -22):
        with pen.at(72, 18, 0.92, turn):
            finger = "M-3 2 C-8 34 -28 46 -58 48 L-60 56 C-22 72 14 46 6 2"
            pen.shape(finger, fade("#fff07a", "#ffcb1f"), INK, 3.4)
            pen.line("M0 16 C-4 42 -24 54 -48 54", "#dda010", 2)
    pen.shape(rect(65, 7, 81, 23, 4), "#7c8a2b", INK, 3)


def _leaf(pen: Pen, x: float, y: float, turn: float) -> None:
    with pen.at(x, y, turn=turn):
        pen.shape("M0 0 Q16 -16 38 0 Q16 15 0 0", lit("#2c8a3c"), INK, 3)


def breadfruit(pen: Pen) -> None:
    _leaf(pen, 50, 22, -14)
    _leaf(pen, 50, 22, 198)
    pen.shape(ellipse(50, 59, 35, 37), fade("#c9ec62", "#6fb52e"), INK, 3.5)
    for row, count in enumerate((3, 4, 5, 4, 3)):
        for index in range(count):
            pen.shape(circle(50 + (index - (count - 1) / 2) * 13, 36 + row * 12, 2.8), "#47841f")
    pen.line("M50 24 V9", INK, 5)


def coconut(pen: Pen) -> None:
    pen.shape(circle(40, 42, 33), lit("#80502c"), INK, 3.5)
    for x, y in ((28, 30), (42, 26), (36, 41)):
        pen.shape(circle(x, y, 4), "#341c10")
    pen.shape("M32 62 C34 104 94 104 96 62", lit("#6b3e20"), INK, 3.5)
    pen.shape(ellipse(64, 62, 32, 14), "#ffffff", INK, 3.5)
    pen.shape(ellipse(64, 63, 22, 7.5), "#dfd9cc")


def guava(pen: Pen) -> None:
    _leaf(pen, 52, 20, -12)
    pen.shape(mirrored("M50 18 C66 18 68 30 76 40 C98 66 78 96 50 96"), "#a8cf45", INK, 3.5)
    pen.shape(
        mirrored("M50 27 C61 27 63 37 70 45 C87 66 72 88 50 88"), fade("#ff8d93", "#f04864"), "#fff4d0", 3
    )
    for turn in range(0, 360, 60):
        with pen.at(50, 63, turn=turn):
            pen.shape(ellipse(0, -12, 2.6, 4.2), "#fff4d0")


def boat(pen: Pen, sail: str = PAPER) -> None:
    claw = path("M42 70 C26 50 22 26 30 4 C44 24 66 24 86 16 C80 44 64 60 42 70")
    pen.shape(claw, fade(lighter(sail), sail))
    with pen.inside(claw):
        pen.line("M20 34 Q50 50 86 36", RED if sail == PAPER else PAPER, 7)
    pen.shape(claw, None, INK, 3)
    pen.shape(
        "M3 58 Q12 70 28 70 H72 Q88 70 97 56 C94 82 82 88 68 88 H32 C16 88 6 80 3 58", lit(WOOD), INK, 3
    )
    pen.line([(x, 77 + (2.5 if x % 12 else -1.5)) for x in range(24, 80, 6)], GOLD, 2.2)
