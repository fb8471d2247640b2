"""/away: holidays."""

import asyncio
from collections.abc import Sequence

from discord import ButtonStyle, app_commands
from msgspec.structs import replace

from cogs.messages import wording
from cogs.messages.arguments import Arguments
from cogs.messages.button_ids import Ref
from cogs.messages.holidays import holiday_lines
from cogs.messages.screens import PER_ROW, Item, Screen, button, clip, moment
from cogs.ui.answering import answer
from cogs.ui.bot import Interaction
from cogs.ui.feature import Actions, Feature
from cogs.ui.request import Problem, Request
from cogs.ui.times.asking import labels
from cogs.ui.times.spans import NoEnd, read_holidays
from cogs.ui.zones.asking import zone_of
from model.clocks import DAY, Span
from model.table import Table
from referee import finding, people
from referee.refusal import FURTHEST_AWAY, LONGEST_AWAY, Refusal
from render.i18n.catalogue import Translator, tr_later
from render.words.safety import quote

actions = Actions()


class Holiday(Arguments, frozen=True):
    """Its end is the ref's number."""

    by_computer: bool = False
    start: int = 0
    is_sure: bool = False


def _too_far(tr: Translator, span: Span, now: float) -> str:
    start, end = span
    if start > now + FURTHEST_AWAY:
        return tr("A holiday can start at most {n} days from now.", n=FURTHEST_AWAY // DAY)
    if end > max(start, now) + LONGEST_AWAY:
        return tr("You can be away for at most {n} days at a time.", n=LONGEST_AWAY // DAY)
    return ""


def _at_stake(table: Table, user: int) -> bool:
    counts = table.rated or table.organiser is not None
    return counts and not table.void and table.pace != "live" and user in table.began


async def _doubts(request: Request, ref: Ref, holiday: Holiday, tables: Sequence[Table]) -> Screen | None:
    """The question to ask first, if this holiday would cost something."""
    tr, now, person = request.tr, request.referee.clock(), await request.referee.person(request.user)

    def answer_with(label: str, *, by_computer: bool) -> Item:
        key = replace(holiday, by_computer=by_computer, is_sure=True).key
        return button(label, ref._replace(key=key), ButtonStyle.primary)

    lines, buttons = [], [answer_with(tr("Replace it"), by_computer=holiday.by_computer)]
    # Changing the end of a holiday, or a few days of one to come, loses nothing.
    apart = max(holiday.start, now) > person.away_until or ref.number < person.away_from
    if (booked := holiday_lines(tr, person, now)) and (apart or person.away_from <= now < holiday.start):
        lines += [tr("You have one holiday at a time. Replace this one?"), *booked]
    staked = [table for table in tables if _at_stake(table, request.user)]
    # By the start of a holiday that lies ahead, they may be in such a game.
    if holiday.by_computer and (staked or holiday.start):
        lines += [
            tr("Let the computer play for you until {when}?", when=moment(ref.number, "F")),
            tr(
                "A game in which it moves for you cannot raise your rating. If it makes most of your moves,"
                " you are placed last."
            ),
        ]
        if holiday.start or any(table.organiser for table in staked):
            lines.append(
                tr(
                    "In a league, last place for that reason gives no points, and no new table until you"
                    " press Join."
                )
            )
        if staked:
            games = clip(tr.join(wording.numbered(tr, table) for table in staked), 900)
            lines.append("-# " + tr("This concerns {games}.", games=games))
        buttons = [
            answer_with(tr("Let the computer play"), by_computer=True),
            answer_with(tr("Only stop my clocks"), by_computer=False),
        ]
    return Screen("\n".join(lines), [buttons]) if lines else None


def _booked(tr: Translator, holiday: Holiday, until: float, tables: Sequence[Table]) -> str:
    when, live = moment(until, "F"), [table for table in tables if table.pace == "live"]
    if live and len(live) == len(tables):
        return tr("You are away until {when}, except at live tables.", when=when)
    text = tr("Your clocks and reminders are stopped until {when}.", when=when)
    if holiday.by_computer:
        text = tr("The computer plays for you until {when}.", when=when)
    return f"{text} {tr('That does not hold at live tables.')}" if live else text


async def _running(request: Request) -> list[Table]:
    return [
        table for table in await finding.played_by(request.referee, request.user) if table.status == "running"
    ]


@actions.anywhere("away")
async def go_away(request: Request, ref: Ref, holiday: Holiday) -> None:
    tr, now, until = request.tr, request.referee.clock(), ref.number
    holiday = holiday if holiday.start > now else replace(holiday, start=0)
    if problem := _too_far(tr, (holiday.start, until), now):
        raise Problem(problem)
    if until <= max(now, holiday.start):
        raise Refusal("stale")
    if not holiday.is_sure and (question := await _doubts(request, ref, holiday, await _running(request))):
        await request.show(question)
        return
    async with people.changing_person(request.referee, request.user) as person:
        person.away_from, person.away_until = holiday.start, until
        person.computer_meanwhile = holiday.by_computer
    tables = await _running(request)
    lines = [_booked(tr, holiday, until, tables)]
    if holiday.start:
        lines.insert(0, tr("Your holiday starts {when}.", when=moment(holiday.start, "F")))
        await request.show(Screen("\n".join(lines), [[button(tr("Cancel the holiday"), Ref("unbook"))]]))
        return
    for table in tables:
        seat, game = table.seat_of(request.user), wording.title(tr, table)
        assert seat is not None
        if table.pace == "live" and not table.paused:
            lines.append(
                tr("⚠️ **{game}** is live, so your clock runs on. `/game pause` asks to stop it.", game=game)
            )
        elif holiday.by_computer and table.pace != "live" and not table.computer_plays(seat, now):
            lines.append(tr("**{game}** waits for you, since no other person is there.", game=game))
    await request.show(Screen("\n".join(lines), [[button(tr("I am back"), Ref("return"))]]))


@actions.anywhere("unbook")
async def cancel_holiday(request: Request, ref: Ref) -> None:
    async with people.changing_person(request.referee, request.user) as person:
        if is_ahead := person.away_from > request.referee.clock():
            person.away_from = person.away_until = 0
    await (request.show(request.tr("Your holiday is cancelled.")) if is_ahead else come_back(request, ref))


@actions.anywhere("return")
async def come_back(request: Request, ref: Ref) -> None:
    """A holiday that has yet to begin stays booked."""
    tr, now = request.tr, request.referee.clock()
    async with people.changing_person(request.referee, request.user) as person:
        if was_away := person.away_from <= now < person.away_until:
            # Its end is kept, so that the holiday is not taken for silence.
            person.away_until = now
    if was_away:
        await request.show(tr("Welcome back. Your clocks run again."))
    elif booked := holiday_lines(tr, person, now):
        await request.show(Screen(booked[0], [[button(tr("Cancel the holiday"), Ref("unbook"))]]))
    else:
        await request.show(tr("You are not away. To go, give a date: `/away until: 3 January`."))


async def _spans(request: Request, start: str, until: str, zone: str) -> list[Span]:
    tr, now = request.tr, request.referee.clock()
    try:
        spans = await asyncio.to_thread(read_holidays, until, now, zone, start=start, language=tr.language)
    except NoEnd:
        raise Problem(
            tr("That says when you leave. Add your last day too, as in “from Friday to Sunday”.")
        ) from None
    if not spans:
        raise Problem(
            tr(
                "I cannot read {text} as a day to come. Try “Friday”, “3 January” or “in 2 weeks”.",
                text=quote(" – ".join(filter(None, (start, until)))),
            )
        )
    return [span for span in spans if not _too_far(tr, span, now)][:PER_ROW] or spans[:1]


async def _away(request: Request, start: str, until: str, computer: bool | None) -> None:
    tr, person = request.tr, await request.referee.person(request.user)
    is_booked, zone = person.away_until > request.referee.clock(), await zone_of(request) or "UTC"
    if start or until:
        spans = await _spans(request, start, until, zone)
    elif is_booked and computer is not None:
        spans = [(person.away_from, person.away_until)]
    else:
        await come_back(request, Ref("return"))
        return
    by_computer = is_booked and person.computer_meanwhile if computer is None else computer
    refs = [Ref("away", number=round(end), key=Holiday(by_computer, round(at)).key) for at, end in spans]
    if len(refs) == 1:
        await go_away(request, refs[0], Holiday.read(refs[0].key))
        return
    firsts = labels(request, [at for at, _ in spans], zone, "EEE d MMM – ")
    lasts = labels(request, [end for _, end in spans], zone, "EEEE d MMMM y, HH:mm")
    buttons = [
        button(first + last if at else last, ref, ButtonStyle.primary)
        for (at, _), first, last, ref in zip(spans, firsts, lasts, refs, strict=True)
    ]
    await request.show(Screen(tr("Which do you mean?"), [buttons]))


class Away(Feature):
    actions = actions

    @app_commands.command(
        description=tr_later("Stop your clocks until a date; with no date, say that you are back")
    )
    @app_commands.describe(
        until=tr_later("Your last day away, such as Friday, 3 January or in 2 weeks"),
        computer=tr_later("Let the computer play for you meanwhile"),
        start=tr_later("Your first day away; leave it out to start now"),
    )
    @app_commands.rename(start="from")
    async def away(
        self,
        interaction: Interaction,
        until: app_commands.Range[str, 1, 60] | None = None,
        computer: bool | None = None,
        start: app_commands.Range[str, 1, 60] | None = None,
    ) -> None:
        first, last = ((text or "").strip()[:60] for text in (start, until))
        await answer(interaction, lambda request: _away(request, first, last, computer))
