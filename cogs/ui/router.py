"""From a button to the action that answers it, and who may use it."""

from contextlib import suppress

import discord
from discord.ext import commands

from cogs.messages import wording
from cogs.messages.button_ids import Ref
from cogs.ui import reach
from cogs.ui.answering import answer
from cogs.ui.bot import Interaction
from cogs.ui.feature import TableAction, actions_of, needs_server
from cogs.ui.request import Problem, Request
from model.errors import StoreError, Unreadable
from referee import delivery_faults
from referee.refusal import Refusal
from referee.sitting import Sitting


async def table_for(request: Request, table: int, *, to_look: bool = False) -> Sitting:
    """A game that is out of reach is not so much as admitted to exist."""
    sitting = await request.referee.look(table)
    if not await reach.may_use(request, sitting.table, to_look=to_look):
        raise Refusal("no-such-game")
    return sitting


async def run(request: Request, ref: Ref) -> None:
    if (action := actions_of(request.bot).get(ref.action)) is None:
        raise Problem(request.tr("I do not know that button. `/game list` shows your games."))
    if needs_server(request.bot, ref.action):
        reach.require_server(request)
    if not isinstance(action, TableAction):
        await action(request, ref)
        return
    sitting = await table_for(request, ref.table, to_look=action.looks_back)
    if action.players_only:
        sitting.seat_of(request.user)
    request.bot.last_askers.note(ref.table, lambda table: request.add(wording.trouble(request.tr, table)))
    # Not at each tap in the builder, which would say what to fix every time.
    if sitting.table.trouble and not request.in_place:
        with suppress(StoreError):
            await delivery_faults.look_again(request.referee, sitting.table)
        sitting = await request.referee.look(ref.table)
    try:
        await action.run(request, sitting, ref)
    except Unreadable:
        await delivery_faults.examine(request.referee, ref.table)
        raise


async def click(interaction: Interaction) -> None:
    data: dict[str, object] = dict(interaction.data or {})
    ref = Ref.parse(str(data.get("custom_id"))) or Ref("unknown")
    if isinstance(values := data.get("values"), list) and values:
        ref = ref._replace(key=str(values[0]))
    action = actions_of(interaction.client).get(ref.action)
    quiet = isinstance(action, TableAction) and action.quiet
    await answer(interaction, lambda request: run(request, ref), quiet=quiet, in_one=True)


class Router(commands.Cog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await click(interaction)
