"""Colours are written `#rrggbb`."""

from functools import lru_cache
from typing import NamedTuple

INK = "#33231c"
PAPER = "#fff8e7"
WHITE = "#ffffff"
GOLD = "#ffc93c"
MUTED = "#73604d"


class Gradient(NamedTuple):
    """Evenly spaced colours (`#rrggbbaa` too): `down` or `across` a shape, or `out` from its middle."""

    colours: tuple[str, ...]
    way: str = "down"


def fade(*colours: str, way: str = "down") -> Gradient:
    return Gradient(colours, way)


@lru_cache(maxsize=1024)
def channels(colour: str) -> tuple[int, ...]:
    """Red, green, blue and opacity."""
    return tuple(bytes.fromhex(colour[1:].ljust(8, "f")))


def mix(colour: str, other: str, share: float) -> str:
    """`share` of the way from one colour to the other."""
    pairs = zip(channels(colour)[:3], channels(other), strict=False)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def lighter(colour: str, share: float = 0.3) -> str:
    return mix(colour, WHITE, share)


def darker(colour: str, share: float = 0.3) -> str:
    return mix(colour, "#1c1014", share)


def lit(colour: str) -> Gradient:
    """The colour as if the sun shone on it from above."""
    return fade(lighter(colour, 0.28), colour, darker(colour, 0.14))
