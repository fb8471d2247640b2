"""Leagues. Each season is a row of its own."""

from math import ceil

from model.clocks import Pace
from model.contests import Contest

AT_ONCE = 4
"""How many games of one league a person has in hand, at most."""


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
    together: bool = False
    """Whether its rounds are played side by side. Then `round_ends` is the end of the season."""
    second_game: str | None = None
    """Played in every other round."""
    repeats: bool = False

    @property
    def games(self) -> list[str]:
        return [self.game, self.second_game] if self.second_game else [self.game]

    @property
    def divisions(self) -> range:
        return range(1 + max((entrant.division for entrant in self.entrants), default=0))

    def game_in(self, round_: int) -> str:
        return self.games[(round_ - 1) % len(self.games)]

    @property
    def length(self) -> float:
        """Of a season whose rounds are played together."""
        return self.round_length * ceil(self.rounds / AT_ONCE)

    @property
    def ends_at(self) -> float:
        return self.round_ends or self.starts_at + self.length

    @property
    def deals_until(self) -> float:
        """A game that began later would hardly finish."""
        return self.ends_at - self.round_length / 2

    def takes_entries(self, now: float) -> bool:
        if self.status != "playing":
            return self.status == "sign-up"
        return now < self.deals_until if self.together else self.round < self.rounds

    def may_call_off(self, user: int) -> bool:
        return self.status == "sign-up" and user == self.host

    def forget(self, user: int, alias: int = 0) -> None:
        super().forget(user, alias)
        self.ladder = [other for other in self.ladder if other != user]
