"""Pieces of sentences that the log, the builder and the board all use."""

from collections.abc import Sequence

from msgspec.structs import asdict, replace

from engine.hawaii.components import FRUITS, HUTS, PAIRED, Goods, Tile, Token
from engine.hawaii.edition import Dock, Edition, Island
from engine.hawaii.events import Gain
from engine.hawaii.rules import realm as realms
from engine.hawaii.state import Board, Realm
from render.hawaii.words.terms import amount, name
from render.i18n.catalogue import Translator
from render.words.phrases import numbers


def points(tr: Translator, n: int) -> str:
    return amount(tr, "points", n)


def amounts(tr: Translator, goods: Goods, *, zeros: bool = False) -> list[str]:
    return [amount(tr, key, n) for key, n in asdict(goods).items() if n or zeros]


def goods_text(tr: Translator, goods: Goods, *, zeros: bool = False) -> str:
    return tr.join(amounts(tr, goods, zeros=zeros)) or tr("nothing")


def token_text(tr: Translator, token: Token) -> str:
    return tr("{value} with spears", value=token.value) if token.spear else str(token.value)


def tile_text(tr: Translator, tile: Tile, level: int) -> str:
    if tile == "home-hut":
        return name(tr, tile)
    return tr("{tile} (level {level})", tile=name(tr, tile), level=level)


def gain_text(tr: Translator, gain: Gain) -> str:
    if gain.tile in PAIRED:
        return amount(tr, gain.tile, gain.count)
    tile = tile_text(tr, gain.tile, gain.level)
    if gain.village is None:
        return tile
    if gain.column == 1:
        return tr("{tile} for new village {n}", tile=tile, n=gain.village)
    return tr("{tile} for village {n}", tile=tile, n=gain.village)


def island_text(tr: Translator, island: Island) -> str:
    if island.fruit:
        return amount(tr, "fruit", island.fruit)
    if not island.tiles:
        return points(tr, island.points)
    if set(island.tiles) == set(HUTS):
        return tr("any level 2 hut")
    if set(island.tiles) == set(FRUITS):
        return tr("any level 2 fruit tile")
    if set(island.tiles) <= set(PAIRED):
        return tr.either(amount(tr, tile, 2) for tile in island.tiles)
    return tr("{tile} (level {level})", tile=tr.either(name(tr, tile) for tile in island.tiles), level=2)


def trip_text(tr: Translator, board: Board, dock: Dock, island: Island) -> str:
    """All that sailing from a dock gives, as far as the supply lasts."""
    scored = points(tr, dock.points + island.points)
    stocked = tuple(tile for tile in island.tiles if board.supply[tile])
    if island.tiles and not stocked:
        return tr("{points}; its tiles are sold out", points=scored)
    if len(stocked) == 1 and stocked[0] in PAIRED and board.supply[stocked[0]] == 1:
        return f"{scored} + {amount(tr, stocked[0], 1)}"
    # Naming more than two would not fit a menu's row.
    left = replace(island, tiles=stocked) if len(stocked) <= 2 else island
    return scored if island.points else f"{scored} + {island_text(tr, left)}"


def boats_text(tr: Translator, sizes: Sequence[int | str]) -> str:
    return tr("size {n}", n=numbers(sizes, " + ")) if sizes else tr("no boats")


def least_total(edition: Edition, shield: int) -> int:
    """The lowest total that qualifies. Players are told this, so that no edition's shield misleads."""
    return max(0, shield if realms.qualifies(edition, shield, shield) else shield + 1)


def total_text(tr: Translator, edition: Edition, total: int, shield: int) -> str:
    if realms.qualifies(edition, total, shield):
        return tr("total {total}, enough for the bonus", total=total)
    return tr("total {total}, the bonus needs {least}", total=total, least=least_total(edition, shield))


def standing_text(tr: Translator, board: Board, realm: Realm) -> str:
    return total_text(tr, board.edition, realms.round_total(realm), realms.shield(board, realm))
