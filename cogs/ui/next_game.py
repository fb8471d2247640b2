"""Ways to a game that waits for someone."""

from contextlib import suppress

from discord import ButtonStyle

from cogs.messages import wording
from cogs.messages.button_ids import Ref
from cogs.messages.screens import Item, button, clip, link
from cogs.ui.reach import shows_here
from cogs.ui.request import Request
from model.errors import StoreError
from model.table import Table
from referee import finding


async def way_to(request: Request, table: Table, label: str) -> Item:
    """Its builder, right here; or a link, from one server to another."""
    if request.guild in (0, table.guild):
        return button(label, Ref.at(table, "play"), ButtonStyle.primary)
    return link(clip(label, 80), wording.address(await request.referee.mailbox(table.mailbox)))


async def next_game(request: Request, after: Table) -> list[Item]:
    # The move is saved, so a failure here must not say that nothing was.
    with suppress(StoreError):
        for sitting in await finding.waiting_for(request.referee, request.user):
            if sitting.table.id != after.id and shows_here(request, sitting.table):
                return [await way_to(request, sitting.table, request.tr("Next game"))]
    return []
