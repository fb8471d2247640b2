"""From a command or a click to the action that answers it: which game, who may, and what if it fails."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

from chasqui.cogs import wording
from chasqui.cogs.call import Call, Interaction, Problem
from chasqui.cogs.refusals import refusal_text, store_text
from chasqui.cogs.screens import OPTIONS, Ref, Screen, digest, menu, number_in
from chasqui.db.errors import Conflict, StoreError, Unreadable
from chasqui.referee import troubles
from chasqui.referee.refusal import Refusal
from chasqui.referee.sitting import Sitting
from engine.table import Table

log = logging.getLogger(__name__)

AtTable = Callable[[Call, Sitting, Ref], Awaitable[None]]
Anywhere = Callable[[Call, Ref], Awaitable[None]]


class TableAction(NamedTuple):
    run: AtTable
    players_only: bool
    quiet: bool


# An action's name is in buttons that are already posted, so it is kept for ever.
AT_TABLE: dict[str, TableAction] = {}
ANYWHERE: dict[str, Anywhere] = {}


def at_table(name: str, *, players_only: bool = True, quiet: bool = False) -> Callable[[AtTable], AtTable]:
    """An action at one table, for members of its server alone. A quiet one shows nothing but refusals."""

    def register(run: AtTable) -> AtTable:
        AT_TABLE[name] = TableAction(run, players_only, quiet)
        return run

    return register


def anywhere(name: str) -> Callable[[Anywhere], Anywhere]:
    def register(run: Anywhere) -> Anywhere:
        ANYWHERE[name] = run
        return run

    return register


async def answer(
    interaction: Interaction, work: Callable[[Call], Awaitable[None]], *, quiet: bool = False
) -> None:
    """Acknowledge at once, do the work, and leave nothing unanswered."""
    call = Call(interaction, quiet=quiet)
    tr = call.tr
    with call.bot.runner.handling():
        if not await call.acknowledge():
            return
        try:
            if call.referee.stopping:
                raise Problem(tr("I am restarting. Please try again in a minute."))
            await work(call)
        except Problem as problem:
            await call.refuse(str(problem))
        except Refusal as refusal:
            await call.refuse(refusal_text(tr, refusal))
        except Conflict:
            await call.refuse(refusal_text(tr, Refusal("stale")))
        except StoreError as error:
            log.error("%s", error)
            await call.refuse(store_text(tr, error))
        except Unreadable as error:
            log.error("A game no longer loads: %s", error)
            await call.refuse(tr(wording.TROUBLES["broken"]))
        except Exception:
            log.exception("An interaction failed")
            await call.refuse(tr("Something went wrong on my side. Your game is safe; please try again."))
        await call.finish()


async def table_for(call: Call, table: int) -> Sitting:
    """Another server's game is not so much as admitted to exist."""
    sitting = await call.referee.look(table)
    if sitting.table.guild != call.guild:
        raise Refusal("no-such-game")
    return sitting


async def run(call: Call, ref: Ref) -> None:
    if ref.action in ANYWHERE:
        await ANYWHERE[ref.action](call, ref)
        return
    if ref.action not in AT_TABLE:
        raise Problem(call.tr("I do not know that button. `/game list` shows your games."))
    action, sitting = AT_TABLE[ref.action], await table_for(call, ref.table)
    if action.players_only:
        sitting.seat_of(call.user)
    call.bot.courier.keep_posted(ref.table, call)
    # Not at each tap in the builder, which would say what to fix every time.
    if sitting.table.trouble and not call.in_place:
        with suppress(StoreError):
            await troubles.look_again(call.referee, sitting.table)
        sitting = await table_for(call, ref.table)
    try:
        await action.run(call, sitting, ref)
    except Unreadable:
        await troubles.examine(call.referee, ref.table)
        raise


async def click(interaction: Interaction) -> None:
    data: dict[str, object] = dict(interaction.data or {})
    ref = Ref.parse(str(data.get("custom_id"))) or Ref("unknown")
    if isinstance(values := data.get("values"), list) and values:
        ref = ref._replace(key=str(values[0]))
    quiet = ref.action in AT_TABLE and AT_TABLE[ref.action].quiet
    await answer(interaction, lambda call: run(call, ref), quiet=quiet)


async def candidates(call: Call, *, to_play: bool = False) -> list[Table]:
    """The games that a command could mean: this thread's, else the caller's own."""
    here = await call.store.tables.at(call.channel)
    if mine := [table for table in here if table.is_open and table.seat_of(call.user) is not None]:
        return mine
    # A channel that other people play in is not a game's own thread.
    own_thread = len(here) == 1 and (await call.store.outbox.place(here[0].place)).thread is not None
    if own_thread:
        return here
    elsewhere = [table for table in await call.store.tables.played_by(call.user) if table.guild == call.guild]
    if here and here[0].status == "running" and not (to_play and elsewhere):
        return here
    return elsewhere or here or await call.store.tables.naming(call.user, call.guild, OPTIONS)


async def _meant_by(call: Call, action: str) -> list[Table]:
    """A game that has lost its thread is moved or ended from elsewhere, by a moderator too."""
    tables = await candidates(call, to_play=AT_TABLE[action].players_only or action == "here")
    if action != "here" and (action != "end" or any(table.is_open for table in tables)):
        return tables
    troubled = await call.store.tables.in_trouble(call.guild)
    stranded = [table for table in troubled if table.trouble != "broken" or action == "end"]
    if own := [table for table in stranded if table.seat_of(call.user) is not None]:
        return own
    if stranded and call.is_moderator:
        return stranded + [t for t in tables if t.is_open and t.seat_of(call.user) is not None]
    return tables


async def command(interaction: Interaction, action: str, key: str = "") -> None:
    """Run a table's action for a slash command, asking which game is meant if need be."""

    async def work(call: Call) -> None:
        tr, tables = call.tr, await _meant_by(call, action)
        if not tables:
            raise Problem(tr("There is no game here, and you are in none. `/game new` starts one."))
        if len(tables) == 1:
            await run(call, Ref(action, tables[0].id, key=key))
            return
        await call.store.drafts.put(call.user, 0, "command", [(action, key)])
        options = [
            (
                f"{table.id}.{digest((action, key))}",
                wording.title(tr, table),
                ", ".join(wording.plain_names(tr, table)),
            )
            for table in tables[:OPTIONS]
        ]
        await call.show(
            Screen(tr("Which game do you mean?"), [[menu(tr("Choose a game"), Ref("which"), options)]])
        )

    await answer(interaction, work)


@anywhere("which")
async def which(call: Call, ref: Ref) -> None:
    table, _, check = ref.key.partition(".")
    async with call.referee.locks("command", call.user):
        waiting = await call.store.drafts.get(call.user, 0, "command")
        if not waiting or digest(waiting[0]) != check:
            raise Refusal("stale")
        await call.store.drafts.put(call.user, 0, "command", [])
    action, key = waiting[0]
    await run(call, Ref(action, number_in(table, 0), key=key))
