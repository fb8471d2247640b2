"""The outbox, for whoever empties it."""

from contextlib import suppress

from db import outbox
from model.errors import Unreadable
from model.mailboxes import Mailbox, QueuedPost
from model.posts import Reminder, Turn
from model.table import Posted, Trouble
from referee import recovery
from referee.referee import Referee
from referee.refusal import Refusal
from referee.time import seat_clocks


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
            except outbox.DamagedPost as damaged:
                await recovery.replace_post(self._referee, mailbox, damaged)

    async def ahead_of(self, queued: QueuedPost, mailbox: Mailbox) -> list[int]:
        return await self._outbox.ahead_of(queued, mailbox)

    async def sent(self, queued: QueuedPost, mailbox: Mailbox, message: int | None) -> Posted | None:
        """A post leaves the outbox, and the clocks that waited for it start.

        For a turn, it gives the turn's post before it.
        """
        post, older = queued.post, None
        if isinstance(post, Turn) or (isinstance(post, Reminder) and post.kind == "warning"):
            with suppress(Unreadable, Refusal):
                async with self._referee.at(post.table) as sitting:
                    table = sitting.table
                    sitting.statements += outbox.sent(queued, mailbox)
                    seat_clocks.posted(sitting, post)
                    if isinstance(post, Turn) and message:
                        older, table.turn_post = table.turn_post, Posted(mailbox.spot, message, queued.nonce)
                return older if older != table.turn_post else None
        await self._referee.store.write(outbox.sent(queued, mailbox))
        return None

    async def retry(self, queued: QueuedPost, seconds: float, trouble: Trouble) -> None:
        await self._outbox.retry(queued, self._referee.clock() + seconds, refused=trouble != "unreachable")

    async def thread_settled(self, table: int, mailbox: Mailbox) -> None:
        """The table has its thread, to which the cards now link, or must do without."""
        async with self._referee.at(table) as sitting:
            sitting.statements.append(outbox.save_mailbox(mailbox))
            if mailbox.thread and mailbox.id == sitting.table.mailbox:
                sitting.update_card()
