"""Telling those who have asked that a lobby is open: once a day at most, and never while they sleep."""

from collections.abc import Sequence

from db import lobby_calls
from model.clocks import DAY, HOUR, MINUTE
from model.errors import Unreadable
from model.posts import LobbyCall
from referee.activities import Activity
from referee.referee import Referee
from referee.sitting import Sitting
from referee.tables import lobby

SETTLING = 2 * MINUTE
"""After a lobby's last change, so that nobody is called while its terms are being set."""
LIVE_FRESHNESS = HOUR
"""Nobody sits in a live lobby for longer."""
MOST_CALLED = 40


class LobbyCalls(Activity):
    kind = "lobby-call"

    def __init__(self, referee: Referee) -> None:
        self._referee, self.wishes = referee, referee.store.lobby_wishes

    async def lobby_changed(self, sitting: Sitting) -> None:
        table = sitting.table
        sitting.statements += [
            lobby_calls.call_at(table.id, table.guild, sitting.now + SETTLING),
            *lobby_calls.heard(table.id, (seat.user for seat in table.seats if seat.user)),
        ]

    async def table_closed(self, sitting: Sitting) -> None:
        sitting.statements += lobby_calls.clear(sitting.table.id)

    async def clock_set_back(self) -> None:
        await self.wishes.bring_back(self._referee.clock())

    async def due(self, now: float) -> Sequence[tuple[int, int]]:
        return await self.wishes.due(now)

    async def _is_open_to_all(self, sitting: Sitting) -> bool:
        table = sitting.table
        stale = table.pace == "live" and sitting.now > table.active_at + LIVE_FRESHNESS
        if not lobby.has_room(sitting) or table.invited or table.trouble or stale:
            return False
        return not (await self._referee.mailbox(table.mailbox)).private

    async def _may_hear_at(self, sitting: Sitting, user: int, at: float) -> float:
        routine = await self._referee.store.people.routine(user, sitting.table.guild)
        return routine.next_awake(max(sitting.now, at))

    async def _call(self, sitting: Sitting) -> None:
        table, times = sitting.table, {}
        if await self._is_open_to_all(sitting):
            for user, told_at in await self.wishes.yet_to_hear(table.id, table.guild, table.game, table.pace):
                times[user] = await self._may_hear_at(sitting, user, told_at + DAY)
        if users := [user for user, at in times.items() if at <= sitting.now][:MOST_CALLED]:
            call = table.version + 1
            sitting.statements += lobby_calls.heard(table.id, users, call)
            sitting.statements += lobby_calls.told(users, sitting.now)
            sitting.post_to(table.mailbox, LobbyCall(table.id, call))
        later = min((at for user, at in times.items() if user not in users), default=None)
        sitting.statements.append(lobby_calls.call_at(table.id, table.guild, later))

    async def wake(self, number: int) -> None:
        try:
            # One lobby at a time, so that two cannot both be someone's one of the day.
            async with self._referee.locks("lobby-calls"), self._referee.at(number) as sitting:
                await self._call(sitting)
        except Unreadable:
            await self._referee.store.write(lobby_calls.clear(number))

    async def audience(self, sitting: Sitting, post: LobbyCall) -> list[int]:
        """A post can be held up, and by then the lobby be full or the people asleep."""
        table = sitting.table
        called = await self.wishes.called(table.id, post.call) if await self._is_open_to_all(sitting) else []
        return [
            user
            for user in called
            if table.seat_of(user) is None and await self._may_hear_at(sitting, user, 0) <= sitting.now
        ]

    async def forget(self, user: int) -> None:
        async with self._referee.locks("lobby-calls"):
            await self.wishes.forget(user)
