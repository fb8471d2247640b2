"""Taking a turn: Play, the builder's buttons, and /nudge."""

from collections.abc import Awaitable, Callable

from discord import app_commands

from cogs.builder import hints, readings
from cogs.builder.flow import commit, open_builder, resumed_builder
from cogs.builder.planner import Planner
from cogs.builder.planning import add_line, open_planner
from cogs.builder.screens import Builder, Tap
from cogs.messages.arguments import number_in
from cogs.messages.button_ids import Ref
from cogs.messages.posts import table_buttons
from cogs.messages.screens import Screen
from cogs.ui import slash
from cogs.ui.bot import Interaction
from cogs.ui.feature import Actions, Feature
from cogs.ui.request import Request
from referee import learners
from referee.refusal import Refusal
from referee.sitting import Sitting
from referee.tables import plans, seats, timers
from render.i18n.catalogue import tr_later

actions = Actions()


@actions.at_table("play")
async def play(request: Request, sitting: Sitting, ref: Ref) -> None:
    seat = sitting.own_seat(request.user)
    await learners.end_practice(request.referee, request.user)
    if seat.held or seat.overdue:
        async with request.referee.at(ref.table) as sitting:
            seats.show_up(sitting, request.user)
    await open_builder(request, sitting)


def _step(name: str) -> Callable[[Callable[[Request, Builder, Tap], Awaitable[None]]], None]:
    """A builder's button acts only on the position that it was shown for; otherwise it leads to today's."""

    def register(act: Callable[[Request, Builder, Tap], Awaitable[None]]) -> None:
        @actions.at_table(name)
        async def run(request: Request, sitting: Sitting, ref: Ref, tap: Tap) -> None:
            purpose = tap.purpose
            async with request.referee.locks("builder", ref.table, request.user):
                sitting = await request.referee.look(ref.table)
                table, seat = sitting.table, sitting.seat_of(request.user)
                is_current = ref.number == table.position and table.is_open
                if is_current and (purpose == "plan" or seat in table.to_act):
                    await act(request, await resumed_builder(request, sitting, purpose), tap)
                elif purpose == "plan" and plans.is_own_turn(sitting, seat):
                    await open_builder(request, sitting, notice=request.tr("It is your turn now."))
                else:
                    await open_builder(request, sitting, notice=request.tr("The game has moved on."))

    return register


async def _keep_and_show(request: Request, builder: Builder, notice: str = "") -> None:
    await request.referee.drafts.put(request.user, builder.sitting.table.id, builder.purpose, builder.trail)
    await builder.show(request, notice=notice)


@_step("step")
async def step(request: Request, builder: Builder, tap: Tap) -> None:
    before = builder.draft
    await readings.take_step(request, builder, tap.at)
    if isinstance(builder, Planner) and builder.draft != before and builder.needs_no_confirming:
        await add_line(request, builder)
    else:
        await _keep_and_show(request, builder)


@_step("back")
async def back(request: Request, builder: Builder, tap: Tap) -> None:
    await readings.drop_readings(request, builder.sitting.table.id)
    builder.back(tap.at)
    await _keep_and_show(request, builder)


@_step("change")
async def change(request: Request, builder: Builder, tap: Tap) -> None:
    builder.change(tap.at)
    await _keep_and_show(request, builder)


@_step("more")
async def more(request: Request, builder: Builder, tap: Tap) -> None:
    await builder.show(request, page=number_in(tap.at) or 0)


@_step("whole")
async def whole_board(request: Request, builder: Builder, tap: Tap) -> None:
    await builder.show_whole_board(request)


@actions.at_table("cancel")
async def cancel(request: Request, sitting: Sitting, ref: Ref, tap: Tap) -> None:
    await request.referee.drafts.put(request.user, ref.table, tap.purpose, [])
    await readings.drop_readings(request, ref.table)
    if tap.purpose == "plan" and sitting.table.is_open:
        await open_planner(request, sitting)
    else:
        text = request.tr("Cancelled: that changed nothing.")
        await request.show(Screen(text, [table_buttons(request.tr, sitting)]))


@_step("hint")
async def hint(request: Request, builder: Builder, tap: Tap) -> None:
    referee, table = request.referee, builder.sitting.table
    if not table.hints:
        raise Refusal("no-hints")
    advice, picked = await hints.advice_for(referee, builder), number_in(tap.at.partition(hints.PICK)[2]) or 0
    if 1 <= picked <= len(advice):
        builder.go_to(advice[picked - 1].move)
        await _keep_and_show(request, builder, request.tr("Back lets you choose for yourself."))
    else:
        await request.show(hints.hints_screen(builder, advice))


@_step("confirm")
async def confirm(request: Request, builder: Builder, tap: Tap) -> None:
    if tap.at != builder.key(builder.draft) or not builder.is_whole:
        await builder.show(
            request, notice=request.tr("Your draft has changed since that screen. This is it now.")
        )
    elif isinstance(builder, Planner):
        await add_line(request, builder)
    else:
        await commit(request, builder)


@actions.at_table("nudge")
async def nudge(request: Request, sitting: Sitting, ref: Ref) -> None:
    async with request.referee.at(ref.table) as sitting:
        timers.nudge(sitting, request.user)
    await request.show(request.tr("I have sent a friendly nudge."))


class Play(Feature):
    actions = actions

    @app_commands.command(description=tr_later("Politely remind the player whose turn it is"))
    async def nudge(self, interaction: Interaction) -> None:
        await slash.command(interaction, "nudge")
