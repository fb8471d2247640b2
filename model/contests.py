"""What nights and leagues share: entrants, and the tables that they were dealt to."""

from typing import ClassVar, Literal, TypeVar

from msgspec import Struct, field


class Entrant(Struct, omit_defaults=True):
    """Known everywhere else by their number in the list, so that they can be forgotten in one mailbox."""

    user: int | None
    name: str
    division: int = 0
    status: Literal["in", "out", "removed"] = "in"
    """Only those who are in are dealt to a table."""
    alias: int = 0
    """A random number that keeps a forgotten person's results in one row of a series."""


class Score(Struct, frozen=True, array_like=True):
    points: int
    won: bool = False
    share: float = 0
    """Of the best score at the table, which breaks ties."""


class Fixture(Struct, omit_defaults=True):
    table: int
    round: int = 1
    entrants: list[int] = []
    """In the order of their first turns, and then any who came late."""
    size: int = 0
    """How many were dealt."""
    scores: dict[int, Score] | None = None
    """By entrant, once the game is settled."""
    absent: list[int] = []
    """The seats that no one person played for at least half of their moves."""
    void: bool = False
    places: dict[int, int] = {}
    """By seat, of those who played it themselves. Empty in what database 6 stored."""
    left: list[int] = []
    """The entrants who gave their seats up, or left them to the computer."""
    dealt_at: float = 0


class KeptEdition(Struct, frozen=True):
    """As it was when it was chosen, whatever becomes of its file."""

    id: int
    name: str


class Contest(Struct, kw_only=True):
    sql_table: ClassVar[str]

    id: int = 0
    guild: int
    mailbox: int = field(default=0, name="place")
    host: int | None
    game: str
    language: str
    starts_at: float
    threaded: bool = True
    rounds: int = 1
    round: int = 0
    round_ends: float = 0
    entrants: list[Entrant] = []
    fixtures: list[Fixture] = []
    status: Literal["sign-up", "playing", "over", "cancelled"] = "sign-up"
    name: str = ""
    editions: dict[str, KeptEdition] = {}
    """By game. Without one, the standard edition is played."""

    def takes_entries(self, now: float) -> bool:
        return self.is_open

    def is_open_to(self, user: int) -> bool:
        """Whether they are neither in it nor removed from it."""
        number = self.number_of(user)
        return number is None or self.entrants[number].status == "out"

    def game_in(self, round_: int) -> str:
        return self.game

    def has_table(self, entrant: int, round_: int) -> bool:
        return any(fixture.round == round_ and entrant in fixture.entrants for fixture in self.fixtures)

    def number_of(self, user: int) -> int | None:
        return next((number for number, each in enumerate(self.entrants) if each.user == user), None)

    @property
    def is_open(self) -> bool:
        return self.status in ("sign-up", "playing")

    @property
    def unsettled(self) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if fixture.scores is None]

    def forget(self, user: int, alias: int = 0) -> None:
        self.host = None if self.host == user else self.host
        for number, entrant in enumerate(self.entrants):
            if entrant.user == user:
                # A nameless row keeps the others' places as they were.
                stays = entrant.status != "removed" and any(number in each.entrants for each in self.fixtures)
                entrant.user, entrant.name, entrant.status = None, "", "out" if stays else "removed"
                entrant.alias = alias

    def rename(self, user: int, name: str) -> None:
        for entrant in self.entrants:
            if entrant.user == user:
                entrant.name = name


C = TypeVar("C", bound=Contest)
