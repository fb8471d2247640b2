"""The eight symbols: five goods, and the cards of the virgins and priests. Each fills a square of 100."""

from PIL import Image

from engine.machu_picchu.components import Symbol
from render.art.colour import GOLD, INK, WHITE, darker, fade, lighter, lit
from render.art.pen import Drawing, Pen, sprite
from render.art.shapes import circle, ellipse, mirrored, rect, star
from render.machu_picchu.art.palette import CLAY, COCHINEAL, SKIN, SYMBOL_COLOURS, TURQUOISE

_CREAM = "#fff1cf"


def corn(pen: Pen) -> None:
    cob = mirrored("M50 0 C66 0 72 30 71 52 C70 74 62 88 50 90")
    with pen.at(50, 50, turn=24), pen.at(-50, -50):
        pen.shape(cob, fade("#fff08a", "#ffcb1f", "#eda000", way="across"), INK, 4.5)
        for x in (43, 57):
            pen.line(f"M{x} 8 Q{50 + (x - 50) * 1.5} 45 {x} 80", "#c98500", 2.2)
        for y, reach in ((17, 12), (29, 16), (41, 18), (53, 18), (65, 16)):
            pen.line(f"M{50 - reach} {y} Q50 {y + 5} {50 + reach} {y}", "#c98500", 2.2)
        pen.shape("M52 98 C28 96 30 70 17 54 C38 56 52 74 52 98", lit("#9cc23d"), INK, 4)
        pen.shape("M48 98 C72 96 70 74 83 58 C62 60 48 76 48 98", lit("#7bab31"), INK, 4)


def llama(pen: Pen, wool: str = WHITE) -> None:
    body = (
        "M16 48 Q8 44 7 53 Q7 59 14 60 Q14 70 19 75 L19 95 L30 95 L33 79 Q44 82 54 79 L57 95 L68 95 L70 74 "
        "Q79 66 77 37 L88 36 Q96 33 93 26 Q90 21 80 18 L77 4 Q71 6 70 16 L64 4 Q58 8 60 20 Q55 32 55 46 "
        "Q34 41 16 48"
    )
    pen.shape(body, fade(wool, wool, darker(wool, 0.14)), INK, 4.5)
    pen.shape("M28 46 Q38 44 48 45 L48 64 L28 64", COCHINEAL)
    pen.line("M29 58 H47", GOLD, 3.5)
    pen.shape(circle(76, 25, 2.8), INK)


def coca(pen: Pen) -> None:
    leaf = mirrored("M0 0 C22 -16 22 -48 0 -72", axis=0)
    for turn, scale, green in ((-42, 0.86, "#2f9440"), (42, 0.86, "#2f9440"), (0, 1.08, "#55c04f")):
        with pen.at(50, 84, scale, turn):
            pen.shape(leaf, lit(green), INK, 4.5 / scale)
            pen.line("M0 -6 V-56", lighter(green, 0.6), 3)
    pen.line("M50 82 Q50 91 46 95", INK, 6)


def pottery(pen: Pen, clay: str = CLAY) -> None:
    jar = mirrored("M50 6 L70 6 Q70 12 61 17 L60 29 C80 35 85 52 82 68 Q78 84 56 95 L50 95")
    for x in (15, 85):
        pen.shape(circle(x, 58, 8), None, INK, 8)
        pen.shape(circle(x, 58, 8), None, clay, 2.5)
    pen.shape(jar, fade(lighter(clay, 0.3), clay, darker(clay, 0.22), way="across"), INK, 4.5)
    pen.shape("M22 49 Q50 54 78 49 L80 66 Q50 72 20 66", _CREAM)
    pen.line("M24 63 L32 54 L41 66 L50 55 L59 66 L68 54 L76 63", darker(clay, 0.55), 3.5)
    pen.line("M41 28 H59", darker(clay, 0.5), 3)


def cloth(pen: Pen) -> None:
    with pen.at(50, 50, turn=-9), pen.at(-50, -50):
        for x in range(20, 81, 12):
            pen.line([(x, 10), (x, 90)], INK, 8)
            pen.line([(x, 10), (x, 90)], GOLD, 3)
        pen.shape(rect(13, 18, 87, 82, 4), lit(SYMBOL_COLOURS["cloth"]), INK, 4.5)
        for y in (25, 69):
            pen.shape(rect(15, y, 85, y + 6), "#6a1f7a")
        for x in (32, 68):
            pen.shape(star(x, 50, 16, 11, 4), _CREAM)
            pen.shape(star(x, 50, 8, 5.6, 4), TURQUOISE)


def virgin_head(pen: Pen) -> None:
    pen.shape(star(50, 44, 39, 29, 12), lit(GOLD))
    pen.shape(mirrored("M50 19 C70 19 75 38 73 56 L76 80 L50 80"), "#2b1a22")
    pen.shape(mirrored("M50 74 L60 68 Q78 74 80 91 L50 91"), WHITE)
    pen.shape(mirrored("M50 31 Q56 40 66 43 C67 60 60 69 50 70"), lighter(SKIN, 0.25))
    pen.line("M31 34 Q50 22 69 34", COCHINEAL, 5)
    for x in (43, 57):
        pen.shape(circle(x, 50, 2.6), INK)
    pen.line("M46 61 Q50 64 54 61", COCHINEAL, 2.6)
    pen.shape(circle(50, 81, 5), GOLD, INK, 1.5)


def puma_head(pen: Pen) -> None:
    fur = "#f0b050"
    for x in (27, 73):
        pen.shape(ellipse(x, 27, 10, 12), fur, INK, 3)
        pen.shape(ellipse(x, 28, 4.5, 6), "#7a4420")
    pen.shape(mirrored("M50 23 C72 23 82 38 81 53 C80 68 64 85 50 85"), lit(fur), INK, 3)
    pen.shape(mirrored("M50 58 C62 54 70 66 63 74 Q58 83 50 83"), _CREAM)
    for flip in (False, True):
        with pen.at(50, 0, flip=flip):
            pen.shape("M7 49 Q10 39 22 41 Q20 51 7 49", INK)
            pen.line("M0 65 Q2 75 10 72", INK, 2.6)
    pen.shape("M42 58 H58 L50 67", "#6b2c22")


def condor_wings(pen: Pen) -> None:
    bird = (
        "M50 44 Q62 40 68 26 Q76 17 87 16 L84 27 L88 29 L83 39 L87 42 L80 50 L82 55 L72 60 L60 66 "
        "L67 85 L50 88"
    )
    pen.shape(mirrored(bird), "#23202e")
    for flip in (False, True):
        with pen.at(50, 0, flip=flip):
            pen.shape("M12 52 Q21 46 26 32 L29 42 L24 53 L13 59", WHITE)
    pen.shape(ellipse(50, 43, 11, 6.5), WHITE)
    pen.shape("M54 26 Q66 27 64 36 L54 34", GOLD, INK, 1.5)
    pen.shape(ellipse(50, 31, 7.5, 10), "#d9483b", INK, 1.5)


_EMBLEMS = {"virgin": virgin_head, "puma": puma_head, "condor": condor_wings}


def priest_card(pen: Pen, priest: Symbol) -> None:
    pen.shape(rect(8, 4, 92, 96, 14), lit(SYMBOL_COLOURS[priest]), INK, 4.5)
    _EMBLEMS[priest](pen)


_GOODS: dict[str, Drawing] = {"corn": corn, "llama": llama, "coca": coca, "pottery": pottery, "cloth": cloth}


def draw_symbol(pen: Pen, key: Symbol) -> None:
    if key in _GOODS:
        _GOODS[key](pen)
    else:
        priest_card(pen, key)


def symbol(key: Symbol, size: int) -> Image.Image:
    return sprite(draw_symbol, size, key)
