"""Game nights."""

from msgspec import Struct

from model.clocks import HOUR
from model.contests import Contest, Fixture

ROUND_LENGTH = 3 * HOUR


class Guest(Struct, frozen=True):
    user: int
    name: str


class Weekly(Struct, frozen=True):
    zone: str
    local: str
    """This night's date and time on that zone's clocks, in ISO form."""
    empty_weeks: int = 0


class Night(Contest, kw_only=True):
    sql_table = "nights"

    waiting: list[Guest] = []
    """Signed up, and not yet seated."""
    seat_at: float | None = None
    """When those who wait are next seated."""
    remind_at: float | None = None
    weekly: Weekly | None = None
    series: int = 0
    """The first night of its weekly series, once that has had a second."""
    table_size: int = 0
    """0 seats as many as the game does."""
    round_began: float = 0
    tables: list[int] = []
    """Where format 1 kept what is now in `fixtures`."""

    def __post_init__(self) -> None:
        if self.tables:
            self.fixtures, self.tables = [Fixture(table) for table in self.tables], []
            self.round, self.round_ends = 1, self.starts_at + ROUND_LENGTH
        if self.round and not self.round_began:
            self.round_began = self.round_ends - ROUND_LENGTH

    def takes_entries(self, now: float) -> bool:
        return self.is_open and (self.round < self.rounds or now < self.round_ends)

    def is_open_to(self, user: int) -> bool:
        return super().is_open_to(user) and all(guest.user != user for guest in self.waiting)

    def forget(self, user: int, alias: int = 0) -> None:
        super().forget(user, alias)
        self.waiting = [guest for guest in self.waiting if guest.user != user]

    def rename(self, user: int, name: str) -> None:
        super().rename(user, name)
        self.waiting = [Guest(user, name) if guest.user == user else guest for guest in self.waiting]
