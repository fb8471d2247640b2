"""Removing all that names a person, and doing so again when a backup has brought it back."""

import asyncio
from contextlib import suppress

from db import forgotten
from db.tables import members_of
from model.errors import Unreadable
from model.table import Seat
from referee.referee import Referee
from referee.sitting import Sitting
from referee.tables import lobby, seats


def _unseat(sitting: Sitting, user: int) -> None:
    number = sitting.seat_of(user)
    if sitting.table.status == "lobby":
        lobby.leave(sitting, user)
    elif sitting.table.status == "running":
        seats.vacate(sitting, number, "resigned", named=False)
    else:
        seat = sitting.table.seats[number]
        sitting.table.seats[number] = Seat(level="", earlier=seat.earlier)


async def _forget_at(referee: Referee, table_id: int, user: int) -> None:
    async with referee.at(table_id) as sitting:
        table = sitting.table
        # 0 is nobody's id: a lobby that was by invitation must not become open to all.
        table.invited = [0 if other == user else other for other in table.invited]
        table.barred = [other for other in table.barred if other != user]
        for seat in table.seats:
            if seat.offered_to == user:
                seat.offered_to = None
        if table.seat_of(user) is not None:
            _unseat(sitting, user)
        for holder in (each for seat in table.seats for each in seat.earlier if each.user == user):
            holder.user, holder.name = None, ""


async def _erase(referee: Referee, user: int) -> None:
    for found in await referee.store.tables.naming(user):
        if found.guild:
            await _forget_at(referee, found.id, user)
        else:
            # A game in their direct messages was theirs alone.
            async with referee.locks("table", found.id):
                await referee.store.departures.erase_game(found.id, found.mailbox)
    for damaged in await referee.store.tables.damaged(None, user):
        await referee.store.tables.close_damaged(damaged, erase=True)
    for activity in referee.activities:
        await activity.forget(user)
    for contests in (referee.store.nights, referee.store.leagues):
        await contests.erase_damaged(user)
    await referee.store.people.forget(user)


async def _obeyed(referee: Referee) -> int:
    return int(await referee.recall(forgotten.OBEYED) or 0)


async def forget(referee: Referee, user: int) -> None:
    """The computer takes their seats in games that go on."""
    async with referee.locks("forgetting"):
        # Later than the last, even if the host's clock has been set back.
        at = max(int(referee.clock()), await _obeyed(referee) + 1)
        await asyncio.to_thread(forgotten.add, referee.store.path, [(at, forgotten.fingerprint(user))])
        await _erase(referee, user)
        await referee.remember(forgotten.OBEYED, str(at))


async def catch_up(referee: Referee) -> None:
    """Forget whoever has asked since this database was copied, or whose request a crash cut short."""
    if missed := forgotten.since(referee.store.path, await _obeyed(referee)):
        for user in await referee.store.people.everyone():
            if forgotten.fingerprint(user) in missed:
                await _erase(referee, user)
        await referee.remember(forgotten.OBEYED, str(max(missed.values())))


async def catch_up_at(referee: Referee, table_id: int, obeyed: int) -> None:
    """One game is from a backup. What its people have done elsewhere since then stays."""
    missed = forgotten.since(referee.store.path, obeyed)
    with suppress(Unreadable):
        for user in members_of((await referee.look(table_id)).table):
            if forgotten.fingerprint(user) in missed:
                await _forget_at(referee, table_id, user)
