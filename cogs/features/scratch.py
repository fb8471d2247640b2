"""Trying several moves in a row on a private board, and keeping the first."""

from cogs.builder.flow import commit, open_builder
from cogs.builder.scratch import open_scratch, scratch_at, stored_builder, tapped
from cogs.builder.screens import Builder
from cogs.messages import wording
from cogs.messages.button_ids import Ref
from cogs.ui.feature import Actions, Feature
from cogs.ui.request import Problem, Request
from engine.errors import MoveError
from engine.moves import check_move
from referee.sitting import Sitting
from render.words.mistakes import explain

actions = Actions()


def _builder(request: Request, sitting: Sitting) -> Builder:
    seat = sitting.seat_of(request.user)
    return Builder(request.tr, sitting, seat, "move" if seat in sitting.table.to_act else "plan")


@actions.at_table("try")
async def try_out(request: Request, sitting: Sitting, ref: Ref) -> None:
    tr, table, builder = request.tr, sitting.table, _builder(request, sitting)
    scratch = scratch_at(
        sitting.game,
        builder.view,
        builder.names,
        wording.title(tr, table),
        table=table.id,
        buttons=[(tr("Back to the game"), Ref("play", table.id).custom_id)],
    )
    # Back at the same position, what was tried is still there.
    kept = await request.referee.drafts.scratch(request.user, table.id, scratch.action)
    if kept and bytes(kept.state) == bytes(scratch.state):
        scratch.moves = kept.moves
    await open_scratch(request, scratch)


@actions.anywhere("scratch")
async def scratch(request: Request, ref: Ref) -> None:
    await tapped(request, ref)


@actions.at_table("keep-first")
async def keep_first(request: Request, sitting: Sitting, ref: Ref) -> None:
    """Off turn it becomes the plan. On turn it waits for Confirm, like any move."""
    tried, builder = await stored_builder(request, "scratch", ref.table), _builder(request, sitting)
    if ref.number != tried.stamp or not tried.scratch.moves:
        await tried.show(request)
        return
    move = tried.scratch.moves[0]
    try:
        check_move(sitting.game, builder.view, move)
    except MoveError as error:
        why = explain(builder.narrator, sitting.game, builder.view, error).partition("\n")[0]
        raise Problem(
            request.tr("The game has moved on, and that move no longer fits. {why}", why=why)
        ) from error
    if builder.purpose == "move":
        await open_builder(request, sitting, "move", at=move)
    else:
        builder.go_to(move)
        await commit(request, builder)


class ScratchBoard(Feature):
    actions = actions
