"""Which drawing stands for each tile and resource, wherever it appears."""

from PIL import Image

from render.art.pen import Drawing, Pen, fitted, sticker
from render.hawaii.art import buildings, figures, symbols

PAINTED_HUTS: dict[str, tuple[str, str, Drawing]] = {
    "shell-hut": ("#f78fb3", "#cf2f7c", symbols.shell),
    "foot-hut": ("#7cc242", "#1f7a35", symbols.foot),
    "spear-hut": ("#d4402a", "#3a2f38", symbols.bright_spears),
    "exchange-hut": ("#2b9fd8", "#f2fbff", symbols.exchange),
}
_DRAWINGS: dict[str, Drawing] = {
    "home-hut": buildings.hut,
    "long-hut": buildings.long_hut,
    "irrigation": buildings.irrigation,
    "banana": buildings.banana,
    "breadfruit": buildings.breadfruit,
    "coconut": buildings.coconut,
    "guava": buildings.guava,
    "boat": buildings.boat,
    "hula": figures.hula,
    "surfer": figures.surfer,
    "kahuna": figures.kahuna,
    "tiki": figures.tiki,
    "ku": figures.ku,
    "kane": figures.kane,
    "pele": figures.pele,
    "lono": figures.lono,
    "laka": figures.laka,
    "kanaloa": figures.kanaloa,
    "feet": symbols.foot,
    "shells": symbols.shell,
    "fruit": symbols.pineapple,
    "fish": symbols.fish,
    "points": symbols.point,
    "spears": symbols.spears,
    "shield": symbols.shield,
    "tick": symbols.tick,
    "cross": symbols.cross,
    "flag": symbols.flag,
    "passed": symbols.moon,
}


def draw_icon(pen: Pen, key: str) -> None:
    if key in PAINTED_HUTS:
        buildings.painted_hut(pen, *PAINTED_HUTS[key])
    else:
        _DRAWINGS[key](pen)


def icon(key: str, size: int, *, spent: bool = False) -> Image.Image:
    """Its longer side is `size`."""
    return fitted(draw_icon, size, key, spent=spent)


def draw_icons(size: int) -> dict[str, Image.Image]:
    return {key: icon(key, size) for key in (*PAINTED_HUTS, *_DRAWINGS)}


def chief(seat: int, size: int) -> Image.Image:
    return sticker(_rimmed_chief, size, seat, rim=2.4)


def _rimmed_chief(pen: Pen, seat: int) -> None:
    with pen.at(3, 4, 0.94):
        figures.chief(pen, seat)
