"""/settings for a person, /defaults for a server, and /forget."""

from contextlib import suppress
from datetime import datetime
from typing import get_args
from zoneinfo import ZoneInfo

from discord import ButtonStyle, app_commands
from discord.ext import commands

from chasqui.cogs import choices, dates, routing, wording
from chasqui.cogs.call import Call, Interaction, Problem
from chasqui.cogs.routing import anywhere
from chasqui.cogs.screens import Item, Ref, Screen, button, menu
from chasqui.db.errors import StoreError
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
COMMON_ZONES = (
    "Pacific/Honolulu", "America/Anchorage", "America/Los_Angeles", "America/Denver", "America/Mexico_City",
    "America/Chicago", "America/New_York", "America/Lima", "America/Santiago",
    "America/Argentina/Buenos_Aires", "America/Sao_Paulo", "Europe/London", "Europe/Madrid",
    "Europe/Berlin", "Europe/Athens", "Africa/Johannesburg", "Europe/Moscow", "Asia/Dubai", "Asia/Kolkata",
    "Asia/Bangkok", "Asia/Singapore", "Asia/Tokyo", "Australia/Sydney", "Pacific/Auckland",
)  # fmt: skip
_REMINDER_CHOICES = [app_commands.Choice(name=name, value=str(key)) for key, name in REMINDERS.items()]


def _zone_menu(call: Call) -> Item:
    now = call.referee.clock()
    options = [
        (
            zone,
            zone.rpartition("/")[2].replace("_", " "),
            f"{datetime.fromtimestamp(now, ZoneInfo(zone)):%H:%M}",
        )
        for zone in COMMON_ZONES
    ]
    return menu(call.tr("Choose your time zone"), Ref("zone"), options)


async def welcome(call: Call, text: str) -> None:
    """Answer someone who has taken a seat, offering once to set their time zone."""
    call.bot.runner.stir()
    person = await call.store.people.person(call.user)
    if person.zone or person.offered_zone:
        await call.show(text)
        return
    # The seat is saved, so a failure here must not say that nothing was.
    with suppress(StoreError):
        async with people.changing_person(call.referee, call.user) as person:
            person.offered_zone = True
    offer = call.tr(
        "Tell me your time zone, and I will keep quiet and stop your clock at night. `/settings` has more."
    )
    await call.show(Screen(f"{text}\n{offer}", [[_zone_menu(call)]]))


def _zone(tr: Translator, typed: str) -> str:
    zones = dates.zones()
    found = [typed] if typed in zones else choices.found_in(typed, zones)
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
        if (hours := dates.read_quiet(quiet)) is None:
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
        tr("Time zone: {zone}", zone=dates.zones().get(zone, zone) if zone else tr("not set, so UTC")),
        tr("Quiet hours: {start} to {end}", start=start, end=end)
        if start != end
        else tr("Quiet hours: none"),
        tr("Reminders: {how}", how=tr(REMINDERS[routine.reminders])),
    ]


async def _settings(
    call: Call,
    zone: str | None = None,
    quiet: str | None = None,
    reminders: str | None = None,
    dms: bool | None = None,
) -> None:
    tr = call.tr
    async with people.changing_person(call.referee, call.user) as person:
        _change(tr, person, zone, quiet, reminders)
        person.direct_messages = person.direct_messages if dms is None else dms
    server = await call.store.people.server(call.guild)
    lines = [
        tr("**Your settings**, for all your games. Give `/settings` an option to change one."),
        *_lines(tr, person.zone or server.zone, person.routine(server)),
        tr("Direct messages: on") if person.direct_messages else tr("Direct messages: off"),
    ]
    await call.show(Screen("\n".join(lines), [] if person.zone else [[_zone_menu(call)]]))


@anywhere("zone")
async def set_zone(call: Call, ref: Ref) -> None:
    await _settings(call, zone=ref.key)


@anywhere("no-dms")
async def stop_direct_messages(call: Call, ref: Ref) -> None:
    await _settings(call, dms=False)


@anywhere("forget")
async def forget(call: Call, ref: Ref) -> None:
    await people.forget(call.referee, call.user)
    await call.show(call.tr("I have forgotten you. Messages already posted stay in Discord."))


async def _suggest_zones(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    zones = dates.zones()
    return choices.matching(typed, zones if typed.strip() else {zone: zones[zone] for zone in COMMON_ZONES})


class Settings(commands.Cog):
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
        await routing.answer(interaction, lambda call: _settings(call, timezone, quiet, reminders, dms))

    @app_commands.command(description=mark("This server's defaults, which moderators can change"))
    @app_commands.describe(
        pace=mark("How fast it is played"),
        language=mark("The language of public posts"),
        timezone=mark("Type a large city near you"),
        quiet=mark("When to keep quiet and stop the clock, such as 22-8, or off"),
        reminders=mark("How often to be reminded of a turn"),
    )
    @app_commands.choices(pace=choices.paces(), language=choices.languages(), reminders=_REMINDER_CHOICES)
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
        async def work(call: Call) -> None:
            tr, server = call.tr, await call.store.people.server(call.guild)
            if any((pace, language, timezone, quiet, reminders)):
                if not call.is_moderator:
                    raise Refusal("moderators-only")
                async with people.changing_server(call.referee, call.guild) as server:
                    _change(tr, server, timezone, quiet, reminders)
                    server.pace = choices.pace(pace) or server.pace
                    server.language = language if language in LANGUAGES else server.language
            spoken = LANGUAGES[server.language] if server.language else tr("that of whoever opens the game")
            lines = [
                tr("**This server's defaults.** Each table and each person can choose otherwise."),
                wording.pace(tr, server.pace),
                tr("Language: {language}", language=spoken),
                *_lines(tr, server.zone, Routine(quiet=server.quiet, reminders=server.reminders)),
            ]
            await call.show("\n".join(lines))

        await routing.answer(interaction, work)

    @app_commands.command(description=mark("Remove everything that the bot has stored about you"))
    async def forget(self, interaction: Interaction) -> None:
        async def work(call: Call) -> None:
            text = call.tr(
                "This removes your settings, your ratings and your name from every game, in every server, for"
                " good. The computer takes your seats in games that go on."
            )
            await call.show(Screen(text, [[button(call.tr("Forget me"), Ref("forget"), ButtonStyle.danger)]]))

        await routing.answer(interaction, work)
