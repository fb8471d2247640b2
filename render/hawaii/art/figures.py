"""People, tikis and gods, each in a square of 100 units."""

from render.art.colour import GOLD, INK, WHITE, darker, fade, lighter, lit
from render.art.pen import Pen
from render.art.seats import SEATS
from render.art.shapes import arc, circle, ellipse, mirrored, rect, star
from render.hawaii.art import symbols
from render.hawaii.art.symbols import LEAF, RED, WOOD

SKIN = "#d9935a"
HAIR = "#2b1a17"


def _limbs(pen: Pen, *strokes: str, colour: str = SKIN, width: float = 6) -> None:
    for paint, extra in ((INK, 4.5), (colour, 0)):
        for stroke in strokes:
            pen.line(stroke, paint, width + extra)


def _head(pen: Pen, x: float, y: float, radius: float) -> None:
    with pen.at(x, y, radius / 10):
        pen.shape(circle(0, 0, 10), lit(SKIN), INK, 2)
        for side in (-3.8, 3.8):
            pen.shape(circle(side, 0.5, 1.3), INK)
        pen.line("M-3 4.6 Q0 7 3 4.6", INK, 1.1)


def _blossom(pen: Pen, x: float, y: float, size: float, colour: str) -> None:
    with pen.at(x - size / 2, y - size / 2, size / 100):
        symbols.flower(pen, colour)


def hula(pen: Pen) -> None:
    pen.shape("M36 18 C36 0 66 0 66 18 C68 32 74 40 70 50 H36 C30 40 36 30 36 18", HAIR)
    _limbs(
        pen,
        "M45 80 L43 94",
        "M60 80 L66 93",
        "M43 40 Q28 46 22 37 Q16 30 7 35",
        "M58 40 Q78 40 80 28 L90 18",
        width=5,
    )
    pen.shape("M42 36 H59 L60 60 H42", SKIN, INK, 2.4)
    skirt = "M40 57 H62 Q78 66 82 84 L72 81 L68 88 L59 83 L52 89 L45 83 L36 87 L33 80 L24 80 Q34 70 40 57"
    pen.shape(skirt, lit("#56bd3f"), INK, 2.6)
    for aside in (-12, -4, 4, 12):
        pen.line([(51 + aside * 0.6, 62), (53 + aside * 1.4, 80)], "#2b7d2c", 1.6)
    pen.line("M40 58 Q51 62 62 58", GOLD, 4.5)
    pen.shape(rect(41, 42, 60, 50, 4), "#ff4f7b", INK, 2)
    _head(pen, 51, 21, 12.5)
    pen.shape("M38 20 C38 4 64 4 64 20 Q54 17 50 12 Q46 18 38 20", HAIR)
    for x, y in arc(51, 33, 9, 6, 10, 170)[::5]:
        pen.shape(circle(x, y, 3), WHITE, "#e0708c", 0.8)
    _blossom(pen, 38, 12, 19, "#ff4f7b")


def surfer(pen: Pen) -> None:
    wave = "M4 94 C2 70 2 44 18 38 C30 34 36 46 30 52 C22 50 20 62 30 72 C48 86 78 80 96 84 Q98 92 92 94"
    pen.shape(wave, fade("#6fdcf5", "#1678cf"), INK, 2.6)
    pen.line("M9 54 C12 38 28 38 29 47", WHITE, 4.5)
    with pen.at(60, 77, turn=8):
        pen.shape("M-34 0 Q0 -11 38 -3 Q6 13 -34 0", lit("#ffd93b"), INK, 2.6)
        pen.line("M-26 0 L28 -2", RED, 2.4)
    _limbs(
        pen,
        "M54 52 L50 62 L44 70",
        "M62 52 L72 60 L71 73",
        "M58 32 L44 28 L33 20",
        "M64 33 L78 38 L91 33",
        width=5.5,
    )
    _limbs(pen, "M61 32 L57 48", width=12)
    pen.shape("M49 46 L64 48 L72 56 L65 62 L58 56 L55 62 L46 58", lit(RED), INK, 2.4)
    _head(pen, 64, 17, 11)
    pen.shape("M52 18 C46 2 72 -2 76 14 Q66 8 52 18", HAIR)


def kahuna(pen: Pen) -> None:
    _limbs(pen, "M84 20 V95", colour=WOOD, width=3.5)
    pen.shape(ellipse(84, 15, 8, 12), lit(GOLD), INK, 2.6)
    cape = mirrored("M46 36 C68 36 76 62 79 90 Q62 96 46 95", 46)
    pen.shape(cape, lit(RED))
    with pen.inside(cape):
        pen.line([(x, 82 + (4 if x % 16 else -4)) for x in range(8, 90, 8)], GOLD, 6)
        pen.line("M20 44 Q46 72 72 44", GOLD, 8)
    pen.shape(cape, None, INK, 3)
    pen.shape(circle(82, 58, 5.5), SKIN, INK, 2.4)
    pen.shape(ellipse(46, 25, 19, 19), WHITE, INK, 2.4)
    _head(pen, 46, 26, 14.5)
    pen.shape(mirrored("M46 32 Q54 31 60 29 C61 46 52 54 46 62", 46), WHITE, INK, 2.4)
    for x, y in arc(46, 22, 16, 10, 190, 350)[::4]:
        pen.shape(ellipse(x, y, 4.6, 4), LEAF, INK, 1.4)


def _glare(pen: Pen, colour: str, fierce: bool = False) -> None:
    """A carved face, about the point (50, 58)."""
    for x in (38, 62):
        pen.shape(ellipse(x, 50, 9, 7.5), WHITE, INK, 2.6)
        pen.shape(circle(x, 50, 3.6), INK)
    pen.shape("M50 52 L57 65 H43", darker(colour, 0.35))
    if fierce:
        pen.shape(rect(33, 69, 67, 84, 6), WHITE, INK, 2.8)
        for stroke in ("M34 76.5 H66", "M42 70 V83", "M50 70 V83", "M58 70 V83"):
            pen.line(stroke, INK, 1.7)
    else:
        pen.shape("M36 70 Q50 74 64 70 C60 87 40 87 36 70", WHITE, INK, 2.6)


def tiki(pen: Pen) -> None:
    pen.shape(rect(20, 86, 80, 97, 4), lit("#8d8680"), INK, 3)
    trunk = mirrored("M50 3 L57 13 L66 4 L69 15 L79 9 L74 32 Q79 60 73 89 H50")
    pen.shape(trunk, fade("#7c4520", "#cf8f4a", "#b87434", "#6e3b1b", way="across"), INK, 3.2)
    pen.line([(x, 24 + (3 if x % 10 else -3)) for x in range(30, 75, 5)], "#ffe09a", 2.4)
    pen.line("M28 35 L50 41 L72 35", INK, 4)
    with pen.at(0, -1):
        _glare(pen, WOOD, fierce=True)


def _mask(pen: Pen, colour: str, fierce: bool = False) -> None:
    pen.shape(mirrored("M50 30 Q74 30 77 40 C80 70 72 95 50 96"), lit(colour), INK, 3.2)
    _glare(pen, colour, fierce)


def ku(pen: Pen) -> None:
    symbols.spears(pen)
    pen.shape(star(50, 36, 30, 17, 7), GOLD, INK, 2.6)
    _mask(pen, RED, fierce=True)
    pen.line("M28 38 L50 47 L72 38", INK, 5)


def kane(pen: Pen) -> None:
    pen.shape(star(50, 50, 48, 34, 12), fade("#ffe45e", "#ff9b2a"), INK, 2.8)
    _mask(pen, "#ffd23c")
    with pen.at(33, 8, 0.34):
        symbols.shell(pen)


def pele(pen: Pen) -> None:
    flame = (
        "M24 88 C0 68 8 44 12 24 L24 36 C22 22 30 12 38 6 L44 20 "
        "L56 2 C66 12 68 20 68 28 L84 14 C90 40 104 66 76 88"
    )
    pen.shape(flame, fade("#ffdd3c", "#f0481f", "#8f1420"), INK, 2.8)
    _mask(pen, "#43323f")
    pen.shape("M50 22 Q62 36 50 43 Q38 36 50 22", "#ffdd3c", INK, 2)


def lono(pen: Pen) -> None:
    pen.line(arc(50, 48, 35, 35, 180, 360), INK, 22)
    for radius, colour in ((41, "#f0483c"), (35, "#ffdd3c"), (29, "#4cc46a")):
        pen.line(arc(50, 48, radius, radius, 180, 360), colour, 6.2)
    _mask(pen, "#5c8df0")
    for flip in (False, True):
        with pen.at(50, 0, flip=flip):
            pen.shape("M26 66 C18 58 24 50 30 52 C32 42 46 44 44 54 C52 58 48 66 42 66", WHITE, INK, 2.4)


def laka(pen: Pen) -> None:
    for turn in (-112, -76, -38, 0, 38, 76, 112):
        with pen.at(50, 52, turn=turn):
            pen.shape("M0 -14 Q-17 -34 0 -49 Q17 -34 0 -14", lit("#2c8a3c"), INK, 2.4)
    _mask(pen, "#9ad655")
    for x, y, colour in ((28, 34, WHITE), (72, 34, WHITE), (50, 27, "#ff4f7b")):
        _blossom(pen, x, y, 30, colour)


def kanaloa(pen: Pen) -> None:
    colour = "#a565d8"
    for flip in (False, True):
        with pen.at(50, 0, flip=flip):
            arms = "M18 58 C34 70 48 56 40 44", "M16 70 C24 88 44 90 42 76", "M6 74 C6 90 14 96 22 92"
            _limbs(pen, *arms, colour=colour, width=7)
    pen.shape(mirrored("M50 4 C84 4 86 40 74 56 Q74 80 50 80"), lit(colour), INK, 3.2)
    pen.line("M32 22 Q38 14 44 22 Q50 28 56 22 Q62 14 68 22", lighter("#2fd0d8"), 4)
    with pen.at(0, -10):
        _glare(pen, colour)


def chief(pen: Pen, seat: int) -> None:
    """His cloak has his seat's shape."""
    colour, _, shape = SEATS[seat]
    with pen.at(11, 26, 0.78):
        pen.shape(shape, lit(colour), INK, 5)
    for turn in (-56, 56, -28, 28, 0):
        with pen.at(50, 26, turn=turn):
            pen.shape(ellipse(0, -16, 5.5, 9), lit(colour), INK, 2.2)
    _head(pen, 50, 28, 13)
    pen.line("M39 21 Q50 14 61 21", GOLD, 4)
