"""What every game provides to be told and drawn. It gets views and events, never a state."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from engine.contract import E, Edition, Event, Move, Preview, Step, V, View
from engine.errors import Illegal
from render.i18n.catalogue import Translator


class Choice(NamedTuple):
    """A step as the builder offers it. Plain text, at most 80 and 100 characters."""

    label: str
    detail: str = ""
    """What it costs and what it does."""
    group: str = ""
    """The title of the menu that it goes in, where steps are too many for buttons."""


class Topic(NamedTuple):
    """An entry of the rules look-up."""

    key: str
    """English, the same in every language."""
    title: str
    text: str
    """Markdown, at most 1,800 characters."""


class Narrator(ABC, Generic[V, E]):
    """A game in words, in one language. Names are by seat, and are used just as they are given."""

    def __init__(self, tr: Translator, names: Sequence[str] = ()) -> None:
        self.tr, self.names = tr, names
        self.ended = False
        """Whether the game was broken off at the position to be told, so that nobody is to play."""

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def blurb(self) -> str:
        """The game in two sentences, for the lobby."""

    @abstractmethod
    def examples(self) -> Sequence[str]:
        """A few typed moves."""

    def vocabulary(self) -> Mapping[str, Sequence[str]]:
        """What people may type in this language, for each word that `guesses` knows. Labels need no entry."""
        return {}

    def guesses(self, view: V, words: Sequence[str]) -> Sequence[str]:
        """The move texts, legal or not, that these numbers and keys of the vocabulary may add up to."""
        return ()

    @abstractmethod
    def topics(self, edition: E) -> Sequence[Topic]:
        """Every rule, tile and place. The first teaches the game; the next few read on from it."""

    def keywords(self) -> Mapping[str, Sequence[str]]:
        """What people may call each topic in this language, by its key. Titles and texts need no entry."""
        return {}

    def topic_for(self, view: V, draft: Move) -> str | None:
        """The key of the topic on what the draft has chosen, or on the question that the seat is asked."""
        return None

    def setting(self, key: str, value: str | None = None) -> str:
        """The name of an option or a standing order, or what one of its values means (100 characters)."""
        raise KeyError(key)

    def price(self, amount: int) -> str:
        """A price with its unit: "6 shells"."""
        return str(amount)

    def holding(self, key: str) -> str:
        """The name of one of the game's `holdings`."""
        return key

    def changes(self, changes: Mapping[str, int]) -> str:
        """In holdings: "Feet −2, Points +3"."""
        return ", ".join(f"{self.holding(key)} {n:+}".replace(" -", " −") for key, n in changes.items())

    @abstractmethod
    def tell(self, edition: E, events: Sequence[Event]) -> list[str]:
        """The events of one move, in short lines."""

    @abstractmethod
    def headline(self, view: V) -> str:
        """How far the game is, in a few words: "Round 2 of 5"."""

    def opening(self, view: V) -> str:
        """How a position in words begins: the game, how far it is, and who is to play."""
        tr = self.tr
        turn = [tr("{name} to play.", name=self.names[seat]) for seat in view.board.to_act]
        if self.ended:
            turn = [tr("This game was ended early.")]
        return " ".join([f"{self.title()}. {self.headline(view)}.", *turn])

    @abstractmethod
    def purse(self, view: V) -> str:
        """One line on what the seat has to spend."""

    @abstractmethod
    def score_now(self, view: V, seat: int) -> str:
        """What the seat would score if the game ended now: "42 points". Empty if the view hides it."""

    @abstractmethod
    def prompt(self, view: V, draft: Move) -> str:
        """The question that the next step answers."""

    @abstractmethod
    def choice(self, view: V, draft: Move, step: Step) -> Choice: ...

    def change(self, view: V, draft: Move) -> str:
        """The label of the button that reopens a step which was given its usual answer."""
        return self.tr("Change")

    @abstractmethod
    def summary(self, view: V, move: Move, preview: Preview[V]) -> str:
        """What a whole move pays, gains and leaves, to be confirmed. At most 700 characters."""

    @abstractmethod
    def refusal(self, error: Illegal) -> str:
        """The rule that a move breaks, with the numbers."""

    @abstractmethod
    def board_text(self, view: V) -> str:
        """The whole public position, enough to play from with a screen reader. Lines under 1,000."""

    @abstractmethod
    def alt_text(self, view: V, seat: int | None = None) -> str:
        """The board's picture, or one seat's close-up, in plain text."""

    def habits(self, finals: Sequence[tuple[V, int]]) -> str:
        """Where a player's score tends to come from, given the last views of their games and their seats."""
        return ""

    def hand(self, view: V) -> str:
        """What only this seat may know, for a game that has hands."""
        raise NotImplementedError

    @abstractmethod
    def result_text(self, view: V) -> str:
        """Who won and why, with each score by source."""


@dataclass(frozen=True)
class Scene(Generic[V]):
    view: V
    """Only its public part is drawn, so that the picture may be shown to anyone, unless `private` is set."""
    names: Sequence[str]
    tr: Translator
    last: Sequence[Event] = ()
    """The public events of the last turn, to be marked."""
    seat: int | None = None
    """Whose belongings get the room, if not those of the player to move."""
    spotlight: Sequence[str] = ()
    """Named parts of the board to point at, such as `purse`. Each painter has its own names."""
    draft: Move = ()
    """What the view's seat has chosen so far."""
    after: Preview[V] | None = None
    """What the draft would do, once it is a whole move."""
    private: bool = False
    """Whether only the view's seat will see the picture, which may then show its hand."""
    among: Sequence[Step] = ()
    """The next steps, where the player has narrowed them down."""
    ended: bool = False
    """Whether the game was broken off here, so that nobody is to move."""
    ahead: bool = False
    """Whether the view only supposes that it is the seat's turn, for a plan or a trial."""


class Picture(NamedTuple):
    data: bytes
    extension: str


class Painter(ABC, Generic[V]):
    """A game in pictures. It is called from worker threads."""

    @abstractmethod
    def board(self, scene: Scene[V]) -> Picture: ...

    @abstractmethod
    def closeup(self, scene: Scene[V], seat: int) -> Picture:
        """All that one seat publicly has, large."""

    @abstractmethod
    def result(self, scene: Scene[V], history: Sequence[V]) -> Picture:
        """Each score by source, and how the race went over the views after each move."""

    def leaves(self, scene: Scene[V]) -> Sequence[Picture]:
        """The board cut across into pictures that are each wide enough for a desktop's chat window."""
        return [self.board(scene)]

    def focus(self, scene: Scene[V]) -> Picture:
        """The part of the board that the draft's next step is about."""
        return self.board(scene)

    def topic(self, key: str, edition: Any, tr: Translator) -> Picture | None:
        """A picture for the rules' topic with that key, where one helps. `board` is the key to the board."""
        return None

    def icons(self) -> Mapping[str, bytes]:
        """The game's own icons as PNG files of 128 px, by the names that its `Guide` gives."""
        return {}


AnyNarrator = Narrator[View, Edition]
