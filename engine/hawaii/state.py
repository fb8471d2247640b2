"""A position. Everything is public but the bag and the pile of islands."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from engine import contract
from engine.hawaii.components import NOTHING, Goods, Tile, Token, Village
from engine.hawaii.edition import Edition, Island, Place, Round

PlaySource = Literal["bonus", "lono", "spears", "sailing", "order"]
"""What points are scored for before the end."""


class Realm(Struct, kw_only=True):
    """All that one player has. Its fields are replaced and never changed, so a shallow copy is enough."""

    goods: Goods
    villages: tuple[Village, ...]
    kahunas: int = 0
    tikis: int = 0
    boats: tuple[int, ...]
    """Their sizes, largest first."""
    ready_boats: tuple[int, ...] = ()
    """Those that have not sailed or fished this round."""
    chief: int | None = None
    """The site where the chief stands; None is the beach."""
    tokens: tuple[Token, ...] = ()
    catch: tuple[Token, ...] = ()
    """Tokens from the cove, which count for their fish."""
    passed: bool = False
    named_income: Goods = NOTHING
    """What irrigation will give next round, as named with the pass."""
    scored: dict[PlaySource, int] = {}

    @property
    def points(self) -> int:
        """Everything scored before the villages are."""
        return sum(self.scored.values())

    def score(self, source: PlaySource, points: int) -> None:
        if points:
            self.scored = self.scored | {source: self.scored.get(source, 0) + points}


class Site(Struct, frozen=True):
    place: Place
    tokens: tuple[Token, ...] = ()
    """Lowest first."""


class OrderSpace(Struct, frozen=True):
    """A space of next round's order. Whoever takes it takes its token away."""

    token: Token | None = None
    seat: int | None = None


class Board(contract.Board, kw_only=True):
    edition: Edition
    round: int
    """From 1."""
    order: tuple[int, ...]
    """The seats in this round's turn order."""
    realms: list[Realm]
    sites: list[Site]
    cove: tuple[Token, ...] = ()
    docks: list[Island | None]
    """The island at each of the edition's docks."""
    order_spaces: list[OrderSpace]
    supply: dict[Tile, int]

    @property
    def this_round(self) -> Round:
        return self.edition.rounds[self.round - 1]

    @property
    def rounds_left(self) -> int:
        """After this one."""
        return len(self.edition.rounds) - self.round

    def site_of(self, tile: Tile) -> int:
        for index, site in enumerate(self.sites):
            if tile in site.place.sells:
                return index
        raise KeyError(tile)

    def tokens_in_sight(self) -> list[Token]:
        return [
            *(token for site in self.sites for token in site.tokens),
            *self.cove,
            *(space.token for space in self.order_spaces if space.token),
            *(token for realm in self.realms for token in realm.tokens + realm.catch),
        ]

    def copy(self) -> "Board":
        board = replace(self)
        board.realms = [replace(realm) for realm in self.realms]
        board.sites, board.docks = self.sites.copy(), self.docks.copy()
        board.order_spaces, board.supply = self.order_spaces.copy(), self.supply.copy()
        return board


class State(contract.State, kw_only=True):
    board: Board
    bag: list[Token]
    pile: list[Island]
    """Its top is the end of the list."""

    def copy(self) -> "State":
        return State(board=self.board.copy(), chance=self.chance.copy(), bag=self.bag[:], pile=self.pile[:])


class View(contract.View, kw_only=True):
    board: Board

    @property
    def realm(self) -> Realm:
        """The seat's own; a spectator has none."""
        assert self.seat is not None
        return self.board.realms[self.seat]
