"""The numbers of an edition. `editions/standard.toml` explains each of them."""

from functools import cached_property
from itertools import pairwise
from typing import Annotated

from msgspec import Meta, Struct

from engine import contract
from engine.machu_picchu.components import DISTRICTS, GOODS, SEATS, SYMBOLS, District, Good, Priest, Symbol

Amount = Annotated[int, Meta(ge=0, le=20)]
Count = Annotated[int, Meta(ge=1, le=20)]
Few = Annotated[int, Meta(ge=1, le=5)]
Goods = dict[Good, int]
Cost = dict[Good, Amount]
BySeats = tuple[Count, Count, Count, Count]
Row = tuple[District, District, District, District, District]


class Table(Struct, frozen=True, forbid_unknown_fields=True):
    """A table of an edition file."""


class Start(Table, frozen=True):
    goods: Cost
    cards: Few
    incas: BySeats


class City(Table, frozen=True):
    rows: tuple[Row, Row, Row]
    fare: Amount
    pile_limit: Few


class Days(Table, frozen=True):
    first: BySeats
    last: Count
    most_moves: Annotated[int, Meta(ge=1, le=30)]


class Production(Table, frozen=True):
    bonus: Count
    output: Count
    wage: Amount
    inca_cost: Cost


class Sundial(Table, frozen=True):
    most_incas: Few


class Market(Table, frozen=True):
    stock: Amount
    prices: Annotated[tuple[Count, ...], Meta(min_length=1, max_length=9)]


class PriestRow(Table, frozen=True):
    cost: Cost
    steps: Annotated[tuple[Count, ...], Meta(min_length=1, max_length=10)]


class Temples(Table, frozen=True):
    stone_steps: Amount
    main_steps: Count
    main_most: Few


class Trail(Table, frozen=True):
    summit: Annotated[int, Meta(ge=5, le=60)]
    draw: Few
    put_back: Annotated[int, Meta(ge=0, le=4)]


class MoonTile(Table, frozen=True, omit_defaults=True, dict=True):
    name: Annotated[str, Meta(pattern=r"\A[a-z]+(-[a-z]+)*\Z", max_length=20)]
    corn: Amount = 0
    llama: Amount = 0
    coca: Amount = 0
    pottery: Amount = 0
    cloth: Amount = 0
    steps: Amount = 0

    @cached_property
    def goods(self) -> Goods:
        return {good: amount for good in GOODS if (amount := getattr(self, good))}


class Moon(Table, frozen=True):
    sun_disc: Count
    tiles: Annotated[tuple[MoonTile, ...], Meta(min_length=1, max_length=10)]


class Card(Table, frozen=True, order=True):
    """A sacrifice card."""

    symbols: tuple[Symbol, Symbol]
    gold: Amount


class Sacrifice(Table, frozen=True):
    cards: Annotated[tuple[Card, ...], Meta(max_length=60)]


class Conquest(Table, frozen=True):
    gold_factors: Annotated[tuple[Count, ...], Meta(max_length=SEATS[-1])]


class Edition(contract.Edition, frozen=True, kw_only=True):
    start: Start
    city: City
    days: Days
    production: dict[Good, Production]
    sundial: Sundial
    market: Market
    priests: dict[Priest, PriestRow]
    temples: Temples
    trail: Trail
    moon: Moon
    sacrifice: Sacrifice
    conquest: Conquest

    @cached_property
    def neighbours(self) -> dict[District, frozenset[District]]:
        """Districts touch as bricks in a wall, with the middle row half a brick to the right."""
        top, middle, bottom = self.city.rows
        pairs = [pair for row in self.city.rows for pair in pairwise(row)]
        pairs += [
            pair for row in (top, top[1:], bottom, bottom[1:]) for pair in zip(middle, row, strict=False)
        ]
        pairs += [(other, one) for one, other in pairs]
        return {
            here: frozenset(other for one, other in pairs if one == here) for here in top + middle + bottom
        }

    @cached_property
    def routes(self) -> dict[District, tuple[tuple[District, ...], tuple[District, ...]]]:
        """From each district: its neighbours, and all the others."""
        return {
            here: (
                tuple(other for other in DISTRICTS if other in near),
                tuple(other for other in DISTRICTS if other not in near and other != here),
            )
            for here, near in self.neighbours.items()
        }

    @cached_property
    def tiles(self) -> dict[str, MoonTile]:
        return {tile.name: tile for tile in self.moon.tiles}

    @cached_property
    def card_names(self) -> dict[Card, str]:
        """As moves name them: by their symbols, and by their gold too where that alone tells two apart."""
        golds: dict[frozenset[Symbol], set[int]] = {}
        for card in self.sacrifice.cards:
            golds.setdefault(frozenset(card.symbols), set()).add(card.gold)
        return {
            card: "-".join(card.symbols)
            + (f" {card.gold}" if len(golds[frozenset(card.symbols)]) > 1 else "")
            for card in self.sacrifice.cards
        }

    @cached_property
    def priest_count(self) -> int:
        return sum(len(row.steps) for row in self.priests.values())

    @cached_property
    def mean_symbols(self) -> tuple[float, ...]:
        """How often a card shows each of SYMBOLS, on average."""
        cards = self.sacrifice.cards
        return tuple(sum(card.symbols.count(symbol) for card in cards) / len(cards) for symbol in SYMBOLS)

    @cached_property
    def mean_gold(self) -> float:
        return sum(card.gold for card in self.sacrifice.cards) / len(self.sacrifice.cards)

    def incas_for(self, players: int) -> int:
        return self.start.incas[SEATS.index(players)]

    def first_day_for(self, players: int) -> int:
        return self.days.first[SEATS.index(players)]
