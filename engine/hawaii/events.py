"""What happens in a game. All of it is public, and each event has the numbers needed to tell it."""

from msgspec import Struct

from engine.contract import Event
from engine.hawaii.components import NOTHING, Goods, Tile, Token
from engine.hawaii.edition import Island


class Gain(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A tile that joined a realm."""

    tile: Tile
    level: int
    count: int = 1
    """Two for a pair of kahunas or tikis."""
    village: int | None = None
    """From 1; None for a boat, kahuna or tiki."""
    column: int | None = None
    """Its place in that village, from 1, so 1 opens a new village."""
    owned: int = 0
    """How many boats, kahunas or tikis the realm then has, if it is one of these."""
    bonus: Goods = NOTHING
    """What kahunas and tikis paid at once."""


class Standing(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """How a player does in a round's bonus."""

    seat: int
    total: int
    shield: int
    """After surfers."""
    rank: int | None = None
    """From 1, shared by equal totals; None if the player does not qualify."""
    bonus: int = 0
    lono: int = 0


class GameBegan(Event, tag="GameBegan", frozen=True, kw_only=True):
    order: tuple[int, ...]
    fruit: tuple[int, ...]
    """By seat."""


class RoundBegan(Event, tag="RoundBegan", frozen=True, kw_only=True):
    round: int
    order: tuple[int, ...]
    incomes: tuple[Goods, ...]
    """By seat, with the round's base resources."""


class Bought(Event, tag="Bought", frozen=True, kw_only=True):
    seat: int
    gain: Gain
    token: Token
    origin: int | None
    """The site where the chief stood; None is the beach."""
    site: int
    walk: int
    price: int
    paid: Goods
    spear_points: int = 0
    total: int
    """The player's round total afterwards."""


class Sailed(Event, tag="Sailed", frozen=True, kw_only=True):
    seat: int
    dock: int
    """Docks go by their cost in feet."""
    boats: tuple[int, ...]
    paid: Goods
    dock_points: int
    island: Island
    """Its points and fruit were gained too."""
    gain: Gain | None = None
    """None if the island has no tiles, or none that could be taken."""


class Fished(Event, tag="Fished", frozen=True, kw_only=True):
    seat: int
    catch: tuple[int, ...]
    """The fish on each token."""
    boats: tuple[int, ...]
    paid: Goods
    total: int


class Passed(Event, tag="Passed", frozen=True, kw_only=True):
    seat: int
    round: int
    space: int
    """From 1."""
    token: Token | None = None
    spear_points: int = 0
    order_points: int = 0
    """For space 1 in the last round, in editions that give any."""
    named_income: Goods = NOTHING
    total: int
    shield: int


class RoundEnded(Event, tag="RoundEnded", frozen=True, kw_only=True):
    round: int
    standings: tuple[Standing, ...]
    """Those who qualify first, then by falling total."""


class GameEnded(Event, tag="GameEnded", frozen=True, kw_only=True):
    scores: tuple[int, ...]
    winners: tuple[int, ...]


AnyEvent = GameBegan | RoundBegan | Bought | Sailed | Fished | Passed | RoundEnded | GameEnded
