"""What a typed move asks for, before anyone has looked at the board."""

from typing import cast

from msgspec import Struct

from engine.errors import Ambiguous, Malformed
from engine.hawaii.actions import RESOURCES, goods_step
from engine.hawaii.components import FOR_SALE, NOTHING, PAIRED, Goods, Tile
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
    number: int | None = None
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


def goods_of(word: str, amounts: Amounts, due: int) -> Goods:
    """A resource without a number makes up what is due. Several such are one unit each, if that is enough."""
    goods = sum((Goods(**{name: 1 if number is None else number}) for number, name in amounts), NOTHING)
    open_ended = [name for number, name in amounts if number is None]
    ways = list(dict.fromkeys(goods + Goods(**{name: max(0, due - goods.total)}) for name in open_ended))
    if len(ways) > 1:
        raise Ambiguous(" ".join(open_ended), [goods_step(word, way) for way in ways])
    return ways[0] if ways else goods


def payment_of(amounts: Amounts, due: Goods) -> Goods:
    """With two costs and no numbers, each is paid in its own resource, unless only fruit is named for it."""
    named = {name for _, name in amounts}
    numbered = any(number is not None for number, _ in amounts)
    if numbered or len(named) not in (1, 2) or not (due.feet and due.shells):
        return goods_of("pay", amounts, due.total)
    feet = due.feet if "feet" in named or "fruit" not in named else 0
    shells = due.shells if "shells" in named or "fruit" not in named else 0
    return Goods(feet, shells, due.total - feet - shells)


def wish_of(text: str) -> Wish:
    """After the verb and its object, the parts of a move may come in any order, each once."""
    reader = Reader(text)
    wish = Wish(reader.word(list(_PARTS)))
    parts = list(_PARTS[wish.verb])
    if wish.verb == "buy":
        if not reader.next_word:
            return wish
        count = reader.maybe_number()
        wish.tile = _tile(reader)
        if count not in (None, 1) and wish.tile not in PAIRED:
            raise Malformed(str(count), FOR_SALE)
        wish.level = count if count is not None and wish.tile in PAIRED else reader.maybe_number()
    elif wish.verb == "fish":
        wish.catch = _numbers(reader)
    else:
        reader.skip("to", "from", "the", "dock", "space")
        wish.number = reader.maybe_number()
    given = "level" if wish.level is not None else "catch" if wish.catch else None
    while True:
        parts = [part for part in parts if part != given]
        if not reader.next_word:
            return wish
        given = _read_part(reader, wish, parts)


def _read_part(reader: Reader, wish: Wish, parts: list[str]) -> str:
    reader.skip("and", "at", "a", *(["in"] if "village" in parts else []))
    if "village" in parts and reader.skip("new"):
        wish.village = NEW_VILLAGE
        return reader.word(["village"])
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
    reader.skip("a", "an", "the")
    return cast(Tile, reader.word(_TILES))


def _numbers(reader: Reader, *, needed: bool = False) -> tuple[int, ...]:
    numbers = [reader.number()] if needed else []
    while True:
        reader.skip("and")
        if (number := reader.maybe_number()) is None:
            return tuple(sorted(numbers, reverse=True))
        numbers.append(number)


def _amounts(reader: Reader) -> Amounts:
    amounts: Amounts = []
    if reader.maybe(["nothing"]):
        return amounts
    while True:
        reader.skip("and", "with", "in")
        number = reader.maybe_number()
        resource = reader.maybe(RESOURCES) if number is None else reader.word(RESOURCES)
        if resource is None:
            break
        amounts.append((number, resource))
    if not amounts:
        raise Malformed(reader.next_word, [NUMBER, *dict.fromkeys(RESOURCES.values()), "nothing"])
    return amounts
