"""Leagues. Each season is a row of its own."""

from model.clocks import Pace
from model.contests import Contest


class League(Contest, kw_only=True):
    sql_table = "leagues"

    pace: Pace
    table_size: int
    round_length: float
    season: int = 1
    extensions: int = 0
    """How often sign-ups were kept open for want of people."""
    ladder: list[int] = []
    """The last season's people, from the top down, after promotion and relegation."""
    next_season: int | None = None

    def may_call_off(self, user: int) -> bool:
        return self.status == "sign-up" and user == self.host

    def forget(self, user: int) -> None:
        super().forget(user)
        self.ladder = [other for other in self.ladder if other != user]
