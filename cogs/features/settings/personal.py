"""/settings: a person's own, for all their games."""

from discord import app_commands

from cogs.features.settings.routine import REMINDER_CHOICES, change, lines_of, suggest_zones, zone_refused
from cogs.messages.button_ids import Ref
from cogs.messages.holidays import holiday_lines
from cogs.messages.screens import Screen
from cogs.ui import direct_messages
from cogs.ui.answering import answer
from cogs.ui.bot import Interaction
from cogs.ui.feature import Actions, Feature
from cogs.ui.request import Request
from cogs.ui.zones.asking import zone_menu
from referee import people
from referee.club.digests import Digests
from render.i18n.catalogue import tr_later

DIGEST = tr_later(
    "It comes at 08:00, or when your quiet hours end, if a game waits for you. If I may not send you direct"
    " messages, I go back to reminders."
)

actions = Actions()


async def _settings(
    request: Request,
    zone: str | None = None,
    quiet: str | None = None,
    reminders: str | None = None,
    dms: bool | None = None,
) -> None:
    tr = request.tr
    if await zone_refused(request, zone, "zone"):
        return
    refused = dms and await direct_messages.is_refused(request)
    async with people.changing_person(request.referee, request.user) as person:
        question = await change(request, person, zone, quiet, reminders)
        if dms is not None:
            person.direct_messages, person.shut_out = dms and not refused, False
        if person.reminders == "digest":
            await request.referee.activity(Digests).subscribe(person, request.guild, tr.language)
    server = await request.referee.server(request.guild)
    lines = [
        tr("**Your settings**, for all your games. Give `/settings` an option to change one."),
        *lines_of(request, person.zone or server.zone, person.routine(server)),
        tr("Direct messages: on") if person.direct_messages else tr("Direct messages: off"),
        *holiday_lines(tr, person, request.referee.clock()),
    ]
    if refused:
        lines.append(tr(direct_messages.REFUSED))
    if person.reminders == "digest":
        lines.append("-# " + tr(DIGEST))
    offer = [] if person.zone or question.text else [[zone_menu(request)]]
    await request.show(Screen("\n".join([*lines, question.text]).strip(), [*question.rows, *offer]))


@actions.anywhere("zone")
async def set_zone(request: Request, ref: Ref) -> None:
    await _settings(request, zone=ref.key)


@actions.anywhere("quiet")
async def set_quiet(request: Request, ref: Ref) -> None:
    await _settings(request, quiet=ref.key)


@actions.anywhere("no-dms")
async def stop_direct_messages(request: Request, ref: Ref) -> None:
    await _settings(request, dms=False)


@actions.anywhere("no-digest")
async def stop_digest(request: Request, ref: Ref) -> None:
    await request.referee.activity(Digests).unsubscribe(request.user)
    await request.show(request.tr("Each game reminds you by itself again. `/settings` says how often."))


class Settings(Feature):
    actions = actions

    @app_commands.command(description=tr_later("Your time zone, quiet hours, reminders and direct messages"))
    @app_commands.describe(
        timezone=tr_later("Type a large city near you"),
        quiet=tr_later("When to keep quiet and stop the clock, such as 22-8, or off"),
        reminders=tr_later("How often to be reminded of a turn"),
        dms=tr_later("Also get a direct message when a game waits for you"),
    )
    @app_commands.choices(reminders=REMINDER_CHOICES)
    @app_commands.autocomplete(timezone=suggest_zones)
    async def settings(
        self,
        interaction: Interaction,
        timezone: str | None = None,
        quiet: str | None = None,
        reminders: str | None = None,
        dms: bool | None = None,
    ) -> None:
        await answer(interaction, lambda request: _settings(request, timezone, quiet, reminders, dms))
