"""The position. It is stored as JSON, so its field names are promised."""

from typing import Literal

from msgspec import Struct

from engine import contract
from engine.machu_picchu.components import District, Ending, Good, Priest
from engine.machu_picchu.edition import Card, Edition, Goods


class _Entry(Struct, frozen=True, tag_field="type"):
    """Something in an inbox, with the numbers that held when it joined."""


class Harvest(_Entry, tag="Harvest", frozen=True):
    """Each of `incas` Incas may make `output` of a good, for `wage` corn."""

    good: Good
    incas: int
    output: int
    wage: int


class Offering(_Entry, tag="Offering", frozen=True):
    """Up to `most` llamas may be sacrificed, for `worth` steps each."""

    temple: District
    most: int
    worth: int


class Moonlight(_Entry, tag="Moonlight", frozen=True):
    """What a player's moon tiles pay for one night."""

    goods: Goods
    steps: int


class Summit(_Entry, tag="Summit", frozen=True):
    """A summit whose cards are still to be drawn."""


class PutBack(_Entry, tag="PutBack", frozen=True):
    """The last `drawn` cards of the hand are new, and `count` cards of the hand must go under the deck."""

    drawn: int
    count: int


Entry = Harvest | Offering | Moonlight | Summit | PutBack


class Player(Struct):
    goods: Goods
    incas: Goods
    """Those at work, by the good they make."""
    priests: dict[Priest, int]
    reserve: int
    cards: int
    district: District | None = None
    """Where the prince is, once he has entered the city."""
    climbed: int = 0
    """Every step of the game. The runner's space is what is left over after the summits."""
    tiles: tuple[str, ...] = ()
    moves_today: int = 0
    bought_today: tuple[Good, ...] = ()
    sold_today: tuple[Good, ...] = ()
    inbox: tuple[Entry, ...] = ()

    def copy(self) -> "Player":
        twin = self.__copy__()  # type: ignore[attr-defined]
        twin.goods, twin.incas, twin.priests = self.goods.copy(), self.incas.copy(), self.priests.copy()
        return twin  # type: ignore[no-any-return]


class Board(contract.Board, kw_only=True):
    edition: Edition
    reactions: Literal["later", "now"]
    seats: list[Player]
    start_seat: int
    active: int
    """Whose turn it is, or was last. Another seat may be to act, to answer a question."""
    phase: Literal["placing", "before-move", "after-move", "closing", "over"]
    """Inboxes are answered before and after the active seat's move, and while the game is closing."""
    day: int
    bonus: dict[District, int]
    """The bonus units or stones in each district that works once a day. With none, it has worked today."""
    market: Goods
    for_sale: dict[Priest, int]
    moon: tuple[str, ...]
    """The tiles still to be taken."""
    deck: int
    sun_disc: int | None = None
    """Who took it today. The day ends with that seat's next turn."""
    last_turns: int = 0
    """Once the sun disc is taken, the turns that are still to begin today."""
    ending: Ending | None = None
    hands: tuple[tuple[Card, ...], ...] = ()
    """Empty until the game is over."""

    def copy(self) -> "Board":
        twin = self.__copy__()  # type: ignore[attr-defined]
        twin.seats = [player.copy() for player in self.seats]
        twin.bonus, twin.market, twin.for_sale = self.bonus.copy(), self.market.copy(), self.for_sale.copy()
        return twin  # type: ignore[no-any-return]


class State(contract.State, kw_only=True):
    board: Board
    deck: list[Card]
    """The top card is the last."""
    hands: list[tuple[Card, ...]]


class View(contract.View, kw_only=True):
    board: Board
    hand: tuple[Card, ...] = ()
