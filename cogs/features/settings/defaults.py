"""/defaults: a server's settings, which moderators change."""

from discord import app_commands

from cogs.features.settings.routine import REMINDER_CHOICES, change, lines_of, suggest_zones, zone_refused
from cogs.messages import wording
from cogs.messages.button_ids import Ref
from cogs.messages.screens import Screen
from cogs.ui import option_values
from cogs.ui.answering import answer
from cogs.ui.bot import Interaction
from cogs.ui.feature import Actions, Feature
from cogs.ui.request import Request
from model.clocks import Routine
from referee import people
from referee.refusal import Refusal
from render.i18n.catalogue import LANGUAGES, tr_later

actions = Actions()


async def _defaults(
    request: Request,
    pace: str | None = None,
    language: str | None = None,
    zone: str | None = None,
    quiet: str | None = None,
    reminders: str | None = None,
) -> None:
    tr, server, question = request.tr, await request.referee.server(request.guild), Screen("")
    if any((pace, language, zone, quiet, reminders)):
        if not request.is_moderator:
            raise Refusal("moderators-only")
        if await zone_refused(request, zone, "default-zone"):
            return
        async with people.changing_server(request.referee, request.guild) as server:
            question = await change(request, server, zone, quiet, reminders)
            server.pace = option_values.pace(pace) or server.pace
            server.language = language if language in LANGUAGES else server.language
    spoken = LANGUAGES[server.language] if server.language else tr("that of whoever opens the game")
    lines = [
        tr("**This server's defaults.** Each table and each person can choose otherwise."),
        wording.pace(tr, server.pace),
        tr("Language: {language}", language=spoken),
        *lines_of(request, server.zone, Routine(quiet=server.quiet, reminders=server.reminders)),
    ]
    await request.show(Screen("\n".join([*lines, question.text]).strip(), question.rows))


@actions.anywhere("default-zone")
async def set_default_zone(request: Request, ref: Ref) -> None:
    await _defaults(request, zone=ref.key)


@actions.anywhere("default-quiet")
async def set_default_quiet(request: Request, ref: Ref) -> None:
    await _defaults(request, quiet=ref.key)


class Defaults(Feature):
    actions = actions
    in_servers_only = True

    @app_commands.command(description=tr_later("This server's defaults, which moderators can change"))
    @app_commands.describe(
        pace=tr_later("How fast it is played"),
        language=tr_later("The language of public posts"),
        timezone=tr_later("Type a large city near you"),
        quiet=tr_later("When to keep quiet and stop the clock, such as 22-8, or off"),
        reminders=tr_later("How often to be reminded of a turn"),
    )
    @app_commands.choices(
        pace=option_values.paces(), language=option_values.languages(), reminders=REMINDER_CHOICES[:-1]
    )
    @app_commands.autocomplete(timezone=suggest_zones)
    async def defaults(
        self,
        interaction: Interaction,
        pace: str | None = None,
        language: str | None = None,
        timezone: str | None = None,
        quiet: str | None = None,
        reminders: str | None = None,
    ) -> None:
        await answer(
            interaction, lambda request: _defaults(request, pace, language, timezone, quiet, reminders)
        )
