"""A night's public messages, and its scheduled event."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import NamedTuple

import discord
from discord import ButtonStyle

from cogs.discord_errors import DISCORD_FAULTS
from cogs.messages import cards, club, wording
from cogs.messages.button_ids import Ref
from cogs.messages.screens import CONTENT, Item, Outgoing, Screen, button, clip, moment, paged, pages, size
from cogs.ui.bot import Bot, ClubPosts
from model.clocks import HOUR
from model.contests import Entrant, Fixture
from model.errors import Unreadable
from model.mailboxes import Mailbox
from model.nights import Night
from model.posts import NightCard, NightEvent, NightMoved, NightReminder, NightWinner
from model.table import Table
from referee.club import points
from referee.club.contests import MENTIONS
from referee.club.nights import Nights
from referee.referee import Referee
from render.i18n.catalogue import Translator, translator
from render.words.safety import escape

log = logging.getLogger(__name__)

LEADERS = 8


class Shown(NamedTuple):
    fixture: Fixture
    table: Table
    spot: int


async def _night(bot: Bot, number: int, mailbox: Mailbox) -> tuple[Translator, Night]:
    night = await bot.referee.activity(Nights).find(mailbox.guild, number)
    return translator(night.language), night


async def _tables(referee: Referee, fixtures: Sequence[Fixture]) -> list[Shown]:
    shown = []
    for fixture in fixtures:
        with suppress(Unreadable):
            sitting = await referee.look(fixture.table)
            shown.append(Shown(fixture, sitting.table, (await referee.mailbox(sitting.table.mailbox)).spot))
    return shown


def _table_line(tr: Translator, shown: Shown, longest: int, *, brief: bool = False) -> str:
    """A seat that its holder hardly played gets no trophy."""
    table = shown.table
    names = [escape(clip(name, longest)) for name in wording.plain_names(tr, table)]
    if not table.result or shown.fixture.scores is None:
        standing = "" if table.result else cards.standing(tr, table)
        return f"<#{shown.spot}>" if brief else f"<#{shown.spot}> {standing} {', '.join(names)}"

    places = shown.fixture.places or dict(enumerate(table.result.places))

    def sign(seat: int) -> str:
        place = places.get(seat, len(names))
        return "🤖" if seat in shown.fixture.absent else "🏆" if place == 1 else f"{place}."

    order = sorted(range(len(names)), key=lambda seat: (seat in shown.fixture.absent, places.get(seat, 0)))
    told = [f"{sign(s)} {names[s]} {table.result.scores[s]}" for s in (order[:1] if brief else order)]
    return f"<#{shown.spot}> {' · '.join(told)}"


def _ranked(
    tr: Translator, entrants: Sequence[Entrant], rows: Sequence[points.Row], asker: int | None
) -> list[str]:
    names, lines = club.distinct(tr, (each.name for each in entrants)), []
    for rank, row in enumerate(rows, 1):
        line = f"{rank}\\. {escape(names[row.entrant])} · {club.points_text(tr, row.points)}"
        lines.append(f"▶ {line}" if asker and entrants[row.entrant].user == asker else line)
    return lines


def _ranking(tr: Translator, night: Night, asker: int | None = None) -> list[str]:
    return _ranked(tr, night.entrants, points.standings(night), asker) if night.rounds > 1 else []


async def _series(tr: Translator, referee: Referee, night: Night, asker: int | None = None) -> list[str]:
    """The table of its weekly series, under a heading; nothing until that has a result."""
    played = await referee.activity(Nights).series_of(night)
    if not (lines := _ranked(tr, *points.over_a_series(played), asker)):
        return []
    return [
        tr.plural("**The series, after {n} night**", "**The series, after {n} nights**", len(played)),
        *lines,
    ]


def _lead(tr: Translator, night: Night) -> list[str]:
    if night.status == "cancelled":
        return [tr("This game night is closed.")]
    if night.status == "over":
        return [tr("**Final standings.**")]
    if night.status == "playing" and night.round < night.rounds:
        return [
            tr(
                "**Round {n} of {last}.** Late-comers can sign up for the next.",
                n=night.round,
                last=night.rounds,
            )
        ]
    if night.status == "playing":
        doors = moment(night.round_ends, "t")
        return [tr("**Standings so far.** Late-comers can sign up until {time}.", time=doors)]
    when, time = moment(night.starts_at), moment(night.starts_at, "f")
    lines = [tr("Tables start {when}, at {time}.", when=when, time=time)]
    if night.rounds > 1:
        lines.append(
            tr(
                "{n} rounds. After each, the best play the best, and the night has one winner.",
                n=night.rounds,
            )
        )
    if night.weekly:
        lines.append(tr("It repeats every week."))
    terms = club.edition_lines(tr, night)
    if night.table_size:
        terms.append(tr("Tables of {n}", n=night.table_size))
    return [*lines, f"-# {' · '.join(terms)}"] if terms else lines


def _button(label: str, action: str, night: Night, style: ButtonStyle = ButtonStyle.secondary) -> Item:
    return button(label, Ref(f"night-{action}", number=night.id), style)


def _signing(tr: Translator, night: Night) -> list[Item]:
    if not night.is_open:
        return []
    return [
        _button(tr("Sign up"), "join", night, ButtonStyle.primary),
        _button(tr("Withdraw"), "leave", night),
    ]


def _hosting(tr: Translator, night: Night) -> list[Item]:
    if night.status != "sign-up":
        return []
    stop = tr("Stop the series") if night.weekly else tr("Call it off")
    return [
        _button(tr("Start now"), "start", night, ButtonStyle.success),
        _button(tr("Move it"), "move", night),
        *([_button(tr("Skip this week"), "skip", night)] if night.weekly else []),
        _button(stop, "cancel", night, ButtonStyle.danger),
    ]


def _looking(tr: Translator, night: Night) -> list[Item]:
    if night.status != "sign-up":
        return [_button(tr("All tables"), "tables", night)]
    return [_button(tr("Standings"), "tables", night)] if night.series else []


async def card(bot: Bot, post: NightCard, mailbox: Mailbox) -> Outgoing:
    tr, night = await _night(bot, post.night, mailbox)
    head = f"## {club.night_title(tr, night)}"
    if night.mailbox != mailbox.id:
        return await club.moved_away(tr, bot.referee, night, club.night_title(tr, night))
    if night.status == "cancelled":
        return Outgoing(Screen(f"{head}\n{tr('This game night is closed.')}"))
    tables = await _tables(bot.referee, [each for each in night.fixtures if each.round == night.round])
    top, leaders = [head, *_lead(tr, night)], _ranking(tr, night)[:LEADERS]
    room = CONTENT - size("\n".join([*top, *leaders])) - (200 if night.waiting else 0)
    # It stays one message, however many come: names get shorter, and then only the winners are named.
    for longest, brief in ((32, False), (12, False), (12, True), (6, True)):
        lines = [_table_line(tr, shown, longest, brief=brief) for shown in tables]
        if size("\n".join(lines)) < room:
            break
    else:
        more = tr("**All tables** has the rest.")
        lines = [pages(lines, room - size(more) - 2)[0], more]
    text = "\n".join([*top, *leaders, *lines])
    if night.waiting:
        guests = [escape(name) for name in club.distinct(tr, (guest.name for guest in night.waiting))]
        names = club.as_many_as_fit(tr, guests, CONTENT - size(text) - 60)
        text += "\n" + tr("Signed up ({n}): {names}", n=len(night.waiting), names=names)
    return Outgoing(Screen(text, [[*_signing(tr, night), *_looking(tr, night)], _hosting(tr, night)]))


async def overview(tr: Translator, referee: Referee, night: Night, asker: int, ref: Ref) -> Screen:
    """The asker's own tables first, then the standings of the night and of its series, then every table."""
    tables = await _tables(referee, night.fixtures)
    own = [f"▶ {_table_line(tr, each, 32)}" for each in tables if each.table.had(asker)]
    channel = (await referee.mailbox(night.mailbox)).channel
    lines = [f"## {club.night_title(tr, night)}", f"-# {moment(night.starts_at, 'f')} · <#{channel}>"]
    lines += [*_lead(tr, night), *own, *_ranking(tr, night, asker), *await _series(tr, referee, night, asker)]
    for number in range(1, night.round + 1):
        lines.append(f"**{tr('Round {n}', n=number)}**")
        lines += [_table_line(tr, each, 32) for each in tables if each.fixture.round == number]
    screen = paged(tr, lines, ref)
    screen.rows += [_signing(tr, night), _hosting(tr, night) if asker == night.host else []]
    return screen


def _to_guests(tr: Translator, night: Night, first: int, text: str) -> Outgoing | None:
    users = [guest.user for guest in night.waiting[first : first + MENTIONS]]
    if night.status != "sign-up" or not users:
        return None
    return Outgoing(Screen(f"{text}\n{club.mentions(users)}", [_signing(tr, night)]), users)


async def reminder(bot: Bot, post: NightReminder, mailbox: Mailbox) -> Outgoing | None:
    tr, night = await _night(bot, post.night, mailbox)
    text = tr("**{night}** starts {when}.", night=club.night_title(tr, night), when=moment(night.starts_at))
    return _to_guests(tr, night, post.first, text)


async def moved(bot: Bot, post: NightMoved, mailbox: Mailbox) -> Outgoing | None:
    tr, night = await _night(bot, post.night, mailbox)
    text = tr(
        "**{night}** has moved: it is on {time}, in {channel}.",
        night=club.night_title(tr, night),
        time=moment(night.starts_at, "F"),
        channel=f"<#{(await bot.referee.mailbox(night.mailbox)).channel}>",
    )
    return _to_guests(tr, night, post.first, text)


async def winner(bot: Bot, post: NightWinner, mailbox: Mailbox) -> Outgoing | None:
    tr, night = await _night(bot, post.night, mailbox)
    rows = points.standings(night)
    if not rows or not rows[0].points:
        return None
    lines = [f"## {club.night_title(tr, night)}"]
    if night.rounds > 1:
        name = escape(club.entrant_names(tr, night)[rows[0].entrant])
        lines += [tr("🏆 **{name}** wins the night!", name=name), *_ranking(tr, night)[:LEADERS]]
    lines += (await _series(tr, bot.referee, night))[: LEADERS + 1]
    return Outgoing(Screen("\n".join(lines), [_looking(tr, night)]))


async def event(bot: Bot, post: NightEvent, mailbox: Mailbox) -> None:
    """Found by its link to the card, so that a second try makes no second event."""
    tr, night = await _night(bot, post.night, mailbox)
    guild = bot.get_guild(mailbox.guild)
    link = f"https://discord.com/channels/{mailbox.guild}/{mailbox.channel}/{mailbox.card}"
    if not guild or not guild.me.guild_permissions.create_events or mailbox.private or not mailbox.card:
        return
    try:
        found = [
            each for each in await guild.fetch_scheduled_events(with_counts=False) if each.location == link
        ]
        is_coming = night.status == "sign-up" and night.starts_at > bot.referee.clock()
        wanted = is_coming and night.mailbox == mailbox.id
        right = [each for each in found if wanted and abs(each.start_time.timestamp() - night.starts_at) < 1]
        if wanted and not right:
            await guild.create_scheduled_event(
                name=club.night_title(tr, night),
                description=tr("To get a seat, follow the link and press Sign up."),
                start_time=datetime.fromtimestamp(night.starts_at, UTC),
                end_time=datetime.fromtimestamp(night.starts_at + night.rounds * 2 * HOUR, UTC),
                entity_type=discord.EntityType.external,
                privacy_level=discord.PrivacyLevel.guild_only,
                location=link,
            )
        for each in (each for each in found if each not in right):
            await each.delete()
    except DISCORD_FAULTS as error:
        log.warning("Night %d does without its scheduled event: %r", night.id, error)


POSTS: ClubPosts = {
    NightCard: card,
    NightReminder: reminder,
    NightMoved: moved,
    NightWinner: winner,
    NightEvent: event,
}
