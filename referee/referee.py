"""The way of a turn: lock a table, load it, change it, and commit everything in one transaction."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import TypeVar

import msgspec

from db import logs, outbox, tables
from db.database import Statement
from db.store import Store
from engine.chance import Rng
from model.clocks import HOUR
from model.errors import DamagedTable, StoreError
from model.fair_queue import FairQueue
from model.log import LogRow
from model.mailboxes import Mailbox, Venue
from model.people import Person, Server
from model.posts import Alarm, Card, Damage
from model.table import Table
from referee.activities import Activity
from referee.computers.pool import ComputerPool
from referee.locks import Locks
from referee.refusal import GAMES_A_PERSON, GAMES_A_SERVER, Refusal
from referee.sitting import Sitting
from referee.tables import lobby, timers, turns, votes
from referee.time import seat_clocks
from referee.time.uptime import Uptime

log = logging.getLogger(__name__)

A = TypeVar("A", bound=Activity)


class Referee:
    def __init__(
        self, database: Path, clock: Callable[[], float], seeds: Callable[[], int], effort: int
    ) -> None:
        self.store = store = Store(database)
        """For the referee's own modules alone."""
        self.uptime = Uptime(store, clock)
        self.clock, self.seeds = self.uptime.now, seeds
        self.computers = ComputerPool(effort)
        self.locks = Locks()
        self.drafts = store.drafts
        self.activities: list[Activity] = []
        self._waking = FairQueue(room=8, each=2)
        self.stopping = False

    @property
    def is_open(self) -> bool:
        return self.store.is_open

    async def open(self) -> None:
        await self.store.open()
        await self.uptime.load()

    async def close(self) -> None:
        await self.computers.close()
        await self.store.close()

    def activity(self, kind: type[A]) -> A:
        return next(each for each in self.activities if isinstance(each, kind))

    async def log(self, table: int, first: int = 0, last: int = 1 << 31) -> list[LogRow]:
        return await self.store.logs.read(table, first, last)

    async def last_move_of(self, table: int, seat: int) -> int:
        return await self.store.logs.last_move_of(table, seat)

    async def mailbox(self, mailbox: int) -> Mailbox:
        return await self.store.outbox.mailbox(mailbox)

    async def person(self, user: int) -> Person:
        return await self.store.people.person(user)

    async def server(self, guild: int) -> Server:
        return await self.store.people.server(guild)

    async def recall(self, key: str) -> str | None:
        """What the bot has noted for itself, such as which commands Discord has."""
        return await self.store.recall(key)

    async def remember(self, key: str, value: str) -> None:
        await self.store.remember(key, value)

    async def look(self, table: int) -> Sitting:
        """A table as it is now, only to be read."""
        if (loaded := await self.store.tables.load(table)) is None:
            raise Refusal("no-such-game")
        found, state = loaded
        if found.logged >= 0 and not (await self.store.tables.codec(found)).is_sound(state):
            state = await self.store.logs.mend_position(found) or state
        return await self.sitting(found, state)

    async def sitting(self, table: Table, packed: bytes = b"") -> Sitting:
        return Sitting(table, await self.store.tables.codec(table), packed, self.clock(), self.uptime.outages)

    @asynccontextmanager
    async def at(self, table_id: int) -> AsyncIterator[Sitting]:
        """A table to change. If the block raises, nothing is written."""
        async with self.locks("table", table_id):
            sitting = await self.look(table_id)
            table = sitting.table
            before, members, status = msgspec.json.encode(table), tables.members_of(table), table.status
            yield sitting
            self._follow_up(sitting)
            if sitting.posts or sitting.statements or msgspec.json.encode(table) != before:
                async with AsyncExitStack() as held:
                    if table.status != status and not table.is_open:
                        await held.enter_async_context(self.locks("results", table.guild))
                        for activity in self.activities:
                            await activity.table_closed(sitting)
                        sitting.statements.append(logs.pack_later(table.id, sitting.now + HOUR))
                    if tables.members_of(table) != members:
                        sitting.statements += tables.save_members(table)
                    await self.store.write(await self._statements(sitting))
                if table.status != status:
                    log.info("Game %d (%s) is now %s", table.id, table.game, table.status)

    async def open_table(self, table: Table, venue: Venue, *, seed: int | None = None) -> list[Statement]:
        """What writes a new table, for the caller to commit with its own changes. With a seed, it starts."""
        if not await self.has_room(table.guild):
            raise Refusal("server-limit", GAMES_A_SERVER)
        mailbox = await self.store.outbox.new_mailbox(table.guild, venue)
        table.id, table.mailbox, table.active_at = await self.store.new_id("tables"), mailbox.id, self.clock()
        sitting = await self.sitting(table)
        sitting.statements.append(outbox.save_mailbox(mailbox))
        sitting.update_card()
        if seed is not None:
            lobby.start(sitting, lambda: seed)
        self._follow_up(sitting)
        return [*await self._statements(sitting), *tables.save_members(table)]

    async def has_room(self, guild: int, tables: int = 1) -> bool:
        """Games in direct messages have only the limit for each person."""
        return not guild or len(await self.store.tables.open_in(guild)) + tables <= GAMES_A_SERVER

    async def check_room(self, user: int) -> None:
        # A game that cannot be posted may be in a server where the bot no longer is, and so cannot be left.
        if sum(not table.trouble for table in await self.store.tables.played_by(user)) >= GAMES_A_PERSON:
            raise Refusal("person-limit", GAMES_A_PERSON)

    def _follow_up(self, sitting: Sitting) -> None:
        lobby.start_if_full(sitting, self.seeds)
        if sitting.rows:
            if sitting.table.trouble == "broken":
                sitting.table.trouble = None
            turns.make_queued_moves(sitting)
        votes.review(sitting)
        turns.announce(sitting)
        votes.close_ballots(sitting)
        seat_clocks.run_clocks(sitting)

    async def _statements(self, sitting: Sitting) -> list[Statement]:
        table = sitting.table
        table.version += 1
        if table.organiser and Card(table.id) in sitting.posts:
            for activity in self.activities:
                if activity.kind == table.organiser.kind:
                    await activity.table_changed(sitting)
        if table.status == "lobby" and Card(table.id) in sitting.posts:
            for activity in self.activities:
                await activity.lobby_changed(sitting)
        saved = tables.save(table, timers.wake_at(sitting))
        posts = [outbox.enqueue(table.mailbox, post) for post in sitting.posts]
        # An undo marks the old rows before its own row is added.
        return [saved, *sitting.statements, *logs.append(table.id, sitting.rows), *posts]

    def seed_for(self, table: Table) -> int:
        """The luck of a computer's thinking, from which the game's own cannot be told."""
        return Rng(table.seed, used=-table.logged - 2).fork().seed

    async def _computer_move(self, table_id: int) -> bool:
        seen = await self.look(table_id)
        number = next((seat for seat in seen.table.to_act if seen.table.computer_plays(seat, seen.now)), None)
        if number is None:
            return False
        # No lock is held while it thinks; if the table moves on meanwhile, the thought is dropped.
        level, seed = seen.table.seats[number].computer_level, self.seed_for(seen.table)
        move = await self.computers.choose(seen.game, level, seen.view(number), seed)
        async with self.at(table_id) as sitting:
            table, seat = sitting.table, sitting.table.seats[number]
            if table.position == seen.table.position and table.computer_plays(number, sitting.now):
                turns.make_move(sitting, number, move, "clock" if seat.overdue else "computer")
        return True

    async def play_computers(self, table_id: int) -> None:
        """Let the computer move until a person must. A game that cannot go on is set aside, and says so."""
        try:
            async with self.locks("computers", table_id):
                while not self.stopping and await self._computer_move(table_id):
                    pass
        except StoreError:
            raise
        except Exception:
            log.exception("Game %d cannot go on", table_id)
            await self.set_aside(table_id)

    async def set_aside(self, table_id: int) -> None:
        async with self.at(table_id) as sitting:
            if sitting.table.trouble != "broken":
                sitting.table.trouble = "broken"
                sitting.post(Alarm(table_id, "broken"))

    async def _fire_timers(self, table_id: int) -> None:
        async with self.at(table_id) as sitting:
            version = sitting.table.version
            timers.fire(sitting)
        if sitting.table.version == version:
            # An outage has put the timers off, or it is only a computer's move that is due.
            async with self.locks("table", table_id):
                await self.store.tables.postpone(table_id, timers.wake_at(await self.look(table_id)))

    async def wake(self, table_id: int) -> None:
        """Fire a table's timers, and let its computers move."""
        try:
            async with self._waking.turn():
                await self._fire_timers(table_id)
            await self.play_computers(table_id)
        except StoreError:
            raise
        except Exception as error:
            log.exception("Game %d's timers failed; they are tried again in an hour", table_id)
            await self.store.tables.postpone(table_id, self.clock() + HOUR)
            if isinstance(error, DamagedTable):
                await self.tell_of_damage(table_id)

    async def tell_of_damage(self, table_id: int) -> None:
        """Once, where the game was played."""
        if not await self.recall(told := f"damage told {table_id}"):
            await self.store.write(
                [outbox.enqueue(await self.store.tables.mailbox_of(table_id), Damage(table_id))]
            )
            await self.remember(told, "yes")
