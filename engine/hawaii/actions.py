"""The steps of a move: how each is spelled and what it means.

buy hula | level 2 price 4 spear | village 1 | pay 2 feet 8 shells
sail 5 | take hula | village 1 | boats 4+2 | pay 4 feet
fish | catch 3+2 | boats 2 | pay 2 feet
pass 2 | income 1 shell
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Literal, cast

from msgspec import Struct

from engine.contract import Move, Step
from engine.hawaii.components import NOTHING, Goods, Tile, Token

Verb = Literal["buy", "sail", "fish", "pass"]
Keyword = Literal[Verb, "level", "take", "village", "catch", "boats", "pay", "income", ""]
"""What a step chooses, which is its first word. DONE has none."""

RESOURCES = {"feet": "feet", "foot": "feet", "shells": "shells", "shell": "shells", "fruit": "fruit"}


class Action(Struct, frozen=True, gc=False):
    """What a move or a draft has chosen so far."""

    verb: Literal[Verb, ""] = ""
    tile: Tile | None = None
    level: int | None = None
    price: int | None = None
    """The face value of the token."""
    spear: bool = False
    village: int | None = None
    dock: int | None = None
    catch: tuple[int, ...] = ()
    boats: tuple[int, ...] = ()
    paid: Goods | None = None
    space: int | None = None
    income: Goods = NOTHING


def keyword(step: Step) -> Keyword:
    return cast(Keyword, step.partition(" ")[0])


def token_text(token: Token) -> str:
    return f"{token.value} spear" if token.spear else str(token.value)


def price_step(level: int, token: Token) -> Step:
    return f"level {level} price {token_text(token)}"


def numbers_step(word: Keyword, numbers: Iterable[int]) -> Step:
    return f"{word} {'+'.join(map(str, numbers))}"


@lru_cache(maxsize=4096)
def goods_step(word: str, goods: Goods) -> Step:
    amounts = (goods.feet, "foot", "feet"), (goods.shells, "shell", "shells"), (goods.fruit, "fruit", "fruit")
    parts = [f"{amount} {one if amount == 1 else many}" for amount, one, many in amounts if amount]
    return f"{word} {' '.join(parts) or 'nothing'}"


def _goods(words: list[str]) -> Goods:
    return Goods(**{RESOURCES[name]: int(n) for n, name in zip(words[::2], words[1::2], strict=False)})


@lru_cache(maxsize=4096)
def _fields(step: Step) -> dict[str, Any]:
    match step.split():
        case ["buy", tile]:
            return {"verb": "buy", "tile": tile}
        case ["sail", dock]:
            return {"verb": "sail", "dock": int(dock)}
        case ["fish"]:
            return {"verb": "fish"}
        case ["pass", space]:
            return {"verb": "pass", "space": int(space)}
        case ["level", level, "price", price, *spear]:
            return {"level": int(level), "price": int(price), "spear": bool(spear)}
        case ["take", tile]:
            return {"tile": tile}
        case ["village", number]:
            return {"village": int(number)}
        case ["catch" | "boats" as field, numbers]:
            return {field: tuple(map(int, numbers.split("+")))}
        case ["pay", *words]:
            return {"paid": _goods(words)}
        case ["income", *words]:
            return {"income": _goods(words)}
    return {}


def meaning(draft: Move) -> Action:
    fields: dict[str, Any] = {}
    for step in draft:
        fields |= _fields(step)
    return Action(**fields)


def write(move: Move) -> str:
    """Every choice is spelled out, so that stored text means the same for ever."""
    return " ".join(step.removeprefix("level ").removeprefix("catch ") for step in move)
