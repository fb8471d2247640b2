"""Game nights: sign-ups, seating, late-comers, further rounds, and the same time next week."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from db import outbox
from db.database import Statement
from engine.games import game_named
from model.clocks import DAY, HOUR, MINUTE, Calendar, Routine
from model.contests import Entrant, Fixture
from model.mailboxes import Venue
from model.nights import ROUND_LENGTH, Guest, Night, Weekly
from model.posts import NightCard, NightEvent, NightMoved, NightReminder, NightWinner
from model.table import Table
from referee.club import dealing, points
from referee.club.contests import MENTIONS, ContestActivity
from referee.referee import Referee
from referee.refusal import DOORS_CLOSE, NIGHTS_A_SERVER, Refusal
from referee.sitting import Sitting

SIGN_UP = 5 * MINUTE
"""How long a night that is called for now takes sign-ups."""
FURTHEST = 60 * DAY
LATE_WAIT = 2 * MINUTE
REMINDER = 15 * MINUTE
EVENING = 8 * HOUR
"""So long after a round began, its people have gone, even if the bot was down meanwhile."""
MOST_EMPTY_WEEKS = 4


def check_time(at: float, now: float) -> None:
    if at <= now:
        raise Refusal("stale")
    if at > now + FURTHEST:
        raise Refusal("night-too-far", FURTHEST / DAY)


def weekly_from(at: float, zone: str) -> Weekly:
    return Weekly(zone, datetime.fromtimestamp(at, ZoneInfo(zone)).replace(tzinfo=None).isoformat())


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


def _begin_round(night: Night, now: float) -> None:
    night.round, night.round_began, night.round_ends = night.round + 1, now, now + ROUND_LENGTH


def _table_size(night: Night) -> int:
    return night.table_size or game_named(night.game).seats[-1]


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
            night.round_began = min(night.round_began, now)
            night.seat_at = night.seat_at and min(night.seat_at, now + LATE_WAIT)
        elif night.weekly and not night.waiting and night.starts_at > now + FURTHEST:
            weeks = timedelta(weeks=(night.starts_at - now) // (7 * DAY) + 2)
            earlier = datetime.fromisoformat(night.weekly.local) - weeks
            night.weekly, night.starts_at = week_after(Weekly(night.weekly.zone, earlier.isoformat()), now)
            _set_alarms(night, now)

    def admit(self, night: Night, fixture: Fixture, user: int, name: str) -> int | None:
        night.waiting = [guest for guest in night.waiting if guest.user != user]
        number = _enter(night, Guest(user, name))
        return None if night.rounds > 1 and night.has_table(number, fixture.round) else number

    async def latest(self, guild: int, most: int) -> list[Night]:
        """Those that are on or to come, soonest first, and then the last that were played."""
        running = sorted(await self._stored.running(guild), key=lambda night: night.starts_at)
        played = [each for each in await self._stored.latest(guild, 2 * most) if each.status == "over"]
        return [*(each for each in running if each.is_open), *reversed(played)][:most]

    async def series_of(self, night: Night) -> list[Night]:
        """Those of its weekly series that have begun."""
        nights = await self._stored.series(night.guild, night.series) if night.series else []
        return [each for each in nights if each.fixtures]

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
        if series and (empty_weeks := series.empty_weeks + 1 if empty else 0) < MOST_EMPTY_WEEKS:
            night.series = night.series or night.id
            weekly, at = week_after(Weekly(series.zone, series.local, empty_weeks), self.referee.clock())
            following = Night(
                guild=night.guild,
                host=night.host,
                game=night.game,
                language=night.language,
                starts_at=at,
                rounds=night.rounds,
                weekly=weekly,
                series=night.series,
                table_size=night.table_size,
                editions=night.editions,
            )
            statements += await self._founding(following, await self.venue(night))

    async def sign_up(self, guild: int, number: int, guest: Guest) -> Table | None:
        """A late-comer gets a no-show's seat if there is one, which is returned, or waits for a table."""
        async with self.changing(guild, number) as (night, _):
            now, more_rounds = self.referee.clock(), night.round < night.rounds
            if not night.takes_entries(now):
                raise Refusal("night-over")
            tables = [(await self.referee.look(fixture.table)).table for fixture in night.unsettled]
            playing = any(table.is_open and table.seat_of(guest.user) is not None for table in tables)
            entrant = night.number_of(guest.user)
            goes_on = entrant is not None and more_rounds and night.entrants[entrant].status == "in"
            if playing or goes_on or any(other.user == guest.user for other in night.waiting):
                raise Refusal("you-are-seated")
            await self.referee.check_room(guest.user)
            # Nobody scores twice in one round.
            has_played = entrant is not None and night.rounds > 1 and night.has_table(entrant, night.round)
            if has_played and not more_rounds:
                raise Refusal("night-last-round")
            for fixture, table in zip(night.unsettled, tables, strict=True):
                is_live = table.pace == "live" and table.paused != "agreed"
                if (
                    is_live
                    and not has_played
                    and (taken := await self.take_free_seat(table, guest.user, guest.name))
                ):
                    self.follow_seats(night, fixture, taken)
                    return taken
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

    async def move(self, guild: int, number: int, to: float | Venue, weekly: Weekly | None = None) -> Night:
        """Its series follows it to another channel, but to another time only if `weekly` is given."""
        async with self.changing(guild, number) as (night, statements):
            if night.status != "sign-up":
                raise Refusal("night-over" if night.status == "cancelled" else "started")
            if to in (night.starts_at, await self.venue(night)) and not weekly:
                raise Refusal("night-there")
            is_news = to != night.starts_at
            if isinstance(to, Venue):
                statements.append(outbox.enqueue(night.mailbox, NightEvent(night.id)))
                statements += await self.relocate(night, to)
            else:
                night.starts_at, night.weekly = to, weekly or night.weekly
                _set_alarms(night, self.referee.clock())
            statements.append(outbox.enqueue(night.mailbox, NightEvent(night.id)))
            for first in range(0, len(night.waiting) if is_news else 0, MENTIONS):
                statements.append(outbox.enqueue(night.mailbox, NightMoved(night.id, first)))
        return night

    async def advance(self, night: Night, statements: list[Statement]) -> float | None:
        now = self.referee.clock()
        if night.remind_at is not None and night.remind_at <= now:
            night.remind_at = None
            for first in range(0, len(night.waiting) if now < night.starts_at else 0, MENTIONS):
                statements.append(outbox.enqueue(night.mailbox, NightReminder(night.id, first)))
        if night.status == "playing":
            working = Calendar(Routine(), self.referee.uptime.outages)
            night.round_ends = working.after(night.round_began, ROUND_LENGTH)
        await self.settle(night, all_=night.rounds > 1 and now >= night.round_ends)
        if night.seat_at is not None and night.seat_at <= now:
            if now > (night.round_began + EVENING if night.round else night.starts_at + DOORS_CLOSE):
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
        groups = dealing.spread(sorted(night.waiting, key=lambda g: -skill[g.user]), _table_size(night))
        if not await referee.has_room(night.guild, len(groups)):
            night.seat_at = now + HOUR / 4
            return
        if night.status == "sign-up":
            night.starts_at = now
            _begin_round(night, now)
        numbers = {guest: _enter(night, guest) for guest in night.waiting}
        statements += await self.open_tables(
            night, [(night.round, [numbers[guest] for guest in group]) for group in groups], "live"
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
            each
            for fixture in night.fixtures
            if fixture.table in still_at_it
            for each in fixture.entrants
            if each not in fixture.left
        }
        ranked = [
            row.entrant for row in points.standings(night) if night.entrants[row.entrant].status == "in"
        ]
        groups = dealing.in_order([each for each in ranked if each not in busy], _table_size(night))
        in_time = now < night.round_began + EVENING
        if (
            night.round < night.rounds
            and in_time
            and sum(map(len, groups)) > 1
            and await self.referee.has_room(night.guild, len(groups))
        ):
            _begin_round(night, now)
            statements += await self.open_tables(night, [(night.round, each) for each in groups], "live")
            return
        night.status = "over"
        if night.rounds > 1 or night.series:
            statements.append(outbox.enqueue(night.mailbox, NightWinner(night.id)))

    async def table_changed(self, sitting: Sitting) -> None:
        """The night's card links to each table."""
        assert sitting.table.organiser
        await super().table_changed(sitting)
        if night := await self._stored.load(sitting.table.organiser.id):
            sitting.post_to(night.mailbox, NightCard(night.id))
