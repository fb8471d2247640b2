"""Resources, tokens and signs, each in a square of 100 units."""

from render.art.colour import GOLD, INK, WHITE, darker, fade, lit
from render.art.pen import Pen
from render.art.shapes import circle, ellipse, mirrored, star

WOOD = "#a5672f"
LEAF = "#3fa345"
GOOD = "#1f8a3d"
RED = "#d23b2a"

_SHIELD = mirrored("M50 4 Q68 16 86 16 C90 52 78 80 50 97")


def foot(pen: Pen) -> None:
    skin = lit("#eda162")
    sole = "M30 44 C32 30 62 30 72 44 C78 56 67 66 65 80 C63 99 37 99 37 82 C37 72 46 68 43 61 Q29 56 30 44"
    pen.shape(sole, skin, INK, 4.5)
    for x, y, radius in ((80, 33, 5.5), (71, 22, 6.5), (56, 15, 7.5), (35, 17, 10.5)):
        pen.shape(ellipse(x, y, radius, radius * 1.2), skin, INK, 4)


def shell(pen: Pen) -> None:
    pen.shape("M33 72 L29 90 H71 L67 72", "#f08fa0", INK, 4.5)
    fan = mirrored("M50 86 L9 54 Q1 38 16 32 Q19 15 36 18 Q42 9 50 10")
    pen.shape(fan, fade("#fff3ee", "#ffc2c7", "#f58ba2"), INK, 4.5)
    for x, y in ((20, 37), (38, 24), (62, 24), (80, 37)):
        pen.line([(x, y), (50 + (x - 50) * 0.15, 76)], "#cf5f7c", 3.5)


def pineapple(pen: Pen) -> None:
    pen.shape(mirrored("M50 44 L34 40 L20 22 L36 26 L32 7 L44 18 L50 3"), lit(LEAF), INK, 4)
    body = ellipse(50, 66, 27, 30)
    pen.shape(body, fade("#ffe259", "#f59b1b"))
    with pen.inside(body):
        for x in range(-25, 80, 19):
            pen.line([(x, 36), (x + 60, 96)], "#c46a10", 3)
            pen.line([(100 - x, 36), (40 - x, 96)], "#c46a10", 3)
    pen.shape(body, None, INK, 4.5)


def point(pen: Pen) -> None:
    pen.shape(star(50, 54, 47, 24), fade("#fff09a", GOLD, "#f59b1b"), INK, 5)


def spears(pen: Pen) -> None:
    for turn in (-40, 40):
        with pen.at(50, 52, turn=turn):
            pen.line("M0 -24 V54", INK, 12)
            pen.line("M0 -24 V54", "#d99a52", 5.5)
            pen.shape("M0 -62 L12 -34 L0 -24 L-12 -34", fade("#aab8c4", "#55626e"), INK, 4)
            pen.line("M-5 -21 H5", RED, 7)


def bright_spears(pen: Pen) -> None:
    """For a dark ground."""
    for turn in (-40, 40):
        with pen.at(50, 52, turn=turn):
            pen.line("M0 -24 V50", GOLD, 11)
            pen.shape("M0 -62 L15 -30 L0 -18 L-15 -30", WHITE)


def exchange(pen: Pen) -> None:
    for turn, colour in ((0, "#25a9c9"), (180, "#ff9b2a")):
        with pen.at(50, 50, turn=turn):
            arrow = "M-40 -8 Q-34 -36 8 -34 V-46 L42 -22 L8 0 V-14 Q-18 -18 -40 -8"
            pen.shape(arrow, lit(colour), INK, 4.5)


def fish(pen: Pen) -> None:
    """Plump, to carry a number."""
    pen.shape("M72 50 L97 27 Q90 50 97 73", lit("#ff7d3b"), INK, 3)
    pen.shape("M32 24 Q48 6 66 16 L62 30", "#ff7d3b", INK, 3)
    body = mirrored("M50 3 C66 8 81 24 81 44 C81 62 66 76 50 82")
    pen.shape([(y, x) for x, y in body], fade("#ffe88a", "#ffbe3c"), INK, 3)
    pen.shape(circle(17, 45, 3.6), INK)


def token(pen: Pen, spear: bool) -> None:
    """A price token. One with spears is dark, and lies on them."""
    radius = 40 if spear else 38
    if spear:
        for turn in (-45, 45):
            with pen.at(50, 50, turn=turn):
                pen.line("M0 -50 V62", INK, 8)
                pen.line("M0 -50 V62", "#e8b26a", 3)
                pen.shape("M0 -68 L7 -50 L0 -43 L-7 -50", "#5a6672", INK, 3)
    pen.shape(circle(50, 53, radius), "#5e1a14" if spear else "#c7647a", INK, 3.5)
    pen.shape(circle(50, 49, radius), lit("#b3261c") if spear else fade(WHITE, "#ffd9dc"), INK, 3.5)


def hollow(pen: Pen) -> None:
    """Where a token lay."""
    pen.shape(circle(50, 52, 30), "#8a5a2028", "#8a5a2050", 4)


def shield(pen: Pen, plain: bool = False) -> None:
    """A plain one has room for a number."""
    pen.shape(_SHIELD, lit("#b8482a"))
    with pen.inside(_SHIELD):
        if plain:
            for y in (22, 77):
                pen.line([(x, y + (3 if x % 12 else -3)) for x in range(6, 100, 6)], GOLD, 2.5)
        else:
            for y in (28, 54):
                pen.line([(8, y), (50, y + 20), (92, y)], GOLD, 11)
    pen.shape(_SHIELD, None, INK, 3 if plain else 5)


def tick(pen: Pen) -> None:
    pen.shape(circle(50, 50, 44), lit(GOOD), WHITE, 7)
    pen.line("M29 52 L44 67 L72 35", WHITE, 13)


def cross(pen: Pen) -> None:
    for stroke in ("M28 28 L72 72", "M72 28 L28 72"):
        pen.line(stroke, darker(RED, 0.1), 14)


def flag(pen: Pen) -> None:
    """Where a village must reach while its owner has no tiki."""
    pen.line("M28 8 V94", INK, 9)
    pen.line("M28 8 V94", WOOD, 4)
    pen.shape("M32 8 L88 28 L32 52", lit(RED), INK, 4)


def moon(pen: Pen) -> None:
    """A chief who has passed rests."""
    pen.shape(circle(50, 50, 44), lit("#27356e"), WHITE, 6)
    pen.shape("M52 20 C14 24 16 80 54 80 Q70 79 78 62 C50 70 36 42 52 20", "#ffeaa0")
    pen.shape(star(68, 38, 11, 4.5, 4), WHITE)


def flower(pen: Pen, colour: str = "#ff5d7e") -> None:
    for turn in range(0, 360, 72):
        with pen.at(50, 50, turn=turn):
            pen.shape("M0 0 C-34 -20 -20 -48 0 -45 C20 -48 34 -20 0 0", colour, darker(colour), 3)
    pen.shape(circle(50, 50, 11), "#ffe45e")
