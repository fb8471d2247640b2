"""What nights and leagues do alike: seating a round, scoring its games, and keeping their one message."""

import asyncio
import secrets
from abc import abstractmethod
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Generic

from msgspec.structs import replace

from db import outbox
from db.contests import Contests, save
from db.database import Statement
from engine import moves
from engine.chance import Rng
from engine.formats.editions import load_edition
from engine.games import game_named
from model.clocks import Pace
from model.contests import C, Contest, Fixture, KeptEdition
from model.errors import Unreadable
from model.mailboxes import Venue
from model.posts import LeagueCard, NightCard
from model.table import Organiser, Seat, Table
from referee.activities import Activity
from referee.club import dealing, points
from referee.club.placings import placings_of
from referee.referee import Referee
from referee.refusal import Refusal
from referee.sitting import Sitting
from referee.tables import seats
from referee.time import seat_clocks

MENTIONS = 70
"""As many as one message has room for."""


class ContestActivity(Activity, Generic[C]):
    """Every change sets a contest's alarm for now, and `advance` alone decides what follows.

    That runs in one transaction with the tables that it opens, so no round can be dealt twice.
    """

    def __init__(self, referee: Referee, stored: Contests[C]) -> None:
        self.referee, self._stored = referee, stored

    @abstractmethod
    def card(self, contest: C, /) -> NightCard | LeagueCard: ...

    @abstractmethod
    async def advance(self, contest: C, statements: list[Statement], /) -> float | None:
        """Do what is due, and say when to look again."""

    @abstractmethod
    def bring_back(self, contest: C, now: float, /) -> None:
        """Let none of its times lie further ahead than a right clock could have put them."""

    @abstractmethod
    def admit(self, contest: C, fixture: Fixture, user: int, name: str, /) -> int | None:
        """Someone has taken over a seat. Gives their number if the game is to count for them."""

    async def fill_seats(self, contest: C, /) -> None:
        """Before it advances, while tables can still be changed."""

    def _update_card(self, contest: C, *, only_edit: bool = False) -> Statement:
        return outbox.enqueue(contest.mailbox, replace(self.card(contest), only_edit=only_edit))

    async def find(self, guild: int, number: int) -> C:
        contest = await self._stored.load(number)
        if contest is None or contest.guild != guild:
            raise Refusal("no-such-game")
        return contest

    async def give_mailbox(self, contest: C, venue: Venue) -> Statement:
        hall = Venue(venue.channel, private=venue.private)
        mailbox = await self.referee.store.outbox.new_mailbox(contest.guild, hall)
        contest.mailbox, contest.threaded = mailbox.id, venue.threaded
        return outbox.save_mailbox(mailbox)

    async def relocate(self, contest: C, venue: Venue) -> list[Statement]:
        """Its old message is left to say where it has gone."""
        return [self._update_card(contest, only_edit=True), await self.give_mailbox(contest, venue)]

    async def taking_entries(self, guild: int) -> list[C]:
        return [
            each for each in await self._stored.running(guild) if each.takes_entries(self.referee.clock())
        ]

    async def founding(self, contest: C, venue: Venue) -> list[Statement]:
        placed = await self.give_mailbox(contest, venue)
        contest.id = await self.referee.store.new_id(contest.sql_table)
        return [placed, save(contest, 0), self._update_card(contest)]

    async def venue(self, contest: C) -> Venue:
        hall = await self.referee.mailbox(contest.mailbox)
        return Venue(hall.channel, contest.threaded, hall.private)

    @asynccontextmanager
    async def changing(
        self, guild: int, number: int, *, only_edit: bool = False
    ) -> AsyncIterator[tuple[C, list[Statement]]]:
        async with self.referee.locks(self.kind, number):
            contest, statements = await self.find(guild, number), list[Statement]()
            yield contest, statements
            card = self._update_card(contest, only_edit=only_edit)
            await self.referee.store.write([save(contest, 0), card, *statements])

    async def wake(self, number: int) -> None:
        referee = self.referee
        async with referee.locks(self.kind, number):
            if (contest := await self._stored.load(number)) is None:
                await referee.store.write([self._stored.set_alarm(number, None)])
                return
            await self.fill_seats(contest)
            # No table closes meanwhile, or its alarm would be overwritten.
            async with referee.locks("results", contest.guild):
                before, statements = save(contest, 0), list[Statement]()
                wake_at = await self.advance(contest, statements)
                if save(contest, 0) != before:
                    statements.append(self._update_card(contest))
                await referee.store.write([save(contest, wake_at), *statements])

    async def _edition(self, contest: C, game: str) -> KeptEdition:
        if game in contest.editions:
            return contest.editions[game]
        edition = await asyncio.to_thread(load_edition, game_named(game))
        return KeptEdition(await self.referee.store.tables.keep_edition(edition), edition.name)

    async def open_tables(
        self, contest: C, groups: Sequence[tuple[int, Sequence[int]]], pace: Pace, *, calls: bool = False
    ) -> list[Statement]:
        """Each group of entrants comes with its round."""
        earlier, rng = (
            [each.entrants[: each.size] for each in contest.fixtures],
            Rng(contest.id + len(contest.fixtures)),
        )
        orders = await asyncio.to_thread(
            dealing.starting_orders, [group for _, group in groups], earlier, rng
        )
        statements = []
        for (round_, _), order in zip(groups, orders, strict=True):
            statements += await self._open_table(contest, round_, order, pace, calls=calls)
        return statements

    async def _open_table(
        self, contest: C, round_: int, order: list[int], pace: Pace, *, calls: bool
    ) -> list[Statement]:
        referee, game, seed = self.referee, game_named(contest.game_in(round_)), self.referee.seeds()
        kept = await self._edition(contest, game.key)
        table = Table(
            guild=contest.guild,
            game=game.key,
            edition=kept.id,
            edition_name=kept.name,
            options=moves.settle_options(game, {}, live=pace == "live"),
            pace=pace,
            language=contest.language,
            name=contest.name,
            organiser=Organiser(self.kind, contest.id, calls),
            seats=[Seat() for _ in range(max(len(order), game.seats[0]))],
        )
        edition = (await referee.store.tables.codec(table)).edition
        starters = moves.first_turns(
            game, moves.start(game, edition, len(table.seats), table.options, seed).state
        )
        for entrant, seat in zip((contest.entrants[each] for each in order), starters, strict=False):
            assert entrant.user
            routine = await referee.store.people.routine(entrant.user, contest.guild)
            table.seats[seat] = Seat(entrant.user, entrant.name, routine=routine)
        statements = await referee.open_table(table, await self.venue(contest), seed=seed)
        contest.fixtures.append(Fixture(table.id, round_, order, len(order), dealt_at=referee.clock()))
        return statements

    async def take_free_seat(self, table: Table, user: int, name: str) -> Table | None:
        routine = await self.referee.store.people.routine(user, table.guild)
        for number in (number for number, seat in enumerate(table.seats) if seat.vacant):
            with suppress(Refusal):
                async with self.referee.at(table.id) as sitting:
                    seats.take(sitting, number, Seat(user, name, routine=routine))
                return sitting.table
        return None

    async def settle(self, contest: C, *, all_: bool = False) -> None:
        """Follow the seats that change hands. Score the games that have closed, or with `all_` each."""
        still_open = set(await self.referee.store.tables.open_in(contest.guild))
        for fixture in contest.unsettled:
            is_due = all_ or fixture.table not in still_open
            try:
                sitting = await self.referee.look(fixture.table)
                self.follow_seats(contest, fixture, sitting.table)
                if is_due:
                    await self._score(contest, fixture, sitting)
            except (Unreadable, Refusal):
                if is_due:
                    fixture.scores, fixture.void = {}, True

    def follow_seats(self, contest: C, fixture: Fixture, table: Table) -> None:
        for number in fixture.entrants[: fixture.size]:
            entrant = contest.entrants[number]
            if entrant.user is None or table.seat_of(entrant.user) is None:
                _drop_out(contest, fixture, number)
            elif number in fixture.left:
                fixture.left.remove(number)
                entrant.status = "in" if entrant.status == "out" else entrant.status
        for seat in table.seats:
            if seat.user is not None and contest.number_of(seat.user) not in fixture.entrants:
                admitted = self.admit(contest, fixture, seat.user, seat.name)
                if admitted is not None:
                    fixture.entrants.append(admitted)

    async def _score(self, contest: C, fixture: Fixture, sitting: Sitting) -> None:
        table, placings = sitting.table, await placings_of(self.referee, sitting)
        dealt = {user: number for number in fixture.entrants if (user := contest.entrants[number].user)}
        counted = {dealt[each.user]: each for each in placings.people if each.is_own and each.user in dealt}
        if places := {entrant: each.place for entrant, each in counted.items() if each.place}:
            totals = {entrant: each.score or 0 for entrant, each in counted.items()}
            fixture.scores = points.scores(places, fixture.size, totals)
        else:
            slowest = _slowest(sitting, [each.seat for each in counted.values()])
            places = {entrant: int(each.seat == slowest) for entrant, each in counted.items()}
            fixture.scores = points.scores(places, fixture.size, {})
        own = {each.seat: each.place for each in placings.people if each.is_own}
        fixture.places = {seat: place for seat, place in own.items() if place}
        fixture.absent = [seat for seat in range(len(table.seats)) if seat not in own]
        for number in fixture.entrants[: fixture.size]:
            if number not in counted:
                _drop_out(contest, fixture, number)
        # A seat that was taken over too late to count is no game of theirs.
        fixture.entrants[fixture.size :] = [
            each for each in fixture.entrants[fixture.size :] if each in counted
        ]

    async def table_changed(self, sitting: Sitting) -> None:
        assert sitting.table.organiser
        if any(seat.earlier for seat in sitting.table.seats):
            sitting.statements.append(self._stored.set_alarm(sitting.table.organiser.id, 0))

    async def table_closed(self, sitting: Sitting) -> None:
        if (organiser := sitting.table.organiser) and organiser.kind == self.kind:
            sitting.statements.append(self._stored.set_alarm(organiser.id, 0))

    async def post_again(self, mailbox: int | None = None) -> None:
        for contest in await (self._stored.at_mailbox(mailbox) if mailbox else self._stored.running()):
            await self.referee.store.write([self._update_card(contest)])

    async def clock_set_back(self) -> None:
        for found in await self._stored.running():
            async with self.changing(found.guild, found.id) as (contest, _):
                self.bring_back(contest, self.referee.clock())

    async def due(self, now: float) -> Sequence[tuple[int, int]]:
        return await self._stored.due(now)

    async def rename(self, guild: int, user: int, name: str) -> None:
        for found in await self._stored.running(guild):
            before = save(found, 0)
            found.rename(user, name)
            if save(found, 0) != before:
                async with self.changing(guild, found.id) as (contest, _):
                    contest.rename(user, name)

    async def forget(self, user: int) -> None:
        alias = -secrets.randbits(48)
        for found in await self._stored.naming(user):
            async with self.changing(found.guild, found.id, only_edit=not found.is_open) as (contest, _):
                contest.forget(user, alias)


def _drop_out(contest: Contest, fixture: Fixture, number: int) -> None:
    """Once for each game, so that someone who has joined again stays in."""
    if number not in fixture.left:
        fixture.left.append(number)
        if contest.entrants[number].status == "in":
            contest.entrants[number].status = "out"


def _slowest(sitting: Sitting, seats: Sequence[int]) -> int | None:
    """In a game that is cut short, holding it up must not pay. Nobody holds up one that cannot go on."""
    table = sitting.table
    if not table.is_open or table.paused or table.trouble:
        return None
    taken = {
        number: sum(seat.waits) + seat_clocks.waited(sitting, number)
        for number, seat in enumerate(table.seats)
        if number in seats
    }
    slowest = [number for number in taken if taken[number] == max(taken.values())]
    return slowest[0] if len(slowest) == 1 else None
