"""/game list, /game here and /game export."""

from math import inf

from chasqui.cogs.messages import cards, wording
from chasqui.cogs.messages.button_ids import Ref, number_in
from chasqui.cogs.messages.game_log import log_lines
from chasqui.cogs.messages.screens import Attachment, Screen, moment, paged
from chasqui.cogs.ui import router
from chasqui.cogs.ui.bot import Interaction
from chasqui.cogs.ui.feature import Actions, Feature, game_command
from chasqui.cogs.ui.new_tables import venue_of
from chasqui.cogs.ui.request import Problem, Request
from chasqui.referee import delivery_faults, export, finding, openings
from chasqui.referee.sitting import Sitting
from chasqui.referee.time import seat_clocks
from chasqui.render.i18n.catalogue import mark

actions = Actions()


async def _entry(request: Request, sitting: Sitting) -> tuple[tuple[bool, float], str]:
    """A line of /game list, after what it is sorted by."""
    tr, table = request.tr, sitting.table
    mine = table.seat_of(request.user) in table.to_act
    deadline = min((at for seat in table.to_act if (at := seat_clocks.deadline(sitting, seat))), default=inf)
    if mine:
        state = tr("**Your turn.**")
    elif table.to_act:
        state = tr("Waiting for {names}.", names=wording.listed(tr, table, table.to_act))
    else:
        state = cards.standing(tr, table)
    if any(seat.held for seat in table.seats if seat.user == request.user):
        state += " " + tr("The computer keeps your seat until you press Play.")
    if table.trouble:
        state += " " + tr(wording.TROUBLES[table.trouble])
    elif table.paused:
        state += " " + tr("Paused.")
    elif deadline < inf:
        state += " " + tr("Time runs out {when}.", when=moment(deadline))
    address = wording.address(await request.referee.place(table.place))
    return (not mine, deadline), f"- [{wording.title(tr, table)}]({address}) {state}"


@actions.anywhere("list")
async def list_games(request: Request, ref: Ref) -> None:
    tables = await finding.played_by(request.referee, request.user)
    entries = sorted([await _entry(request, await request.referee.sitting(table)) for table in tables])
    lines = [line for _, line in entries] or [request.tr("You are in no game. `/game new` starts one.")]
    await request.show(paged(request.tr, lines, ref, number_in(ref.key, 0)))


@actions.at_table("export", players_only=False)
async def export_game(request: Request, sitting: Sitting, ref: Ref) -> None:
    tr, table = request.tr, sitting.table
    sitting.require_started()
    name = f"{table.game}-{table.id}"
    if table.is_open:
        lines = log_lines(tr, sitting, await request.referee.log(table.id), plain=True)
        text = tr("The game goes on, so this is only its public log.")
        file = Attachment(f"{name}.txt", "\n".join([*lines, ""]).encode())
    else:
        text = tr("The game's record. `chasqui-bot replay` reads it.")
        file = Attachment(f"{name}.json", await export.record_of(request.referee, sitting))
    await request.show(Screen(text, files=[file]))


@actions.at_table("here", players_only=False)
async def move_here(request: Request, sitting: Sitting, ref: Ref) -> None:
    if not (request.is_moderator and sitting.table.trouble):
        sitting.seat_of(request.user)
    place = await request.referee.place(sitting.table.place)
    if place.spot == request.channel and not sitting.table.trouble:
        if sitting.table.status == "lobby":
            # In case its card was deleted.
            await delivery_faults.suspect(request.referee, [ref.table])
        raise Problem(request.tr("The game is here already."))
    await openings.relocate(request.referee, ref.table, venue_of(request))
    await request.show(request.tr("The game goes on here."))


class MyGames(Feature):
    actions = actions

    @game_command(name="list", description=mark("Your games, those waiting for you first"))
    async def list_(self, interaction: Interaction) -> None:
        await router.answer(interaction, lambda request: list_games(request, Ref("list")))

    @game_command(description=mark("Move a game to this channel"))
    async def here(self, interaction: Interaction) -> None:
        await router.command(interaction, "here")

    @game_command(description=mark("A finished game's record, or a running game's public log"))
    async def export(self, interaction: Interaction) -> None:
        await router.command(interaction, "export")
