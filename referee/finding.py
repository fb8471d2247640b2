"""Which games a person could mean, by where they are and where they play."""

from chasqui.referee.referee import Referee
from engine.table import Table

MOST_OFFERED = 25


async def played_by(referee: Referee, user: int) -> list[Table]:
    return await referee.store.tables.played_by(user)


async def candidates(referee: Referee, user: int, guild: int, channel: int, *, to_play: bool) -> list[Table]:
    """This thread's game, else the person's own."""
    tables = referee.store.tables
    here = await tables.at(channel)
    if mine := [table for table in here if table.is_open and table.seat_of(user) is not None]:
        return mine
    # A channel that other people play in is not a game's own thread.
    if len(here) == 1 and (await referee.place(here[0].place)).thread is not None:
        return here
    elsewhere = [table for table in await tables.played_by(user) if table.guild == guild]
    if here and here[0].status == "running" and not (to_play and elsewhere):
        return here
    return elsewhere or here or await tables.naming(user, guild, MOST_OFFERED)


async def in_trouble(referee: Referee, guild: int) -> list[Table]:
    return await referee.store.tables.in_trouble(guild)


async def last_played_in(referee: Referee, channel: int) -> list[Table]:
    """A rematch's lobby must not hide the game that was played in that channel before it."""
    return [table for table in await referee.store.tables.latest_at(channel) if table.logged >= 0][:1]
