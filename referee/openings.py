"""Opening tables, and moving them to another channel."""

from chasqui.db import outbox
from chasqui.db.outbox import Venue
from chasqui.db.posts import Ballot, Note, Turn
from chasqui.referee.referee import Referee
from chasqui.referee.refusal import Refusal
from chasqui.referee.sitting import Sitting
from chasqui.referee.time import seat_clocks
from engine.contract import Edition
from engine.table import Seat, Table


async def seat_for(referee: Referee, user: int, name: str, guild: int) -> Seat:
    await referee.check_room(user)
    return Seat(user, name, routine=await referee.store.people.routine(user, guild))


async def open_lobby(referee: Referee, table: Table, venue: Venue) -> None:
    await referee.store.write(await referee.open_table(table, venue))


async def keep_edition(referee: Referee, edition: Edition) -> int:
    return await referee.store.tables.keep_edition(edition)


async def rematch(referee: Referee, table_id: int, user: int, name: str) -> Table:
    """A lobby like the finished game's, to which its other people are invited."""
    async with referee.at(table_id) as sitting:
        old = sitting.table
        sitting.seat_of(user)
        sitting.require_over()
        if old.rematch and (await referee.look(old.rematch)).table.is_open:
            raise Refusal("rematch-open")
        computers = [Seat(level=seat.level) for seat in old.seats if seat.user is None and seat.level]
        table = Table(
            guild=old.guild,
            game=old.game,
            edition=old.edition,
            edition_name=old.edition_name,
            options=old.options,
            pace=old.pace,
            language=old.language,
            hints=old.hints,
            invited=[seat.user for seat in old.seats if seat.user is not None],
            seats=[await seat_for(referee, user, name, old.guild), *computers],
        )
        was = await referee.store.outbox.place(old.place)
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


async def relocate(referee: Referee, table_id: int, venue: Venue) -> Table:
    """Carry on in another channel. What could not be posted in the old one is told by the log."""
    async with referee.at(table_id) as sitting:
        table = sitting.table
        if not table.is_open and not table.trouble:
            raise Refusal("over")
        place = await referee.store.outbox.new_place(table.guild, venue)
        sitting.statements += [outbox.discard(table.place), outbox.save_place(place)]
        if table.status == "running" and not table.trouble:
            sitting.post_to(table.place, Note(table.id, "moved", value=str(venue.channel)))
        table.place, table.trouble = place.id, None
        post_again(sitting)
    return table
