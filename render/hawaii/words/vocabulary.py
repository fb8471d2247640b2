"""The words that people type for Hawaii's things, and the move text that they add up to."""

from collections.abc import Iterator, Sequence
from itertools import product

from engine.hawaii.components import FOR_SALE, FRUITS, GODS, HUTS, LEVELS
from engine.hawaii.rules.costs import price
from engine.hawaii.state import Board, View
from render.hawaii.words.terms import name
from render.i18n.catalogue import Translator
from render.words.glossary import INSTEAD

_VERBS = ("buy", "sail", "fish", "pass")
_RESOURCES = ("feet", "shells", "fruit")
_NUMBERED = ("level", "price", "for", "village")
_USEFUL = {
    "buy": ({"level", "price", "for", "spear", "village", "new", "cheap", "dear", "pay"}, 2),
    "sail": ({"for", "village", "new", "points", "pay"}, 1),
    "fish": ({"for", "pay"}, 9),
    "pass": ({"for", "last", "income"}, 1),
}
"""What can be said of each kind of move, besides tiles and goods, and how many bare numbers it takes."""
_SIZES = {"small": "1", "big": "2"}
_NAMED_AFTER = {"shells": ("shell-hut",), "feet": ("foot-hut",), "spear": ("spear-hut",), "fruit": FRUITS}


def vocabulary(tr: Translator) -> dict[str, list[str]]:
    synonyms = {
        "buy": tr.typed("buy, purchase, build"),
        "sail": tr.typed("sail, sailing, dock, island, travel"),
        "fish": tr.typed("fish, fishing, catch, cove"),
        "pass": tr.typed("pass, skip, end turn, end round, done, finish"),
        "sell": tr.typed("sell"),  # Nothing can be sold, and it is no slip for "shell".
        "level": tr.typed("level, lvl, lv"),
        "price": tr.typed("price, token, price token"),
        "for": tr.typed("for, costing"),
        "spear": tr.typed("spear, spears"),
        "village": tr.typed("village, row"),
        "new": tr.typed("new"),
        "small": tr.typed("small, little, single"),
        "big": tr.typed("big, large, double, ii"),
        "cheap": tr.typed("cheap, cheaper, cheapest"),
        "dear": tr.typed("expensive, dearest"),
        "last": tr.typed("last"),
        "points": tr.typed("point, points, vp"),
        "pay": tr.typed("pay, paying, using"),
        "income": tr.typed("income, irrigate, irrigate for"),
        "feet": tr.typed("foot, feet"),
        "shells": tr.typed("shell, shells, clams"),
        "fruit": tr.typed("fruit, fruits"),
        "boat": tr.typed("boats, ship, canoe"),
        "hula": tr.typed("dancer, hula girl"),
        "irrigation": tr.typed("watering, water"),
        "shell-hut": tr.typed("clam hut"),
        "foot-hut": tr.typed("feet hut"),
        "spear-hut": tr.typed("spears hut"),
        "long-hut": tr.typed("longhouse"),
        "exchange-hut": tr.typed("exchange, trade hut, trading hut"),
        "banana": tr.typed("bananas, banana tree"),
        "breadfruit": tr.typed("bread"),
        "coconut": tr.typed("coconuts, coconut palm"),
        "surfer": tr.typed("surfboard"),
        "kahuna": tr.typed("priest"),
        "": tr.typed(
            "go, walk, get, take, tile, order, space, size, place, put, round, turn, visit, set, start, open"
        ),
    }
    words = {key: [key, *phrases] for key, phrases in synonyms.items()}
    for tile in FOR_SALE:
        words.setdefault(tile, [tile]).append(name(tr, tile))
    for hut in HUTS:
        words[hut] += tr.typed("hut, huts")
    for god in GODS:
        words[god] += tr.typed("god, gods")
        words[god] += [f"{word} {god}" for word in tr.typed("god, gods")]
    return words


class _Parts:
    """Sorts words into the parts of a move, in whatever order they come."""

    def __init__(self, words: Sequence[str]) -> None:
        self.verbs = [word for word in dict.fromkeys(words) if word in _VERBS]
        self.tiles: list[str] = []
        self.named: dict[str, str] = {}
        self.numbers: list[str] = []
        self.boats: list[str] = []
        self.goods: list[str] = []
        self.spear = "spear" in words
        self.said = set(words)
        self.is_muddled = {"cheap", "dear"} <= self.said
        self._fresh: set[str] = set()
        left = [word for word in words if word and word not in _VERBS]
        while left:
            self._take(left.pop(0), left)

    def _name(self, part: str, value: str) -> None:
        self.is_muddled |= part in self._fresh and self.named[part] != value
        self.named[part] = value
        self._fresh.add(part)

    def _take(self, word: str, left: list[str]) -> None:
        following = left[0] if left else ""
        if word == "for" and left[1:] == ["village"]:
            return  # As in "for my first village".
        if word == INSTEAD:
            if self.numbers and "buy" in self.verbs:
                self.named["level"] = self.numbers.pop()
            self._fresh.clear()
        elif word in _NUMBERED and following.isdigit():
            self._name(word, left.pop(0))
            if left[:1] in (["shells"], ["feet"]):
                del left[0]
        elif word.isdigit() and left == ["village"]:
            self._name("village", word)
        elif word.isdigit() and following == "points":
            self._name("points", word)
        elif word in _SIZES:
            self._name("level", _SIZES[word])
        elif word == "new":
            self._name("village", "new")
        elif word == "boat" and following.isdigit() and {"sail", "fish"} & set(self.verbs):
            while left and left[0].isdigit() and not set(left[1:2]) & set(_RESOURCES):
                self.boats.append(left.pop(0))
        elif word in FOR_SALE and word not in self.tiles:
            self.tiles.append(word)
        elif word in _RESOURCES or (word.isdigit() and following in _RESOURCES):
            self.goods.append(word)
        elif word.isdigit():
            self.numbers.append(word)

    def fit(self, verb: str) -> bool:
        """Whether that kind of move has a use for every word."""
        useful, most_numbers = _USEFUL[verb]
        details = (self.said - {"", INSTEAD, *_VERBS, *_RESOURCES, *FOR_SALE, *_SIZES}) | set(self.named)
        numbers = len(self.numbers) + len(self.named.keys() & {"for"})
        tiles = {"fish": {"boat"}, "pass": {"irrigation"}}.get(verb, set(FOR_SALE))
        return (
            not self.is_muddled
            and {word for word in details if not word.isdigit()} <= useful
            and set(self.tiles) <= tiles
            and numbers <= (0 if "last" in self.said else most_numbers)
        )

    def ending(self, *, placed: bool) -> str:
        village = f" village {self.named['village']}" if placed and "village" in self.named else ""
        boats = f" boats {'+'.join(self.boats)}" if self.boats else ""
        return village + boats + (f" pay {' '.join(self.goods)}" if self.goods else "")


def _prices(parts: _Parts) -> Iterator[str]:
    """ "For 4" is what is paid, as on the buttons; with a level, it may be the token as well."""
    named, numbers = parts.named, parts.numbers
    if numbers and int(numbers[0]) in LEVELS and named.setdefault("level", numbers[0]) == numbers[0]:
        del numbers[0]
    paid = named.get("for") or (numbers.pop(0) if numbers else None)
    if numbers:
        return
    level = f" level {named['level']}" if "level" in named else ""
    if paid is None:
        yield level + (f" price {named['price']}" if "price" in named else "")
        return
    for each in LEVELS:
        token, odd = divmod(int(paid), price(each, 1))
        if not odd and (named.get("level", str(each)), named.get("price", str(token))) == (
            str(each),
            str(token),
        ):
            yield f" level {each} price {token}"
    if level and not parts.goods and named.get("price", paid) == paid:
        yield f"{level} price {paid}"


def _token(board: Board, parts: _Parts, tile: str) -> str:
    """The price that "cheap" or "expensive" means."""
    values = [token.value for site in board.sites if tile in site.place.sells for token in site.tokens]
    if not values or not parts.said & {"cheap", "dear"}:
        return ""
    return f" price {min(values) if 'cheap' in parts.said else max(values)}"


def _docks(board: Board, parts: _Parts) -> list[str]:
    """Those whose island has the treasure that was named."""
    found = []
    for dock, island in zip(board.edition.docks, board.docks, strict=True):
        if island and (
            set(parts.tiles) & set(island.tiles) - {"boat"}
            or ("points" in parts.said and island.points)
            or (parts.goods == ["fruit"] and "pay" not in parts.said and island.fruit)
        ):
            found.append(str(dock.feet))
            parts.goods = [] if island.fruit else parts.goods
    return found


def _purchases(board: Board, parts: _Parts) -> Iterator[str]:
    tiles: Sequence[str] = parts.tiles
    if not tiles:
        # As in "buy fruit" or "buy shells".
        kind = parts.goods.pop() if parts.goods else "spear" if parts.spear else ""
        tiles, parts.spear = _NAMED_AFTER.get(kind, ()), False
    if not tiles and parts.named.get("village") == "new":
        tiles = HUTS
    if not tiles:
        yield "buy"
    for tile, cost in product(tiles, list(_prices(parts))):
        token = "" if "price" in cost else _token(board, parts, tile)
        yield f"buy {tile}{cost}{token}{' spear' if parts.spear else ''}{parts.ending(placed=True)}"


def guesses(view: View, words: Sequence[str]) -> Iterator[str]:
    board, parts = view.board, _Parts(words)
    if len(parts.verbs) > 1 or len(parts.tiles) > 1 or not parts.fit(next(iter(parts.verbs), "buy")):
        return
    number = "+".join([*parts.numbers, *filter(None, [parts.named.get("for")])])
    match parts.verbs:
        case ["buy"]:
            yield from _purchases(board, parts)
        case [] if parts.tiles or parts.named.get("village") == "new":
            yield from _purchases(board, parts)
        case ["sail"]:
            if not parts.numbers and "pay" not in words and parts.goods[1:] == ["feet"]:
                parts.numbers, parts.goods = parts.goods[:1], []  # As in "the island of 4 feet".
            named = next(iter(parts.numbers), parts.named.get("for", ""))
            for dock in [named] if named else _docks(board, parts) or [""]:
                take = "".join(f" take {tile}" for tile in parts.tiles if dock or tile != "boat")
                yield f"sail {dock}{take}{parts.ending(placed=True)}"
        case ["fish"]:
            yield f"fish {number}{parts.ending(placed=False)}"
        case ["pass"]:
            if "last" in words:
                number = str(max(n for n, space in enumerate(board.order_spaces, 1) if space.seat is None))
            yield f"pass {number}" + (f" income {' '.join(parts.goods)}" if parts.goods else "")
