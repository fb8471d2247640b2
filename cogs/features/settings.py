"""/settings for a person, and /defaults for a server."""

import asyncio
from collections.abc import Iterable

from discord import ButtonStyle, app_commands

from cogs.messages import wording
from cogs.messages.button_ids import Ref
from cogs.messages.screens import OPTIONS, PER_ROW, Screen, button
from cogs.ui import option_values, typed_times
from cogs.ui.answering import answer
from cogs.ui.bot import Interaction
from cogs.ui.feature import Actions, Feature
from cogs.ui.request import Problem, Request
from cogs.ui.times import COMMON_ZONES, time_in, zone_menu
from cogs.ui.zones import reading as zones
from model.clocks import Reminders, Routine
from model.people import Person, Server
from referee import people
from referee.club.digests import Digests
from referee.refusal import Refusal
from render.i18n.catalogue import LANGUAGES, Translator, tr_later
from render.words.safety import quote

REMINDERS: dict[Reminders, str] = {
    "often": tr_later("Often: first after 4 hours"),
    "normal": tr_later("Normal: first after 12 hours"),
    "rarely": tr_later("Rarely: first after 2 days"),
    "never": tr_later("Never: only the turn's ping and the clock's warning"),
    "digest": tr_later("Digest: one direct message a day for all your games"),
}
DIGEST = tr_later(
    "It comes at 08:00, or when your quiet hours end, if a game waits for you. If I may not send you direct"
    " messages, I go back to reminders."
)
_REMINDER_CHOICES = [app_commands.Choice(name=name, value=str(key)) for key, name in REMINDERS.items()]


actions = Actions()


def _hours(tr: Translator, quiet: tuple[int, int]) -> str:
    start, end = (f"{minutes // 60:02}:{minutes % 60:02}" for minutes in quiet)
    return (
        tr("Quiet hours: {start} to {end}", start=start, end=end) if start != end else tr("Quiet hours: none")
    )


def _zone_question(request: Request, text: str, offered: Iterable[str], action: str) -> Screen:
    labels = {zone: f"{zones.label(zone)} ({time_in(request, zone)})" for zone in offered}
    buttons = [button(label, Ref(action, key=zone), ButtonStyle.primary) for zone, label in labels.items()]
    return Screen(text, [buttons[:PER_ROW], buttons[PER_ROW : 2 * PER_ROW]])


async def _refused(request: Request, zone: str | None, action: str) -> bool:
    """An unknown zone changes nothing, and near misses are offered."""
    found = await asyncio.to_thread(zones.read_zones, zone) if zone else []
    if found or not zone:
        return False
    text = request.tr(
        "I do not know the time zone {text}. Type a large city near you, and pick from the list.",
        text=quote(zone),
    )
    if not (near := await asyncio.to_thread(zones.suggest, zone, PER_ROW)):
        raise Problem(text)
    await request.show(_zone_question(request, text, near, action))
    return True


async def _change(
    request: Request, whose: Person | Server, zone: str | None, quiet: str | None, reminders: str | None
) -> Screen:
    """Gives the question to ask about whatever could be read in two ways."""
    tr, question = request.tr, Screen("")
    for_server = "default-" * isinstance(whose, Server)
    if zone:
        if len(found := zones.read_zones(zone)) == 1:
            whose.zone = found[0]
        else:
            text = tr("**Which time zone do you mean by {text}?**", text=quote(zone))
            question = _zone_question(request, text, found, f"{for_server}zone")
    if quiet:
        if not (readings := typed_times.quiet_readings(quiet)):
            raise Problem(
                tr(
                    "I cannot read {text} as quiet hours of at most 16 hours. Try `22-8`, or `off`.",
                    text=quote(quiet),
                )
            )
        whose.quiet = readings[0]
        # With "10-8" the night is taken, and the day is a tap away.
        for start, end in readings[1:2] if (readings[0][0] - 12 * 60) in [r[0] for r in readings] else ():
            key = f"{start // 60:02}.{start % 60:02}-{end // 60:02}.{end % 60:02}"
            question.rows.append([button(_hours(tr, (start, end)), Ref(f"{for_server}quiet", key=key))])
    chosen = next((key for key in REMINDERS if key == reminders), None)
    # Nobody gets direct messages without having asked.
    if chosen and not (for_server and chosen == "digest"):
        whose.reminders = chosen
    return question


def _lines(request: Request, zone: str | None, routine: Routine) -> list[str]:
    tr = request.tr
    return [
        tr("Time zone: {zone}, where it is now {time}", zone=zones.label(zone), time=time_in(request, zone))
        if zone
        else tr("Time zone: {zone}", zone=tr("not set, so UTC")),
        _hours(tr, routine.quiet),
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
    if await _refused(request, zone, "zone"):
        return
    async with people.changing_person(request.referee, request.user) as person:
        question = await _change(request, person, zone, quiet, reminders)
        person.direct_messages = person.direct_messages if dms is None else dms
        if person.reminders == "digest":
            await request.referee.activity(Digests).subscribe(person, request.guild, tr.language)
    server = await request.referee.server(request.guild)
    lines = [
        tr("**Your settings**, for all your games. Give `/settings` an option to change one."),
        *_lines(request, person.zone or server.zone, person.routine(server)),
        tr("Direct messages: on") if person.direct_messages else tr("Direct messages: off"),
    ]
    if person.reminders == "digest":
        lines.append("-# " + tr(DIGEST))
    offer = [] if person.zone or question.text else [[zone_menu(request)]]
    await request.show(Screen("\n".join([*lines, question.text]).strip(), [*question.rows, *offer]))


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
        if await _refused(request, zone, "default-zone"):
            return
        async with people.changing_server(request.referee, request.guild) as server:
            question = await _change(request, server, zone, quiet, reminders)
            server.pace = option_values.pace(pace) or server.pace
            server.language = language if language in LANGUAGES else server.language
    spoken = LANGUAGES[server.language] if server.language else tr("that of whoever opens the game")
    lines = [
        tr("**This server's defaults.** Each table and each person can choose otherwise."),
        wording.pace(tr, server.pace),
        tr("Language: {language}", language=spoken),
        *_lines(request, server.zone, Routine(quiet=server.quiet, reminders=server.reminders)),
    ]
    await request.show(Screen("\n".join([*lines, question.text]).strip(), question.rows))


@actions.anywhere("zone")
async def set_zone(request: Request, ref: Ref) -> None:
    await _settings(request, zone=ref.key)


@actions.anywhere("quiet")
async def set_quiet(request: Request, ref: Ref) -> None:
    await _settings(request, quiet=ref.key)


@actions.anywhere("default-zone")
async def set_default_zone(request: Request, ref: Ref) -> None:
    await _defaults(request, zone=ref.key)


@actions.anywhere("default-quiet")
async def set_default_quiet(request: Request, ref: Ref) -> None:
    await _defaults(request, quiet=ref.key)


@actions.anywhere("no-dms")
async def stop_direct_messages(request: Request, ref: Ref) -> None:
    await _settings(request, dms=False)


@actions.anywhere("no-digest")
async def stop_digest(request: Request, ref: Ref) -> None:
    await request.referee.activity(Digests).unsubscribe(request.user)
    await request.show(request.tr("Each game reminds you by itself again. `/settings` says how often."))


async def _suggest_zones(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    found = await asyncio.to_thread(zones.suggest, typed, OPTIONS) if typed.strip() else None
    labels = {zone: zones.label(zone) for zone in COMMON_ZONES} if found is None else found
    return [app_commands.Choice(name=label, value=zone) for zone, label in labels.items()]


class Settings(Feature):
    actions = actions

    @app_commands.command(description=tr_later("Your time zone, quiet hours, reminders and direct messages"))
    @app_commands.describe(
        timezone=tr_later("Type a large city near you"),
        quiet=tr_later("When to keep quiet and stop the clock, such as 22-8, or off"),
        reminders=tr_later("How often to be reminded of a turn"),
        dms=tr_later("Also get a direct message when a game waits for you"),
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
        await answer(interaction, lambda request: _settings(request, timezone, quiet, reminders, dms))

    @app_commands.command(description=tr_later("This server's defaults, which moderators can change"))
    @app_commands.describe(
        pace=tr_later("How fast it is played"),
        language=tr_later("The language of public posts"),
        timezone=tr_later("Type a large city near you"),
        quiet=tr_later("When to keep quiet and stop the clock, such as 22-8, or off"),
        reminders=tr_later("How often to be reminded of a turn"),
    )
    @app_commands.choices(
        pace=option_values.paces(), language=option_values.languages(), reminders=_REMINDER_CHOICES[:-1]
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
        await answer(
            interaction, lambda request: _defaults(request, pace, language, timezone, quiet, reminders)
        )
