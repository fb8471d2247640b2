"""/plan: a move that is queued ahead of its turn, and standing orders."""

from discord import ButtonStyle, app_commands

from cogs.builder.flow import open_builder, show_plan
from cogs.messages import wording
from cogs.messages.button_ids import Ref
from cogs.messages.posts import PLAN_UNDONE
from cogs.messages.screens import Screen, button, menu
from cogs.ui import slash
from cogs.ui.bot import Interaction
from cogs.ui.feature import Actions, Feature
from cogs.ui.request import Request
from referee.sitting import Sitting
from referee.tables import seats, turns
from render.i18n.catalogue import tr_later

actions = Actions()


@actions.at_table("plan")
async def plan(request: Request, sitting: Sitting, ref: Ref) -> None:
    sitting.require_running()
    seat = sitting.seat_of(request.user)
    queued = sitting.table.seats[seat].plan
    if seat in sitting.table.to_act:
        await open_builder(request, sitting, "move", notice=request.tr("It is your turn now."))
    elif queued and queued.undone:
        await open_builder(request, sitting, "plan", notice=request.tr(PLAN_UNDONE))
    elif queued and ref.key == "else":
        await open_builder(request, sitting, "fallback")
    elif queued and ref.key != "anew":
        await show_plan(request, sitting)
    else:
        await open_builder(request, sitting, "plan")


@actions.at_table("unplan")
async def unplan(request: Request, sitting: Sitting, ref: Ref) -> None:
    async with request.referee.at(ref.table) as sitting:
        seat = sitting.own_seat(request.user)
        had, seat.plan = seat.plan, None
    await request.show(
        request.tr("Your plan is dropped.") if had else request.tr("You have no plan waiting.")
    )


@actions.at_table("orders")
async def orders(request: Request, sitting: Sitting, ref: Ref) -> None:
    sitting.require_running()
    known = {
        f"{order.key}={value}": (order, value) for order in sitting.game.orders for value in order.values
    }
    if ref.key in known:
        order, value = known[ref.key]
        async with request.referee.at(ref.table) as sitting:
            sitting.table.seats[seats.show_up(sitting, request.user)].orders[order.key] = value
            turns.make_queued_moves(sitting)
    tr, table = request.tr, sitting.table
    narrator, given = wording.narrator(tr, table), sitting.own_seat(request.user).orders
    rows = []
    for order in sitting.game.orders:
        title, chosen = narrator.setting(order.key), given.get(order.key, order.values[0])
        options = [(f"{order.key}={v}", narrator.setting(order.key, v), title) for v in order.values]
        rows.append([menu(title, Ref("orders", table.id, key=order.key), options, f"{order.key}={chosen}")])
    text = tr("Standing orders answer routine questions for you, in this game, until you change them.")
    await request.show(
        Screen(text, [*rows, [button(tr("Play"), Ref("play", table.id), ButtonStyle.primary)]])
    )


class Plan(Feature):
    actions = actions

    @app_commands.command(description=tr_later("Privately queue your next move, or set standing orders"))
    async def plan(self, interaction: Interaction) -> None:
        await slash.command(interaction, "plan", in_one=True)
