"""What a table does by agreement: /game pause, resume, pace and end."""

from collections.abc import Sequence

from discord import ButtonStyle, app_commands

from cogs.messages import wording
from cogs.messages.button_ids import Ref
from cogs.messages.posts import end_damaged_button
from cogs.messages.screens import PER_ROW, Outgoing, Screen, button
from cogs.messages.wording import PACES, title
from cogs.ui import option_values, slash
from cogs.ui.bot import Bot, Interaction
from cogs.ui.feature import Actions, Feature, game_command
from cogs.ui.request import Request
from cogs.ui.voting import leave_table, propose
from model.mailboxes import Mailbox
from model.posts import Damage
from model.table import Table
from referee import recovery
from referee.refusal import Refusal
from referee.sitting import Sitting
from referee.tables import undo, votes
from render.i18n.catalogue import tr_later, translator

actions = Actions()


async def _offer_damaged(request: Request, others: Sequence[Table]) -> bool:
    """A table that does not load is among no candidates, and ending it is all that can be done with it."""
    whose = None if request.is_moderator else request.user
    damaged = (await recovery.damaged_tables(request.referee, request.guild, whose))[:PER_ROW]
    if damaged:
        tr = request.tr
        sound = [
            button(wording.plain_title(tr, table), Ref("end", table.id))
            for table in others[:PER_ROW]
            if table.is_open
        ]
        text = "\n".join(wording.damage(tr, table) for table in damaged)
        await request.show(Screen(text, [[end_damaged_button(tr, table) for table in damaged], sound]))
    return bool(damaged)


async def _games_to_end(request: Request) -> list[Table] | None:
    tables = await slash.candidates(request)
    if not any(table.is_open for table in tables):
        tables = await slash.stranded_first(request, tables, broken_too=True)
    return None if await _offer_damaged(request, tables) else tables


@actions.at_table("end", players_only=False, finder=_games_to_end)
async def ask_end(request: Request, sitting: Sitting, ref: Ref) -> None:
    tr, table = request.tr, sitting.table
    if not request.is_moderator:
        sitting.seat_of(request.user)
    sitting.require_open()
    buttons = []
    if table.seat_of(request.user) is not None:
        shared = tr("Leave the game") if table.status == "lobby" else tr("Ask the others")
        label = tr("End the game") if len(table.people) == 1 else shared
        buttons.append(button(label, Ref("end-agreed", table.id), ButtonStyle.danger))
    alone = table.people == [table.seat_of(request.user)]
    if request.is_moderator and not alone and votes.may_end_alone(table, request.user):
        buttons.append(button(tr("End it now, as a moderator"), Ref("end-now", table.id), ButtonStyle.danger))
    text = tr("End **{game}** for good, with no winner?", game=title(tr, table))
    if table.status == "lobby" and len(table.people) > 1 and not request.is_moderator:
        # The others keep their lobby.
        text = tr("Leave the lobby of **{game}**?", game=title(tr, table))
    if not buttons:
        raise Refusal("own-game")
    await request.show(Screen(text, [buttons]))


@actions.at_table("end-agreed")
async def end_agreed(request: Request, sitting: Sitting, ref: Ref) -> None:
    if sitting.table.status == "lobby":
        await leave_table(request, ref)
    else:
        await propose(request, ref, "end")


@actions.at_table("end-now", players_only=False)
async def end_now(request: Request, sitting: Sitting, ref: Ref) -> None:
    if not request.is_moderator:
        raise Refusal("moderators-only")
    async with request.referee.at(ref.table) as sitting:
        if sitting.table.is_open and not votes.may_end_alone(sitting.table, request.user):
            raise Refusal("own-game")
        votes.end(sitting)
    await request.show(request.tr("Done."))


@actions.anywhere("end-damaged")
async def end_damaged(request: Request, ref: Ref) -> None:
    whose = None if request.is_moderator else request.user
    await recovery.end_damaged(request.referee, ref.table, request.guild, whose)
    await request.show(request.tr("Done."))


async def damage_notice(bot: Bot, post: Damage, mailbox: Mailbox) -> Outgoing:
    tr = translator((await bot.referee.server(mailbox.guild)).language or "en")
    return Outgoing(Screen(wording.damage(tr, post.table), [[end_damaged_button(tr, post.table)]]))


@actions.at_table("pause")
async def pause(request: Request, sitting: Sitting, ref: Ref) -> None:
    await propose(request, ref, "pause")


@actions.at_table("resume")
async def resume(request: Request, sitting: Sitting, ref: Ref) -> None:
    await propose(request, ref, "resume")


@actions.at_table("pace")
async def pace(request: Request, sitting: Sitting, ref: Ref) -> None:
    if ref.key not in PACES:
        raise Refusal("stale")
    await propose(request, ref, "pace", ref.key)


@actions.at_table("agree")
@actions.at_table("decline")
async def vote(request: Request, sitting: Sitting, ref: Ref) -> None:
    async with request.referee.at(ref.table) as sitting:
        log = await request.referee.log(ref.table)
        asked = [v for v in sitting.table.votes if (v.number, v.motion) == (ref.number, "undo")]
        losers = [undo.losing_plans(sitting.table, undo.going(log, v.seat, int(v.value))) for v in asked]
        decided = votes.answer(sitting, request.user, ref.number, log, agree=ref.action == "agree")
    tr = request.tr
    text = tr("Done.") if decided else tr("You have agreed. Others have yet to answer.")
    if ref.action == "agree" and any(sitting.seat_of(request.user) in seats for seats in losers):
        text += " " + tr("What you have planned since your move goes with it.")
    await request.show(text)


class Agreements(Feature):
    actions = actions

    @game_command(description=tr_later("Stop the clocks and reminders, by agreement"))
    async def pause(self, interaction: Interaction) -> None:
        await slash.command(interaction, "pause")

    @game_command(description=tr_later("Start the clocks again, by agreement"))
    async def resume(self, interaction: Interaction) -> None:
        await slash.command(interaction, "resume")

    @game_command(description=tr_later("Change the pace, by agreement"))
    @app_commands.describe(pace=tr_later("How fast it is played"))
    @app_commands.choices(pace=option_values.paces())
    async def pace(self, interaction: Interaction, pace: str) -> None:
        await slash.command(interaction, "pace", pace)

    @game_command(description=tr_later("End a game with no winner, by agreement or as a moderator"))
    async def end(self, interaction: Interaction) -> None:
        await slash.command(interaction, "end")
