"""What a table does when its posts cannot be delivered, its state does not load, or a player is gone.

While a table's posts are in trouble its clocks stand, and a post waits in its outbox to find the way clear.
"""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from db import outbox
from model.clocks import DAY, HOUR, MINUTE
from model.errors import Unreadable
from model.mailboxes import Mailbox, QueuedPost, Venue
from model.posts import Alarm, Reminder, TablePost
from model.table import Table, Trouble
from referee import people
from referee.referee import Referee
from referee.sitting import Sitting
from referee.tables import seats, turns

TRIES_BEFORE_STOPPING_CLOCKS = 4
KEEP_TRYING = 7 * DAY
"""How long the posts of a game that is over are still tried."""


class Verdict(NamedTuple):
    again_in: float
    """Seconds until the post's next try; 0 gives it up."""
    stopped: Table | None = None


def _wait(queued: QueuedPost, trouble: Trouble) -> float:
    first, most = (2, 5 * MINUTE) if trouble == "unreachable" else (MINUTE, 6 * HOUR)
    return min(first << min(queued.attempts, 12), most)


async def _raise_alarm(referee: Referee, sitting: Sitting, alarm: Alarm, channel: int, private: bool) -> None:
    mailbox = await referee.store.outbox.new_mailbox(sitting.table.guild, Venue(channel, private=private))
    sitting.statements.append(outbox.save_mailbox(mailbox))
    sitting.post_to(mailbox.id, alarm)


async def report(
    referee: Referee, queued: QueuedPost, mailbox: Mailbox, trouble: Trouble, noticeboard: int | None
) -> Verdict:
    """A post has failed. The alarm goes to a thread's channel, or else to the server's `noticeboard`."""
    post, passing = queued.post, trouble == "unreachable"
    aside = Verdict(_wait(queued, trouble) if passing else 0)
    if mailbox.id < 0 and trouble == "forbidden":
        await people.direct_message_refused(referee, -mailbox.id)
    if not isinstance(post, TablePost):
        for activity in () if passing else referee.activities:
            await activity.post_refused(post, mailbox.id)
        return aside
    if passing and queued.attempts + 1 < TRIES_BEFORE_STOPPING_CLOCKS:
        return aside
    if mailbox.private:
        noticeboard = None
    async with referee.at(post.table) as sitting:
        table = sitting.table
        hall = mailbox.channel if mailbox.thread else noticeboard if noticeboard != mailbox.channel else None
        if mailbox.id != table.mailbox:
            if isinstance(post, Alarm) and hall and not passing:
                await _raise_alarm(referee, sitting, post, hall, mailbox.private)
            return aside
        if passing:
            table.trouble = table.trouble or trouble
        elif table.trouble not in (trouble, "broken"):
            table.trouble = trouble
            if table.status != "ended":
                if hall:
                    await _raise_alarm(referee, sitting, Alarm(table.id, trouble), hall, mailbox.private)
                for number in table.people:
                    turns.message_directly(sitting, number)
    wanted = passing or table.is_open or sitting.now < table.active_at + KEEP_TRYING
    return Verdict(_wait(queued, trouble) if wanted else 0, table)


def _try_posting(sitting: Sitting) -> None:
    table = sitting.table
    if table.status == "running":
        sitting.post(Reminder(table.id, "keep-alive", [], table.position))
    else:
        sitting.update_card()


async def suspect(referee: Referee, tables: Iterable[int]) -> None:
    """Their thread, channel or server seems lost, which only a post can tell."""
    for table_id in tables:
        with suppress(Unreadable):
            async with referee.at(table_id) as sitting:
                if not await referee.store.outbox.count(sitting.table.mailbox):
                    _try_posting(sitting)


def _carry_on(sitting: Sitting) -> None:
    sitting.table.trouble = None
    for seat in sitting.table.seats:
        # Nobody has kept the table waiting meanwhile.
        if seat.waiting_since is not None:
            seat.waiting_since = sitting.now
    for vote in sitting.table.votes:
        vote.asked_at = sitting.now


async def clear(referee: Referee, table: Table, mailbox: Mailbox, *, posted: bool) -> None:
    """A post is about to leave the outbox. Only a new post shows that a running game can go on."""
    if table.trouble in (None, "broken"):
        return
    async with referee.at(table.id) as sitting:
        table = sitting.table
        if table.trouble == "broken" or mailbox.id != table.mailbox:
            return
        if posted or table.status != "running":
            _carry_on(sitting)
        elif await referee.store.outbox.count(mailbox.id) == 1:
            _try_posting(sitting)


async def look_again(referee: Referee, table: Table) -> None:
    """Somebody is here, or the bot is newly started, so perhaps the trouble has been mended."""
    await referee.store.outbox.hurry(table.mailbox)
    if table.trouble != "broken":
        return
    with suppress(Unreadable):
        async with referee.at(table.id) as sitting:
            table = sitting.table
            if table.trouble != "broken" or table.status != "running":
                return
            if table.waiting_for(sitting.now) == list(sitting.state.board.to_act):
                _carry_on(sitting)
                _try_posting(sitting)
                return
        # It is the computer's move, which clears the trouble if it can be made.
        await referee.store.tables.postpone(table.id, referee.clock())


async def examine(referee: Referee, table_id: int) -> None:
    """Something of this game did not load. If it is the position itself, nobody can move."""
    sitting = await referee.look(table_id)
    if sitting.table.status == "running":
        try:
            sitting.view(None)
        except Unreadable:
            await referee.set_aside(table_id)


async def left_server(referee: Referee, table_id: int, user: int) -> None:
    async with referee.at(table_id) as sitting:
        if sitting.table.status == "running" and (number := sitting.table.seat_of(user)) is not None:
            seats.vacate(sitting, number, "left")


async def server_changed(referee: Referee, guild: int, channel: int | None, *, lost: bool) -> bool:
    """Try a server's held posts now, and a post at each table that may be `lost`. Says if there are any."""
    mailboxes = await referee.store.outbox.held_up(guild)
    tables = await referee.store.tables.open_under(guild, channel) if lost else []
    if mailboxes:
        await referee.store.outbox.hurry(*mailboxes)
    await suspect(referee, tables)
    return bool(mailboxes or tables)
