"""What nights and leagues do alike: seating a round, scoring its games, and keeping their one message."""

from abc import abstractmethod
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Generic

from msgspec.structs import replace

from db import outbox
from db.contests import Contests, save
from db.database import Statement
from engine import moves
from engine.formats.editions import load_edition
from engine.games import game_named
from model.clocks import Pace
from model.contests import C, Contest, Fixture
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
from referee.time import seat_clocks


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
            # No table closes meanwhile, or its alarm would be overwritten.
            async with referee.locks("results", contest.guild):
                before, statements = save(contest, 0), list[Statement]()
                wake_at = await self.advance(contest, statements)
                if save(contest, 0) != before:
                    statements.append(self._update_card(contest))
                await referee.store.write([save(contest, wake_at), *statements])

    async def open_tables(self, contest: C, groups: Sequence[Sequence[int]], pace: Pace) -> list[Statement]:
        referee, game, statements = self.referee, game_named(contest.game), []
        edition, options = load_edition(game), moves.settle_options(game, {}, live=pace == "live")
        kept, venue = await referee.store.tables.keep_edition(edition), await self.venue(contest)
        earlier = [fixture.entrants[: fixture.size] for fixture in contest.fixtures]
        for group in groups:
            order, seed = dealing.starting_order(group, earlier), referee.seeds()
            seats = [Seat() for _ in range(max(len(group), game.seats[0]))]
            starters = moves.first_turns(game, moves.start(game, edition, len(seats), options, seed).state)
            for entrant, seat in zip((contest.entrants[each] for each in order), starters, strict=False):
                assert entrant.user
                routine = await referee.store.people.routine(entrant.user, contest.guild)
                seats[seat] = Seat(entrant.user, entrant.name, routine=routine)
            table = Table(
                guild=contest.guild,
                game=contest.game,
                edition=kept,
                edition_name=edition.name,
                options=options,
                pace=pace,
                language=contest.language,
                organiser=Organiser(self.kind, contest.id),
                seats=seats,
            )
            statements += await referee.open_table(table, venue, seed=seed)
            contest.fixtures.append(Fixture(table.id, contest.round, order, len(order)))
        return statements

    async def settle(self, contest: C, *, all_: bool = False) -> None:
        """Score the games that have closed, or with `all_` those that go on too."""
        still_open = set(await self.referee.store.tables.open_in(contest.guild))
        for fixture in contest.unsettled:
            if all_ or fixture.table not in still_open:
                try:
                    await self._score(contest, fixture, await self.referee.look(fixture.table))
                except (Unreadable, Refusal):
                    fixture.scores, fixture.void = {}, True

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
        for found in await self._stored.naming(user):
            async with self.changing(found.guild, found.id, only_edit=not found.is_open) as (contest, _):
                contest.forget(user)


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
