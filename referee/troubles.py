"""What a table does when its posts cannot be delivered, or a player turns out to be gone."""

from db import outbox
from db.outbox import Place
from db.posts import Alarm, Direct, TablePost
from engine.clocks import DAY
from engine.table import Table, Trouble
from referee import seats, turns
from referee.referee import Referee

KEEP_TRYING = 7 * DAY
"""How long the posts of a game that is over are still tried."""


async def report(referee: Referee, post: TablePost, place: Place, trouble: Trouble | None) -> bool:
    """Stop the clocks and raise the alarm, once. Says whether the post is still worth sending."""
    async with referee.at(post.table) as sitting:
        table = sitting.table
        if place.id != table.place or isinstance(post, Direct):
            return False
        if trouble and table.trouble not in (trouble, "broken"):
            table.trouble = trouble
            if trouble != "unreachable" and table.status != "ended":
                if place.thread:
                    hall = await referee.store.outbox.new_place(place.guild, place.channel)
                    sitting.statements.append(outbox.save_place(hall))
                    sitting.post_to(hall.id, Alarm(table.id, trouble))
                for number in table.people:
                    turns.message_directly(sitting, number)
        return table.is_open or sitting.now < table.active_at + KEEP_TRYING


async def clear(referee: Referee, table: Table, place: Place) -> None:
    """A post got through to the table's own place."""
    if table.trouble not in (None, "broken") and place.id == table.place:
        async with referee.at(table.id) as sitting:
            sitting.table.trouble = None


async def left_server(referee: Referee, table_id: int, user: int) -> None:
    async with referee.at(table_id) as sitting:
        if sitting.table.status == "running" and (number := sitting.table.seat_of(user)) is not None:
            seats.vacate(sitting, number, "left")
