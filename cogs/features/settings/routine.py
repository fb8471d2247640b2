"""What a person and a server both have: a time zone, quiet hours and reminders."""

import asyncio
from collections.abc import Iterable

from discord import ButtonStyle, app_commands

from cogs.messages.button_ids import Ref
from cogs.messages.screens import OPTIONS, PER_ROW, Screen, button
from cogs.ui.bot import Interaction
from cogs.ui.request import Problem, Request
from cogs.ui.times.quiet_hours import quiet_readings
from cogs.ui.zones import reading as zones
from cogs.ui.zones.asking import COMMON_ZONES, time_in
from model.clocks import Reminders, Routine
from model.people import Person, Server
from render.i18n.catalogue import Translator, tr_later
from render.words.safety import quote

REMINDERS: dict[Reminders, str] = {
    "often": tr_later("Often: first after 4 hours"),
    "normal": tr_later("Normal: first after 12 hours"),
    "rarely": tr_later("Rarely: first after 2 days"),
    "never": tr_later("Never: only the turn's ping and the clock's warning"),
    "digest": tr_later("Digest: one direct message a day for all your games"),
}
REMINDER_CHOICES = [app_commands.Choice(name=name, value=str(key)) for key, name in REMINDERS.items()]


def _hours(tr: Translator, quiet: tuple[int, int]) -> str:
    start, end = (f"{minutes // 60:02}:{minutes % 60:02}" for minutes in quiet)
    return (
        tr("Quiet hours: {start} to {end}", start=start, end=end) if start != end else tr("Quiet hours: none")
    )


def _zone_question(request: Request, text: str, offered: Iterable[str], action: str) -> Screen:
    labels = {zone: f"{zones.label(zone)} ({time_in(request, zone)})" for zone in offered}
    buttons = [button(label, Ref(action, key=zone), ButtonStyle.primary) for zone, label in labels.items()]
    return Screen(text, [buttons[:PER_ROW], buttons[PER_ROW : 2 * PER_ROW]])


async def zone_refused(request: Request, zone: str | None, action: str) -> bool:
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


async def change(
    request: Request, whose: Person | Server, zone: str | None, quiet: str | None, reminders: str | None
) -> Screen:
    """Gives the question to ask about whatever could be read in two ways."""
    tr, question = request.tr, Screen("")
    for_server = "default-" if isinstance(whose, Server) else ""
    if zone:
        if len(found := zones.read_zones(zone)) == 1:
            whose.zone = found[0]
        else:
            text = tr("**Which time zone do you mean by {text}?**", text=quote(zone))
            question = _zone_question(request, text, found, f"{for_server}zone")
    if quiet:
        if not (readings := quiet_readings(quiet)):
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


def lines_of(request: Request, zone: str | None, routine: Routine) -> list[str]:
    tr = request.tr
    return [
        tr("Time zone: {zone}, where it is now {time}", zone=zones.label(zone), time=time_in(request, zone))
        if zone
        else tr("Time zone: {zone}", zone=tr("not set, so UTC")),
        _hours(tr, routine.quiet),
        tr("Reminders: {how}", how=tr(REMINDERS[routine.reminders])),
    ]


async def suggest_zones(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    found = await asyncio.to_thread(zones.suggest, typed, OPTIONS) if typed.strip() else None
    labels = {zone: zones.label(zone) for zone in COMMON_ZONES} if found is None else found
    return [app_commands.Choice(name=label, value=zone) for zone, label in labels.items()]
