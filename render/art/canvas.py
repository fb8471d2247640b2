"""The picture being put together. It records where every text and piece went, so a layout can be checked."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import NamedTuple

from PIL import Image

from render.art.colour import INK, WHITE
from render.art.text import CAP_HEIGHT, SMALLEST, drawable, fit, lettering

WIDTH = 1200
TALLEST = 1500
PHONE = 400
PIECE = 60
"""The least size of a piece that a decision rests on: 20 px on a phone."""
RULE = 8
FOLD = 1050
LOWER = 900
"""The most that a board's two leaves may be high for a desktop to show each 400 px wide."""


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Box":
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    def holds(self, other: "Box") -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom

    def meets(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


@dataclass(eq=False, slots=True)
class Item:
    """A text (which has a size) or a piece, with the box of its ink."""

    name: str
    box: Box
    size: int | None = None
    on: "Item | None" = None
    """The item that it lies within."""
    over: "Item | None" = None
    """The item that it is pinned to, like a badge on a corner."""
    cut: bool = False
    minor: bool = False
    """A sign, which may be small."""

    def rests_on(self, other: "Item") -> bool:
        return any(below and (below is other or below.rests_on(other)) for below in (self.on, self.over))


class Canvas:
    def __init__(self, backdrop: Image.Image) -> None:
        self.image = backdrop.copy()
        self.items: list[Item] = []
        self.highlights: list[Item] = []
        self.parts: dict[str, Box] = {}
        """What a scene's spotlight can point at."""
        self.headings: dict[str, str] = {}
        """For a part that means nothing without another, that other."""
        self.fold: int | None = None
        """Where a board is cut into its two leaves."""

    @classmethod
    def folded(cls, upper: Image.Image, lower: str, lower_height: int) -> "Canvas":
        """A board of two leaves. The lower one is of a plain colour."""
        canvas = cls(Image.new("RGB", (0, 0)))
        canvas.image, canvas.fold = (
            Image.new("RGB", (WIDTH, upper.height + lower_height), lower),
            upper.height,
        )
        canvas.image.paste(upper, (0, 0))
        canvas.parts["upper leaf"] = Box(0, 0, WIDTH, upper.height)
        return canvas

    def leaves(self) -> list[Image.Image]:
        width, height = self.image.size
        cuts = [0, self.fold, height] if self.fold else [0, height]
        return [self.image.crop((0, top, width, bottom)) for top, bottom in pairwise(cuts)]

    def strips(self, parts: Sequence[str]) -> Image.Image:
        """Only the rows of the picture that hold those parts, with a rule wherever some are left out."""
        spans: list[list[int]] = []
        parts = [*parts, *(self.headings[name] for name in parts if name in self.headings)]
        for box in sorted((self.parts[name] for name in parts if name in self.parts), key=lambda b: b.top):
            top, bottom = max(0, round(box.top) - 6), min(self.image.height, round(box.bottom) + 6)
            if spans and top <= spans[-1][1] + 3 * RULE:
                spans[-1][1] = max(spans[-1][1], bottom)
            else:
                spans.append([top, bottom])
        if not spans:
            return self.image
        width, y = self.image.width, 0
        cut = Image.new("RGB", (width, sum(bottom - top + RULE for top, bottom in spans) - RULE), INK)
        for top, bottom in spans:
            cut.paste(self.image.crop((0, top, width, bottom)), (0, y))
            y += bottom - top + RULE
        return cut

    def decorate(self, image: Image.Image, x: float, y: float) -> Box:
        """Scenery or a glow, with its middle at (x, y). Anything may cover it."""
        left, top = round(x - image.width / 2), round(y - image.height / 2)
        self.image.paste(image, (left, top), image)
        # Pillow hands `info` on to copies, whose ink may lie elsewhere.
        if (ink := f"ink {id(image)}") not in image.info:
            solid = image.getchannel("A").point([0] * 128 + [255] * 128)
            image.info[ink] = solid.getbbox() or (0, 0, *image.size)
        a, b, c, d = image.info[ink]
        return Box(left + a, top + b, left + c, top + d)

    def piece(
        self,
        image: Image.Image,
        x: float,
        y: float,
        name: str,
        on: Item | None = None,
        over: Item | None = None,
    ) -> Item:
        """A sprite that means something, with its middle at (x, y)."""
        return self._keep(Item(name, self.decorate(image, x, y), on=on, over=over))

    def sign(self, image: Image.Image, x: float, y: float, name: str, **ground: Item | None) -> Item:
        """A unit beside a figure, an arrow or a seat's mark: nothing to be told apart by its picture."""
        item = self.piece(image, x, y, name, **ground)
        item.minor = True
        return item

    def highlight(self, image: Image.Image, x: float, y: float, name: str) -> None:
        """A ring or a tick, which is meant to lie across other things."""
        self.highlights.append(Item(name, self.decorate(image, x, y)))

    def region(self, box: Box, name: str, on: Item | None = None) -> Item:
        """Claim a part of the backdrop, for other items to lie on."""
        return self._keep(Item(name, box, on=on))

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: int = SMALLEST,
        colour: str = INK,
        *,
        align: str = "centre",
        room: float | None = None,
        heavy: bool = False,
        halo: str | None = None,
        on: Item | None = None,
        over: Item | None = None,
    ) -> Item:
        """One line whose capitals are centred on y, and whose `left`, `centre` or `right` is at x."""
        whole = shown = drawable(text)
        if room is not None:
            shown, size = fit(whole, size, room, heavy)
        mask = lettering(shown, size, heavy)
        left = round(x - mask.width * {"left": 0, "centre": 0.5, "right": 1}[align])
        top = round(y + size * CAP_HEIGHT / 2) + mask.info["top"]
        if halo:
            spread = max(3, size // 10)
            self.image.paste(halo, (left - spread, top - spread), lettering(shown, size, heavy, spread))
        self.image.paste(colour, (left, top), mask)
        box = Box(left, top, left + mask.width, top + mask.height)
        return self._keep(Item(shown, box, size, on, over, cut=shown != whole))

    def label(
        self,
        text: str,
        x: float,
        y: float,
        size: int = SMALLEST,
        *,
        align: str = "centre",
        room: float | None = None,
        over: Item | None = None,
    ) -> Item:
        """Lettering straight on the landscape."""
        return self.text(text, x, y, size, WHITE, align=align, room=room, heavy=True, halo=INK, over=over)

    def _keep(self, item: Item) -> Item:
        self.items.append(item)
        return item

    def specks(self) -> list[str]:
        """The pieces that a phone would show under 20 px."""
        pieces = (item for item in self.items if not item.size and not item.minor)
        return [item.name for item in pieces if max(item.box.width, item.box.height) < PIECE]

    def faults(self) -> list[str]:
        """Whatever is cut off, too small for a phone, or in the way of something else."""
        width, height = self.image.size
        tall = (
            self.fold > FOLD or height - self.fold > LOWER if self.fold else height * WIDTH > width * TALLEST
        )
        found = ["the picture is too tall"] if tall else []
        for item in self.items:
            if self.fold and item.box.top < self.fold < item.box.bottom:
                found.append(f"{item.name!r} lies across the fold")
            if not Box(0, 0, width, height).holds(item.box):
                found.append(f"{item.name!r} leaves the picture at {tuple(item.box)}")
            if item.on and not item.on.box.holds(item.box):
                found.append(f"{item.name!r} leaves {item.on.name!r} at {tuple(item.box)}")
            if item.size and item.size * PHONE < 11 * width:
                found.append(f"{item.name!r} is too small")
        for a, b in combinations(self.items, 2):
            if a.box.meets(b.box) and not b.rests_on(a):
                found.append(f"{b.name!r} at {tuple(b.box)} overlaps {a.name!r} at {tuple(a.box)}")
        return found
