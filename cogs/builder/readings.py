"""A typed move that leaves a choice open: the builder asks it, and then goes on with the later words."""

from cogs.builder.screens import Builder
from cogs.ui.request import Request
from engine.moves import advance
from render.words.typed_moves import Meant


async def keep_readings(request: Request, table: int, meant: Meant) -> None:
    await request.referee.drafts.put(request.user, table, "typed", meant.drafts if meant.among else [])


async def drop_readings(request: Request, table: int) -> Meant | None:
    """They serve the next tap alone, so that they never steer a move that is built afresh."""
    if not (drafts := await request.referee.drafts.get(request.user, table, "typed")):
        return None
    await request.referee.drafts.put(request.user, table, "typed", [])
    return Meant(drafts)


async def take_step(request: Request, builder: Builder, key: str) -> None:
    table, before = builder.sitting.table.id, builder.draft
    meant = await drop_readings(request, table)
    builder.take(key)
    if not meant or meant.draft != before or not (left := meant.after(builder.draft)):
        return
    builder.trail.pop()
    builder.go_to(left.draft if left.among else advance(builder.game, builder.view, left.draft))
    builder.among = left.among
    await keep_readings(request, table, left)
