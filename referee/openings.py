"""Opening tables, and moving them to another channel."""

from db import outbox
from engine.contract import Edition
from engine.players import level_above
from model.mailboxes import Venue
from model.posts import Ballot, Note, Turn
from model.table import Seat, Table
from referee.referee import Referee
from referee.refusal import Refusal
from referee.sitting import Sitting
from referee.tables import lobby
from referee.time import seat_clocks


async def seat_for(referee: Referee, user: int, name: str, guild: int) -> Seat:
    await referee.check_room(user)
    return Seat(user, name, routine=await referee.store.people.routine(user, guild))


async def open_lobby(referee: Referee, table: Table, venue: Venue) -> None:
    await referee.store.write(await referee.open_table(table, venue))


async def keep_edition(referee: Referee, edition: Edition) -> int:
    return await referee.store.tables.keep_edition(edition)


async def rematch(referee: Referee, table_id: int, user: int, name: str, *, harder: bool = False) -> Table:
    """A lobby like the finished game's, for those who began that. Whoever asks second joins it."""
    async with referee.at(table_id) as sitting:
        old = sitting.table
        sitting.require_over()
        if user not in old.began:
            raise Refusal("not-began")
        seat = await seat_for(referee, user, name, old.guild)
        if old.rematch:
            async with referee.at(old.rematch) as again:
                if again.table.status == "running":
                    raise Refusal("rematch-open")
                if again.table.is_open:
                    lobby.join(again, seat)
                    return again.table
        levels = [each.level for each in old.seats if each.first_holder.is_computer and each.level]
        computers = [Seat(level=level_above(level) if harder else level) for level in levels]
        table = Table(
            guild=old.guild,
            game=old.game,
            edition=old.edition,
            edition_name=old.edition_name,
            options=old.options,
            pace=old.pace,
            language=old.language,
            hints=old.hints,
            name="" if old.organiser else old.name,
            invited=old.began,
            seats=[seat, *computers],
        )
        was = await referee.store.outbox.mailbox(old.mailbox)
        sitting.statements += await referee.open_table(table, was.venue)
        old.rematch = table.id
    return table


def post_again(sitting: Sitting) -> None:
    table = sitting.table
    sitting.update_card()
    if table.status == "finished":
        sitting.post(Turn(table.id, table.logged, table.logged, []))
    elif waiting := table.waiting_for(sitting.now):
        table.posted = max(-1, table.posted - 1)
        for number in waiting:
            seat_clocks.end_wait(sitting, number)
    for vote in table.votes:
        sitting.post(Ballot(table.id, vote.number))
    for number, seat in enumerate(table.seats):
        if seat.offered_to is not None:
            sitting.note("offered", number)


async def relocate(referee: Referee, table_id: int, venue: Venue) -> Table:
    """Carry on in another channel. What could not be posted in the old one is told by the log."""
    async with referee.at(table_id) as sitting:
        table = sitting.table
        if not table.is_open and not table.trouble:
            raise Refusal("over")
        mailbox = await referee.store.outbox.new_mailbox(table.guild, venue)
        sitting.statements += [outbox.discard(table.mailbox), outbox.save_mailbox(mailbox)]
        if table.status == "running" and not table.trouble:
            sitting.post_to(table.mailbox, Note(table.id, "moved", value=str(venue.channel)))
        table.mailbox, table.trouble = mailbox.id, None
        post_again(sitting)
    return table
