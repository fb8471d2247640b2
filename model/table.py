"""A table: who sits where, by what clock, and what they have asked of each other. It is stored as it is."""

from typing import Literal

from msgspec import Struct, field

from engine.contract import Result
from engine.players import STAND_IN
from model.clocks import Pace, Routine
from model.plans import Plan

Status = Literal["lobby", "running", "finished", "ended"]
Motion = Literal["end", "pause", "resume", "pace", "undo", "replace"]
Trouble = Literal["gone", "forbidden", "locked", "refused", "unreachable", "broken"]


class Holder(Struct, omit_defaults=True):
    """Someone who had a seat before its present holder."""

    until: int
    """The first log row that is no longer theirs."""
    user: int | None = None
    name: str = ""
    is_computer: bool = False


class Seat(Struct, omit_defaults=True):
    user: int | None = None
    name: str = ""
    level: str = "hard"
    """How a seat with no person is played. The default is left out when stored, so it can never change."""
    routine: Routine = Routine()
    note: str = ""
    """Its holder's private note."""

    bank: float = 0
    counting_since: float | None = None
    waiting_since: float | None = None
    """When the person was told that it is their turn."""
    call_due: int | None = None
    """The log row after which they are to be told so, until that post has gone out."""
    warned: bool = False
    warning_due: bool = False
    """The warning has yet to go out."""
    reminders: int = 0
    reminded_at: float = 0
    waits: list[int] = []
    """The seconds that each of the person's turns took."""

    timeouts: int = 0
    timed_out_at: float = 0
    overdue: bool = False
    """Time ran out, so the computer finishes this turn."""
    held: bool = False
    """The computer keeps the seat until its owner comes back."""
    vacant: bool = False
    """Anyone may take the seat."""
    offered_to: int | None = None
    seen_by: list[str] = []
    """Who has sat here, as hashes: they must outlast a request to be forgotten."""

    plan: Plan = field(default=Plan(), name="planned")
    plans_before: list[tuple[int, Plan]] = []
    """The plan as it was before each log row that changed it, as far back as an undo can go."""
    seen: int = 0
    """The log row at which the person last moved or planned."""
    orders: dict[str, str] = {}
    earlier: list[Holder] = []

    @property
    def since(self) -> int:
        """The first log row that is its present holder's."""
        return self.earlier[-1].until if self.earlier else 0

    def holder_at(self, row: int | None = None) -> Holder:
        """Who had the seat at a log row, or else has it now."""
        now = Holder(0, self.user, self.name, self.user is None and bool(self.level))
        return next((each for each in self.earlier if row is not None and row < each.until), now)

    @property
    def first_holder(self) -> Holder:
        """Who began the game in it."""
        return self.earlier[0] if self.earlier else self.holder_at()

    @property
    def computer_level(self) -> str:
        """A person deserves the best moves from whoever plays for them."""
        return self.level if self.user is None else STAND_IN


class Vote(Struct):
    number: int
    motion: Motion
    seat: int
    value: str
    missing: list[int]
    """The seats that have yet to agree."""
    asked_at: float = 0


class Organiser(Struct, frozen=True, omit_defaults=True):
    """What opened a table and seated its people, such as a game night."""

    kind: str
    id: int
    calls: bool = False
    """Whether it tells people of their seats itself, so that the table's card pings nobody."""


class Posted(Struct, frozen=True, array_like=True):
    channel: int
    message: int
    nonce: str


class Table(Struct, kw_only=True, omit_defaults=True):
    id: int = 0
    guild: int
    mailbox: int = field(default=0, name="place")
    game: str
    edition: int
    edition_name: str
    options: dict[str, str]
    pace: Pace
    language: str
    hints: bool | None = None
    """None until the start means: only if a computer plays."""
    name: str = ""
    """What its people call it, or its league's name."""
    invited: list[int] = []
    barred: list[int] = []
    """Those who were removed from its lobby."""
    size: int = 0
    """A lobby starts by itself with this many seats, if any number is given."""
    fill_after: int = 0
    fill_since: float = 0
    """So many seconds after this, computers take a lobby's empty seats."""
    organiser: Organiser | None = None
    rematch: int | None = None
    seats: list[Seat]
    status: Status = "lobby"
    seed: int = 0
    rated: bool = False
    result: Result | None = None
    conceded: int | None = None
    """The seat that gave the game up to its last rival."""
    winners: list[int] = []
    """The seats that won, where the result has none or others: someone conceded, or left a winning seat."""
    void: bool = False
    """A moderator has ruled that it counts nowhere."""

    version: int = 0
    """Rises with every write."""
    position: int = 0
    """The version at which the lobby or the game itself last changed. Buttons carry it."""
    logged: int = -1
    """The number of the last log row; the set-up is row 0."""
    posted: int = -1
    turn_post: Posted | None = None
    """The newest turn that has been posted."""
    to_act: tuple[int, ...] = ()

    active_at: float = 0
    """When a person last did something here."""
    posted_at: float = 0
    nudged_at: float = 0
    paused: Literal["", "agreed", "idle"] = ""
    paused_at: float = 0
    """When a pause was last agreed."""
    trouble: Trouble | None = None
    votes: list[Vote] = []

    @property
    def is_open(self) -> bool:
        return self.status in ("lobby", "running")

    @property
    def people(self) -> list[int]:
        """The seats that belong to a person."""
        return [number for number, seat in enumerate(self.seats) if seat.user is not None]

    def seat_of(self, user: int) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.user == user), None)

    @property
    def began(self) -> list[int]:
        """The people who began the game, whether or not they still have their seats."""
        return [user for seat in self.seats if (user := seat.first_holder.user) is not None]

    def had(self, user: int) -> bool:
        """Whether someone began the game or has a seat in it."""
        return user in self.began or self.seat_of(user) is not None

    def routine(self, seat: int) -> Routine:
        """Whoever sits at a live table is there, whatever the hour."""
        return Routine(reminders="never") if self.pace == "live" else self.seats[seat].routine

    def is_absent(self, seat: int, now: float) -> bool:
        """Whether the seat's owner has left it to the computer for now."""
        routine = self.routine(seat)
        return self.seats[seat].held or (routine.computer_meanwhile and routine.is_away(now))

    def computer_plays(self, seat: int, now: float) -> bool:
        if self.seats[seat].user is None or self.seats[seat].overdue:
            return True
        # With nobody there, the computer would play the whole game out in a moment.
        watched = any(not self.is_absent(other, now) for other in self.people)
        return watched and self.is_absent(seat, now)

    def waiting_for(self, now: float) -> list[int]:
        """The seats whose people must move."""
        return [seat for seat in self.to_act if not self.computer_plays(seat, now)]
