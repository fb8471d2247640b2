"""Asking a table to agree, and leaving one."""

from cogs.messages.button_ids import Ref
from cogs.ui.request import Request
from model.table import Motion
from referee.tables import lobby, seats, votes


async def propose(request: Request, ref: Ref, motion: Motion, value: str = "") -> None:
    async with request.referee.at(ref.table) as sitting:
        done = votes.propose(sitting, request.user, motion, value)
    await request.show(request.tr("Done.") if done else request.tr("I have asked the others."))


async def leave_table(request: Request, ref: Ref) -> None:
    async with request.referee.at(ref.table) as sitting:
        if sitting.table.status == "running":
            seats.resign(sitting, sitting.seat_of(request.user))
        else:
            lobby.leave(sitting, request.user)
    tr, conceded = request.tr, sitting.table.conceded is not None
    await request.show(tr("You have conceded the game.") if conceded else tr("You have left the game."))
