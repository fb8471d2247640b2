"""/undo: taking moves back."""

from discord import ButtonStyle, app_commands

from cogs.builder.flow import open_builder
from cogs.messages import wording
from cogs.messages.arguments import Arguments
from cogs.messages.button_ids import Ref
from cogs.messages.game_log import earlier, log_lines
from cogs.messages.screens import CONTENT, Screen, button, last_lines
from cogs.ui import slash
from cogs.ui.bot import Interaction
from cogs.ui.feature import Actions, Feature
from cogs.ui.request import Request
from referee.sitting import Sitting
from referee.tables import undo, votes
from render.i18n.catalogue import tr_later

actions = Actions()


class Undone(Arguments, frozen=True):
    moves: int = 1


@actions.at_table("undo")
async def ask_undo(request: Request, sitting: Sitting, ref: Ref, own: Undone) -> None:
    sitting.require_running()
    tr, table, seat, moves = request.tr, sitting.table, sitting.seat_of(request.user), own.moves
    rows = undo.going(await request.referee.log(table.id, last=table.logged), seat, moves)
    lines = [
        tr("This would be taken back:"),
        *last_lines(log_lines(tr, sitting, rows, seat), CONTENT // 2, earlier(tr)),
    ]
    if others := undo.whose_consent(table, rows, seat):
        lines.append(tr("It needs the consent of {names}.", names=wording.listed(tr, table, others)))
    if seat in undo.losing_plans(table, rows):
        lines.append(tr("What you have planned since your move goes with it."))
    label = tr("Ask them") if others else tr("Take it back")
    sure = button(label, Ref.at(table, "undo-now", own.key), ButtonStyle.danger)
    await request.show(Screen("\n".join(lines), [[sure]]))


@actions.at_table("undo-now")
async def undo_now(request: Request, sitting: Sitting, ref: Ref, own: Undone) -> None:
    async with request.referee.at(ref.table) as sitting:
        sitting.require_position(ref.number)
        log = await request.referee.log(ref.table)
        done = votes.propose(sitting, request.user, "undo", str(own.moves), log)
    if done:
        await open_builder(request, sitting)
    else:
        await request.show(request.tr("I have asked the others."))


class Undo(Feature):
    actions = actions

    @app_commands.command(description=tr_later("Take back your last move"))
    @app_commands.describe(moves=tr_later("How many of your own moves"))
    async def undo(self, interaction: Interaction, moves: app_commands.Range[int, 1, 50] = 1) -> None:
        await slash.command(interaction, "undo", Undone(moves).key)
