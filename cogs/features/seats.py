"""Seats that change hands: /game resign, /game replace, and taking a free one."""

import discord
from discord import ButtonStyle, app_commands

from cogs.messages.arguments import SeatNumber, Someone
from cogs.messages.button_ids import Ref
from cogs.messages.screens import Screen, button
from cogs.messages.wording import title
from cogs.ui import slash
from cogs.ui.bot import Interaction
from cogs.ui.feature import Actions, Feature, game_command
from cogs.ui.request import Request
from cogs.ui.times import seated_text, welcome
from cogs.ui.voting import leave_table, propose
from referee import openings
from referee.refusal import Refusal
from referee.sitting import Sitting
from referee.tables import seats
from render.i18n.catalogue import tr_later

actions = Actions()


@actions.at_table("replace")
async def replace(request: Request, sitting: Sitting, ref: Ref, silent: Someone) -> None:
    if (seat := sitting.table.seat_of(silent.user or 0)) is None:
        raise Refusal("not-a-person")
    await propose(request, ref, "replace", str(seat))


@actions.at_table("resign")
async def ask_resign(request: Request, sitting: Sitting, ref: Ref, to: Someone) -> None:
    tr, table = request.tr, sitting.table
    sitting.require_open()
    keep = button(tr("Withdraw my offer"), Ref("keep-seat", table.id))
    if heir := to.user:
        async with request.referee.at(ref.table) as sitting:
            sitting.require_running()
            seats.offer(sitting, sitting.seat_of(request.user), heir)
        await request.show(
            Screen(tr("I have offered them your seat. It stays yours until they take it."), [[keep]])
        )
        return
    text = tr("Leave **{game}**? The computer plays your seat until someone takes it.", game=title(tr, table))
    if table.status == "lobby":
        text = tr("Leave the lobby of **{game}**?", game=title(tr, table))
    if len(table.people) == 1:
        text = tr("Leave **{game}**? You are its last person, so it ends.", game=title(tr, table))
    leave = button(tr("Leave the game"), Ref("resign-now", table.id), ButtonStyle.danger)
    offered = sitting.own_seat(request.user).offered_to is not None
    await request.show(Screen(text, [[leave, keep] if offered else [leave]]))


@actions.at_table("keep-seat")
async def keep_seat(request: Request, sitting: Sitting, ref: Ref) -> None:
    async with request.referee.at(ref.table) as sitting:
        sitting.own_seat(request.user).offered_to = None
    await request.show(request.tr("Done."))


@actions.at_table("resign-now")
async def resign(request: Request, sitting: Sitting, ref: Ref) -> None:
    await leave_table(request, ref)


@actions.at_table("take", players_only=False)
async def take(request: Request, sitting: Sitting, ref: Ref, free: SeatNumber) -> None:
    newcomer = await openings.seat_for(request.referee, request.user, request.name, request.guild)
    async with request.referee.at(ref.table) as sitting:
        seats.take(sitting, free.seat, newcomer)
    await welcome(request, await seated_text(request, sitting.table))


class Seats(Feature):
    actions = actions

    @game_command(description=tr_later("Give your seat to the computer, or offer it to someone"))
    @app_commands.describe(to=tr_later("Who is to have your seat"))
    async def resign(self, interaction: Interaction, to: discord.User | None = None) -> None:
        await slash.command(interaction, "resign", Someone(to.id if to else None).key)

    @game_command(description=tr_later("Vote to free the seat of someone who has long been silent"))
    @app_commands.describe(player=tr_later("The silent player"))
    async def replace(self, interaction: Interaction, player: discord.User) -> None:
        await slash.command(interaction, "replace", Someone(player.id).key)
