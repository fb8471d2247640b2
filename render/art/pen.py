"""A vector pen with smooth edges, and the cached sprites that it draws."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from render.art.cache import BACKDROPS, SPRITES
from render.art.canvas import WIDTH
from render.art.colour import WHITE, Gradient, channels
from render.art.shapes import Shape, path

Paint = str | Gradient
Drawing = Callable[..., None]
"""A module's function of a pen and hashable arguments. It is a cache's key, so never a lambda or closure."""

_Area = tuple[int, int, int, int]
_MASTER = 176


@lru_cache(maxsize=128)
def _palette(colours: tuple[str, ...]) -> bytes:
    stops = Image.frombytes("RGBA", (len(colours), 1), b"".join(bytes(channels(c)) for c in colours))
    return stops.resize((256, 1), Image.Resampling.BILINEAR, (0.5, 0, len(colours) - 0.5, 1)).tobytes()


@lru_cache(maxsize=3)
def _ramp(way: str) -> Image.Image:
    if way == "out":
        # Pillow's reaches white in the corners; ours does at the sides.
        return Image.radial_gradient("L").point(lambda level: min(255, round(level * math.sqrt(2))))
    ramp = Image.linear_gradient("L")
    return ramp.transpose(Image.Transpose.TRANSPOSE) if way == "across" else ramp


def _sheet(paint: Paint, size: tuple[int, int]) -> Image.Image:
    if isinstance(paint, str):
        return Image.new("RGBA", size, channels(paint))
    sheet = _ramp(paint.way).resize(size, Image.Resampling.NEAREST)
    sheet.putpalette(_palette(paint.colours), "RGBA")
    return sheet.convert("RGBA")


def _stroke(draw: ImageDraw.ImageDraw, points: Shape, radius: float) -> None:
    """Pillow's own wide lines round their direction, which makes a curve lumpy."""
    kept = [points[0]]
    for point in points[1:-1]:
        # Steps of about a pixel add time and no smoothness.
        if math.dist(point, kept[-1]) > 5:
            kept.append(point)
    joints, before = [points[0], points[-1]], None
    for (x, y), (to_x, to_y) in pairwise([*kept, points[-1]]):
        if not (length := math.hypot(to_x - x, to_y - y)):
            continue
        dx, dy = (y - to_y) * radius / length, (to_x - x) * radius / length
        draw.polygon(
            [(x + dx, y + dy), (to_x + dx, to_y + dy), (to_x - dx, to_y - dy), (x - dx, y - dy)], 255
        )
        if before and math.dist(before, (dx, dy)) > 0.3 * radius:
            joints.append((x, y))
        elif before:
            # A gentle bend needs no round joint, only its gap closed.
            bx, by = before
            draw.polygon([(x + dx, y + dy), (x + bx, y + by), (x - dx, y - dy), (x - bx, y - by)], 255)
        before = dx, dy
    for x, y in joints:
        draw.ellipse((x - radius, y - radius, x + radius, y + radius), 255)


class Pen:
    """Each shape is supersampled alone, in its own box, so that a whole landscape needs little memory."""

    def __init__(self, width: int, height: int, scale: float = 1) -> None:
        self.image = Image.new("RGBA", (width, height))
        self._matrix = (scale, 0.0, 0.0, scale, 0.0, 0.0)
        self._clip: Image.Image | None = None

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, turn: float = 0, flip: bool = False) -> Iterator[None]:
        """Draw with the origin at (x, y): scaled, turned clockwise by degrees, or flipped left to right."""
        before = a, b, c, d, e, f = self._matrix
        cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
        p, q = (-cos, -sin) if flip else (cos, sin)
        axes = a * p + c * q, b * p + d * q, c * cos - a * sin, d * cos - b * sin
        self._matrix = (*axes, a * x + c * y + e, b * x + d * y + f)
        yield
        self._matrix = before

    @contextmanager
    def inside(self, shape: Shape | str) -> Iterator[None]:
        """Draw only within a shape."""
        before, clip = self._clip, Image.new("L", self.image.size)
        mask, area = self._mask(self._place(shape), 0, filled=True)
        clip.paste(mask, area[:2])
        self._clip = ImageChops.multiply(clip, before) if before else clip
        yield
        self._clip = before

    def shape(
        self, shape: Shape | str, fill: Paint | None, outline: str | None = None, width: float = 3
    ) -> None:
        points = self._place(shape)
        if fill:
            self._paint(fill, *self._mask(points, 0, filled=True))
        if outline:
            self._paint(outline, *self._mask([*points, points[0]], width * self._scale, filled=False))

    def line(self, shape: Shape | str, paint: Paint, width: float = 3) -> None:
        self._paint(paint, *self._mask(self._place(shape), width * self._scale, filled=False))

    def shadow(self, shape: Shape | str, blur: float, colour: str, drop: float = 0) -> None:
        """A soft-edged shape; in a light colour, a glow."""
        radius = blur * self._scale
        points = [(x, y + drop * self._scale) for x, y in self._place(shape)]
        mask, area = self._mask(points, 0, filled=True, margin=2.5 * radius)
        self._paint(colour, mask.filter(ImageFilter.GaussianBlur(radius)), area)

    def stamp(self, image: Image.Image, x: float, y: float) -> None:
        """Put a finished sprite, unscaled, with its middle at (x, y). Quick for things that repeat."""
        ((x, y),) = self._place([(x, y)])
        self.image.alpha_composite(image, (round(x - image.width / 2), round(y - image.height / 2)))

    @property
    def _scale(self) -> float:
        return math.hypot(*self._matrix[:2])

    def _place(self, shape: Shape | str) -> Shape:
        a, b, c, d, e, f = self._matrix
        points = path(shape) if isinstance(shape, str) else shape
        return [(a * x + c * y + e, b * x + d * y + f) for x, y in points]

    def _mask(
        self, points: Shape, width: float, filled: bool, margin: float = 0
    ) -> tuple[Image.Image, _Area]:
        xs, ys = zip(*points, strict=True)
        reach = width / 2 + margin + 1
        left, top = math.floor(min(xs) - reach), math.floor(min(ys) - reach)
        right, bottom = math.ceil(max(xs) + reach), math.ceil(max(ys) + reach)
        pixels = (right - left) * (bottom - top)
        zoom = 1 if margin > 6 else 4 if pixels < 60_000 else 3 if pixels < 400_000 else 2
        mask = Image.new("L", ((right - left) * zoom, (bottom - top) * zoom))
        draw = ImageDraw.Draw(mask)
        fine = [((x - left) * zoom, (y - top) * zoom) for x, y in points]
        if filled:
            draw.polygon(fine, fill=255)
        else:
            _stroke(draw, fine, max(0, width * zoom / 2 - 0.5))
        return mask.reduce(zoom), (left, top, right, bottom)

    def _paint(self, paint: Paint, mask: Image.Image, area: _Area) -> None:
        if self._clip:
            mask = ImageChops.multiply(mask, self._clip.crop(area))
        sheet = _sheet(paint, mask.size)
        if not isinstance(paint, str) or len(paint) > 7:
            mask = ImageChops.multiply(mask, sheet.getchannel("A"))
        sheet.putalpha(mask)
        self.image.alpha_composite(sheet, area[:2])


def _drawn(
    drawing: Drawing, width: int, height: int, scale: float, args: tuple[Hashable, ...]
) -> Image.Image:
    pen = Pen(width, height, scale)
    drawing(pen, *args)
    return pen.image


def sprite(drawing: Drawing, size: int, *args: Hashable) -> Image.Image:
    """What `drawing(pen, *args)` draws in a square of 100 units, `size` pixels wide."""
    return SPRITES.get((drawing, size, args), lambda: _drawn(drawing, size, size, size / 100, args))


def panel(drawing: Drawing, width: int, height: int, *args: Hashable) -> Image.Image:
    """What `drawing(pen, width, height, *args)` draws, in pixels."""
    given = (width, height, *args)
    return SPRITES.get((drawing, given), lambda: _drawn(drawing, width, height, 1, given))


def backdrop(drawing: Drawing, height: int, *args: Hashable) -> Image.Image:
    """As `panel`, but opaque and as wide as a picture. The cache holds both boards and two more."""
    given = (WIDTH, height, *args)
    return BACKDROPS.get((drawing, given), lambda: _drawn(drawing, WIDTH, height, 1, given).convert("RGB"))


def sticker(drawing: Drawing, size: int, *args: Hashable, rim: float) -> Image.Image:
    """A sprite with a white rim round its whole outline, to stand out on a busy ground."""

    def draw() -> Image.Image:
        image = sprite(drawing, size, *args)
        spread = image.getchannel("A").filter(ImageFilter.GaussianBlur(rim * 0.7))
        under = Image.new("RGBA", image.size, WHITE)
        under.putalpha(spread.point([min(255, max(0, level - 6) * 7) for level in range(256)]))
        return Image.alpha_composite(under, image)

    return SPRITES.get((drawing, size, args, "sticker", rim), draw)


def _inked(drawing: Drawing, args: tuple[Hashable, ...]) -> Image.Image:
    def draw() -> Image.Image:
        image = _drawn(drawing, _MASTER, _MASTER, _MASTER / 100, args)
        return image.crop(image.getchannel("A").point([0] * 128 + [255] * 128).getbbox())

    return SPRITES.get((drawing, args, "master"), draw)


def fitted(drawing: Drawing, size: int, *args: Hashable, spent: bool = False) -> Image.Image:
    """A sprite cut to its ink, whose longer side is `size`. Every size comes from one drawing."""

    def draw() -> Image.Image:
        master = _inked(drawing, args)
        width, height = (max(1, round(side * size / max(master.size))) for side in master.size)
        image = master.resize((width, height), Image.Resampling.LANCZOS)
        image = _greyed(image) if spent else image
        image.info[f"ink {id(image)}"] = (0, 0, width, height)
        return image

    return SPRITES.get((drawing, size, args, "fitted", spent), draw)


def _greyed(image: Image.Image) -> Image.Image:
    grey, alpha = image.convert("LA").split()
    return Image.merge("RGBA", (grey, grey, grey, alpha.point(lambda level: level * 0.42)))


def faded(drawing: Drawing, size: int, *args: Hashable) -> Image.Image:
    """A sprite in pale grey, for what is spent or sold out."""
    return SPRITES.get((drawing, size, args, "faded"), lambda: _greyed(sprite(drawing, size, *args)))
