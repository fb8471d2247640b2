"""/away: holidays."""

import asyncio

from discord import app_commands

from cogs.messages import wording
from cogs.messages.arguments import Arguments
from cogs.messages.button_ids import Ref
from cogs.messages.screens import Screen, button, moment
from cogs.ui import typed_times
from cogs.ui.answering import answer
from cogs.ui.bot import Interaction
from cogs.ui.feature import Actions, Feature
from cogs.ui.request import Problem, Request
from cogs.ui.times import which_moment, zone_of
from model.clocks import DAY
from referee import finding, people
from referee.refusal import LONGEST_AWAY, Refusal
from render.i18n.catalogue import tr_later
from render.words.safety import quote

actions = Actions()


class Holiday(Arguments, frozen=True):
    by_computer: bool = False


@actions.anywhere("away")
async def go_away(request: Request, ref: Ref, holiday: Holiday) -> None:
    tr, now, until, by_computer = request.tr, request.referee.clock(), ref.number, holiday.by_computer
    if until > now + LONGEST_AWAY:
        raise Problem(tr("You can be away for at most {n} days at a time.", n=LONGEST_AWAY // DAY))
    if until <= now:
        raise Refusal("stale")
    async with people.changing_person(request.referee, request.user) as person:
        person.away_until, person.computer_meanwhile = until, by_computer
    if by_computer:
        text = tr("The computer plays for you until {when}.", when=moment(until, "F"))
    else:
        text = tr("Your clocks and reminders are stopped until {when}.", when=moment(until, "F"))
    tables = [t for t in await finding.played_by(request.referee, request.user) if t.status == "running"]
    live = [table for table in tables if table.pace == "live"]
    if live and len(live) == len(tables):
        text = tr("You are away until {when}, except at live tables.", when=moment(until, "F"))
    elif live:
        text += " " + tr("That does not hold at live tables.")
    lines = [text]
    for table in tables:
        seat, game = table.seat_of(request.user), wording.title(tr, table)
        assert seat is not None
        if table.pace == "live" and not table.paused:
            lines.append(
                tr("⚠️ **{game}** is live, so your clock runs on. `/game pause` asks to stop it.", game=game)
            )
        elif by_computer and table.pace != "live" and not table.computer_plays(seat, now):
            lines.append(tr("**{game}** waits for you, since no other person is there.", game=game))
    await request.show(Screen("\n".join(lines), [[button(tr("I am back"), Ref("return"))]]))


@actions.anywhere("return")
async def come_back(request: Request, ref: Ref) -> None:
    async with people.changing_person(request.referee, request.user) as person:
        now = request.referee.clock()
        # Its end is kept, so that the holiday is not taken for silence.
        was_away, person.away_until = person.away_until > now, min(person.away_until, now)
    tr = request.tr
    await request.show(
        tr("Welcome back. Your clocks run again.")
        if was_away
        else tr("You are not away. To go, give a date: `/away until: 3 January`.")
    )


async def _away(request: Request, until: str, by_computer: bool) -> None:
    tr, now = request.tr, request.referee.clock()
    if not until:
        await come_back(request, Ref("return"))
        return
    zone = await zone_of(request) or "UTC"
    moments = await asyncio.to_thread(
        typed_times.read_moments, until, now, zone, whole_days=True, language=tr.language
    )
    moments = [at for at in moments if at <= now + LONGEST_AWAY] or moments[:1]
    ref = Ref("away", key=Holiday(by_computer).key)
    if not moments:
        raise Problem(
            tr(
                "I cannot read {text} as a day to come. Try “Friday”, “3 January” or “in 2 weeks”.",
                text=quote(until),
            )
        )
    if len(moments) == 1:
        await go_away(request, ref._replace(number=round(moments[0])), Holiday(by_computer))
    else:
        await request.show(which_moment(request, tr("Which do you mean?"), moments, zone, ref))


class Away(Feature):
    actions = actions

    @app_commands.command(
        description=tr_later("Stop your clocks until a date; with no date, say that you are back")
    )
    @app_commands.describe(
        until=tr_later("Your last day away, such as Friday, 3 January or in 2 weeks"),
        computer=tr_later("Let the computer play for you meanwhile"),
    )
    async def away(
        self,
        interaction: Interaction,
        until: app_commands.Range[str, 1, 60] | None = None,
        computer: bool = False,
    ) -> None:
        await answer(interaction, lambda request: _away(request, (until or "").strip()[:60], computer))
