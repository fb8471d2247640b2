"""/notes: a private note for a game, which the builder shows."""

from discord import ButtonStyle, app_commands

from cogs.messages.button_ids import Ref, digest
from cogs.messages.screens import Screen, button
from cogs.ui import slash
from cogs.ui.bot import Interaction
from cogs.ui.feature import Actions, Feature
from cogs.ui.request import Problem, Request
from referee.sitting import Sitting
from render.i18n.catalogue import tr_later
from render.words.safety import clean, escape

LONGEST_NOTE = 300

actions = Actions()


async def _keep(request: Request, table: int, note: str) -> str:
    """Gives the note that it replaces. A note goes with its seat, and with the game's end."""
    async with request.referee.at(table) as sitting:
        sitting.require_running()
        seat = sitting.own_seat(request.user)
        old, seat.note = seat.note, note
    return old


@actions.at_table("notes")
async def notes(request: Request, sitting: Sitting, ref: Ref) -> None:
    """The key is the new note, if there is one."""
    sitting.require_running()
    tr, new = request.tr, clean(ref.key, len(ref.key))
    if len(new) > LONGEST_NOTE:
        raise Problem(
            tr("A note is at most {n} characters long. Yours was:", n=LONGEST_NOTE)
            + f"\n{escape(new[:1500])}"
        )
    old = await _keep(request, ref.table, new) if new else sitting.own_seat(request.user).note
    if not (note := new or old):
        await request.show(
            tr("You have no note for this game. Type one after `/notes`; only you will see it.")
        )
        return
    lines = [f"📝 {escape(note)}", tr("Only you see this note. I show it whenever you build a move.")]
    if old not in ("", note):
        lines.append("-# " + tr("It replaces: {note}", note=escape(old)))
    delete = button(tr("Delete the note"), Ref("unnote", ref.table, key=digest([note])), ButtonStyle.danger)
    await request.show(Screen("\n".join(lines), [[delete]]))


@actions.at_table("unnote")
async def delete_note(request: Request, sitting: Sitting, ref: Ref) -> None:
    """An old button does not delete a newer note."""
    if ref.key == digest([sitting.own_seat(request.user).note]):
        await _keep(request, ref.table, "")
        await request.show(request.tr("Your note is deleted."))
    else:
        await notes(request, sitting, ref._replace(key=""))


class Notes(Feature):
    actions = actions

    @app_commands.command(description=tr_later("Keep a private note for a game, shown when you build a move"))
    @app_commands.describe(text=tr_later("The note; leave it out to see or delete the one you have"))
    async def notes(self, interaction: Interaction, text: str = "") -> None:
        await slash.command(interaction, "notes", text)
