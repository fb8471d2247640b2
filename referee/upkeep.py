"""What keeps the database sound, small and free of what it should no longer hold."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Collection

from db import backup, damage_list
from model.clocks import DAY, Calendar, Routine
from referee.referee import Referee

log = logging.getLogger(__name__)

KEPT_AFTER_LEAVING = 60 * DAY


async def back_up(referee: Referee) -> None:
    """Check all that is stored, mend what a game's log can, and copy the database."""
    path, now = referee.store.path, referee.clock()
    if not backup.is_due(path, now):
        return
    damage = await asyncio.to_thread(damage_list.find, path)
    if mendable := [each.number for each in damage if each.is_in_the_log]:
        for table in mendable:
            await referee.look(table)
        damage = await asyncio.to_thread(damage_list.find, path)
    await asyncio.to_thread(backup.daily_backup, path, now, damage)


async def report_damage(referee: Referee, tell_host: Callable[[str], Awaitable[bool]]) -> None:
    """Each thing once, unless the host could not be reached."""
    path = referee.store.path
    if new := [each for each in damage_list.unsettled(damage_list.load(path)) if not each.told]:
        for each in new:
            log.error("The daily check found that %s", each)
        heading = "The daily check found damage. `chasqui-bot doctor` lists all of it."
        if await tell_host("\n".join([heading, *(f"- {each}" for each in new)])):
            await asyncio.to_thread(damage_list.mark_told, path, new)


async def pack_logs(referee: Referee) -> None:
    said = time.monotonic()
    while not referee.stopping:
        table, left = await referee.store.logs.to_pack(referee.clock())
        if table is None:
            return
        if time.monotonic() > said + 10:
            said = time.monotonic()
            log.info("Packing finished games: %d to go", left)
        await referee.store.logs.pack(table)


async def note_servers(referee: Referee, present: Collection[int]) -> None:
    """`present` is every server that the bot is in, so those that it left while it was down are found too."""
    departures = referee.store.departures
    before = (await departures.all()).keys()
    left, back = await departures.known_servers() - {*present, *before}, before & {*present}
    for guild in left:
        log.info("No longer in server %d, whose data is deleted in %d days", guild, KEPT_AFTER_LEAVING // DAY)
    if left or back:
        await departures.record(left, back, referee.clock())


async def erase_left_servers(referee: Referee) -> None:
    """Downtime does not count: nobody could have invited the bot back and be heard."""
    working = Calendar(Routine(), referee.uptime.outages)
    for guild, at in (await referee.store.departures.all()).items():
        if working.counted(at, referee.clock()) >= KEPT_AFTER_LEAVING:
            log.info("Deleting the data of server %d", guild)
            await referee.store.departures.erase(guild)
