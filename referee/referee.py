"""The way of a turn: lock a table, load it, change it, and commit everything in one transaction."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager

import msgspec

from chasqui.db import outbox, people, tables
from chasqui.db.database import Statement
from chasqui.db.errors import StoreError
from chasqui.db.outbox import Place
from chasqui.db.posts import Alarm, Card, NightCard
from chasqui.db.store import Store
from chasqui.referee import ratings, timers, timing, turns, votes
from chasqui.referee.locks import Locks
from chasqui.referee.refusal import GAMES_A_PERSON, GAMES_A_SERVER, Refusal
from chasqui.referee.sitting import Sitting
from chasqui.referee.thinker import Thinker
from chasqui.referee.uptime import Uptime
from engine.chance import Rng
from engine.clocks import HOUR
from engine.table import Table

log = logging.getLogger(__name__)


class Referee:
    def __init__(
        self, store: Store, clock: Callable[[], float], seeds: Callable[[], int], effort: int
    ) -> None:
        self.store, self.clock, self.seeds = store, clock, seeds
        self.uptime = Uptime(store, clock)
        self.thinker = Thinker(effort)
        self.locks = Locks()
        self.stopping = False

    async def open(self) -> None:
        await self.store.open()
        await self.uptime.load()

    async def close(self) -> None:
        await self.thinker.close()
        await self.store.close()

    async def look(self, table: int) -> Sitting:
        """A table as it is now, only to be read."""
        if (loaded := await self.store.tables.load(table)) is None:
            raise Refusal("no-such-game")
        return await self.sitting(*loaded)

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
                    if table.status == "finished" != status:
                        await held.enter_async_context(self.locks("standings", table.guild))
                        await self._rate(sitting)
                    if tables.members_of(table) != members:
                        sitting.statements += tables.save_members(table)
                    await self.store.tables.commit(await self._statements(sitting))
                if table.status != status:
                    log.info("Game %d (%s) is now %s", table.id, table.game, table.status)

    async def lay(self, table: Table, place: Place) -> Sitting:
        """A new table, for `founding` to write."""
        if len(await self.store.tables.open_in(table.guild)) >= GAMES_A_SERVER:
            raise Refusal("server-limit", GAMES_A_SERVER)
        table.id, table.place, table.active_at = await self.store.new_id("tables"), place.id, self.clock()
        sitting = await self.sitting(table)
        sitting.statements.append(outbox.save_place(place))
        sitting.update_card()
        return sitting

    async def founding(self, sitting: Sitting) -> list[Statement]:
        self._follow_up(sitting)
        return [*await self._statements(sitting), *tables.save_members(sitting.table)]

    async def check_room(self, user: int) -> None:
        # A game that cannot be posted may be in a server where the bot no longer is, and so cannot be left.
        if sum(not table.trouble for table in await self.store.tables.played_by(user)) >= GAMES_A_PERSON:
            raise Refusal("person-limit", GAMES_A_PERSON)

    @staticmethod
    def _follow_up(sitting: Sitting) -> None:
        if sitting.rows:
            if sitting.table.trouble == "broken":
                sitting.table.trouble = None
            turns.make_queued_moves(sitting)
        votes.review(sitting)
        turns.announce(sitting)
        timing.run_clocks(sitting)

    async def _statements(self, sitting: Sitting) -> list[Statement]:
        table = sitting.table
        table.version += 1
        if table.night and Card(table.id) in sitting.posts:
            night = await self.store.nights.load(table.night)
            assert night
            sitting.post_to(night.place, NightCard(night.id))
        saved = tables.save(table, timers.wake_at(sitting), sitting.rows)
        posts = [outbox.enqueue(table.place, post) for post in sitting.posts]
        # An undo marks the old rows before its own row is added.
        return [saved[0], *sitting.statements, *saved[1:], *posts]

    async def _rate(self, sitting: Sitting) -> None:
        table = sitting.table
        assert table.result
        users = [seat.user for seat in table.seats if seat.user is not None]
        standings = await self.store.people.standings_of(table.guild, table.game, users)
        ratings.record_game(table, table.result, standings)
        sitting.statements += [people.save_standing(table.guild, table.game, each) for each in standings]

    def seed_for(self, table: Table) -> int:
        """The luck of a computer's thinking, from which the game's own cannot be told."""
        return Rng(table.seed, used=-table.logged - 2).fork().seed

    async def _computer_move(self, table_id: int) -> bool:
        seen = await self.look(table_id)
        number = next((seat for seat in seen.table.to_act if seen.table.computer_plays(seat, seen.now)), None)
        if number is None:
            return False
        # No lock is held while it thinks; if the table moves on meanwhile, the thought is dropped.
        level, seed = seen.table.seats[number].level, self.seed_for(seen.table)
        move = await self.thinker.choose(seen.game, level, seen.view(number), seed)
        async with self.at(table_id) as sitting:
            table, seat = sitting.table, sitting.table.seats[number]
            if table.position == seen.table.position and table.computer_plays(number, sitting.now):
                table.rated &= seat.overdue and not seat.held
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

    async def wake(self, table_id: int) -> None:
        """Fire a table's timers, and let its computers move."""
        try:
            async with self.at(table_id) as sitting:
                version = sitting.table.version
                timers.fire(sitting)
            if sitting.table.version == version:
                # An outage has put the timers off, or it is only a computer's move that is due.
                async with self.locks("table", table_id):
                    await self.store.tables.postpone(table_id, timers.wake_at(await self.look(table_id)))
            await self.play_computers(table_id)
        except StoreError:
            raise
        except Exception:
            log.exception("Game %d's timers failed; they are tried again in an hour", table_id)
            await self.store.tables.postpone(table_id, self.clock() + HOUR)
