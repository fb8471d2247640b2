"""Pictures for the rules, and the game's icons."""

from collections.abc import Sequence

from PIL import Image

from engine.machu_picchu.components import DISTRICTS, PRODUCES, SERVED_BY, SYMBOLS, TEMPLES, District
from engine.machu_picchu.edition import Edition
from engine.machu_picchu.game import GAME
from render.art.canvas import Canvas
from render.art.highlights import CHOSEN, LAST_MOVE
from render.art.pen import Drawing, Pen, fitted, panel
from render.art.sheets import Specimen, leaf_with, legend, sample, showing
from render.i18n.catalogue import Translator
from render.machu_picchu.art import terraces, tokens
from render.machu_picchu.art.board import draw_board
from render.machu_picchu.art.buildings import BUILDINGS
from render.machu_picchu.art.moon import moon_tile, tile_width
from render.machu_picchu.art.rebus import GIVES, STEPS, Part, icon, rebus, worker
from render.machu_picchu.art.symbols import draw_symbol

_ON_THE_BOARD: dict[str, tuple[str, ...]] = {
    "overview": (),
    "turn": (),
    "city": ("city",),
    "incas": ("incas", "hiring"),
    "temples": tuple(f"district {district}" for district in (*TEMPLES, "virgins", "priests")),
    "cards": ("trail",),
    "night": ("moon", "sun disc"),
    "endings": ("endings",),
    **{district: (f"district {district}",) for district in DISTRICTS},
}
_SIGNS: dict[str, Drawing] = {
    "inca": tokens.inca,
    "steps": tokens.steps,
    "card": tokens.card_back,
    "gold": tokens.gold,
    "moon": tokens.crescent,
    "sun-disc": tokens.sun_disc,
    "altar": tokens.altar,
}


def _building(pen: Pen, district: District) -> None:
    with pen.at(50, 76, 0.48):
        BUILDINGS[district](pen)


def draw_icons(size: int) -> dict[str, Image.Image]:
    """A district that no symbol stands for is `at-` and its key."""
    plain = [district for district in DISTRICTS if district not in (*PRODUCES, *SERVED_BY)]
    return {
        **{symbol: fitted(draw_symbol, size, symbol) for symbol in SYMBOLS},
        **{name: fitted(drawing, size) for name, drawing in _SIGNS.items()},
        **{f"at-{district}": fitted(_building, size, district) for district in plain},
    }


def _line(parts: Sequence[Part]) -> Specimen:
    return lambda canvas, x, y: rebus(canvas, parts, x, y, 170, 66, type_size=50)


def _outline(colour: str) -> Specimen:
    return showing(panel(terraces.outline, *terraces.SIZE, colour).reduce(2))


def _key(edition: Edition, tr: Translator) -> Canvas:
    tile = min(edition.moon.tiles, key=tile_width)
    entries: list[tuple[Specimen, str]] = [
        (showing(fitted(tokens.prince, 130, 0)), tr("A prince. His shape and colour are his player's")),
        (
            showing(fitted(tokens.footprints, 90)),
            tr("Gold: a free walk. Districts that touch are neighbours"),
        ),
        (_line(["+3", icon("corn")]), tr("Goods for the day's first visitor")),
        (_line(["+3", STEPS]), tr("Steps on the trail for the day's first visitor")),
        (_line([worker(0), "2"]), tr("Your Incas there. They work at the first visit")),
        (_line([icon("llama"), GIVES, "7"]), tr("Steps for each llama, or other good, sacrificed there")),
        (showing(fitted(tokens.tick, 80)), tr("Has worked today, and gives nothing until tomorrow")),
        (
            lambda c, x, y: moon_tile(c, tile, x, y, min(170, tile_width(tile))),
            tr("A moon tile: rest to take it. It pays at night"),
        ),
        (showing(fitted(tokens.sun_disc, 100)), tr("The sun disc ends the day after so many more rests")),
        (showing(fitted(tokens.altar, 90)), tr("Beside a name: something waits in that player's inbox")),
        (_outline(LAST_MOVE), tr("The last move")),
        (_outline(CHOSEN), tr("The move that you are building")),
    ]
    return legend(entries, "#7d1a3a")


def draw_topic(key: str, edition: Edition, tr: Translator) -> Canvas | None:
    if key in _ON_THE_BOARD:
        # Three Incas are placed, and three princes enter.
        return leaf_with(draw_board(sample(GAME, edition, tr, 6)), _ON_THE_BOARD[key])
    return _key(edition, tr) if key == "board" else None
