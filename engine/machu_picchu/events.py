"""What can happen. Events are stored as JSON, so their names and fields are promised."""

from engine.contract import Event
from engine.machu_picchu.components import District, Ending, Good, Priest
from engine.machu_picchu.edition import Card, Goods, MoonTile
from engine.machu_picchu.state import Entry


class GameBegan(Event, frozen=True):
    seat: int
    """The start player."""
    day: int


class Placed(Event, frozen=True):
    """The free first Inca."""

    seat: int
    good: Good


class Moved(Event, frozen=True):
    seat: int
    origin: District | None
    district: District
    fare: int
    """In llamas."""


class Rested(Event, frozen=True):
    seat: int
    tile: MoonTile | None


class TookSunDisc(Event, frozen=True):
    seat: int


class CameLate(Event, frozen=True):
    """The district had already worked today."""

    seat: int
    district: District


class TookBonus(Event, frozen=True):
    seat: int
    good: Good
    amount: int


class Produced(Event, frozen=True):
    """`incas` worked, for `wages` corn in all, and `idle` more went unpaid."""

    seat: int
    good: Good
    amount: int
    incas: int
    wages: int = 0
    idle: int = 0


class Hired(Event, frozen=True):
    seat: int
    good: Good
    count: int
    cost: Goods
    """For all of them."""


class Recalled(Event, frozen=True):
    seat: int
    good: Good
    refund: Goods


class Bought(Event, frozen=True):
    seat: int
    good: Good
    count: int
    corn: int
    price: int
    """What the good is worth afterwards."""


class Sold(Event, frozen=True):
    seat: int
    good: Good
    count: int
    corn: int
    price: int


class Recruited(Event, frozen=True):
    seat: int
    priest: Priest
    count: int
    cost: Goods
    worth: int
    """The steps that a llama now gives at that kind's temple."""
    left: int
    """The priests and virgins still for sale, of all kinds."""


class TookStones(Event, frozen=True):
    seat: int
    temple: District
    stones: int
    steps: int


class Sacrificed(Event, frozen=True):
    """`goods` is empty if the player declined."""

    seat: int
    temple: District
    goods: Goods
    steps: int


class Climbed(Event, frozen=True):
    seat: int
    steps: int
    space: int
    summits: int = 0


class Drew(Event, frozen=True):
    seat: int
    count: int
    to_return: int


class SawCards(Event, frozen=True):
    """Secret: the faces of the cards dealt or drawn."""

    seat: int
    cards: tuple[Card, ...]


class Returned(Event, frozen=True):
    seat: int
    count: int
    held: int


class ChoseCards(Event, frozen=True):
    """Secret: the faces of the cards returned."""

    seat: int
    cards: tuple[Card, ...]


class Queued(Event, frozen=True):
    """An entry joined an inbox and waits there, for an answer or behind another."""

    seat: int
    entry: Entry


class Lapsed(Event, frozen=True):
    """An entry came to nothing: no llama to sacrifice, no corn for wages, or no card to draw."""

    seat: int
    entry: Entry


class NightFell(Event, frozen=True):
    day: int


class MoonPaid(Event, frozen=True):
    seat: int
    goods: Goods
    steps: int


class DayBegan(Event, frozen=True):
    seat: int
    day: int


class EndReached(Event, frozen=True):
    """The inboxes are still to be emptied."""

    ending: Ending


class GameEnded(Event, frozen=True):
    ending: Ending
    winners: tuple[int, ...]
    scores: tuple[int, ...]


AnyEvent = (
    GameBegan
    | Placed
    | Moved
    | Rested
    | TookSunDisc
    | CameLate
    | TookBonus
    | Produced
    | Hired
    | Recalled
    | Bought
    | Sold
    | Recruited
    | TookStones
    | Sacrificed
    | Climbed
    | Drew
    | SawCards
    | Returned
    | ChoseCards
    | Queued
    | Lapsed
    | NightFell
    | MoonPaid
    | DayBegan
    | EndReached
    | GameEnded
)
