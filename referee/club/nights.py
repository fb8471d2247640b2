"""Game nights: sign-ups, seating, and late-comers."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from math import ceil
from typing import TypeVar

from chasqui.db import outbox
from chasqui.db.database import Statement
from chasqui.db.nights import Guest, Night, save_night
from chasqui.db.outbox import Venue
from chasqui.db.posts import NightCard
from chasqui.referee.activities import Activity
from chasqui.referee.referee import Referee
from chasqui.referee.refusal import DOORS_CLOSE, GAMES_A_SERVER, NIGHTS_A_SERVER, Refusal
from chasqui.referee.sitting import Sitting
from chasqui.referee.tables import seats
from engine.clocks import DAY, HOUR, MINUTE
from engine.formats.editions import load_edition
from engine.games import game_named
from engine.moves import settle_options
from engine.table import Organiser, Seat, Table

SIGN_UP = 5 * MINUTE
"""How long a night that is called for now takes sign-ups."""
LATE_WAIT = 2 * MINUTE

T = TypeVar("T")


def deal(strongest_first: Sequence[T], most: int) -> list[list[T]]:
    """As few tables as will do, dealt there and back so that they are alike in size and strength."""
    count = ceil(len(strongest_first) / most)
    groups: list[list[T]] = [[] for _ in range(count)]
    for index, guest in enumerate(strongest_first):
        lap, offset = divmod(index, count)
        groups[-1 - offset if lap % 2 else offset].append(guest)
    return groups


@asynccontextmanager
async def _changing(referee: Referee, night_id: int) -> AsyncIterator[tuple[Night, list[Statement]]]:
    async with referee.locks("night", night_id):
        if (night := await referee.store.nights.load(night_id)) is None:
            raise Refusal("night-over")
        statements: list[Statement] = []
        yield night, statements
        card = outbox.enqueue(night.place, NightCard(night.id))
        await referee.store.write([save_night(night), card, *statements])


async def announce(referee: Referee, night: Night, venue: Venue) -> None:
    store = referee.store
    async with referee.locks("nights", night.guild):
        coming = await store.nights.coming_in(night.guild)
        if any((n.host, n.game, n.starts_at) == (night.host, night.game, night.starts_at) for n in coming):
            raise Refusal("you-are-seated")
        if len(coming) >= NIGHTS_A_SERVER:
            raise Refusal("night-limit", NIGHTS_A_SERVER)
        for guest in night.waiting:
            await referee.check_room(guest.user)
        place = await store.outbox.new_place(night.guild, Venue(venue.channel, private=venue.private))
        night.threaded = venue.threaded
        night.id, night.place, night.seat_at = await store.new_id("nights"), place.id, night.starts_at
        card = outbox.enqueue(place.id, NightCard(night.id))
        await store.write([outbox.save_place(place), save_night(night), card])


async def night_in(referee: Referee, guild: int, night_id: int) -> Night:
    night = await referee.store.nights.load(night_id)
    if night is None or night.guild != guild:
        raise Refusal("no-such-game")
    return night


async def tables_of(referee: Referee, night: Night) -> list[Table]:
    return [(await referee.look(table)).table for table in night.tables]


async def _take_free_seat(referee: Referee, night: Night, guest: Guest) -> Table | None:
    routine = await referee.store.people.routine(guest.user, night.guild)
    for table in await tables_of(referee, night):
        if table.pace != "live" or table.paused == "agreed":
            continue
        for number in (number for number, seat in enumerate(table.seats) if seat.vacant):
            with suppress(Refusal):
                async with referee.at(table.id) as sitting:
                    seats.take(sitting, number, Seat(guest.user, guest.name, routine=routine))
                return sitting.table
    return None


async def sign_up(referee: Referee, night_id: int, guest: Guest) -> Table | None:
    """A late-comer gets a no-show's seat if there is one, which is returned, or waits for a further table."""
    async with _changing(referee, night_id) as (night, _):
        now = referee.clock()
        if night.status == "cancelled" or now > night.starts_at + DOORS_CLOSE:
            raise Refusal("night-over")
        playing = (t.is_open and t.seat_of(guest.user) is not None for t in await tables_of(referee, night))
        if any(playing) or any(other.user == guest.user for other in night.waiting):
            raise Refusal("you-are-seated")
        await referee.check_room(guest.user)
        if table := await _take_free_seat(referee, night, guest):
            return table
        night.waiting.append(guest)
        night.seat_at = night.seat_at or now + LATE_WAIT
    return None


async def withdraw(referee: Referee, night_id: int, user: int) -> None:
    async with _changing(referee, night_id) as (night, _):
        if all(guest.user != user for guest in night.waiting):
            raise Refusal("not-signed-up")
        night.waiting = [guest for guest in night.waiting if guest.user != user]


async def decide(referee: Referee, night_id: int, *, start: bool) -> None:
    """Start a night before its time, or call it off."""
    async with _changing(referee, night_id) as (night, statements):
        if night.status != "sign-up":
            raise Refusal("started" if night.status == "playing" else "night-over")
        if start:
            await _seat(referee, night, statements)
        else:
            night.status, night.waiting, night.seat_at = "cancelled", [], None


async def _wake(referee: Referee, night_id: int) -> None:
    async with _changing(referee, night_id) as (night, statements):
        if night.seat_at is not None and night.seat_at <= referee.clock():
            if referee.clock() > night.starts_at + DOORS_CLOSE + LATE_WAIT:
                # The bot was down, or the server full, and the evening is over.
                night.waiting = []
            await _seat(referee, night, statements)


async def _seat(referee: Referee, night: Night, statements: list[Statement]) -> None:
    """Start tables for all who wait, in the one transaction."""
    store, game = referee.store, game_named(night.game)
    standings = await store.people.standings_of(night.guild, night.game, [g.user for g in night.waiting])
    skill = {standing.user: standing.mu for standing in standings}
    groups = deal(sorted(night.waiting, key=lambda guest: -skill[guest.user]), game.seats[-1])
    if len(await store.tables.open_in(night.guild)) + len(groups) > GAMES_A_SERVER:
        night.seat_at = referee.clock() + HOUR / 4
        return
    edition, hall = load_edition(game), await store.outbox.place(night.place)
    for group in groups:
        people = [
            Seat(g.user, g.name, routine=await store.people.routine(g.user, night.guild)) for g in group
        ]
        table = Table(
            guild=night.guild,
            game=night.game,
            edition=await store.tables.keep_edition(edition),
            edition_name=edition.name,
            options=settle_options(game, {}, live=True),
            pace="live",
            language=night.language,
            organiser=Organiser(Nights.kind, night.id),
            seats=people + [Seat() for _ in range(game.seats[0] - len(people))],
        )
        statements += await referee.open_table(
            table, Venue(hall.channel, night.threaded, hall.private), start=True
        )
        night.tables.append(table.id)
    if night.status == "sign-up":
        night.starts_at = referee.clock()
    night.status, night.waiting, night.seat_at = "playing" if night.tables else "cancelled", [], None


class Nights(Activity):
    kind = "night"

    def __init__(self, referee: Referee) -> None:
        self._referee, self._nights = referee, referee.store.nights

    async def table_changed(self, sitting: Sitting) -> None:
        assert sitting.table.organiser
        if night := await self._nights.load(sitting.table.organiser.id):
            sitting.post_to(night.place, NightCard(night.id))

    async def post_again(self, place: int | None = None) -> None:
        for night in await self._nights.since(self._referee.clock() - DAY):
            if night.status != "cancelled" and place in (None, night.place):
                await self._referee.store.write([outbox.enqueue(night.place, NightCard(night.id))])

    async def due(self, now: float) -> Sequence[tuple[int, int]]:
        return await self._nights.due(now)

    async def wake(self, number: int) -> None:
        await _wake(self._referee, number)

    async def forget(self, user: int) -> None:
        for night_id in await self._nights.naming(user):
            async with self._referee.locks("night", night_id):
                night = await self._nights.load(night_id)
                assert night
                night.waiting = [guest for guest in night.waiting if guest.user != user]
                night.host = None if night.host == user else night.host
                await self._referee.store.write([save_night(night)])
