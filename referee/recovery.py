"""Going on after downtime, a restore, a clock that was wrong, or a row that is damaged."""

import logging
from collections.abc import Callable
from contextlib import suppress

from db import outbox
from db.bring_back import BROUGHT_BACK
from model.errors import Unreadable
from referee import delivery_faults, forgetting, openings
from referee.referee import Referee
from referee.refusal import Refusal
from referee.sitting import Sitting
from referee.tables import timers
from referee.time import seat_clocks

log = logging.getLogger(__name__)


async def _at_each_open_table(referee: Referee, change: Callable[[Sitting], None]) -> None:
    for table in await referee.store.tables.all_open():
        with suppress(Unreadable):
            async with referee.at(table) as sitting:
                change(sitting)
            await referee.store.tables.postpone(table, timers.wake_at(sitting))


async def come_back(referee: Referee) -> None:
    """The bot can hear people again."""
    if referee.uptime.has_gone_back:
        log.warning(
            "The host's clock is behind the times that are stored, so the games' clocks go on from now"
        )
        await referee.uptime.forget_the_future()
        await _at_each_open_table(referee, seat_clocks.bring_back)
        await referee.store.outbox.hurry_all()
        for activity in referee.activities:
            await activity.clock_set_back()
    await referee.uptime.come_back()


def _tell_of_restore(sitting: Sitting) -> None:
    if sitting.table.status == "running":
        sitting.note("restored")
        sitting.change_position()
        seat_clocks.call_afresh(sitting)
    openings.post_again(sitting)


def _tell_of_return(sitting: Sitting) -> None:
    """One game is from a backup. The days since then are charged to nobody."""
    for seat in sitting.table.seats:
        seat.counting_since = None
    if sitting.table.is_open:
        sitting.table.active_at = sitting.now
        _tell_of_restore(sitting)


async def start_up(referee: Referee) -> None:
    await come_back(referee)
    is_restored = await referee.recall("restored") == "untold"
    if is_restored:
        await referee.store.tables.skip_used_numbers()
    await forgetting.catch_up(referee)
    for table_id, obeyed in (await referee.store.recall_all(BROUGHT_BACK)).items():
        await forgetting.catch_up_at(referee, int(table_id), int(obeyed))
        with suppress(Unreadable, Refusal):
            async with referee.at(int(table_id)) as sitting:
                _tell_of_return(sitting)
        await referee.store.unremember(f"{BROUGHT_BACK}{table_id}")
    if is_restored:
        log.warning("The database is a restored backup, so each open table posts where it stands")
        await _at_each_open_table(referee, _tell_of_restore)
        for activity in referee.activities:
            await activity.post_again()
        await referee.remember("restored", "told")
    for activity in referee.activities:
        await activity.start_up()
    # A new release may load what the last one could not.
    for table in await referee.store.tables.set_aside():
        await delivery_faults.look_again(referee, table)


async def post_all_again(referee: Referee) -> None:
    """For where messages do not outlast a restart."""
    await referee.store.outbox.forget_messages()
    for activity in referee.activities:
        await activity.post_again()
    await _at_each_open_table(referee, openings.post_again)


async def replace_post(referee: Referee, mailbox: int, damaged: outbox.DamagedPost) -> None:
    """Nobody can know what it said, so whatever is played in its mailbox says where it stands."""
    log.error("A post no longer loads, and is made afresh: %s", damaged)
    if table := await referee.store.outbox.table_at(mailbox):
        with suppress(Unreadable):
            async with referee.at(table) as sitting:
                sitting.statements.append(outbox.remove(damaged.row))
                openings.post_again(sitting)
            return
    for activity in referee.activities:
        await activity.post_again(mailbox)
    await referee.store.write([outbox.remove(damaged.row)])


async def damaged_tables(referee: Referee, guild: int, user: int | None) -> list[int]:
    """A server's open tables that no longer load; with a user, only theirs."""
    return await referee.store.tables.damaged(guild, user)


async def end_damaged(referee: Referee, table: int, guild: int, user: int | None) -> None:
    """No vote can be held, so any of its players may. A moderator gives no user."""
    if table not in await damaged_tables(referee, guild, user):
        raise Refusal("no-such-game")
    await referee.store.tables.close_damaged(table)
