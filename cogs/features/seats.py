"""Seats that change hands: /game resign, /game replace, and taking a free one."""

import discord
from discord import ButtonStyle, app_commands

from cogs.messages.arguments import SeatNumber, Someone
from cogs.messages.button_ids import Ref
from cogs.messages.screens import Screen, button
from cogs.messages.wording import listed, title
from cogs.ui import slash
from cogs.ui.bot import Interaction
from cogs.ui.feature import Actions, Feature, game_command
from cogs.ui.reach import require_server
from cogs.ui.request import Request
from cogs.ui.voting import leave_table, propose
from cogs.ui.welcome import seated_text, welcome
from model.table import Table
from referee import openings
from referee.refusal import Refusal
from referee.sitting import Sitting
from referee.tables import seats
from render.i18n.catalogue import Translator, tr_later

actions = Actions()


@actions.at_table("replace")
async def replace(request: Request, sitting: Sitting, ref: Ref, silent: Someone) -> None:
    if (seat := sitting.table.seat_of(silent.user or 0)) is None:
        raise Refusal("not-a-person")
    await propose(request, ref, "replace", str(seat))


def _cost_of_leaving(tr: Translator, table: Table, number: int) -> list[str]:
    seat = table.seats[number]
    if seat.first_holder.user != seat.user:
        return [tr("You only took this seat over, so leaving costs you nothing.")]
    if table.void:
        return [tr("It is not rated.")]
    cost = [
        tr("You are placed last, and the game is rated.")
        if table.rated
        else tr("You are placed last. The game is not rated.")
    ]
    if table.organiser and table.organiser.kind == "league":
        cost.append(tr("In the league you get no points for it, and no new table until you press Join."))
    elif table.organiser:
        cost.append(tr("In the night you get no points for it, and no new table until you press Sign up."))
    return cost


def _question(tr: Translator, table: Table, number: int) -> list[str]:
    """What resigning does, and what it costs."""
    game = title(tr, table)
    if table.status == "lobby":
        alone = len(table.people) == 1
        ends = tr("Leave **{game}**? You are its last person, so it ends.", game=game)
        return [ends if alone else tr("Leave the lobby of **{game}**?", game=game)]
    if seats.would_concede(table, number):
        rival = listed(tr, table, [other for other in table.people if other != number])
        return [
            tr("Concede **{game}**? It ends at once, and {name} wins.", game=game, name=rival),
            tr("It is rated as your loss.") if table.rated and not table.void else tr("It is not rated."),
            *([tr("It counts as a loss in the standings, and you stay in.")] if table.organiser else []),
            "-# " + tr("To let someone play on in your seat, use `/game resign` with `to`."),
        ]
    text = tr("Leave **{game}**? The computer plays your seat until someone takes it.", game=game)
    if len(table.people) == 1:
        text = tr("Leave **{game}**? You are its last person, so it ends.", game=game)
    if seats.outlasted_all(table, number):
        return [text, tr("You have outlasted the others, so it is rated as your win.")]
    return [text, *_cost_of_leaving(tr, table, number)]


@actions.at_table("resign")
async def ask_resign(request: Request, sitting: Sitting, ref: Ref, to: Someone) -> None:
    tr, table, number = request.tr, sitting.table, sitting.seat_of(request.user)
    sitting.require_open()
    keep = button(tr("Withdraw my offer"), Ref("keep-seat", table.id))
    if heir := to.user:
        require_server(request)
        async with request.referee.at(ref.table) as sitting:
            sitting.require_running()
            seats.offer(sitting, sitting.seat_of(request.user), heir)
        offered = tr("I have offered them your seat. It stays yours until they take it.")
        cost = " ".join([tr("If they take it:"), *_cost_of_leaving(tr, table, number)])
        await request.show(Screen(f"{offered}\n{cost}", [[keep]]))
        return
    concedes = table.status == "running" and seats.would_concede(table, number)
    label = tr("Concede") if concedes else tr("Leave the game")
    leave = button(label, Ref("resign-now", table.id), ButtonStyle.danger)
    rows = [[leave] if table.seats[number].offered_to is None else [leave, keep]]
    await request.show(Screen("\n".join(_question(tr, table, number)), rows))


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
