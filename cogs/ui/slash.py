"""From a slash command to its action: which game is meant."""

from cogs.messages import wording
from cogs.messages.arguments import Arguments
from cogs.messages.button_ids import Ref, digest
from cogs.messages.screens import OPTIONS, Screen, menu
from cogs.ui.answering import answer
from cogs.ui.bot import Interaction
from cogs.ui.feature import Actions, Feature, TableAction, actions_of
from cogs.ui.request import Problem, Request
from cogs.ui.router import run
from model.table import Table
from referee import finding
from referee.refusal import Refusal

actions = Actions()


class Picked(Arguments, frozen=True):
    table: int = 0
    command: str = ""
    """A digest of the command that waits to hear which game."""


async def _meant_by(request: Request, action: TableAction) -> list[Table] | None:
    if action.finder:
        return await action.finder(request)
    tables = await candidates(request, lobbies=False)
    own = [] if tables else await finding.played_by(request.referee, request.user)
    if any(request.guild in (0, table.guild) for table in own):
        raise Refusal("not-started")
    return tables


async def stranded_first(request: Request, tables: list[Table], *, broken_too: bool) -> list[Table]:
    """A game that has lost its thread is moved or ended from elsewhere, by a moderator too."""
    troubled = await finding.in_trouble(request.referee, request.guild)
    stranded = [table for table in troubled if table.trouble != "broken" or broken_too]
    if own := [table for table in stranded if table.seat_of(request.user) is not None]:
        return own
    if stranded and request.is_moderator:
        return stranded + [t for t in tables if t.is_open and t.seat_of(request.user) is not None]
    return tables


async def candidates(request: Request, *, lobbies: bool = True) -> list[Table]:
    """The games that a command could mean: this thread's, else the caller's own."""
    return await finding.candidates(
        request.referee, request.user, request.guild, request.channel, lobbies=lobbies
    )


async def run_command(request: Request, action: str, key: str) -> None:
    """An action at a table asks which game is meant, if need be."""
    if not isinstance(found := actions_of(request.bot)[action], TableAction):
        await found(request, Ref(action, key=key))
        return
    tr, tables = request.tr, await _meant_by(request, found)
    if tables is None:
        return
    if not tables:
        raise Problem(tr("There is no game here, and you are in none. `/game new` starts one."))
    if len(tables) == 1:
        await run(request, Ref(action, tables[0].id, key=key))
        return
    await request.referee.drafts.put(request.user, 0, "command", [(action, key)])
    options = [
        (
            Picked(table.id, digest((action, key))).key,
            wording.plain_title(tr, table),
            ", ".join(wording.plain_names(tr, table)),
        )
        for table in tables[:OPTIONS]
    ]
    await request.show(
        Screen(tr("Which game do you mean?"), [[menu(tr("Choose a game"), Ref("which"), options)]])
    )


async def command(interaction: Interaction, action: str, key: str = "", *, in_one: bool = False) -> None:
    """Run an action for a slash command."""
    await answer(interaction, lambda request: run_command(request, action, key), in_one=in_one)


@actions.anywhere("which")
async def which(request: Request, ref: Ref, picked: Picked) -> None:
    async with request.referee.locks("command", request.user):
        waiting = await request.referee.drafts.get(request.user, 0, "command")
        if not waiting or digest(waiting[0]) != picked.command:
            raise Refusal("stale")
        await request.referee.drafts.put(request.user, 0, "command", [])
    action, key = waiting[0]
    await run(request, Ref(action, picked.table, key=key))


class WhichGame(Feature):
    actions = actions
