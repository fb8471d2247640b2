"""Hawaii's numbers, as an edition file gives them. `editions/standard.toml` explains each."""

from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct

from engine import contract
from engine.hawaii.components import SITES, Tile, Token

BEACH = "beach"

Amount = Annotated[int, Meta(ge=0, le=99)]
Digit = Annotated[int, Meta(ge=0, le=9)]
Size = Annotated[int, Meta(ge=1, le=9)]
Kinds = Annotated[tuple[Tile, ...], Meta(max_length=6)]
ByLevel = tuple[Digit, Digit]


class Table(Struct, frozen=True, forbid_unknown_fields=True):
    """A part of an edition."""


class Round(Table, frozen=True):
    shells: Amount
    feet: Amount
    shield: Amount
    bonus: tuple[Amount, Amount, Amount]
    """For the first, the second and the others who qualify."""


class Place(Table, frozen=True):
    sells: Kinds
    spaces: Annotated[int, Meta(ge=1, le=3)]
    limit: Amount


class TokenMix(Table, frozen=True):
    value: Size
    count: Annotated[int, Meta(ge=0, le=20)]
    spears: Amount
    fish: Annotated[int, Meta(ge=1, le=4)]


class Dock(Table, frozen=True):
    feet: Size
    points: Amount


class Island(Table, frozen=True, omit_defaults=True):
    """It gives points, or fruit, or one of `tiles` at level 2."""

    points: Amount = 0
    fruit: Amount = 0
    tiles: Kinds = ()


class Kahuna(Table, frozen=True):
    shells: Digit
    points: Amount


class Edition(contract.Edition, frozen=True, kw_only=True):
    start_fruit: tuple[Amount, Amount, Amount, Amount, Amount]
    rounds: Annotated[tuple[Round, ...], Meta(min_length=5, max_length=5)]
    equal_qualifies: bool
    last_first_space_points: Amount
    places: Annotated[tuple[Place, ...], Meta(min_length=len(SITES), max_length=len(SITES))]
    paths: Annotated[tuple[Annotated[str, Meta(max_length=20)], ...], Meta(max_length=60)]
    tokens: Annotated[tuple[TokenMix, ...], Meta(max_length=9)]
    docks: Annotated[tuple[Dock, ...], Meta(min_length=4, max_length=4)]
    islands: Annotated[tuple[Island, ...], Meta(min_length=4, max_length=30)]
    boat_sizes: tuple[Size, Size, Size]
    """The first boat, then levels 1 and 2."""
    kahunas: Annotated[tuple[Kahuna, ...], Meta(min_length=5, max_length=5)]
    """One for each village that a realm may have."""
    tiki_feet: tuple[Digit, Digit, Digit, Digit]
    """One for each tiki that a realm may have."""
    lengths_needed: tuple[Size, Size, Size, Size, Size]
    long_hut_length: Annotated[int, Meta(ge=1, le=3)]
    irrigation_points: tuple[Amount, Amount, Amount, Amount]
    ku_feet: ByLevel
    supply: dict[Tile, Annotated[int, Meta(ge=0, le=30)]]
    effects: dict[Tile, ByLevel]

    def effect(self, tile: Tile, level: int) -> int:
        return self.effects[tile][level - 1]

    @cached_property
    def all_tokens(self) -> tuple[Token, ...]:
        return tuple(
            Token(mix.value, number < mix.spears, mix.fish)
            for mix in self.tokens
            for number in range(mix.count)
        )

    @cached_property
    def links(self) -> tuple[tuple[int | None, int | None], ...]:
        """The paths, as pairs of sites. None is the beach."""
        sites: dict[str, int | None] = {BEACH: None} | {name: site for site, name in enumerate(SITES)}
        ends = (path.split("-") for path in self.paths)
        return tuple((sites[one.strip()], sites[other.strip()]) for one, other in ends)

    def distances(self, start: int | None) -> dict[int | None, int]:
        """The steps from a site, or from the beach, to all that can be reached."""
        steps = {start: 0}
        queue = [start]
        for here in queue:
            for one, other in self.links:
                there = other if one == here else one
                if here in (one, other) and there not in steps:
                    steps[there] = steps[here] + 1
                    queue.append(there)
        return steps

    @cached_property
    def walks(self) -> dict[int | None, tuple[int, ...]]:
        """By where a chief stands, the feet to each site: at least one, and from the beach if cheaper."""
        steps = {start: self.distances(start) for start in (None, *range(len(SITES)))}
        return {
            start: tuple(max(1, min(steps[start][site], steps[None][site])) for site in range(len(SITES)))
            for start in steps
        }
