"""Which games a person could mean, by where they are and where they play."""

from math import inf

from model.clocks import DAY
from model.table import Table
from referee.referee import Referee
from referee.sitting import Sitting
from referee.tables import lobby, seats
from referee.time import seat_clocks

MOST_OFFERED = 25
LATELY = 7 * DAY


async def played_by(referee: Referee, user: int) -> list[Table]:
    return await referee.store.tables.played_by(user)


async def waiting_for(referee: Referee, user: int) -> list[Sitting]:
    """The games where it is this person's move, the most pressing first. Their states are not loaded."""

    def urgency(sitting: Sitting) -> tuple[bool, float, float]:
        table, seat = sitting.table, sitting.seat_of(user)
        deadline = seat_clocks.deadline(sitting, seat) or inf
        return table.paused == "agreed", deadline, table.seats[seat].waiting_since or inf

    now, tables = referee.clock(), await referee.store.tables.played_by(user, in_passing=True)
    theirs = [t for t in tables if t.seat_of(user) in t.waiting_for(now) and t.trouble != "broken"]
    return sorted([await referee.sitting(table) for table in theirs], key=urgency)


async def open_to(referee: Referee, user: int, guild: int, channel: int) -> list[Sitting]:
    """The lobbies and free seats that this person could join, and may hear of in this channel."""
    found = []
    for table in await referee.store.tables.with_room(guild):
        shut_out = user in table.barred or (table.invited and user not in table.invited)
        if table.trouble or table.seat_of(user) is not None or shut_out:
            continue
        sitting, mailbox = await referee.sitting(table), await referee.mailbox(table.mailbox)
        if mailbox.private and channel not in (mailbox.channel, mailbox.thread):
            continue
        if lobby.has_room(sitting) or seats.free_for(sitting, user):
            found.append(sitting)
    return found


async def candidates(referee: Referee, user: int, guild: int, channel: int, *, lobbies: bool) -> list[Table]:
    """The game whose thread this is; else the person's own, running or lately over; else this channel's.

    In direct messages, which are server 0, their own games are those of every server.
    """
    tables, recently = referee.store.tables, referee.clock() - LATELY

    def fitting(found: list[Table]) -> list[Table]:
        return [table for table in found if table.logged >= 0 or (lobbies and table.is_open)]

    here = fitting(await tables.latest_at(channel))
    if guild and (mine := [table for table in here if table.is_open and table.seat_of(user) is not None]):
        return mine
    # A channel that other people play in is not a game's own thread.
    if len(here) == 1 and (await referee.mailbox(here[0].mailbox)).thread is not None:
        return here
    if elsewhere := fitting([table for table in await tables.played_by(user) if guild in (0, table.guild)]):
        return elsewhere
    earlier = [
        table for table in fitting(await tables.naming(user, guild or None, MOST_OFFERED)) if table.had(user)
    ]
    lately = sorted(
        (table for table in earlier if table.posted_at > recently), key=lambda table: -table.posted_at
    )
    going_on = [table for table in here if table.is_open]
    # A lobby has no use for a game that is over.
    return (going_on if lobbies else []) or lately[:1] or going_on or earlier or here[:1]


async def in_trouble(referee: Referee, guild: int) -> list[Table]:
    return await referee.store.tables.in_trouble(guild)
