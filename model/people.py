"""People's settings and servers' defaults."""

from msgspec import Struct

from model.clocks import Pace, Reminders, Routine

USUAL_QUIET = (22 * 60, 8 * 60)


class Server(Struct, omit_defaults=True):
    guild: int
    language: str | None = None
    pace: Pace = "daily"
    zone: str | None = None
    quiet: tuple[int, int] = USUAL_QUIET
    reminders: Reminders = "normal"


class Person(Struct, omit_defaults=True):
    """None leaves a setting to the server's default."""

    user: int
    zone: str | None = None
    quiet: tuple[int, int] | None = None
    reminders: Reminders | None = None
    direct_messages: bool = False
    away_until: float = 0
    computer_meanwhile: bool = False
    offered_zone: bool = False
    shut_out: bool = False
    """Discord has refused a direct message to them, and they have yet to hear of it."""
    away_from: float = 0

    def routine(self, server: Server) -> Routine:
        zone = self.zone or server.zone
        return Routine(
            zone=zone or "UTC",
            # Without a time zone, the usual night could be the middle of someone's day.
            quiet=self.quiet or (server.quiet if zone else (0, 0)),
            reminders=self.reminders or server.reminders,
            direct_messages=self.direct_messages,
            away_from=self.away_from,
            away_until=self.away_until,
            computer_meanwhile=self.computer_meanwhile,
        )
