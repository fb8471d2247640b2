"""What stands in each district. The origin is the middle of the lawn."""

from engine.machu_picchu.components import District
from render.art.colour import GOLD, INK, WHITE, darker, fade, lit
from render.art.pen import Drawing, Pen, sprite
from render.art.shapes import circle, ellipse, mirrored, rect, star
from render.machu_picchu.art import symbols, tokens
from render.machu_picchu.art.masonry import (
    EDGE,
    door,
    flame,
    ground_shadow,
    house,
    stonework,
    thatch,
    trapezoid,
    tree,
)
from render.machu_picchu.art.palette import CLAY, COCHINEAL, DOORWAY, GRANITE, THATCH, TURQUOISE

_WOOD = "#6e4424"


def _put(pen: Pen, drawing: Drawing, x: float, y: float, size: float, *args: str, flip: bool = False) -> None:
    with pen.at(x, y, size / 100, flip=flip), pen.at(-50, -96):
        drawing(pen, *args)


def _maize(pen: Pen) -> None:
    pen.line("M50 98 V16", "#4c7d22", 4)
    for flip, y in ((False, 84), (True, 72), (False, 56), (True, 44)):
        with pen.at(50, y, flip=flip):
            pen.shape("M0 0 Q10 -28 30 -10 Q14 -16 0 4", lit("#5fa52e"), "#2f5a1a", 1.5)
    for x, y, turn in ((58, 60, 24), (42, 46, -24)):
        with pen.at(x, y, turn=turn):
            pen.shape(ellipse(0, 0, 5.5, 13), lit("#ffcf2b"), "#8a5a0c", 1.5)
    for tip in (40, 50, 60):
        pen.line([(50, 20), (tip, 5 + abs(tip - 50) / 2)], "#f2d16b", 3)


def _cornfields(pen: Pen) -> None:
    pen.shape(ellipse(0, -6, 92, 22), fade("#a9763f", "#87562b"))
    for y, size, xs in ((-52, 76, range(-60, 61, 24)), (-30, 80, range(-75, 76, 30))):
        for x in xs:
            pen.stamp(sprite(_maize, size), x, y)


def _pastures(pen: Pen) -> None:
    stonework(pen, "M-88 -12 Q0 -50 88 -12 L88 -28 Q0 -68 -88 -28", course=9)
    for x, y, size, wool, flip in (
        (-48, -12, 60, "#b9773f", False),
        (58, 2, 46, "#f0dcb8", True),
        (4, 8, 88, WHITE, False),
    ):
        ground_shadow(pen, x - 8, y, size * 0.6)
        _put(pen, symbols.llama, x, y, size, wool, flip=flip)


def _coca_bush(pen: Pen) -> None:
    pen.shape(ellipse(50, 62, 38, 32), lit("#1f6e38"), "#17452a", 3)
    for x, y, turn in ((24, 62, -60), (76, 62, 60), (34, 42, -30), (66, 42, 30), (50, 32, 0), (50, 66, 0)):
        with pen.at(x, y, turn=turn):
            pen.shape(mirrored("M0 18 Q18 0 0 -22", axis=0), lit("#5cc653"), "#17452a", 2.5)
    for x, y in ((34, 76), (66, 78), (62, 56)):
        pen.shape(circle(x, y, 4), "#e8392b")


def _coca_fields(pen: Pen) -> None:
    for y, width, xs in ((-48, 104, (-24, 24)), (-14, 164, (-52, 0, 52))):
        stonework(pen, trapezoid(0, y + 20, width, 20), course=10)
        pen.shape(ellipse(0, y, width / 2 - 2, 7), "#87562b")
        for x in xs:
            pen.stamp(sprite(_coca_bush, 56), x, y - 22)


def _potters(pen: Pen) -> None:
    for x, y, radius in ((-16, -84, 8), (-8, -94, 10), (6, -100, 8)):
        pen.shadow(circle(x, y, radius), 2, "#ffffffb0")
    ground_shadow(pen, -20, -6, 96)
    kiln = mirrored("M-20 -78 H-9 L-8 -68 C16 -60 26 -34 26 -6 H-20", axis=-20)
    stonework(pen, kiln, "#dd9a62", 11)
    pen.shape("M-38 -6 C-38 -44 -2 -44 -2 -6", DOORWAY, EDGE, 2)
    flame(pen, -20, -7, 0.95)
    for x, y, size, clay in ((66, -6, 38, "#8f4a2c"), (-72, 4, 32, "#e39a4a"), (32, 8, 62, CLAY)):
        ground_shadow(pen, x, y, size * 0.6)
        _put(pen, symbols.pottery, x, y, size, clay)


def _weavers(pen: Pen) -> None:
    ground_shadow(pen, 0, 0, 120)
    for x in range(-40, 41, 8):
        pen.line([(x, -82), (x, -8)], "#fff1cf", 1.6)
    for index, colour in enumerate(("#d6337f", GOLD, "#6a1f7a", "#6a1f7a", TURQUOISE, "#d6337f")):
        pen.shape(rect(-44, -82 + index * 10, 44, -71.5 + index * 10), colour)
    for x in (-30, -10, 10, 30):
        pen.shape(star(x, -52, 9, 6, 4), "#fff1cf")
    for beam in ("M-54 0 L-50 -94", "M54 0 L50 -94", "M-62 -84 H62", "M-58 -10 H58"):
        pen.line(beam, INK, 8)
        pen.line(beam, "#a8703a", 5)
    for x, y, colour in ((-72, -2, TURQUOISE), (76, -8, GOLD), (66, 2, "#d6337f")):
        pen.shape(circle(x, y, 10), lit(colour), INK, 2)
        pen.line(f"M{x - 6} {y - 3} Q{x} {y - 4} {x + 5} {y + 5}", darker(colour), 1.5)


def _sun_temple(pen: Pen) -> None:
    pen.shadow(circle(0, -78, 32), 7, "#ffe27ac0")
    _put(pen, tokens.sun_disc, 0, -48, 66)
    ground_shadow(pen, 0, 0, 130)
    stonework(pen, "M-66 -4 L-58 -56 Q0 -42 58 -56 L66 -4 Q0 14 -66 -4", "#efdcb0")
    pen.line("M-57 -53 Q0 -39 57 -53", GOLD, 5)
    door(pen, 0, 4, 22, 34, GOLD)
    for x in (-38, 38):
        door(pen, x, -18, 11, 15)


def _puma_temple(pen: Pen) -> None:
    ground_shadow(pen, 0, 0, 150)
    for y, width in ((-22, 118), (2, 152)):
        stonework(pen, trapezoid(0, y, width, 25, 0.2), "#b9c4b4", 12.5)
        pen.line([(-width / 2 + 7, y - 23), (width / 2 - 7, y - 23)], "#1d7f78", 4)
    door(pen, 0, 2, 22, 26, TURQUOISE)
    _put(pen, symbols.puma_head, 0, -22, 100)


def _condor_temple(pen: Pen) -> None:
    ground_shadow(pen, 0, 0, 150)
    for flip in (False, True):
        with pen.at(0, 0, flip=flip):
            pen.shape("M10 0 L18 -34 L56 -62 L66 -48 L80 -40 L74 0", fade("#b9c0cf", "#7c849b"), EDGE, 2)
            pen.line("M34 -6 L60 -50 M50 -4 L70 -36", "#69708a", 1.5)
    stonework(pen, trapezoid(0, 4, 70, 42), "#cfd5de")
    door(pen, 0, 4, 20, 26, "#8fcdf2")
    pen.shadow(circle(0, -72, 34), 6, "#dff3ffd0")
    _put(pen, symbols.condor_wings, 0, -26, 100)


def _main_temple(pen: Pen) -> None:
    ground_shadow(pen, 0, 0, 160)
    for y, width in ((-44, 80), (-20, 120), (4, 160)):
        stonework(pen, trapezoid(0, y, width, 24, 0.2), "#ead9b8", 12)
        pen.line([(-width / 2 + 7, y - 22), (width / 2 - 7, y - 22)], COCHINEAL, 3.5)
    pen.shape(trapezoid(0, 5, 40, 73, 0.1), "#fbf3df", EDGE, 2)
    for y in range(-60, 4, 8):
        pen.line([(-14 + y / -14 - 4, y), (18 + y / 14, y)], "#b3a283", 2)
    flame(pen, 0, -76, 1.1)
    pen.shape("M-17 -79 H17 Q14 -67 0 -67 Q-14 -67 -17 -79", lit(GOLD), EDGE, 2)


def _watchman(pen: Pen) -> None:
    pen.stamp(sprite(tree, 66), 62, -40)
    pen.shape("M-72 4 Q-66 -22 -44 -26 H34 Q56 -20 62 4 Q0 12 -72 4", fade("#b8b2a6", "#857e76"), EDGE, 2)
    stonework(pen, "M-44 -22 L-41 -58 L-6 -96 L29 -58 L32 -22")
    for end in (-52, 40):
        pen.line([(-6, -98), (end, -52)], EDGE, 15)
    pen.line("M-52 -52 L-6 -98 L40 -52", THATCH, 11)
    door(pen, -6, -22, 20, 30)
    pen.shape(trapezoid(-6, -66, 10, 11), DOORWAY)
    for y in (-17, -9, -1):
        pen.shape(rect(-21, y - 4, 9, y + 4, 2), GRANITE, EDGE, 1.2)


def _palace(pen: Pen) -> None:
    for x in (-58, 58):
        house(pen, x, -4, 58, 34, "#e6c9a0")
    stonework(pen, trapezoid(0, 4, 88, 66, 0.08), "#f0dcb4")
    pen.line("M-38 -47 H38", COCHINEAL, 8)
    for x in range(-30, 31, 15):
        pen.shape(star(x, -47, 4.5, 3, 4), GOLD)
    door(pen, 0, 4, 26, 38, GOLD)
    thatch(pen, 0, -60, 104, 36, "#f2b92e")
    for x in (-16, 0, 16):
        pen.shape(f"M{x - 7} -97 L{x} -110 L{x + 7} -97", lit(GOLD), EDGE, 1.5)


def _sundial(pen: Pen) -> None:
    pen.shadow(circle(46, -84, 15), 6, "#fff0a0")
    pen.shape(star(46, -84, 19, 12, 10), lit(GOLD))
    ground_shadow(pen, 0, 0, 140)
    stonework(pen, "M-74 -18 V-2 Q0 22 74 -2 V-18 Q0 2 -74 -18", course=11)
    pen.shape(ellipse(0, -20, 74, 19), "#f1e8d2", EDGE, 2)
    for x, y in ((-62, -20), (-48, -11), (-24, -6), (0, -5), (24, -6), (48, -11), (62, -20)):
        pen.shape(ellipse(x, y, 3.5, 2), "#c9901c")
    pen.shape("M-30 -26 L-58 -13 L-44 -9 L-8 -18", "#5b4a6a60")
    pen.shape("M-36 -20 L-32 -42 H34 L40 -20 Q0 -12 -36 -20", fade("#cfc8bd", "#968f8a"), EDGE, 2)
    pen.shape("M-15 -40 L-11 -92 L3 -96 L13 -90 L16 -40", "#d8d2c6", EDGE, 2)
    pen.shape("M3 -94 L12 -89 L15 -41 H4", "#9a938e")


def _stall(pen: Pen, x: float, y: float, colour: str, wares: str) -> None:
    with pen.at(x, y):
        ground_shadow(pen, 0, 0, 70)
        for post in (-31, 31):
            pen.line([(post, 0), (post, -54)], _WOOD, 4)
        for heap in (-17, 0, 17):
            pen.shape(circle(heap, -21, 9), lit(wares), EDGE, 1.5)
        pen.shape(rect(-34, -19, 34, 0, 2), lit("#b47c44"), EDGE, 2)
        pen.shape("M-39 -50 L-28 -76 H28 L39 -50", None, EDGE, 4)
        for stripe in range(5):
            foot, head = -39 + stripe * 15.6, -28 + stripe * 11.2
            outline = f"M{foot} -50 L{head} -76 H{head + 11.2} L{foot + 15.6} -50 Q{foot + 8} -38 {foot} -50"
            pen.shape(outline, "#fff6e0" if stripe % 2 else lit(colour))


def _market(pen: Pen) -> None:
    _stall(pen, -50, -14, TURQUOISE, "#55b04a")
    _stall(pen, 50, -14, "#ef8a1f", CLAY)
    _stall(pen, 0, 8, COCHINEAL, GOLD)


def _virgins(pen: Pen) -> None:
    pen.stamp(sprite(tree, 72, "#ee7fa6"), 64, -50)
    house(pen, 0, 2, 128, 50, "#fbe3d6", "#e58a5c")
    for x in (-38, 38):
        door(pen, x, -16, 12, 17, "#f58a7a")
    _put(pen, symbols.virgin_head, 0, -50, 58)
    for x in (-70, -56, -28, 28, 54, 70):
        pen.shape(circle(x, 3, 6), "#3f8f45")
        pen.shape(circle(x + 1, 0, 3.4), "#ff5f8f" if x % 4 else WHITE)


def _priests(pen: Pen) -> None:
    house(pen, 0, -2, 104, 54, "#b9b4c4", "#a9793a")
    for x, priest in ((-56, "puma"), (56, "condor")):
        pen.line([(x, 6), (x, -80)], _WOOD, 4.5)
        _put(pen, symbols.priest_card, x, -38, 46, priest)
    for x in (-27, 27):
        pen.shape(trapezoid(x, 4, 13, 14), GRANITE, EDGE, 1.5)
        flame(pen, x, -10, 0.62)


BUILDINGS: dict[District, Drawing] = {
    "corn": _cornfields,
    "llamas": _pastures,
    "coca": _coca_fields,
    "potters": _potters,
    "weavers": _weavers,
    "sun-temple": _sun_temple,
    "puma-temple": _puma_temple,
    "condor-temple": _condor_temple,
    "main-temple": _main_temple,
    "watchman": _watchman,
    "palace": _palace,
    "sundial": _sundial,
    "market": _market,
    "virgins": _virgins,
    "priests": _priests,
}
