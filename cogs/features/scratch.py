"""The buttons of a private board that belongs to no running game."""

from cogs.builder.scratch import tapped
from cogs.messages.button_ids import Ref
from cogs.ui import router
from cogs.ui.feature import Actions, Feature
from cogs.ui.request import Request

actions = Actions()


@actions.anywhere("scratch")
async def scratch(request: Request, ref: Ref) -> None:
    """In a running game, moves are tried in the plan."""
    await (router.run(request, Ref("plan", ref.table, key="whole")) if ref.table else tapped(request, ref))


class ScratchBoard(Feature):
    actions = actions
