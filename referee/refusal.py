"""What the referee will not do, and the limits behind some of it. `cogs/` makes the words."""

from typing import Literal

from model.clocks import DAY, HOUR

GAMES_A_PERSON = 25
GAMES_A_SERVER = 500
NIGHTS_A_SERVER = 5
LEAGUES_A_SERVER = 5
LEAGUE_SIZES = range(4, 201)
LONGEST_AWAY = 90 * DAY
FURTHEST_AWAY = 180 * DAY
NUDGE_AFTER = HOUR
NUDGE_GAP = 12 * HOUR
LONG_SILENCE = 3 * DAY
LONGEST_WAIT = 21 * DAY
"""Not even a holiday keeps a seat that has held a table up for this long."""
VOTE_LIFE = 3 * DAY
DOORS_CLOSE = 3 * HOUR
"""How long a game night takes late-comers."""

Reason = Literal[
    "no-such-game", "not-playing", "not-started", "started", "over", "not-over", "stale",
    "seated", "you-are-seated", "full", "not-invited", "too-few", "no-computer", "person-limit",
    "server-limit", "no-seat", "seen-hand", "not-silent", "not-a-person", "own-seat",
    "nothing-to-undo", "revealed", "asked-already", "no-vote", "not-asked", "no-change",
    "nobody-to-nudge", "nudge-later", "no-hints", "no-review",
    "nothing-to-plan", "plan-limit", "moderators-only", "rematch-open", "barred", "own-game",
    "night-there", "night-too-far", "night-last-round", "not-began", "unreachable-size", "opener-only",
    "night-over", "night-limit", "not-signed-up", "host-only", "league-over", "league-limit", "league-full",
    "league-too-few", "league-removed", "league-last-round", "not-in-league",
]  # fmt: skip


class Refusal(Exception):
    def __init__(self, reason: Reason, figure: float = 0) -> None:
        super().__init__(reason)
        self.reason, self.figure = reason, figure
