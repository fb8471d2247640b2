"""A league's public messages: the one that keeps itself up to date, and the podium."""

import asyncio

from babel.units import format_unit
from discord import ButtonStyle

from cogs.messages import club, wording
from cogs.messages.button_ids import Ref
from cogs.messages.screens import CONTENT, Item, Outgoing, Screen, button, clip, moment, size
from cogs.ui.bot import Bot, ClubPosts
from model.clocks import DAY, HOUR
from model.leagues import League
from model.mailboxes import Mailbox
from model.posts import LeagueCard, Podium
from referee.club import leagues, points
from referee.club.leagues import Leagues
from referee.refusal import LEAGUE_SIZES
from render.club import pictures
from render.i18n.catalogue import Translator, translator
from render.words.safety import escape


def title(tr: Translator, league: League) -> str:
    return tr("{game} league, season {n}", game=wording.game_name(tr, league.game), n=league.season)


def progress(tr: Translator, league: League) -> str:
    if league.status == "sign-up":
        return tr("Sign-ups are open. The first round starts {when}.", when=moment(league.starts_at))
    if league.status == "playing" and not league.round_ends:
        return tr(
            "**Round {n} of {last}** starts as soon as enough people are free to play.",
            n=league.round + 1,
            last=league.rounds,
        )
    if league.status == "playing":
        done = sum(each.round == league.round and each.scores is not None for each in league.fixtures)
        return tr(
            "**Round {n} of {last}**: {done} of {tables} games are over. It ends {when} at the latest.",
            n=league.round,
            last=league.rounds,
            done=done,
            tables=sum(each.round == league.round for each in league.fixtures),
            when=moment(league.round_ends),
        )
    return tr("**Final standings.**") if league.status == "over" else tr("This season is closed.")


def _slow_tables(tr: Translator, league: League) -> str:
    unit, seconds = ("duration-day", DAY) if league.round_length >= DAY else ("duration-hour", HOUR)
    return tr(
        "A round lasts {span} at most; then the next starts, and a slow game goes on and still counts."
        " One that is unfinished when the season ends is a draw, but its slowest player comes last.",
        span=format_unit(round(league.round_length / seconds), unit, locale=tr.language),
    )


def rules(tr: Translator, league: League) -> list[str]:
    return [
        f"## {title(tr, league)}",
        tr(
            "Each round deals you to a table with people whom you have met least, and the starting order"
            " rotates."
        ),
        "- "
        + tr(
            "**Points** go by place, with the game's own tie-breaks: 24 for first, 0 for last and even steps"
            " between, so every size of table is worth 12 on average. Level players share. Equal totals go by"
            " wins, then by closeness to the best scores, then by who signed up first."
        ),
        "- " + _slow_tables(tr, league),
        "- "
        + tr(
            "**Joining late** is possible until the last round starts, in the lowest division. A round"
            " that you miss gives no points. If you are `/away` for more than half of a round, you sit"
            " it out."
        ),
        "- " + tr("**Leaving** keeps your points and your games in hand, and deals you no more."),
        "- "
        + tr(
            "**No-shows:** whoever makes fewer than half of their seat's moves, or gives the seat up, gets no"
            " points for that game, and no new table until they press Join. Only the order of those who"
            " played counts, so nobody gains from a computer's result. Someone who takes over a seat"
            " scores nothing."
        ),
        "- " + tr("A game that is **ended** with no winner, or that a moderator **voids**, is a draw."),
        "- "
        + tr(
            "More than {n} people are split into **divisions**. For the next season, the first two of"
            " each change places with the last two of the one above. Newcomers start at the bottom.",
            n=leagues.LARGEST_DIVISION,
        ),
    ]


def buttons(tr: Translator, league: League) -> list[Item]:
    def of(label: str, action: str, style: ButtonStyle = ButtonStyle.secondary) -> Item:
        return button(label, Ref(f"league-{action}", number=league.id), style)

    looking = [of(tr("Standings"), "standings"), of(tr("League rules"), "rules")]
    if league.status == "over":
        return [of(tr("Next season"), "next", ButtonStyle.success), *looking, of(tr("Export"), "export")]
    starting = [of(tr("Start now"), "start", ButtonStyle.success)] * (league.status == "sign-up")
    return [of(tr("Join"), "join", ButtonStyle.primary), of(tr("Leave"), "leave"), *looking, *starting]


def division_name(tr: Translator, division: int) -> str:
    return tr("Division {n}", n=division + 1)


def _leaders(tr: Translator, league: League, room: int) -> str:
    """As many of each division as fit."""
    names, divisions = club.entrant_names(tr, league), leagues.divisions(league)
    tables = [points.standings(league, division) for division in divisions]
    for most in range(max(map(len, tables)), 0, -1):
        lines = []
        for division, rows in zip(divisions, tables, strict=True):
            told = [
                f"{rank}\\. {escape(clip(names[row.entrant], 20))} **{row.points}**"
                for rank, row in enumerate(rows[:most], 1)
            ]
            lines += (
                [f"**{division_name(tr, division)}:** {' · '.join(told)}"] if len(divisions) > 1 else told
            )
        if most < max(map(len, tables)):
            lines.append(tr("**Standings** has your own row."))
        if size(text := "\n".join(lines)) <= room:
            return text
    return tr("**Standings** has your own row.")


async def card(bot: Bot, post: LeagueCard, mailbox: Mailbox) -> Outgoing:
    league = await bot.referee.activity(Leagues).find(mailbox.guild, post.league)
    tr = translator(league.language)
    text = f"## {title(tr, league)}\n{progress(tr, league)}\n"
    if league.status == "cancelled":
        return Outgoing(Screen(text))
    if league.status == "sign-up":
        terms = tr.plural(
            "{n} round, at tables of {size}.",
            "{n} rounds, at tables of {size}.",
            league.rounds,
            size=league.table_size,
        )
        text += f"{terms} {wording.pace(tr, league.pace)}.\n-# {_slow_tables(tr, league)}\n"
        names = club.entrant_names(tr, league)
        joined = [escape(names[row.entrant]) for row in points.standings(league)]
        listed = club.as_many_as_fit(tr, joined, CONTENT - size(text) - 200)
        text += tr("Signed up ({n}): {names}", n=len(joined), names=listed)
        if len(joined) < LEAGUE_SIZES[0]:
            text += "\n" + tr("A league needs at least {n} people.", n=LEAGUE_SIZES[0])
    else:
        text += await asyncio.to_thread(_leaders, tr, league, CONTENT - size(text))
    return Outgoing(Screen(text, [buttons(tr, league)]))


async def podium(bot: Bot, post: Podium, mailbox: Mailbox) -> Outgoing | None:
    league = await bot.referee.activity(Leagues).find(mailbox.guild, post.league)
    tr = translator(league.language)
    names, best = club.entrant_names(tr, league), points.standings(league, 0)[:3]
    rows = [
        pictures.Row(rank, names[row.entrant], [club.points_text(tr, row.points)])
        for rank, row in enumerate(best, 1)
    ]
    told = [f"{medal} {row.name} · {row.figures[0]}" for medal, row in zip("🥇🥈🥉", rows, strict=False)]
    game, season = wording.game_name(tr, league.game), tr("Season {n}", n=league.season)
    files = await club.picture(bot.referee, "\n".join(told), pictures.podium, game, season, rows)
    lines = [f"## {title(tr, league)}", *map(escape, told)]
    for division in leagues.divisions(league)[1:]:
        going_up = [
            escape(names[row.entrant]) for row in points.standings(league, division)[: leagues.PROMOTED]
        ]
        lines.append(f"-# {division_name(tr, division)} ⬆ {tr.join(going_up)}")
    return Outgoing(Screen("\n".join(lines), [buttons(tr, league)], files))


POSTS: ClubPosts = {LeagueCard: card, Podium: podium}
