"""Game nights."""

from msgspec import Struct

from model.contests import Contest, Fixture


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
    tables: list[int] = []
    """Where format 1 kept what is now in `fixtures`."""

    def __post_init__(self) -> None:
        if self.tables:
            self.fixtures, self.tables = [Fixture(table) for table in self.tables], []
            self.round, self.round_ends = 1, self.starts_at

    def forget(self, user: int) -> None:
        super().forget(user)
        self.waiting = [guest for guest in self.waiting if guest.user != user]

    def rename(self, user: int, name: str) -> None:
        super().rename(user, name)
        self.waiting = [Guest(user, name) if guest.user == user else guest for guest in self.waiting]
