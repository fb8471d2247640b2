"""/settings for a person, /defaults for a server, and /forget."""

from typing import get_args

from discord import ButtonStyle, app_commands

from chasqui.cogs.messages import wording
from chasqui.cogs.messages.button_ids import Ref
from chasqui.cogs.messages.screens import Screen, button
from chasqui.cogs.ui import option_values, router, typed_times
from chasqui.cogs.ui.bot import Interaction
from chasqui.cogs.ui.feature import Actions, Feature
from chasqui.cogs.ui.request import Problem, Request
from chasqui.cogs.ui.times import COMMON_ZONES, zone_menu
from chasqui.db.people import Person, Server
from chasqui.referee import people
from chasqui.referee.refusal import Refusal
from chasqui.render.i18n.catalogue import LANGUAGES, Translator, mark
from chasqui.render.words.safety import quote
from engine.clocks import Reminders, Routine

REMINDERS: dict[Reminders, str] = {
    "often": mark("Often: first after 4 hours"),
    "normal": mark("Normal: first after 12 hours"),
    "rarely": mark("Rarely: first after 2 days"),
    "never": mark("Never: only the turn's ping and the clock's warning"),
}
_REMINDER_CHOICES = [app_commands.Choice(name=name, value=str(key)) for key, name in REMINDERS.items()]


actions = Actions()


def _zone(tr: Translator, typed: str) -> str:
    zones = typed_times.zones()
    found = [typed] if typed in zones else option_values.found_in(typed, zones)
    exact = [
        zone
        for zone in found
        if typed.strip().lower() in (zone.lower(), zones[zone].lower().rpartition("/")[2])
    ]
    if not exact and len(found) != 1:
        raise Problem(
            tr(
                "I do not know the time zone {text}. Type a large city near you, and pick from the list.",
                text=quote(typed),
            )
        )
    return (exact or found)[0]


def _change(
    tr: Translator, whose: Person | Server, zone: str | None, quiet: str | None, reminders: str | None
) -> None:
    if zone:
        whose.zone = _zone(tr, zone)
    if quiet:
        if (hours := typed_times.read_quiet(quiet)) is None:
            raise Problem(
                tr(
                    "I cannot read {text} as quiet hours of at most 16 hours. Try `22-8`, or `off`.",
                    text=quote(quiet),
                )
            )
        whose.quiet = hours
    if chosen := next((key for key in get_args(Reminders) if key == reminders), None):
        whose.reminders = chosen


def _lines(tr: Translator, zone: str | None, routine: Routine) -> list[str]:
    start, end = (f"{minutes // 60:02}:{minutes % 60:02}" for minutes in routine.quiet)
    return [
        tr("Time zone: {zone}", zone=typed_times.zones().get(zone, zone) if zone else tr("not set, so UTC")),
        tr("Quiet hours: {start} to {end}", start=start, end=end)
        if start != end
        else tr("Quiet hours: none"),
        tr("Reminders: {how}", how=tr(REMINDERS[routine.reminders])),
    ]


async def _settings(
    request: Request,
    zone: str | None = None,
    quiet: str | None = None,
    reminders: str | None = None,
    dms: bool | None = None,
) -> None:
    tr = request.tr
    async with people.changing_person(request.referee, request.user) as person:
        _change(tr, person, zone, quiet, reminders)
        person.direct_messages = person.direct_messages if dms is None else dms
    server = await request.referee.server(request.guild)
    lines = [
        tr("**Your settings**, for all your games. Give `/settings` an option to change one."),
        *_lines(tr, person.zone or server.zone, person.routine(server)),
        tr("Direct messages: on") if person.direct_messages else tr("Direct messages: off"),
    ]
    await request.show(Screen("\n".join(lines), [] if person.zone else [[zone_menu(request)]]))


@actions.anywhere("zone")
async def set_zone(request: Request, ref: Ref) -> None:
    await _settings(request, zone=ref.key)


@actions.anywhere("no-dms")
async def stop_direct_messages(request: Request, ref: Ref) -> None:
    await _settings(request, dms=False)


@actions.anywhere("forget")
async def forget(request: Request, ref: Ref) -> None:
    await people.forget(request.referee, request.user)
    await request.show(request.tr("I have forgotten you. Messages already posted stay in Discord."))


async def _suggest_zones(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    zones = typed_times.zones()
    return option_values.matching(
        typed, zones if typed.strip() else {zone: zones[zone] for zone in COMMON_ZONES}
    )


class Settings(Feature):
    actions = actions

    @app_commands.command(description=mark("Your time zone, quiet hours, reminders and direct messages"))
    @app_commands.describe(
        timezone=mark("Type a large city near you"),
        quiet=mark("When to keep quiet and stop the clock, such as 22-8, or off"),
        reminders=mark("How often to be reminded of a turn"),
        dms=mark("Also get a direct message when a game waits for you"),
    )
    @app_commands.choices(reminders=_REMINDER_CHOICES)
    @app_commands.autocomplete(timezone=_suggest_zones)
    async def settings(
        self,
        interaction: Interaction,
        timezone: str | None = None,
        quiet: str | None = None,
        reminders: str | None = None,
        dms: bool | None = None,
    ) -> None:
        await router.answer(interaction, lambda request: _settings(request, timezone, quiet, reminders, dms))

    @app_commands.command(description=mark("This server's defaults, which moderators can change"))
    @app_commands.describe(
        pace=mark("How fast it is played"),
        language=mark("The language of public posts"),
        timezone=mark("Type a large city near you"),
        quiet=mark("When to keep quiet and stop the clock, such as 22-8, or off"),
        reminders=mark("How often to be reminded of a turn"),
    )
    @app_commands.choices(
        pace=option_values.paces(), language=option_values.languages(), reminders=_REMINDER_CHOICES
    )
    @app_commands.autocomplete(timezone=_suggest_zones)
    async def defaults(
        self,
        interaction: Interaction,
        pace: str | None = None,
        language: str | None = None,
        timezone: str | None = None,
        quiet: str | None = None,
        reminders: str | None = None,
    ) -> None:
        async def work(request: Request) -> None:
            tr, server = request.tr, await request.referee.server(request.guild)
            if any((pace, language, timezone, quiet, reminders)):
                if not request.is_moderator:
                    raise Refusal("moderators-only")
                async with people.changing_server(request.referee, request.guild) as server:
                    _change(tr, server, timezone, quiet, reminders)
                    server.pace = option_values.pace(pace) or server.pace
                    server.language = language if language in LANGUAGES else server.language
            spoken = LANGUAGES[server.language] if server.language else tr("that of whoever opens the game")
            lines = [
                tr("**This server's defaults.** Each table and each person can choose otherwise."),
                wording.pace(tr, server.pace),
                tr("Language: {language}", language=spoken),
                *_lines(tr, server.zone, Routine(quiet=server.quiet, reminders=server.reminders)),
            ]
            await request.show("\n".join(lines))

        await router.answer(interaction, work)

    @app_commands.command(description=mark("Remove everything that the bot has stored about you"))
    async def forget(self, interaction: Interaction) -> None:
        async def work(request: Request) -> None:
            text = request.tr(
                "This removes your settings, your ratings and your name from every game, in every server, for"
                " good. The computer takes your seats in games that go on."
            )
            await request.show(
                Screen(text, [[button(request.tr("Forget me"), Ref("forget"), ButtonStyle.danger)]])
            )

        await router.answer(interaction, work)
