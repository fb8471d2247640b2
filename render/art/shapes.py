"""Outlines as lists of points, for the pen."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache

Point = tuple[float, float]
Shape = Sequence[Point]

_STEPS = 12


def _cubic(a: Point, b: Point, c: Point, d: Point) -> list[Point]:
    points = []
    for step in range(1, _STEPS + 1):
        t = step / _STEPS
        p, q, r, s = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
        points.append((p * a[0] + q * b[0] + r * c[0] + s * d[0], p * a[1] + q * b[1] + r * c[1] + s * d[1]))
    return points


def _towards(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


@lru_cache(maxsize=512)
def path(text: str) -> Shape:
    """One stroke of SVG path data, with the absolute commands M, L, H, V, Q, C and Z."""
    points: list[Point] = []
    for command, rest in re.findall(r"([A-Za-z])([^A-Za-z]*)", text):
        numbers = [float(number) for number in re.findall(r"-?\d*\.?\d+", rest)]
        given = list(zip(numbers[::2], numbers[1::2], strict=False))
        match command:
            case "M" | "L":
                points += given
            case "H":
                points.append((numbers[0], points[-1][1]))
            case "V":
                points.append((points[-1][0], numbers[0]))
            case "Q":
                for bend, end in zip(given[::2], given[1::2], strict=True):
                    start = points[-1]
                    points += _cubic(start, _towards(start, bend, 2 / 3), _towards(end, bend, 2 / 3), end)
            case "C":
                for first, second, end in zip(given[::3], given[1::3], given[2::3], strict=True):
                    points += _cubic(points[-1], first, second, end)
            case "Z":
                points.append(points[0])
            case _:
                raise ValueError(f"a path cannot have the command {command}: {text}")
    return tuple(points)


def arc(x: float, y: float, rx: float, ry: float, start: float, end: float) -> list[Point]:
    """Part of an ellipse. Degrees run clockwise from three o'clock."""
    steps = max(2, round(abs(end - start) / (7.5 if max(rx, ry) < 60 else 3)))
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(x + rx * math.cos(angle), y + ry * math.sin(angle)) for angle in angles]


def ellipse(x: float, y: float, rx: float, ry: float) -> Shape:
    return arc(x, y, rx, ry, 0, 360)


def circle(x: float, y: float, radius: float) -> Shape:
    return ellipse(x, y, radius, radius)


def rect(left: float, top: float, right: float, bottom: float, radius: float = 0) -> Shape:
    r = min(radius, (right - left) / 2, (bottom - top) / 2)
    if r <= 0:
        return [(left, top), (right, top), (right, bottom), (left, bottom)]
    corners = [(right - r, bottom - r), (left + r, bottom - r), (left + r, top + r), (right - r, top + r)]
    return [point for i, (x, y) in enumerate(corners) for point in arc(x, y, r, r, 90 * i, 90 * i + 90)]


def star(x: float, y: float, outer: float, inner: float, points: int = 5) -> Shape:
    rays = [((outer, inner)[i % 2], math.pi * i / points) for i in range(2 * points)]
    return [(x + radius * math.sin(angle), y - radius * math.cos(angle)) for radius, angle in rays]


def smooth(points: Shape, closed: bool = True) -> Shape:
    """A curve through the points: a coast, or with `closed=False` a trail."""
    ring = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    curve = [points[0]]
    for a, b, c, d in zip(ring, ring[1:], ring[2:], ring[3:], strict=False):
        leaving = b[0] + (c[0] - a[0]) / 6, b[1] + (c[1] - a[1]) / 6
        arriving = c[0] - (d[0] - b[0]) / 6, c[1] - (d[1] - b[1]) / 6
        curve += _cubic(b, leaving, arriving, c)
    return curve


def mirrored(half: Shape | str, axis: float = 50) -> Shape:
    """A symmetrical outline from one half of it."""
    points = path(half) if isinstance(half, str) else half
    return [*points, *((2 * axis - x, y) for x, y in reversed(points))]
