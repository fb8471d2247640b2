"""Game nights: sign-ups, seating, late-comers, further rounds, and the same time next week."""

from contextlib import suppress
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from db import outbox
from db.database import Statement
from engine.games import game_named
from model.clocks import DAY, HOUR, MINUTE
from model.contests import Entrant
from model.mailboxes import Venue
from model.nights import Guest, Night, Weekly
from model.posts import NightCard, NightEvent, NightReminder, NightWinner
from model.table import Seat, Table
from referee.club import dealing, points
from referee.club.contests import ContestActivity
from referee.referee import Referee
from referee.refusal import DOORS_CLOSE, NIGHTS_A_SERVER, Refusal
from referee.sitting import Sitting
from referee.tables import seats

SIGN_UP = 5 * MINUTE
"""How long a night that is called for now takes sign-ups."""
FURTHEST = 60 * DAY
LATE_WAIT = 2 * MINUTE
REMINDER = 15 * MINUTE
ROUND_LENGTH = 3 * HOUR
MENTIONS = 70
MOST_EMPTY_WEEKS = 4


def week_after(weekly: Weekly, now: float) -> tuple[Weekly, float]:
    """The next time after now at which that zone's clocks show the same weekday and hour."""
    local, at = datetime.fromisoformat(weekly.local), now
    while at <= now:
        local += timedelta(weeks=1)
        at = local.replace(tzinfo=ZoneInfo(weekly.zone)).timestamp()
    return Weekly(weekly.zone, local.isoformat(), weekly.empty_weeks), at


def _set_alarms(night: Night, now: float) -> None:
    night.seat_at = night.starts_at
    night.remind_at = night.starts_at - REMINDER if night.starts_at > now + 2 * REMINDER else None


def _enter(night: Night, guest: Guest) -> int:
    if (number := night.number_of(guest.user)) is None:
        number = len(night.entrants)
        night.entrants.append(Entrant(guest.user, guest.name))
    night.entrants[number].status = "in"
    return number


class Nights(ContestActivity[Night]):
    kind = "night"

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee, referee.store.nights)

    def card(self, night: Night) -> NightCard:
        return NightCard(night.id)

    def bring_back(self, night: Night, now: float) -> None:
        if night.status != "sign-up":
            night.starts_at = min(night.starts_at, now)
            night.round_ends = min(night.round_ends, now + ROUND_LENGTH)
            night.seat_at = night.seat_at and min(night.seat_at, now + LATE_WAIT)
        elif night.weekly and not night.waiting and night.starts_at > now + FURTHEST:
            weeks = timedelta(weeks=(night.starts_at - now) // (7 * DAY) + 2)
            earlier = datetime.fromisoformat(night.weekly.local) - weeks
            night.weekly, night.starts_at = week_after(Weekly(night.weekly.zone, earlier.isoformat()), now)
            _set_alarms(night, now)

    async def _founding(self, night: Night, venue: Venue) -> list[Statement]:
        _set_alarms(night, self.referee.clock())
        statements = await self.founding(night, venue)
        return [*statements, outbox.enqueue(night.mailbox, NightEvent(night.id))]

    async def announce(self, night: Night, venue: Venue) -> None:
        async with self.referee.locks("nights", night.guild):
            coming = [each for each in await self._stored.running(night.guild) if each.status == "sign-up"]
            if any(
                (n.host, n.game, n.starts_at) == (night.host, night.game, night.starts_at) for n in coming
            ):
                raise Refusal("you-are-seated")
            if len(coming) >= NIGHTS_A_SERVER:
                raise Refusal("night-limit", NIGHTS_A_SERVER)
            for guest in night.waiting:
                await self.referee.check_room(guest.user)
            await self.referee.store.write(await self._founding(night, venue))

    async def _repeat(self, night: Night, statements: list[Statement], *, empty: bool = False) -> None:
        """The series passes to next week's night, so it is announced exactly once."""
        series, night.weekly = night.weekly, None
        if series and (empty_weeks := (series.empty_weeks + 1) * empty) < MOST_EMPTY_WEEKS:
            weekly, at = week_after(Weekly(series.zone, series.local, empty_weeks), self.referee.clock())
            following = Night(
                guild=night.guild,
                host=night.host,
                game=night.game,
                language=night.language,
                starts_at=at,
                rounds=night.rounds,
                weekly=weekly,
            )
            statements += await self._founding(following, await self.venue(night))

    async def _take_free_seat(self, night: Night, guest: Guest, tables: list[Table]) -> Table | None:
        routine = await self.referee.store.people.routine(guest.user, night.guild)
        for fixture, table in zip(night.unsettled, tables, strict=True):
            if table.pace != "live" or table.paused == "agreed":
                continue
            for number in (number for number, seat in enumerate(table.seats) if seat.vacant):
                with suppress(Refusal):
                    async with self.referee.at(table.id) as sitting:
                        seats.take(sitting, number, Seat(guest.user, guest.name, routine=routine))
                    if (entrant := _enter(night, guest)) not in fixture.entrants:
                        fixture.entrants.append(entrant)
                    return sitting.table
        return None

    async def sign_up(self, guild: int, number: int, guest: Guest) -> Table | None:
        """A late-comer gets a no-show's seat if there is one, which is returned, or waits for a table."""
        async with self.changing(guild, number) as (night, _):
            now, more_rounds = self.referee.clock(), night.round < night.rounds
            is_decided = night.status == "over" and night.rounds > 1
            if (
                night.status == "cancelled"
                or is_decided
                or (now > night.starts_at + DOORS_CLOSE and not more_rounds)
            ):
                raise Refusal("night-over")
            tables = [(await self.referee.look(fixture.table)).table for fixture in night.unsettled]
            playing = any(table.is_open and table.seat_of(guest.user) is not None for table in tables)
            entrant = night.number_of(guest.user)
            goes_on = entrant is not None and night.rounds > 1 and night.entrants[entrant].status == "in"
            if playing or goes_on or any(other.user == guest.user for other in night.waiting):
                raise Refusal("you-are-seated")
            await self.referee.check_room(guest.user)
            if entrant is None or night.rounds == 1:
                if table := await self._take_free_seat(night, guest, tables):
                    return table
            elif not more_rounds:
                # Nobody scores twice in one round.
                raise Refusal("night-over")
            night.waiting.append(guest)
            if not more_rounds:
                night.seat_at = night.seat_at or now + LATE_WAIT
        return None

    async def withdraw(self, guild: int, number: int, user: int) -> None:
        async with self.changing(guild, number) as (night, _):
            entrant = night.number_of(user)
            if any(guest.user == user for guest in night.waiting):
                night.waiting = [guest for guest in night.waiting if guest.user != user]
            elif (
                entrant is not None and night.round < night.rounds and night.entrants[entrant].status == "in"
            ):
                night.entrants[entrant].status = "out"
            else:
                raise Refusal("not-signed-up")

    async def decide(self, guild: int, number: int, decision: str) -> None:
        """`start` a night before its time, `skip` it, or `cancel` it and any series."""
        async with self.changing(guild, number) as (night, statements):
            if night.status != "sign-up":
                raise Refusal("night-over" if night.status == "cancelled" else "started")
            statements.append(outbox.enqueue(night.mailbox, NightEvent(night.id)))
            night.remind_at = None
            if decision == "start":
                night.seat_at = night.starts_at = self.referee.clock()
                return
            if decision == "skip":
                await self._repeat(night, statements)
            night.status, night.waiting, night.seat_at, night.weekly = "cancelled", [], None, None

    async def advance(self, night: Night, statements: list[Statement]) -> float | None:
        now = self.referee.clock()
        if night.remind_at is not None and night.remind_at <= now:
            night.remind_at = None
            for first in range(0, len(night.waiting) if now < night.starts_at else 0, MENTIONS):
                statements.append(outbox.enqueue(night.mailbox, NightReminder(night.id, first)))
        await self.settle(night, all_=night.rounds > 1 and now >= night.round_ends)
        if night.seat_at is not None and night.seat_at <= now:
            if now > night.starts_at + DOORS_CLOSE + LATE_WAIT:
                # The bot was down, or the server full, and the evening is over.
                night.waiting = []
            await self._seat_those_waiting(night, statements)
        if night.status == "playing" and not night.unsettled and not night.seat_at:
            await self._next_round(night, statements)
        ends = night.round_ends if night.rounds > 1 else now + ROUND_LENGTH
        going_on = max(ends, now + MINUTE) if night.status == "playing" else None
        return min(filter(None, (night.remind_at, night.seat_at, going_on)), default=None)

    async def _seat_those_waiting(self, night: Night, statements: list[Statement]) -> None:
        referee, now = self.referee, self.referee.clock()
        standings = await referee.store.results.standings_of(
            night.guild, night.game, [g.user for g in night.waiting]
        )
        skill = {standing.user: standing.mu for standing in standings}
        groups = dealing.spread(
            sorted(night.waiting, key=lambda g: -skill[g.user]), game_named(night.game).seats[-1]
        )
        if not await referee.has_room(night.guild, len(groups)):
            night.seat_at = now + HOUR / 4
            return
        if night.status == "sign-up":
            night.starts_at, night.round, night.round_ends = now, 1, now + ROUND_LENGTH
        numbers = {guest: _enter(night, guest) for guest in night.waiting}
        statements += await self.open_tables(
            night, [[numbers[guest] for guest in group] for group in groups], "live"
        )
        night.waiting, night.seat_at = [], None
        night.status = "playing" if night.fixtures else "cancelled"
        await self._repeat(night, statements, empty=not groups)

    async def _next_round(self, night: Night, statements: list[Statement]) -> None:
        now = self.referee.clock()
        for guest in night.waiting:
            _enter(night, guest)
        night.waiting, still_at_it = [], set(await self.referee.store.tables.open_in(night.guild))
        busy = {
            each for fixture in night.fixtures if fixture.table in still_at_it for each in fixture.entrants
        }
        ranked = [
            row.entrant for row in points.standings(night) if night.entrants[row.entrant].status == "in"
        ]
        groups = dealing.in_order(
            [each for each in ranked if each not in busy], game_named(night.game).seats[-1]
        )
        in_time = now < night.round_ends + HOUR
        if (
            night.round < night.rounds
            and in_time
            and sum(map(len, groups)) > 1
            and await self.referee.has_room(night.guild, len(groups))
        ):
            night.round, night.round_ends = night.round + 1, now + ROUND_LENGTH
            statements += await self.open_tables(night, groups, "live")
            return
        night.status = "over"
        if night.rounds > 1:
            statements.append(outbox.enqueue(night.mailbox, NightWinner(night.id)))

    async def table_changed(self, sitting: Sitting) -> None:
        """The night's card links to each table."""
        assert sitting.table.organiser
        if night := await self._stored.load(sitting.table.organiser.id):
            sitting.post_to(night.mailbox, NightCard(night.id))
