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
from cogs.messages.screens import CONTENT, Item, Outgoing, Screen, button, clip, moment, pages, size
from cogs.ui.bot import Bot, ClubPosts
from model.clocks import HOUR
from model.contests import Fixture
from model.errors import Unreadable
from model.mailboxes import Mailbox
from model.nights import Night
from model.posts import NightCard, NightEvent, NightReminder, NightWinner
from model.table import Table
from referee.club import nights, points
from referee.club.nights import Nights
from referee.referee import Referee
from referee.refusal import DOORS_CLOSE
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


def _title(tr: Translator, night: Night) -> str:
    return tr("Game night: {game}", game=wording.game_name(tr, night.game))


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


def _ranking(tr: Translator, night: Night, asker: int | None = None) -> list[str]:
    names = club.entrant_names(tr, night)
    own = night.number_of(asker) if asker else None
    return [
        f"{'▶ ' * (row.entrant == own)}{rank}\\. {escape(names[row.entrant])} · "
        + club.points_text(tr, row.points)
        for rank, row in enumerate(points.standings(night) if night.rounds > 1 else (), 1)
    ]


def _lead(tr: Translator, night: Night) -> list[str]:
    if night.status == "sign-up":
        lines = [
            tr(
                "Tables start {when}, at {time}.",
                when=moment(night.starts_at),
                time=moment(night.starts_at, "f"),
            )
        ]
        if night.rounds > 1:
            lines.append(
                tr(
                    "{n} rounds. After each, the best play the best, and the night has one winner.",
                    n=night.rounds,
                )
            )
        return lines + [tr("It repeats every week.")] * bool(night.weekly)
    if night.status == "over":
        return [tr("**Final standings.**")]
    if night.round < night.rounds:
        return [
            tr(
                "**Round {n} of {last}.** Late-comers can sign up for the next.",
                n=night.round,
                last=night.rounds,
            )
        ]
    doors = moment(night.starts_at + DOORS_CLOSE, "t")
    return [tr("**Standings so far.** Late-comers can sign up until {time}.", time=doors)]


def _buttons(tr: Translator, night: Night) -> list[Item]:
    buttons = [
        button(tr("Sign up"), Ref("night-join", number=night.id), ButtonStyle.primary),
        button(tr("Withdraw"), Ref("night-leave", number=night.id)),
    ]
    if night.status != "sign-up":
        return [*buttons, button(tr("All tables"), Ref("night-tables", number=night.id))]
    buttons.append(button(tr("Start now"), Ref("night-start", number=night.id), ButtonStyle.success))
    if night.weekly:
        buttons.append(button(tr("Skip this week"), Ref("night-skip", number=night.id)))
    stop = tr("Stop the series") if night.weekly else tr("Call it off")
    return [*buttons, button(stop, Ref("night-cancel", number=night.id), ButtonStyle.danger)]


async def card(bot: Bot, post: NightCard, mailbox: Mailbox) -> Outgoing:
    tr, night = await _night(bot, post.night, mailbox)
    head = f"## {_title(tr, night)}"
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
    return Outgoing(Screen(text, [_buttons(tr, night)]))


async def every_table(tr: Translator, referee: Referee, night: Night, asker: int) -> list[str]:
    """The asker's own tables first, and then all."""
    tables = await _tables(referee, night.fixtures)
    own = [f"▶ {_table_line(tr, each, 32)}" for each in tables if each.table.seat_of(asker) is not None]
    lines = [f"## {_title(tr, night)}", *own, *_ranking(tr, night, asker)]
    for number in range(1, night.round + 1):
        lines.append(f"**{tr('Round {n}', n=number)}**")
        lines += [_table_line(tr, each, 32) for each in tables if each.fixture.round == number]
    return lines


async def reminder(bot: Bot, post: NightReminder, mailbox: Mailbox) -> Outgoing | None:
    tr, night = await _night(bot, post.night, mailbox)
    users = [guest.user for guest in night.waiting[post.first : post.first + nights.MENTIONS]]
    if night.status != "sign-up" or not users:
        return None
    first_line = tr("**{night}** starts {when}.", night=_title(tr, night), when=moment(night.starts_at))
    text = f"{first_line}\n{' '.join(f'<@{user}>' for user in users)}"
    return Outgoing(Screen(text, [_buttons(tr, night)[:2]]), users)


async def winner(bot: Bot, post: NightWinner, mailbox: Mailbox) -> Outgoing | None:
    tr, night = await _night(bot, post.night, mailbox)
    rows = points.standings(night)
    if not rows or not rows[0].points:
        return None
    name = escape(club.entrant_names(tr, night)[rows[0].entrant])
    lines = [
        f"## {_title(tr, night)}",
        tr("🏆 **{name}** wins the night!", name=name),
        *_ranking(tr, night)[:LEADERS],
    ]
    return Outgoing(Screen("\n".join(lines), [_buttons(tr, night)[2:]]))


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
        wanted = night.status == "sign-up" and night.starts_at > bot.referee.clock()
        if wanted and not found:
            await guild.create_scheduled_event(
                name=_title(tr, night),
                description=tr("To get a seat, follow the link and press Sign up."),
                start_time=datetime.fromtimestamp(night.starts_at, UTC),
                end_time=datetime.fromtimestamp(night.starts_at + night.rounds * 2 * HOUR, UTC),
                entity_type=discord.EntityType.external,
                privacy_level=discord.PrivacyLevel.guild_only,
                location=link,
            )
        for each in () if wanted else found:
            await each.delete()
    except DISCORD_FAULTS as error:
        log.warning("Night %d does without its scheduled event: %r", night.id, error)


POSTS: ClubPosts = {NightCard: card, NightReminder: reminder, NightWinner: winner, NightEvent: event}
