"""What can happen. Events are stored as JSON, so their tags and fields are promised."""

from engine.contract import Event
from engine.machu_picchu.components import District, Ending, Good, Priest
from engine.machu_picchu.edition import Card, Goods, MoonTile
from engine.machu_picchu.state import Entry


class GameBegan(Event, tag="GameBegan", frozen=True):
    seat: int
    """The start player."""
    day: int


class Placed(Event, tag="Placed", frozen=True):
    """The free first Inca."""

    seat: int
    good: Good


class Moved(Event, tag="Moved", frozen=True):
    seat: int
    origin: District | None
    district: District
    fare: int
    """In llamas."""


class Rested(Event, tag="Rested", frozen=True):
    seat: int
    tile: MoonTile | None


class TookSunDisc(Event, tag="TookSunDisc", frozen=True):
    seat: int


class CameLate(Event, tag="CameLate", frozen=True):
    """The district had already worked today."""

    seat: int
    district: District


class TookBonus(Event, tag="TookBonus", frozen=True):
    seat: int
    good: Good
    amount: int


class Produced(Event, tag="Produced", frozen=True):
    """`incas` worked, for `wages` corn in all, and `idle` more went unpaid."""

    seat: int
    good: Good
    amount: int
    incas: int
    wages: int = 0
    idle: int = 0


class Hired(Event, tag="Hired", frozen=True):
    seat: int
    good: Good
    count: int
    cost: Goods
    """For all of them."""


class Recalled(Event, tag="Recalled", frozen=True):
    seat: int
    good: Good
    refund: Goods


class Bought(Event, tag="Bought", frozen=True):
    seat: int
    good: Good
    count: int
    corn: int
    price: int
    """What the good is worth afterwards."""


class Sold(Event, tag="Sold", frozen=True):
    seat: int
    good: Good
    count: int
    corn: int
    price: int


class Recruited(Event, tag="Recruited", frozen=True):
    seat: int
    priest: Priest
    count: int
    cost: Goods
    worth: int
    """The steps that a llama now gives at that kind's temple."""
    left: int
    """The priests and virgins still for sale, of all kinds."""


class TookStones(Event, tag="TookStones", frozen=True):
    seat: int
    temple: District
    stones: int
    steps: int


class Sacrificed(Event, tag="Sacrificed", frozen=True):
    """`goods` is empty if the player declined."""

    seat: int
    temple: District
    goods: Goods
    steps: int


class Climbed(Event, tag="Climbed", frozen=True):
    seat: int
    steps: int
    space: int
    summits: int = 0


class Drew(Event, tag="Drew", frozen=True):
    seat: int
    count: int
    to_return: int


class SawCards(Event, tag="SawCards", frozen=True):
    """Secret: the faces of the cards dealt or drawn."""

    seat: int
    cards: tuple[Card, ...]


class Returned(Event, tag="Returned", frozen=True):
    seat: int
    count: int
    held: int


class ChoseCards(Event, tag="ChoseCards", frozen=True):
    """Secret: the faces of the cards returned."""

    seat: int
    cards: tuple[Card, ...]


class Queued(Event, tag="Queued", frozen=True):
    """An entry joined an inbox and waits there, for an answer or behind another."""

    seat: int
    entry: Entry


class Lapsed(Event, tag="Lapsed", frozen=True):
    """An entry came to nothing: no llama to sacrifice, no corn for wages, or no card to draw."""

    seat: int
    entry: Entry


class NightFell(Event, tag="NightFell", frozen=True):
    day: int


class MoonPaid(Event, tag="MoonPaid", frozen=True):
    seat: int
    goods: Goods
    steps: int


class DayBegan(Event, tag="DayBegan", frozen=True):
    seat: int
    day: int


class EndReached(Event, tag="EndReached", frozen=True):
    """The inboxes are still to be emptied."""

    ending: Ending


class GameEnded(Event, tag="GameEnded", frozen=True):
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
