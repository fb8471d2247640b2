"""The outbox, for whoever empties it."""

from db.outbox import DamagedPost, save_mailbox
from model.mailboxes import Mailbox, QueuedPost
from referee import recovery
from referee.referee import Referee


class Delivery:
    def __init__(self, referee: Referee) -> None:
        self._referee, self._outbox = referee, referee.store.outbox
        self.ballots = referee.store.ballots

    async def newest(self) -> int:
        return await self._outbox.newest()

    async def next_for(self, mailbox: int) -> QueuedPost | None:
        while True:
            try:
                return await self._outbox.first(mailbox)
            except DamagedPost as damaged:
                await recovery.replace_post(self._referee, mailbox, damaged)

    async def sent(self, queued: QueuedPost, mailbox: Mailbox) -> None:
        await self._outbox.sent(queued, mailbox)

    async def retry(self, queued: QueuedPost, seconds: float) -> None:
        await self._outbox.retry(queued, self._referee.clock() + seconds)

    async def thread_settled(self, table: int, mailbox: Mailbox) -> None:
        """The table has its thread, to which the cards now link, or must do without."""
        async with self._referee.at(table) as sitting:
            sitting.statements.append(save_mailbox(mailbox))
            if mailbox.thread and mailbox.id == sitting.table.mailbox:
                sitting.update_card()
