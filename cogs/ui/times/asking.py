"""Asking which moment is meant."""

import asyncio
from collections.abc import Sequence
from datetime import datetime
from functools import partial
from zoneinfo import ZoneInfo

from babel.dates import format_datetime
from discord import ButtonStyle

from cogs.messages.button_ids import Ref
from cogs.messages.screens import PER_ROW, Screen, button
from cogs.ui.request import Problem, Request
from cogs.ui.times.spans import read_starts
from cogs.ui.zones.asking import zone_of
from render.words.safety import quote

NOW = ("now", "ahora", "jetzt")


def labels(request: Request, moments: Sequence[float], zone: str, pattern: str) -> list[str]:
    local = [datetime.fromtimestamp(at, ZoneInfo(zone)) for at in moments]
    # When the clocks go back, two moments have one time.
    if len({when.replace(tzinfo=None) for when in local}) < len(set(moments)):
        pattern += " ZZZZ"
    return [format_datetime(when, pattern, locale=request.tr.language) for when in local]


async def start_meant(request: Request, text: str, ref: Ref, *, day_will_do: bool = False) -> int | None:
    """None if it has asked which, with buttons whose refs have the moment as their number."""
    tr, zone = request.tr, await zone_of(request)
    read = partial(read_starts, text, request.referee.clock(), day_will_do=day_will_do, language=tr.language)
    if not (moments := (await asyncio.to_thread(read, zone or "UTC"))[:PER_ROW]):
        raise Problem(
            tr(
                "I cannot read {text} as a time to come. Try “20:00”, “Friday 8pm” or “in 2 hours”.",
                text=quote(text),
            )
        )
    if not zone and (await asyncio.to_thread(read, "Etc/GMT-1"))[:PER_ROW] != moments:
        question = tr(
            "You have set no time zone, so this is in UTC. Is it right? If not, set one with `/settings`."
        )
    elif len(moments) > 1:
        question = tr("Which do you mean?")
    else:
        return round(moments[0])
    named = zip(moments, labels(request, moments, zone or "UTC", "EEEE d MMMM y, HH:mm"), strict=True)
    buttons = [button(label, ref._replace(number=round(at)), ButtonStyle.primary) for at, label in named]
    await request.show(Screen(question, [buttons]))
    return None
