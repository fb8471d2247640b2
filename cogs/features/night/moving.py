"""Moving a night to another time or channel."""

import re
from contextlib import suppress

from discord import ButtonStyle, app_commands

from cogs.features.night import looking
from cogs.features.night.actions import actions, hosted
from cogs.messages import club
from cogs.messages.arguments import Arguments
from cogs.messages.button_ids import Ref
from cogs.messages.screens import Item, Screen, button, moment
from cogs.ui import option_values
from cogs.ui.bot import Interaction
from cogs.ui.new_tables import venue_of
from cogs.ui.request import Problem, Request
from cogs.ui.times.asking import NOW, start_meant
from cogs.ui.zones.asking import zone_of
from model.clocks import HOUR, MINUTE
from model.errors import StoreError
from model.nights import Night
from referee.club import nights
from referee.club.nights import Nights
from referee.refusal import Refusal


class Moved(Arguments, frozen=True):
    night: int = 0
    with_series: bool = False


async def _here_button(request: Request, night: Night) -> list[Item]:
    if (await request.referee.mailbox(night.mailbox)).channel == request.channel:
        return []
    return [button(request.tr("Move it here"), Ref("night-here", number=night.id), ButtonStyle.primary)]


@actions.anywhere("night-move")
async def ask_where(request: Request, ref: Ref) -> None:
    tr, night = request.tr, await hosted(request, ref.number)
    if night.status != "sign-up":
        raise Refusal("started" if night.status == "playing" else "night-over")
    delays = {30 * MINUTE: tr("Half an hour later"), HOUR: tr("An hour later")}
    later = [
        button(label, Ref("night-time", number=round(night.starts_at + delay), key=Moved(night.id).key))
        for delay, label in delays.items()
    ]
    lines = [
        f"**{club.night_title(tr, night)}** · {moment(night.starts_at, 'F')}",
        tr(
            "For any other time, type `/night`, choose this night under “reschedule”, and give the time."
            " For another channel, do that there. I tell those who have signed up."
        ),
    ]
    await request.show(Screen("\n".join(lines), [later, await _here_button(request, night)]))


@actions.anywhere("night-time")
async def to_time(request: Request, ref: Ref, moved: Moved) -> None:
    """The ref's number is the new time."""
    tr, night = request.tr, await hosted(request, moved.night)
    nights.check_time(ref.number, request.referee.clock())
    weekly = nights.weekly_from(ref.number, await zone_of(request) or "UTC") if moved.with_series else None
    night = await request.referee.activity(Nights).move(request.guild, night.id, ref.number, weekly)
    text = tr(
        "The night now starts on {time}. I have told those who signed up.", time=moment(night.starts_at, "F")
    )
    series = []
    if night.weekly and not weekly:
        text += " " + tr("The weeks after it keep their time.")
        series = [button(tr("Move the whole series"), ref._replace(key=Moved(night.id, True).key))]
    await request.show(Screen(text, [[*series, *await _here_button(request, night)]]))


@actions.anywhere("night-here")
async def to_channel(request: Request, ref: Ref) -> None:
    night = await hosted(request, ref.number)
    await request.referee.activity(Nights).move(request.guild, night.id, await venue_of(request))
    await request.show(request.tr("The night is in this channel now. I have told those who signed up."))


async def typed(request: Request, which: str, at: str, *, weekly: bool) -> None:
    """Discord may send a suggestion's label in place of its value."""
    if not (number := re.fullmatch(r"#?([0-9]{1,15})(?: · .*)?", which.strip())):
        raise Problem(request.tr("Choose the night to move from the list that appears as you type."))
    night = await hosted(request, int(number[1]))
    if not at:
        await ask_where(request, Ref("night-move", number=night.id))
        return
    moved, soon = Moved(night.id, weekly), round(request.referee.clock() + nights.SIGN_UP)
    ref = Ref("night-time", key=moved.key)
    if when := soon if at.lower() in NOW else await start_meant(request, at, ref):
        await to_time(request, ref._replace(number=when), moved)


async def suggest_nights(interaction: Interaction, text: str) -> list[app_commands.Choice[str]]:
    request, labels = Request(interaction), {}
    with suppress(StoreError):
        for label, night in (await looking.labelled(request)).items():
            if night.status == "sign-up" and (request.user == night.host or request.is_moderator):
                labels[str(night.id)] = label
    return option_values.matching(text, labels)
