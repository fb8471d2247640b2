"""/away: holidays."""

import asyncio
from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from babel.dates import format_datetime
from discord import ButtonStyle, app_commands
from discord.ext import commands

from chasqui.cogs import dates, routing
from chasqui.cogs.call import Call, Interaction, Problem
from chasqui.cogs.routing import anywhere
from chasqui.cogs.screens import PER_ROW, Ref, Screen, button, moment, number_in
from chasqui.referee import people
from chasqui.referee.refusal import LONGEST_AWAY, Refusal
from chasqui.render.i18n.catalogue import mark
from chasqui.render.words.safety import quote
from engine.clocks import DAY


def which_moment(call: Call, question: str, moments: Sequence[float], zone: str, ref: Ref) -> Screen:
    """A button for each reading of a date. Its version is the moment."""
    buttons = []
    for at in moments[:PER_ROW]:
        label = format_datetime(
            datetime.fromtimestamp(at, ZoneInfo(zone)), "EEEE d MMMM y, HH:mm", locale=call.tr.language
        )
        buttons.append(button(label, ref._replace(version=round(at)), ButtonStyle.primary))
    return Screen(question, [buttons])


@anywhere("away")
async def go_away(call: Call, ref: Ref) -> None:
    tr, now, until, by_computer = call.tr, call.referee.clock(), ref.version, bool(number_in(ref.key, 0))
    if until > now + LONGEST_AWAY:
        raise Problem(tr("You can be away for at most {n} days at a time.", n=LONGEST_AWAY // DAY))
    if until <= now:
        raise Refusal("stale")
    async with people.changing_person(call.referee, call.user) as person:
        person.away_until, person.computer_meanwhile = until, by_computer
    if by_computer:
        text = tr("The computer plays for you until {when}.", when=moment(until, "F"))
    else:
        text = tr("Your clocks and reminders are stopped until {when}.", when=moment(until, "F"))
    await call.show(Screen(text, [[button(tr("I am back"), Ref("return"))]]))


@anywhere("return")
async def come_back(call: Call, ref: Ref) -> None:
    async with people.changing_person(call.referee, call.user) as person:
        now = call.referee.clock()
        # Its end is kept, so that the holiday is not taken for silence.
        was_away, person.away_until = person.away_until > now, min(person.away_until, now)
    tr = call.tr
    await call.show(
        tr("Welcome back. Your clocks run again.")
        if was_away
        else tr("You are not away. To go, give a date: `/away until: 3 January`.")
    )


async def _away(call: Call, until: str, by_computer: bool) -> None:
    tr, now = call.tr, call.referee.clock()
    if not until:
        await come_back(call, Ref("return"))
        return
    zone = (await call.store.people.routine(call.user, call.guild)).zone
    moments = await asyncio.to_thread(dates.read_moments, until, now, zone, whole_days=True)
    ref = Ref("away", key=str(int(by_computer)))
    if not moments:
        raise Problem(
            tr(
                "I cannot read {text} as a day to come. Try “Friday”, “3 January” or “in 2 weeks”.",
                text=quote(until),
            )
        )
    if len(moments) == 1:
        await go_away(call, ref._replace(version=round(moments[0])))
    else:
        await call.show(which_moment(call, tr("Which do you mean?"), moments, zone, ref))


class Away(commands.Cog):
    @app_commands.command(
        description=mark("Stop your clocks until a date; with no date, say that you are back")
    )
    @app_commands.describe(
        until=mark("Your last day away, such as Friday, 3 January or in 2 weeks"),
        computer=mark("Let the computer play for you meanwhile"),
    )
    async def away(
        self,
        interaction: Interaction,
        until: app_commands.Range[str, 1, 60] | None = None,
        computer: bool = False,
    ) -> None:
        await routing.answer(interaction, lambda call: _away(call, (until or "").strip()[:60], computer))
