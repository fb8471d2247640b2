"""The outbox, for whoever empties it."""

from chasqui.db.outbox import DamagedPost, Place, QueuedPost, save_place
from chasqui.referee import recovery
from chasqui.referee.referee import Referee


class Delivery:
    def __init__(self, referee: Referee) -> None:
        self._referee, self._outbox = referee, referee.store.outbox
        self.ballots = referee.store.ballots

    async def newest(self) -> int:
        return await self._outbox.newest()

    async def next_for(self, place: int) -> QueuedPost | None:
        while True:
            try:
                return await self._outbox.first(place)
            except DamagedPost as damaged:
                await recovery.replace_post(self._referee, place, damaged)

    async def sent(self, queued: QueuedPost, place: Place) -> None:
        await self._outbox.sent(queued, place)

    async def retry(self, queued: QueuedPost, seconds: float) -> None:
        await self._outbox.retry(queued, self._referee.clock() + seconds)

    async def thread_settled(self, table: int, place: Place) -> None:
        """The table has its thread, to which the cards now link, or must do without."""
        async with self._referee.at(table) as sitting:
            sitting.statements.append(save_place(place))
            if place.thread and place.id == sitting.table.place:
                sitting.update_card()
