"""What a typed move asks for, before anyone has looked at the board."""

from typing import cast

from msgspec import Struct

from engine.errors import Malformed
from engine.hawaii.grammar import RESOURCES
from engine.hawaii.pieces import FOR_SALE, Goods, Tile
from engine.reader import NUMBER, Reader

NEW_VILLAGE = -1

Amounts = list[tuple[int | None, str]]
"""Resources as typed, each with its number if it had one."""

_TILES = {tile: tile for tile in FOR_SALE} | {"hula-dancer": "hula", "dancer": "hula"}
_PARTS = {
    "buy": ("level", "price", "spear", "village", "pay"),
    "sail": ("take", "village", "boats", "pay"),
    "fish": ("catch", "boats", "pay"),
    "pass": ("income",),
}


class Wish(Struct):
    verb: str
    number: int = 0
    """The dock or the order space."""
    tile: Tile | None = None
    level: int | None = None
    price: int | None = None
    spear: bool = False
    village: int | None = None
    catch: tuple[int, ...] = ()
    boats: tuple[int, ...] = ()
    goods: Amounts | None = None
    """The payment, or irrigation's income."""


def goods_of(amounts: Amounts, due: int) -> Goods:
    """A resource without a number is one unit, except that the last such makes up what is due."""
    goods, open_ended = Goods(), None
    for number, resource in amounts:
        goods += Goods(**{resource: 1 if number is None else number})
        if number is None:
            open_ended = resource
    return goods + Goods(**{open_ended: max(0, due - goods.total)}) if open_ended else goods


def wish_of(text: str) -> Wish:
    """After the verb and its object, the parts of a move may come in any order, each once."""
    reader = Reader(text)
    wish = Wish(reader.word(list(_PARTS)))
    parts = list(_PARTS[wish.verb])
    if wish.verb == "buy":
        wish.tile = _tile(reader)
        wish.level = reader.maybe_number()
    elif wish.verb == "fish":
        wish.catch = _numbers(reader)
    else:
        wish.number = reader.number()
    given = "level" if wish.level is not None else "catch" if wish.catch else None
    while True:
        parts = [part for part in parts if part != given]
        if not reader.next_word:
            return wish
        given = _read_part(reader, wish, parts)


def _read_part(reader: Reader, wish: Wish, parts: list[str]) -> str:
    part = reader.maybe(parts)
    if part is None and "take" in parts and (tile := reader.maybe(_TILES)):
        wish.tile = cast(Tile, tile)
        return "take"
    match part:
        case None:
            raise Malformed(reader.next_word, parts)
        case "level":
            wish.level = reader.number()
        case "price":
            wish.price = reader.number()
        case "spear":
            wish.spear = True
        case "village":
            wish.village = NEW_VILLAGE if reader.maybe(["new"]) else reader.number()
        case "take":
            wish.tile = _tile(reader)
        case "catch":
            wish.catch = _numbers(reader, needed=True)
        case "boats" if "take" in parts and not reader.next_word.isdigit():
            wish.tile = "boat"  # As in `sail 3 boat`, which names the reward.
            return "take"
        case "boats":
            wish.boats = _numbers(reader, needed=True)
        case _:
            wish.goods = _amounts(reader)
    return part


def _tile(reader: Reader) -> Tile:
    return cast(Tile, reader.word(_TILES))


def _numbers(reader: Reader, *, needed: bool = False) -> tuple[int, ...]:
    numbers = [reader.number()] if needed else []
    numbers += iter(reader.maybe_number, None)
    return tuple(sorted(numbers, reverse=True))


def _amounts(reader: Reader) -> Amounts:
    amounts: Amounts = []
    if reader.maybe(["nothing"]):
        return amounts
    while True:
        number = reader.maybe_number()
        resource = reader.maybe(RESOURCES) if number is None else reader.word(RESOURCES)
        if resource is None:
            break
        amounts.append((number, resource))
    if not amounts:
        raise Malformed(reader.next_word, [NUMBER, *dict.fromkeys(RESOURCES.values()), "nothing"])
    return amounts
