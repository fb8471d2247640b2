"""Pictures for the rules."""

import math
from collections.abc import Sequence
from typing import cast, get_args

from engine.hawaii.components import (
    FOR_SALE,
    FRUITS,
    GODS,
    HUTS,
    LEVELS,
    NOTHING,
    PAIRED,
    Tile,
    Token,
    Village,
)
from engine.hawaii.edition import Edition
from engine.hawaii.game import GAME
from engine.hawaii.rules.realm import length_needed, village_length
from engine.hawaii.rules.scoring import score
from engine.hawaii.state import Realm
from render.art.canvas import WIDTH, Box, Canvas
from render.art.colour import INK
from render.art.highlights import CHOSEN, LAST_MOVE, ring
from render.art.sheets import Specimen, leaf_with, legend, sample, sheet, showing
from render.art.text import wrap
from render.hawaii.art.board import draw_board
from render.hawaii.art.icons import chief, icon
from render.hawaii.art.island import cluster
from render.hawaii.art.parts import fish_token, price_token, tag
from render.hawaii.art.villages import Grid, columns_for, draw_villages, tile_image
from render.hawaii.words.terms import name
from render.i18n.catalogue import Translator

_ON_THE_BOARD = {
    "overview": (),
    "buying": (),
    "sailing": ("docks",),
    "fishing": ("cove",),
    "passing": ("order",),
    "bonus": ("shield",),
    "paying": ("purse",),
}


def _ringed(colour: str) -> Specimen:
    return lambda canvas, x, y: ring(canvas, "specimen", Box.around(x, y, 130, 80), 36, colour)


def _key(edition: Edition, tr: Translator) -> Canvas:
    entries: list[tuple[Specimen, str]] = [
        (lambda c, x, y: tag(c, "feet", "2", x, y, 56), tr("Feet that the walk or the voyage costs")),
        (
            lambda c, x, y: price_token(c, Token(4, False, 1), x, y),
            tr("A price in shells. Level 2 costs double"),
        ),
        (
            lambda c, x, y: price_token(c, Token(3, True, 1), x, y),
            tr("A price with spears, for spear huts and Ku"),
        ),
        (showing(icon("ku", 100, spent=True)), tr("Grey: sold out. Dots or ×4: how many are left")),
        (showing(chief(0, 110)), tr("A chief. His shape and colour are his player's")),
        (lambda c, x, y: fish_token(c, Token(4, False, 2), x, y), tr("Fish, which add to your total")),
        (showing(icon("shield", 100)), tr("Beat it with your total to win one of the bonuses")),
        (showing(tile_image(edition, "hula", 2, 110)), tr("A tile on gold is level 2")),
        (showing(icon("tiki", 110)), tr("A village counts once it reaches the leftmost tiki, or the flag")),
        (showing(icon("passed", 90)), tr("Has passed. Otherwise: room in the boats that are ready")),
        (_ringed(LAST_MOVE), tr("The last move")),
        (_ringed(CHOSEN), tr("The move that you are building")),
    ]
    return legend(entries, "#1280b4")


def _tile(edition: Edition, tile: Tile, tr: Translator) -> Canvas:
    canvas, levels = sheet(420, "#c4e79a"), LEVELS[:1] if tile == "home-hut" else LEVELS
    for level, (x, y) in zip(levels, cluster(len(levels), 2, WIDTH / 2, 180, 590, 0), strict=True):
        if tile in PAIRED:
            for spot in cluster(level, 2, x, y, 230, 0):
                canvas.piece(icon(tile, 220), *spot, tile)
        else:
            cell = min(280, 560 // village_length(edition, ((tile, level),)))
            canvas.piece(tile_image(edition, tile, level, cell), x, y, f"{tile} {level}")
        canvas.text(tr("Level {n}", n=level), x, 370, 56, heavy=True)
    return canvas


def _catalogue(tiles: Sequence[Tile], columns: int, tr: Translator) -> Canvas:
    rows = math.ceil(len(tiles) / columns)
    canvas = sheet(rows * 230 + 20)
    for tile, (x, y) in zip(
        tiles, cluster(len(tiles), columns, WIDTH / 2, rows * 115, 1200 / columns, 230), strict=True
    ):
        canvas.piece(icon(tile, 140), x, y - 28, tile)
        for index, line in enumerate(wrap(name(tr, tile), 38, 1200 / columns - 8)):
            canvas.text(line, x, y + 68 + index * 38, 38)
    return canvas


def _villages(edition: Edition, tr: Translator) -> Canvas:
    """One that just counts, and one that is too short."""
    realm = Realm(goods=NOTHING, villages=(), boats=(), kahunas=2, tikis=2)
    needed = length_needed(edition, realm)
    stock: Village = (("home-hut", 1), ("hula", 2), *((tile, 1) for tile in (*FRUITS, *HUTS[:3])))
    realm.villages = (stock[:needed], *([(("foot-hut", 1), *stock[2 : needed - 1])] if needed > 1 else []))
    cell = min(130, 1160 // (columns_for(edition, realm) + 2))
    canvas = sheet(3 * cell + 190, "#b4e184")
    grid = Grid(20 + cell, [cell, 2 * cell + 90], cell)
    draw_villages(canvas, edition, realm, grid)
    for top, village in zip(grid.tops, score(edition, realm).villages, strict=False):
        if village.counts:
            text = tr("It reaches the tiki, so it scores: +{n}", n=sum(village.sources.values()))
        else:
            text = tr("Too short: nothing in it scores, not even its kahuna")
        canvas.text(text, 24, top + cell + 36, 44, INK, align="left", room=1150, heavy=True)
    return canvas


def draw_topic(key: str, edition: Edition, tr: Translator) -> Canvas | None:
    if key in _ON_THE_BOARD:
        return leaf_with(draw_board(sample(GAME, edition, tr, 0)), _ON_THE_BOARD[key])
    if key in get_args(Tile):
        return _tile(edition, cast("Tile", key), tr)
    if key == "tiles":
        return _catalogue([tile for tile in FOR_SALE if tile not in GODS], 4, tr)
    if key == "gods":
        return _catalogue(GODS, 3, tr)
    if key in ("villages", "scoring"):
        return _villages(edition, tr)
    return _key(edition, tr) if key == "board" else None
