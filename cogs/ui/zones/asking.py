"""Which time zone a person is in, and the menu that asks."""

from datetime import datetime
from zoneinfo import ZoneInfo

from cogs.messages.button_ids import Ref
from cogs.messages.screens import Item, menu
from cogs.ui.request import Request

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
