"""Changes to a person or a server that reach all of their tables."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress

from model.errors import Unreadable
from model.people import Person, Server
from referee.referee import Referee
from referee.tables import seats
from referee.time import seat_clocks


async def _refresh(referee: Referee, tables: Iterable[int]) -> None:
    for table_id in tables:
        with suppress(Unreadable):
            await _refresh_table(referee, table_id)


async def _refresh_table(referee: Referee, table_id: int) -> None:
    async with referee.at(table_id) as sitting:
        table = sitting.table
        for number, seat in enumerate(table.seats):
            if seat.user is None:
                continue
            routine = await referee.store.people.routine(seat.user, table.guild)
            was = seat.routine
            moved = (routine.away_from, routine.away_until) != (was.away_from, was.away_until)
            leaving = moved and routine.away_until > sitting.now
            returning = was.is_away(sitting.now) and not routine.is_away(sitting.now)
            seat_clocks.set_routine(sitting, number, routine)
            if table.status == "running" and table.pace != "live":
                if leaving:
                    sitting.note("away", number)
                elif returning:
                    if seat.held:
                        seats.show_up(sitting, seat.user)
                    sitting.note("back", number)


@asynccontextmanager
async def changing_person(referee: Referee, user: int) -> AsyncIterator[Person]:
    async with referee.locks("person", user):
        person = await referee.store.people.person(user)
        yield person
        await referee.store.people.save_person(person)
        await _refresh(referee, [table.id for table in await referee.store.tables.played_by(user)])


@asynccontextmanager
async def changing_server(referee: Referee, guild: int) -> AsyncIterator[Server]:
    async with referee.locks("server", guild):
        server = await referee.store.people.server(guild)
        yield server
        await referee.store.people.save_server(server)
        await _refresh(referee, await referee.store.tables.open_in(guild))


async def direct_message_refused(referee: Referee, user: int) -> None:
    """No more are tried, since Discord counts each refusal against the bot."""
    known = await referee.person(user)
    if known.direct_messages or known.reminders == "digest":
        async with changing_person(referee, user) as person:
            person.direct_messages, person.shut_out = False, True


async def rename(referee: Referee, guild: int, user: int, name: str) -> None:
    """Someone has been seen under this name, which may be new. Games that are over keep the old one."""
    for found in await referee.store.tables.played_by(user):
        if found.guild == guild and any(seat.user == user and seat.name != name for seat in found.seats):
            async with referee.at(found.id) as sitting:
                if (number := sitting.table.seat_of(user)) is not None:
                    sitting.table.seats[number].name = name
                    sitting.update_card()
    for activity in referee.activities:
        await activity.rename(guild, user, name)
