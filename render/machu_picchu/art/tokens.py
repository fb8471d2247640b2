"""Pieces and signs, each in a square of 100."""

from render.art.colour import GOLD, INK, WHITE, darker, fade, lit
from render.art.pen import Pen
from render.art.seats import SEATS
from render.art.shapes import circle, ellipse, mirrored, rect, star
from render.machu_picchu.art.masonry import flame
from render.machu_picchu.art.palette import COCHINEAL, FOREST, NIGHT, SKIN, TURQUOISE

_CHAKANA = "M50 0 H64 V18 H82 V36 H100 V64 H82 V82 H64 V100 H50"


def _face(pen: Pen, x: float, y: float, radius: float) -> None:
    pen.shape(circle(x, y, radius), lit(SKIN), INK, radius / 5)
    for side in (-1, 1):
        pen.shape(circle(x + side * radius * 0.38, y + radius * 0.2, radius / 7), INK)


def prince(pen: Pen, seat: int) -> None:
    """His body is his seat's shape, under a feather crown."""
    colour, _, shape = SEATS[seat]
    for turn in (-48, 48, -24, 24, 0):
        with pen.at(50, 28, turn=turn):
            pen.shape(ellipse(0, -14, 4.6, 10), GOLD if abs(turn) == 24 else colour, INK, 1.8)
    for x in (43, 57):
        pen.line([(x, 78), (x, 93)], INK, 6)
    with pen.at(19, 35, 0.62):
        pen.shape(shape, lit(colour), INK, 5)
    _face(pen, 50, 33, 11.5)
    pen.shape(rect(38, 21, 62, 29, 2), lit(GOLD), INK, 2)


def inca(pen: Pen) -> None:
    """A worker in a poncho and a knitted cap, who is nobody's yet."""
    colour = "#e07b2a"
    for x in (41, 59):
        pen.line([(x, 80), (x, 93)], INK, 9)
    pen.shape(mirrored("M50 44 L64 46 L84 74 L50 88"), lit(colour), INK, 4.5)
    pen.line("M28 68 L50 77 L72 68", "#fff1cf", 4)
    _face(pen, 50, 35, 17)
    _cap(pen, 50, 35, 1, TURQUOISE)


def worker(pen: Pen, seat: int) -> None:
    """An Inca at work. Like the prince, he has his seat's shape."""
    colour, _, shape = SEATS[seat]
    with pen.at(12, 27, 0.76):
        pen.shape(shape, lit(colour), INK, 5.5)
    _face(pen, 50, 28, 15)
    _cap(pen, 50, 28, 0.88, colour)


def _cap(pen: Pen, x: float, y: float, scale: float, colour: str) -> None:
    with pen.at(x, y, scale):
        pen.shape(mirrored("M0 -28 Q18 -21 20 -3 L19 12 L12 -4 L0 -5", axis=0), lit(colour), INK, 4)
        pen.line("M-11 -12 H11", "#fff1cf", 3.5)


def turn_back(pen: Pen) -> None:
    bend = "M36 32 H58 C94 32 94 80 58 80 H30"
    pen.line(bend, "#6b4a2c", 13)
    pen.shape("M40 8 L8 32 L40 56", "#6b4a2c")


def steps(pen: Pen) -> None:
    stair = "M7 90 V66 H34 V41 H61 V15 H92 V90"
    pen.shape(stair, fade("#b9c4d6", "#76849f"))
    for x, y in ((7, 66), (34, 41), (61, 15)):
        pen.shape(rect(x, y, x + 31, y + 10), WHITE)
    pen.shape(stair, None, INK, 5)


def footprints(pen: Pen) -> None:
    pen.shape(circle(50, 50, 45), lit(GOLD), INK, 5)
    for x, y, turn in ((37, 58, -10), (63, 45, 10)):
        with pen.at(x, y, turn=turn):
            pen.shape(ellipse(0, -8, 9.5, 15), INK)
            pen.shape(ellipse(0, 17, 7, 7), INK)


def tick(pen: Pen) -> None:
    pen.shape(circle(50, 50, 44), NIGHT, WHITE, 6)
    pen.line("M29 52 L44 67 L72 35", WHITE, 11)


def sun_disc(pen: Pen) -> None:
    pen.shape(star(50, 50, 47, 34, 14), lit("#f7a21b"), INK, 3)
    pen.shape(circle(50, 50, 29), lit(GOLD), "#a8600c", 3)
    for x in (39, 61):
        pen.shape(ellipse(x, 44, 4.5, 3.5), "#7a4208")
    pen.line("M39 59 Q50 68 61 59", "#7a4208", 3.5)


def crescent(pen: Pen) -> None:
    pen.shape("M60 8 C8 10 -6 84 52 93 Q78 94 92 70 C50 84 28 36 60 8", lit("#f3ecc0"), NIGHT, 5)


def card_back(pen: Pen) -> None:
    pen.shape(rect(16, 4, 84, 96, 9), lit(COCHINEAL), INK, 4)
    pen.shape(rect(23, 11, 77, 89, 4), None, GOLD, 2)
    with pen.at(29, 29, 0.42):
        pen.shape(mirrored(_CHAKANA), lit(GOLD))
        pen.shape(circle(50, 50, 15), COCHINEAL)


def gold(pen: Pen) -> None:
    pen.shape(circle(50, 50, 43), lit(GOLD), INK, 5)
    with pen.at(22, 22, 0.56):
        pen.shape(mirrored(_CHAKANA), darker(GOLD, 0.25))
        pen.shape(circle(50, 50, 15), GOLD)


def altar(pen: Pen) -> None:
    """Where llamas may be sacrificed."""
    flame(pen, 50, 66, 2.15)
    pen.shape(mirrored("M50 62 H88 Q84 80 62 82 L70 95 H50"), lit(GOLD), INK, 4.5)


def summit(pen: Pen) -> None:
    pen.line("M48 44 V8", INK, 5)
    pen.shape("M48 8 L80 18 L48 29", COCHINEAL, INK, 4)
    pen.shape("M6 92 L48 36 L94 92", lit("#76849f"), INK, 5)
    pen.shape("M48 40 L64 60 L54 57 L47 66 L41 57 L34 59", WHITE)


def galleon(pen: Pen) -> None:
    """The conquest."""
    for x, top, half in ((34, 12, 17), (68, 26, 13)):
        pen.line([(x, top - 7), (x, 72)], INK, 4)
        sail = f"M{x - half} {top} H{x + half} Q{x + half + 7} 40 {x + half} 58 H{x - half}"
        pen.shape(f"{sail} Q{x - half + 5} 40 {x - half} {top}", WHITE, INK, 3.5)
        middle = (top + 58) / 2
        pen.line([(x - 4, middle - 8), (x + 10, middle + 8)], "#cf2a27", 4.5)
        pen.line([(x - 4, middle + 8), (x + 10, middle - 8)], "#cf2a27", 4.5)
    pen.shape("M5 58 H22 L26 67 H76 L96 60 Q88 88 72 90 H22 Q8 82 5 58", lit("#7d4a26"), INK, 4)
    pen.line("M6 91 Q17 83 28 91 Q39 98 50 91 Q61 83 72 91 Q83 98 94 91", "#2b7fc8", 6)


def hidden_city(pen: Pen) -> None:
    """The rescue: a peak that the clouds close round."""
    pen.shape(star(72, 28, 25, 17, 10), GOLD, INK, 3)
    pen.shape("M12 80 Q26 50 32 22 Q42 2 54 20 Q66 50 86 80", lit(FOREST), INK, 4)
    cloud = "M16 92 C0 90 2 68 18 69 C20 54 42 52 47 64 C56 52 76 56 77 68 C98 64 102 92 82 92"
    pen.shape(cloud, fade(WHITE, "#d9e8f5"), INK, 4)


def glow(pen: Pen, colour: str) -> None:
    pen.shape(circle(50, 50, 49), fade(colour, colour + "e0", colour + "00", way="out"))


def temple(pen: Pen) -> None:
    pen.shape(mirrored("M50 14 H66 V38 H81 V62 H96 V88 H50"), "#6b4a2c")
    pen.shape(mirrored("M50 56 H57 L61 88 H50"), "#fff1cf")


def swap(pen: Pen) -> None:
    for turn in (0, 180):
        with pen.at(50, 50, turn=turn):
            pen.shape("M-40 -30 H12 V-46 L46 -22 L12 2 V-14 H-40", "#6b4a2c")
