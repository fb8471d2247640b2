"""/plan: the turns that a person chooses ahead, and standing orders."""

from contextlib import suppress

from discord import ButtonStyle, app_commands

from cogs.builder.flow import open_builder, open_plan, show_made
from cogs.builder.orders import order_menus
from cogs.builder.planner import Edit, stamp_of
from cogs.builder.planning import open_planner, show_plan
from cogs.builder.typed_plans import typed_turns
from cogs.messages.arguments import Setting
from cogs.messages.button_ids import Ref
from cogs.messages.screens import Screen, button
from cogs.ui import slash
from cogs.ui.bot import Interaction
from cogs.ui.feature import Actions, Feature
from cogs.ui.request import Request
from engine.errors import MoveError
from model.plans import Slot
from referee.sitting import Sitting
from referee.tables import fitting, plans, seats, turns
from render.i18n.catalogue import tr_later

LONGEST_PLAN = 1000

actions = Actions()


@actions.at_table("plan")
@actions.at_table("try")
async def plan(request: Request, sitting: Sitting, ref: Ref) -> None:
    sitting.require_running()
    if ref.key != "whole":
        await open_plan(request, sitting)
        return
    if sitting.own_seat(request.user).plan.editing:
        async with request.referee.at(ref.table) as sitting:
            plans.stop_editing(sitting, sitting.seat_of(request.user))
    await show_plan(request, sitting)


@actions.at_table("plan-typed")
async def typed_plan(request: Request, sitting: Sitting, ref: Ref) -> None:
    """One with a move that the builder would warn of waits for Confirm."""
    async with request.referee.at(ref.table) as sitting:
        sitting.require_running()
        seat = seats.show_up(sitting, request.user)
        if typed := typed_turns(request.tr, sitting, seat, ref.key[:LONGEST_PLAN]):
            plans.keep(sitting, seat, typed, held=any(line.doubts for turn in typed for line in turn))
    await show_plan(request, sitting)


def _edited(sitting: Sitting, seat: int, edit: Edit) -> None:
    plan, slot = sitting.table.seats[seat].plan, edit.slot
    line = plan.lines.get(slot)
    match edit.verb:
        case "open" if line or Slot(slot.turn, slot.line - 1) in plan.lines:
            plans.keep(sitting, seat, plan.turns, held=plan.held, editing=slot)
        case "open":
            plans.keep(sitting, seat, plan.turns, held=plan.held)
        case "drop" if line:
            plans.put(sitting, seat, slot, None)
        case "limit" if line:
            plans.put(sitting, seat, slot, plans.labelled(line, line.label, edit.limit))
        case "release":
            plans.keep(sitting, seat, plan.turns)
        case "clear":
            plans.keep(sitting, seat, ())


@actions.at_table("plan-edit")
async def edit_plan(request: Request, sitting: Sitting, ref: Ref, edit: Edit) -> None:
    """A button acts only on the plan that it was shown for."""
    async with request.referee.locks("builder", ref.table, request.user):
        async with request.referee.at(ref.table) as sitting:
            sitting.require_running()
            before = sitting.own_seat(request.user).plan
            if is_current := ref.number == stamp_of(before):
                _edited(sitting, seats.show_up(sitting, request.user), edit)
        if not is_current:
            await show_plan(request, sitting, notice=request.tr("Your plan has changed since that screen."))
        elif edit.verb in ("open", "clear") or (edit.verb != "release" and before.editing is None):
            await open_planner(request, sitting)
        else:
            await show_plan(request, sitting)


@actions.at_table("unplan")
async def unplan(request: Request, sitting: Sitting, ref: Ref) -> None:
    async with request.referee.at(ref.table) as sitting:
        if had := sitting.own_seat(request.user).plan.turns:
            plans.keep(sitting, sitting.seat_of(request.user), ())
    await request.show(
        request.tr("Your plan is dropped.") if had else request.tr("You have no plan waiting.")
    )


@actions.at_table("keep-first")
async def keep_tried(request: Request, sitting: Sitting, ref: Ref) -> None:
    """The moves on a stored scratch board join the plan, as far as they are legal, and wait for Confirm."""
    drafts = request.referee.drafts
    async with request.referee.locks("builder", ref.table, request.user):
        if tried := await drafts.scratch(request.user, ref.table, "scratch"):
            async with request.referee.at(ref.table) as sitting:
                sitting.require_running()
                seat = sitting.seat_of(request.user)
                with suppress(MoveError):
                    for move in tried.moves:
                        if view := plans.boards(sitting, seat)[-1]:
                            kept = sitting.table.seats[seat].plan
                            line = fitting.line_for(sitting.game, view, move)
                            plans.keep(
                                sitting, seat, [*kept.turns, (line,)], held=kept.held or not kept.turns
                            )
            await drafts.drop_scratch(request.user, tried)
    await show_plan(request, sitting)


async def _give_order(request: Request, sitting: Sitting, given: Setting) -> Sitting:
    sitting.require_running()
    if any(order.key == given.name and given.value in order.values for order in sitting.game.orders):
        async with request.referee.at(sitting.table.id) as sitting:
            sitting.table.seats[seats.show_up(sitting, request.user)].orders[given.name] = given.value
            turns.make_queued_moves(sitting)
    return sitting


@actions.at_table("always")
async def always(request: Request, sitting: Sitting, ref: Ref, given: Setting) -> None:
    """The order answers the question beside which it was offered."""
    sitting = await _give_order(request, sitting, given)
    await (show_made if sitting.rows else open_builder)(request, sitting)


@actions.at_table("orders")
async def orders(request: Request, sitting: Sitting, ref: Ref, given: Setting) -> None:
    sitting, tr = await _give_order(request, sitting, given), request.tr
    menus = order_menus(tr, sitting, sitting.seat_of(request.user))
    text = tr("Standing orders answer routine questions for you, in this game, until you change them.")
    back = button(tr("Back"), Ref("play", ref.table), ButtonStyle.primary)
    await request.show(Screen(text, [*([each] for each in menus), [back]]))


class Plan(Feature):
    actions = actions

    @app_commands.command(description=tr_later("Privately plan your next turns, or set standing orders"))
    @app_commands.describe(moves=tr_later("Turns with ; between them, and “or” before a fallback"))
    async def plan(
        self, interaction: Interaction, moves: app_commands.Range[str, 1, LONGEST_PLAN] | None = None
    ) -> None:
        text = (moves or "").strip()
        await slash.command(interaction, "plan-typed" if text else "plan", text, in_one=not text)
