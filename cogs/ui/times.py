"""Asking for a time zone, and which moment is meant."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from zoneinfo import ZoneInfo

from babel.dates import format_datetime
from discord import ButtonStyle

from cogs.messages import wording
from cogs.messages.button_ids import Ref
from cogs.messages.screens import PER_ROW, Item, Screen, button, menu
from cogs.ui.request import Request
from model.errors import StoreError
from model.table import Table
from referee import people

COMMON_ZONES = (
    "Pacific/Honolulu", "America/Anchorage", "America/Los_Angeles", "America/Denver", "America/Mexico_City",
    "America/Chicago", "America/New_York", "America/Lima", "America/Santiago",
    "America/Argentina/Buenos_Aires", "America/Sao_Paulo", "Europe/London", "Europe/Madrid",
    "Europe/Berlin", "Europe/Athens", "Africa/Johannesburg", "Europe/Moscow", "Asia/Dubai", "Asia/Kolkata",
    "Asia/Bangkok", "Asia/Singapore", "Asia/Tokyo", "Australia/Sydney", "Pacific/Auckland",
)  # fmt: skip


async def zone_of(request: Request) -> str | None:
    """The person's own, or else their server's."""
    referee = request.referee
    return (await referee.person(request.user)).zone or (await referee.server(request.guild)).zone


def time_in(request: Request, zone: str) -> str:
    return f"{datetime.fromtimestamp(request.referee.clock(), ZoneInfo(zone)):%H:%M}"


def zone_menu(request: Request) -> Item:
    options = [
        (zone, zone.rpartition("/")[2].replace("_", " "), time_in(request, zone)) for zone in COMMON_ZONES
    ]
    return menu(request.tr("Choose your time zone"), Ref("zone"), options)


async def seated_text(request: Request, table: Table) -> str:
    """With the way there, for someone who has joined from a list."""
    text = request.tr("You are in. I will ping you when it is your turn.")
    with suppress(StoreError):
        if request.in_place:
            text += " " + wording.linked_title(
                request.tr, table, await request.referee.mailbox(table.mailbox)
            )
    return text


async def welcome(request: Request, text: str) -> None:
    """Answer someone who has taken a seat, offering once to set their time zone."""
    request.bot.scheduler.look_for_work()
    person = await request.referee.person(request.user)
    if person.zone or person.offered_zone:
        await request.show(text)
        return
    # The seat is saved, so a failure here must not say that nothing was.
    with suppress(StoreError):
        async with people.changing_person(request.referee, request.user) as person:
            person.offered_zone = True
    offer = request.tr(
        "Tell me your time zone, and I will keep quiet and stop your clock at night. `/settings` has more."
    )
    await request.show(Screen(f"{text}\n{offer}", [[zone_menu(request)]]))


def which_moment(request: Request, question: str, moments: Sequence[float], zone: str, ref: Ref) -> Screen:
    """A button for each reading of a date. Its number is the moment."""
    local = [datetime.fromtimestamp(at, ZoneInfo(zone)) for at in moments[:PER_ROW]]
    # When the clocks go back, two moments have one time.
    twice = len({when.replace(tzinfo=None) for when in local}) < len(local)
    pattern = "EEEE d MMMM y, HH:mm" + " ZZZZ" * twice
    buttons = [
        button(
            format_datetime(when, pattern, locale=request.tr.language),
            ref._replace(number=round(when.timestamp())),
            ButtonStyle.primary,
        )
        for when in local
    ]
    return Screen(question, [buttons])
