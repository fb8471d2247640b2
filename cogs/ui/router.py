"""From a command or a click to the action that answers it: which game, who may, and what if it fails."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

import discord
from discord.ext import commands

from cogs.messages import posts, wording
from cogs.messages.button_ids import Ref, digest, number_in
from cogs.messages.refusals import refusal_text, store_text
from cogs.messages.screens import OPTIONS, PER_ROW, Screen, button, menu
from cogs.ui.bot import Interaction
from cogs.ui.feature import Actions, Feature, TableAction, actions_of
from cogs.ui.request import Problem, Request
from model.errors import Conflict, DamagedTable, StoreError, Unreadable
from model.fair_queue import on_behalf_of
from model.table import Table
from referee import delivery_faults, finding, people, recovery
from referee.refusal import Refusal
from referee.sitting import Sitting

log = logging.getLogger(__name__)

NAMES_KEPT = 20_000
LOOKS_BACK = ("board", "board-text", "log", "export", "review")
"""The actions that mean nothing in a lobby, and that a game's players may use wherever they are."""


async def _follow_name(request: Request) -> None:
    """Without a privileged intent, a new nickname is seen only when its owner does something."""
    seen, who = request.bot.names_seen, (request.guild, request.user)
    if request.guild and seen.get(who) != request.name:
        with suppress(StoreError, Unreadable):
            await people.rename(request.referee, *who, request.name)
            if len(seen) >= NAMES_KEPT:
                seen.clear()
            seen[who] = request.name


async def answer(
    interaction: Interaction,
    work: Callable[[Request], Awaitable[None]],
    *,
    quiet: bool = False,
    in_one: bool = False,
) -> None:
    """Do the work, and leave nothing unanswered.

    `in_one` saves the deferral, but the work is then done before Discord has accepted anything. That suits
    what only looks, and buttons, which are harmless to tap again. A typed move sent again is a second move.
    """
    request = Request(interaction, quiet=quiet)
    tr = request.tr
    on_behalf_of.set(request.guild)
    with request.bot.scheduler.handling():
        if not await request.begin(in_one=in_one):
            return
        try:
            if request.referee.stopping:
                raise Problem(tr("I am restarting. Please try again in a minute."))
            await _follow_name(request)
            await work(request)
        except Problem as problem:
            await request.refuse(str(problem))
        except Refusal as refusal:
            await request.refuse(refusal_text(tr, refusal))
        except Conflict:
            await request.refuse(refusal_text(tr, Refusal("stale")))
        except StoreError as error:
            log.error("%s", error)
            await request.refuse(store_text(tr, error))
        except DamagedTable as error:
            log.error("A game no longer loads: %s", error)
            await request.refuse(wording.damage(tr, error.table))
        except Unreadable as error:
            log.error("A game no longer loads: %s", error)
            await request.refuse(tr(wording.TROUBLES["broken"]))
        except Exception:
            log.exception("An interaction failed")
            await request.refuse(tr("Something went wrong on my side. Your game is safe; please try again."))
        await request.finish()


async def table_for(request: Request, table: int, *, to_look: bool = False) -> Sitting:
    """Another server's game is not so much as admitted to exist, unless it is over and they played it."""
    sitting = await request.referee.look(table)
    is_memory = to_look and not sitting.table.is_open and sitting.table.seat_of(request.user) is not None
    if sitting.table.guild != request.guild and not is_memory:
        raise Refusal("no-such-game")
    return sitting


async def run(request: Request, ref: Ref) -> None:
    if (action := actions_of(request.bot).get(ref.action)) is None:
        raise Problem(request.tr("I do not know that button. `/game list` shows your games."))
    if not isinstance(action, TableAction):
        await action(request, ref)
        return
    sitting = await table_for(request, ref.table, to_look=ref.action.startswith(LOOKS_BACK))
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


async def candidates(request: Request, *, to_play: bool = False) -> list[Table]:
    """The games that a command could mean: this thread's, else the caller's own."""
    return await finding.candidates(
        request.referee, request.user, request.guild, request.channel, to_play=to_play
    )


async def _meant_by(request: Request, action: str, *, for_players: bool) -> list[Table]:
    """A game that has lost its thread is moved or ended from elsewhere, by a moderator too."""
    tables = await candidates(request, to_play=for_players or action == "here")
    if action in LOOKS_BACK and all(table.status == "lobby" for table in tables):
        return await finding.last_played_in(request.referee, request.channel) or tables
    if action != "here" and (action != "end" or any(table.is_open for table in tables)):
        return tables
    troubled = await finding.in_trouble(request.referee, request.guild)
    stranded = [table for table in troubled if table.trouble != "broken" or action == "end"]
    if own := [table for table in stranded if table.seat_of(request.user) is not None]:
        return own
    if stranded and request.is_moderator:
        return stranded + [t for t in tables if t.is_open and t.seat_of(request.user) is not None]
    return tables


async def _offer_damaged(request: Request, others: Sequence[Table]) -> bool:
    """A table that does not load is among no candidates, and ending it is all that can be done with it."""
    whose = None if request.is_moderator else request.user
    damaged = (await recovery.damaged_tables(request.referee, request.guild, whose))[:PER_ROW]
    if damaged:
        tr = request.tr
        sound = [
            button(wording.title(tr, table), Ref("end", table.id))
            for table in others[:PER_ROW]
            if table.is_open
        ]
        text = "\n".join(wording.damage(tr, table) for table in damaged)
        await request.show(Screen(text, [[posts.end_damaged_button(tr, table) for table in damaged], sound]))
    return bool(damaged)


async def command(interaction: Interaction, action: str, key: str = "", *, in_one: bool = False) -> None:
    """Run an action for a slash command. One at a table asks which game is meant, if need be."""

    async def work(request: Request) -> None:
        if not isinstance(found := actions_of(request.bot)[action], TableAction):
            await found(request, Ref(action, key=key))
            return
        tr, tables = request.tr, await _meant_by(request, action, for_players=found.players_only)
        if action == "end" and await _offer_damaged(request, tables):
            return
        if not tables:
            raise Problem(tr("There is no game here, and you are in none. `/game new` starts one."))
        if len(tables) == 1:
            await run(request, Ref(action, tables[0].id, key=key))
            return
        await request.referee.drafts.put(request.user, 0, "command", [(action, key)])
        options = [
            (
                f"{table.id}.{digest((action, key))}",
                wording.title(tr, table),
                ", ".join(wording.plain_names(tr, table)),
            )
            for table in tables[:OPTIONS]
        ]
        await request.show(
            Screen(tr("Which game do you mean?"), [[menu(tr("Choose a game"), Ref("which"), options)]])
        )

    await answer(interaction, work, in_one=in_one)


actions = Actions()


@actions.anywhere("which")
async def which(request: Request, ref: Ref) -> None:
    table, _, check = ref.key.partition(".")
    async with request.referee.locks("command", request.user):
        waiting = await request.referee.drafts.get(request.user, 0, "command")
        if not waiting or digest(waiting[0]) != check:
            raise Refusal("stale")
        await request.referee.drafts.put(request.user, 0, "command", [])
    action, key = waiting[0]
    await run(request, Ref(action, number_in(table, 0), key=key))


class Router(Feature):
    actions = actions

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await click(interaction)
