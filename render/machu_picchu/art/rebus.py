"""Lines of icons and figures, such as a price."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PIL import Image

from engine.machu_picchu.components import Good, Symbol
from engine.machu_picchu.state import Entry, Harvest, Moonlight, Offering, Summit
from render.art.canvas import Canvas, Item
from render.art.colour import INK
from render.art.figures import arrow
from render.art.pen import Drawing, fitted
from render.art.text import SMALLEST, width_of
from render.machu_picchu.art import tokens
from render.machu_picchu.art.symbols import draw_symbol

_TINIEST = 22
_GAP = 2


class Icon(NamedTuple):
    drawing: Drawing
    args: tuple[str | int, ...] = ()
    scale: float = 1
    minor: bool = False
    """A unit or an arrow, which may be small."""

    def image(self, size: float) -> Image.Image:
        return fitted(self.drawing, max(1, int(size * self.scale)), *self.args)

    @property
    def name(self) -> str:
        return " ".join(map(str, (self.drawing.__name__, *self.args)))


Part = Icon | str
STEPS = Icon(tokens.steps, scale=0.8, minor=True)
GIVES = Icon(arrow, scale=0.34, minor=True)


def icon(symbol: Symbol, scale: float = 1) -> Icon:
    return Icon(draw_symbol, (symbol,), scale, minor=scale < 1)


def worker(seat: int) -> Icon:
    return Icon(tokens.worker, (seat,))


def offering(worth: int) -> list[Part]:
    """What a llama is worth at a temple: nothing until a card of its kind has been taken."""
    return [icon("llama"), GIVES, str(worth), STEPS]


def counted(goods: Mapping[Good, int], steps: int = 0) -> list[Part]:
    """A figure and an icon for each kind."""
    parts: list[Part] = []
    for good, count in goods.items():
        parts += [str(count), icon(good)] if count else []
    return [*parts, str(steps), STEPS] if steps else parts


def bundle(goods: Mapping[Good, int], steps: int = 0) -> list[Part]:
    """One of a kind needs no figure. With any figure it is a sum, so that none stands between two goods."""
    parts = [part for part in counted(goods, steps) if part != "1"]
    if all(isinstance(part, Icon) for part in parts):
        return parts
    summed: list[Part] = []
    for part in parts:
        summed += [part, "+"] if isinstance(part, Icon) else [part]
    return summed[:-1]


def price_tag(cost: Mapping[Good, int], most: int) -> list[Part]:
    """An icon for each good paid or, where that makes more than `most`, figures."""
    if 0 < sum(cost.values()) <= most:
        return [icon(good) for good, count in cost.items() for _ in range(count)]
    return bundle(cost) or ["0"]


def entry_icon(entry: Entry) -> Icon:
    match entry:
        case Harvest():
            return icon(entry.good)
        case Offering():
            return Icon(tokens.altar)
        case Moonlight():
            return Icon(tokens.crescent)
        case Summit():
            return Icon(tokens.summit)
    return Icon(tokens.card_back)


def _widths(parts: Sequence[Part], size: int, type_size: int) -> list[int]:
    return [
        width_of(part, type_size, True) + 2 * _GAP if isinstance(part, str) else part.image(size).width + 2
        for part in parts
    ]


def span(parts: Sequence[Part], size: int, type_size: int = SMALLEST) -> int:
    return sum(_widths(parts, size, type_size))


def rebus(
    canvas: Canvas,
    parts: Sequence[Part],
    x: float,
    y: float,
    room: float,
    size: int,
    on: Item | None = None,
    colour: str = INK,
    type_size: int = SMALLEST,
) -> None:
    """Centred on (x, y). To fit the room, figures shrink, then icons; at worst it ends in an ellipsis."""
    while span(parts, size, type_size) > room and type_size > SMALLEST:
        type_size = max(SMALLEST, type_size - 4)
    while span(parts, size, type_size) > room and size > _TINIEST:
        size = max(_TINIEST, size - 4)
    whole = parts
    for kept in reversed(range(len(whole))):
        if span(parts, size, type_size) <= room:
            break
        parts = [*whole[:kept], "…"]
    widths = _widths(parts, size, type_size)
    left = round(x - sum(widths) / 2)
    for part, width in zip(parts, widths, strict=True):
        if isinstance(part, str):
            item = canvas.text(part, left + width / 2, y, type_size, colour, heavy=True, on=on)
            item.cut = part == "…"
        else:
            (canvas.sign if part.minor else canvas.piece)(
                part.image(size), left + width / 2, y, part.name, on=on
            )
        left += width
