"""What every post that pings a player shares."""

from collections.abc import Sequence

from cogs.messages import wording
from cogs.messages.screens import (
    Outgoing,
    Screen,
    moment,
)
from model.table import Table
from referee.sitting import Sitting
from referee.time import seat_clocks
from render.i18n.catalogue import Translator


def for_seats(screen: Screen, sitting: Sitting, seats: Sequence[int]) -> Outgoing:
    """Silent if any of them is asleep or away: they all still find the mention."""
    table, now = sitting.table, sitting.now
    silent = any(table.routine(seat).next_awake(now) > now for seat in seats)
    return Outgoing(screen, wording.users_in(table, seats), silent)


def mentions(tr: Translator, table: Table, seats: Sequence[int]) -> str:
    return wording.mentions(tr, wording.users_in(table, seats))


def time_left(tr: Translator, sitting: Sitting, seats: Sequence[int]) -> str:
    deadlines = [at for seat in seats if (at := seat_clocks.deadline(sitting, seat)) is not None]
    return " " + tr("Time runs out {when}.", when=moment(min(deadlines))) if deadlines else ""


def first_line(tr: Translator, sitting: Sitting, text: str, seats: Sequence[int]) -> str:
    """A post's first line, which is all that a push notification shows: who, and which game."""
    table = sitting.table
    who = mentions(tr, table, seats) or wording.listed(tr, table, seats)
    return tr(text, who=who, game=wording.title(tr, table))
