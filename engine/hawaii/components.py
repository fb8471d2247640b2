"""The kinds of things in the box."""

from typing import Literal, get_args

from msgspec import Struct

Tile = Literal[
    "home-hut",
    "shell-hut",
    "foot-hut",
    "spear-hut",
    "exchange-hut",
    "long-hut",
    "irrigation",
    "hula",
    "banana",
    "breadfruit",
    "coconut",
    "guava",
    "boat",
    "surfer",
    "kahuna",
    "tiki",
    "ku",
    "kane",
    "pele",
    "lono",
    "laka",
    "kanaloa",
]

FOR_SALE: tuple[Tile, ...] = get_args(Tile)[1:]
HUTS: tuple[Tile, ...] = ("shell-hut", "foot-hut", "spear-hut", "exchange-hut", "long-hut")
"""The five that can begin a village."""
FRUITS: tuple[Tile, ...] = ("banana", "breadfruit", "coconut", "guava")
GODS: tuple[Tile, ...] = ("ku", "kane", "pele", "lono", "laka", "kanaloa")
OUTSIDE_VILLAGES: tuple[Tile, ...] = ("boat", "kahuna", "tiki")
PAIRED: tuple[Tile, ...] = ("kahuna", "tiki")
"""Level 2 of these is two of them."""

LEVELS = (1, 2)
ISLAND_LEVEL = 2

SITES = "abcdefghij"
"""Where places lie, in rows of 2, 3, 3 and 2 from the beach. Code knows a site by its index here."""

Village = tuple[tuple[Tile, int], ...]
"""Tiles with their levels, from left to right."""


class Token(Struct, frozen=True, order=True, gc=False):
    """A price token. They sort by value, and plain before spear."""

    value: int
    spear: bool
    fish: int


class Goods(Struct, frozen=True, omit_defaults=True, gc=False):
    """An amount of each resource."""

    feet: int = 0
    shells: int = 0
    fruit: int = 0

    @property
    def total(self) -> int:
        return self.feet + self.shells + self.fruit

    def __add__(self, other: "Goods") -> "Goods":
        return Goods(self.feet + other.feet, self.shells + other.shells, self.fruit + other.fruit)

    def __sub__(self, other: "Goods") -> "Goods":
        return Goods(self.feet - other.feet, self.shells - other.shells, self.fruit - other.fruit)


NOTHING = Goods()
