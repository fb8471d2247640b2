"""What every game provides. Nothing outside a game's own folders knows more than this."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from engine.chance import Chance

Step = str
Move = tuple[Step, ...]

DONE: Step = ""
"""Among the next steps of a draft, says that the draft is a whole move. It is never part of one."""


class Edition(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, dict=True):
    """A game's numbers. Each game adds its fields, and may cache tables worked out from them."""

    name: str


class Board(Struct, kw_only=True):
    """What everyone may know."""

    edition: Edition
    players: int
    to_act: tuple[int, ...]
    """The seats that may move now; none once the game is over."""
    turn: int = 0
    """Rises when a player's turn is over. A turn may be several moves."""


class State(Struct, kw_only=True):
    """The whole truth. Each game adds its secrets."""

    board: Board
    chance: Chance


class View(Struct, kw_only=True):
    """What one seat may know, or a spectator (`seat` is None). It shares the state's board: only read it."""

    board: Board
    seat: int | None


class Event(Struct, frozen=True, kw_only=True, tag_field="type", tag=True, omit_defaults=True):
    """Something that happened. Each game adds a subclass for each kind; its name is stored."""

    only_for: int | None = None
    """The one seat that may hear of it, if it is secret."""


class Option(Struct, frozen=True):
    """A setting with a few values, of which the first is the default."""

    key: str
    values: tuple[str, ...]
    live_default: str | None = None


class Result(Struct, omit_defaults=True):
    winners: list[int]
    scores: list[int]
    seats: list[dict[str, Any]]
    ending: str | None = None
    places: list[int] = []
    """By seat, from 1, after the rules' tie-breaks. Empty in a result that format 1 stored."""


def places_of(merits: Sequence[tuple[int, ...]]) -> list[int]:
    """Each seat's place, from its score and then its tie-breaks. Equals share one: 1, 2, 2, 4."""
    return [1 + sum(other > merit for other in merits) for merit in merits]


S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)
E = TypeVar("E", bound=Edition)


class Preview(NamedTuple, Generic[V]):
    view: V
    events: list[Event]
    stopped: bool
    """Whether the move goes on into something hidden, so that `view` is from just before that."""


class Game(ABC, Generic[S, V, E]):
    key: str
    seats: range
    editions: Path
    """The folder of the edition files that ship with the game; `standard.toml` is the default."""
    edition_type: type[E]
    state_type: type[S]
    event_type: Any
    """The union of the game's events."""
    options: tuple[Option, ...] = ()
    """Chosen for a table before it starts."""
    orders: tuple[Option, ...] = ()
    """Standing orders, which each player sets alone. The first value of each means: ask me."""
    money: tuple[str, ...] = ()
    """The holdings in which a `price` is paid."""
    has_hands: bool = False
    """Whether a seat's view holds more than a spectator's."""

    @abstractmethod
    def check_edition(self, edition: E) -> None:
        """Raise FileError, naming the key, unless every game of this edition can be played to its end."""

    @abstractmethod
    def set_up(
        self, edition: E, players: int, options: Mapping[str, str], chance: Chance, events: list[Event]
    ) -> S:
        """A new game. `options` has a valid value for every option."""

    @abstractmethod
    def copy(self, state: S) -> S: ...

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V: ...

    @abstractmethod
    def imagine(self, view: V, chance: Chance) -> S:
        """A new state that fits the view, with everything hidden dealt afresh by `chance`."""

    @abstractmethod
    def steps(self, view: V, draft: Move) -> Sequence[Step]:
        """What may follow a legal draft of the seat to act, in a stable order. Each can be completed."""

    def usual(self, view: V, draft: Move) -> Step | None:
        """The sensible next step, where players seldom care (how to pay). Such steps come last in a move."""
        return None

    @abstractmethod
    def play(self, state: S, seat: int, move: Move, events: list[Event]) -> None:
        """Make a legal move, in place and unchecked. `engine.moves.apply` is the safe way."""

    @abstractmethod
    def write(self, move: Move) -> str:
        """A move or a draft as a person would type it."""

    @abstractmethod
    def read(self, view: V, text: str) -> Move:
        """The legal draft or move that the text of a seat to act means, or a MoveError that says why not."""

    @abstractmethod
    def result(self, view: V) -> Result:
        """The outcome of a game that is over."""

    @abstractmethod
    def score_now(self, view: V, seat: int) -> int | None:
        """What the seat would score if the game ended now; None if that is hidden from the view."""

    def doubts(self, view: V, move: Move, preview: Preview[V]) -> Sequence[str]:
        """A key for each reason why a whole move may be a slip. The narrator or the guide warns of each."""
        return ()

    def is_asked(self, view: V) -> bool:
        """Whether the seat to act must answer a question, rather than take its turn."""
        return False

    def orders_in(self, edition: E) -> Sequence[Option]:
        """The standing orders whose questions this edition can ask."""
        return self.orders

    def order_for(self, view: V) -> Option | None:
        """The standing order that could answer the question which the seat to act is asked."""
        return None

    def standing_answer(self, view: V, orders: Mapping[str, str]) -> Move | None:
        """The move that the standing orders of the seat to act dictate, if any."""
        return None

    @abstractmethod
    def ahead(self, view: V) -> V | None:
        """A new view as if it were this seat's turn, to plan on; None if there is nothing to plan."""

    def up_next(self, view: V) -> int | None:
        """Whose turn follows this one, as far as can be told."""
        return None

    def gives_up(self, draft: Move) -> bool:
        """Whether a draft is a pass or a rest, which no plan comes to by skipping."""
        return False

    def price(self, view: V, move: Move) -> int:
        """What a legal move's purchase costs, if others can make that rise; else 0."""
        return 0

    def higher_prices(self, view: V, move: Move) -> Sequence[int]:
        """What that price may come to, the lowest first."""
        return ()

    def dearer(self, view: V, draft: Move, limit: int) -> Sequence[Move]:
        """Other drafts, legal or not, of the same purchase at up to that price, the cheapest first."""
        return ()

    @abstractmethod
    def holdings(self, view: V) -> Mapping[str, int]:
        """Everything the seat has, where more is better. A plan must change none for worse than planned."""

    @abstractmethod
    def census(self, state: S) -> Mapping[str, int]:
        """A count of the components, wherever they are. It never changes during a game."""

    @abstractmethod
    def traits(self, view: V, events: Sequence[Event], seat: int) -> Mapping[str, float]:
        """Figures about what a seat owned and did in a finished game. `simulate` reports their means."""


AnyGame = Game[State, View, Edition]
"""A game as the rest of the program knows it, so that a state cannot be passed where a view is meant."""
