"""A league's public messages: the one that keeps itself up to date, and the podium."""

import asyncio

from babel.units import format_unit
from discord import ButtonStyle

from cogs.messages import club, wording
from cogs.messages.button_ids import Ref
from cogs.messages.screens import CONTENT, Item, Outgoing, Screen, button, clip, moment, size
from cogs.ui.bot import Bot, ClubPosts
from model.clocks import DAY, HOUR
from model.leagues import AT_ONCE, League
from model.mailboxes import Mailbox
from model.posts import LeagueCall, LeagueCard, Podium
from referee.club import leagues, points
from referee.club.leagues import Leagues
from referee.refusal import LEAGUE_SIZES
from render.art.names import readable
from render.club import pictures
from render.i18n.catalogue import Translator, translator
from render.words.safety import escape


def game_names(tr: Translator, league: League) -> str:
    return tr.join(wording.game_name(tr, game) for game in league.games)


def _span(tr: Translator, seconds: float) -> str:
    unit, length = ("duration-day", DAY) if seconds >= DAY else ("duration-hour", HOUR)
    return format_unit(int(seconds // length), unit, locale=tr.language)


def progress(tr: Translator, league: League) -> str:
    if league.status == "sign-up" and league.together:
        return tr(
            "Sign-ups are open. The season starts {when}, and ends on {end} at the latest.",
            when=moment(league.starts_at),
            end=moment(league.starts_at + league.length, "D"),
        )
    if league.status == "sign-up":
        return tr("Sign-ups are open. The first round starts {when}.", when=moment(league.starts_at))
    if league.status != "playing":
        return tr("**Final standings.**") if league.status == "over" else tr("This season is closed.")
    if league.together and not league.fixtures:
        return tr("The games start as soon as enough people are free to play.")
    if league.together:
        return tr(
            "{done} of {tables} games are over. The season ends on {end} at the latest.",
            done=len(league.fixtures) - len(league.unsettled),
            tables=len(league.fixtures),
            end=moment(league.ends_at, "D"),
        )
    if not league.round_ends:
        return tr(
            "**Round {n} of {last}** starts as soon as enough people are free to play.",
            n=league.round + 1,
            last=league.rounds,
        )
    return tr(
        "**Round {n} of {last}**: {done} of {tables} games are over. It ends {when} at the latest.",
        n=league.round,
        last=league.rounds,
        done=sum(each.round == league.round and each.scores is not None for each in league.fixtures),
        tables=sum(each.round == league.round for each in league.fixtures),
        when=moment(league.round_ends),
    )


def _schedule(tr: Translator, league: League) -> str:
    if league.together and league.rounds <= AT_ONCE:
        return tr("You play all your games at once.")
    if league.together:
        return tr(
            "You play up to {n} games at once, and get the next when people are free for it.",
            n=AT_ONCE,
        )
    return tr(
        "A round lasts {span} at most. Then the next starts, and a slow game goes on and still counts.",
        span=_span(tr, league.round_length),
    )


def rules(tr: Translator, league: League) -> list[str]:
    late = tr("**Joining late** is possible until the last round starts.")
    if league.together:
        late = tr(
            "**Joining late** is possible until {end}. You play other late-comers, or get seats that were"
            " left.",
            end=moment(league.deals_until, "D"),
        )
    listed = [
        tr(
            "**Points** go by place: 24 for first, 0 for last and even steps between. Level players share."
            " Equal totals go by wins, then by closeness to the best scores, then by who signed up first."
        ),
        late,
        tr(
            "**Leaving a game**, or making fewer than half of its moves yourself, gives no points for it,"
            " and no new table until you press Join. The others are ranked among themselves."
        ),
        tr(
            "**A holiday** stops your clocks. You are dealt no table while you would miss more than {span}"
            " of it.",
            span=_span(tr, league.round_length / 2),
        )
        if league.pace != "live"
        else "",
        tr(
            "**A game with no result** is a draw. If the season's end cuts it short, its slowest player"
            " comes last."
        ),
        tr(
            "More than {n} people are split into **divisions**. For the next season, the first two of"
            " each change places with the last two of the one above. Newcomers start at the bottom.",
            n=leagues.LARGEST_DIVISION,
        ),
    ]
    dealing = tr("You are seated with those whom you have met least, and starting positions even out.")
    return [
        f"## {club.league_title(tr, league)}",
        f"{_schedule(tr, league)} {dealing}",
        *(f"- {rule}" for rule in listed if rule),
    ]


def buttons(tr: Translator, league: League) -> list[Item]:
    def of(label: str, action: str, style: ButtonStyle = ButtonStyle.secondary) -> Item:
        return button(label, Ref(f"league-{action}", number=league.id), style)

    looking = [of(tr("Standings"), "standings"), of(tr("League rules"), "rules")]
    if league.status == "over":
        again = tr("Stay in") if league.repeats else tr("Next season")
        return [of(again, "next", ButtonStyle.success), *looking, of(tr("Export"), "export")]
    starting = [of(tr("Start now"), "start", ButtonStyle.success)] if league.status == "sign-up" else []
    return [of(tr("Join"), "join", ButtonStyle.primary), of(tr("Leave"), "leave"), *looking, *starting]


def division_name(tr: Translator, division: int) -> str:
    return tr("Division {n}", n=division + 1)


def _leaders(tr: Translator, league: League, room: int) -> str:
    """As many of each division as fit."""
    names, divisions = club.entrant_names(tr, league), league.divisions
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


def _terms(tr: Translator, league: League) -> str:
    count = tr.plural(
        "{games}: {n} game each, at tables of {size}.",
        "{games}: {n} games each, at tables of {size}.",
        league.rounds,
        games=game_names(tr, league),
        size=league.table_size,
    )
    details = [_schedule(tr, league)] if league.rounds > 1 else []
    if league.repeats:
        details.append(tr("When a season ends, the next opens by itself."))
    small = [" · ".join([wording.pace(tr, league.pace), *club.edition_lines(tr, league)]), *details]
    return "\n".join([count, *(f"-# {line}" for line in small)])


async def card(bot: Bot, post: LeagueCard, mailbox: Mailbox) -> Outgoing:
    league = await bot.referee.activity(Leagues).find(mailbox.guild, post.league)
    tr = translator(league.language)
    if league.mailbox != mailbox.id:
        return await club.moved_away(tr, bot.referee, league, club.league_title(tr, league))
    text = f"## {club.league_title(tr, league)}\n{progress(tr, league)}\n"
    if league.status == "cancelled":
        return Outgoing(Screen(text))
    if league.status == "sign-up":
        text += f"{_terms(tr, league)}\n"
        names = club.entrant_names(tr, league)
        joined = [escape(names[row.entrant]) for row in points.standings(league)]
        listed = club.as_many_as_fit(tr, joined, CONTENT - size(text) - 200)
        if joined:
            text += tr("Signed up ({n}): {names}", n=len(joined), names=listed) + "\n"
        if len(joined) < LEAGUE_SIZES[0]:
            text += tr("A league needs at least {n} people.", n=LEAGUE_SIZES[0])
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
    heading, season = readable(league.name) or game_names(tr, league), tr("Season {n}", n=league.season)
    files = await club.picture(bot.referee, "\n".join(told), pictures.podium, heading, season, rows)
    lines = [f"## {club.league_title(tr, league)}", *map(escape, told)]
    for division in league.divisions[1:]:
        going_up = [
            escape(names[row.entrant]) for row in points.standings(league, division)[: leagues.PROMOTED]
        ]
        lines.append(f"-# {division_name(tr, division)} ⬆ {tr.join(going_up)}")
    return Outgoing(Screen("\n".join(lines), [buttons(tr, league)], files))


async def call(bot: Bot, post: LeagueCall, mailbox: Mailbox) -> Outgoing | None:
    league = await bot.referee.activity(Leagues).find(mailbox.guild, post.league)
    tr, title = translator(league.language), club.league_title(translator(league.language), league)
    if not (users := [user for number in post.entrants if (user := league.entrants[number].user)]):
        return None
    text = tr("**{league}**: your tables are ready. Each pings you when it is your turn.", league=title)
    row = [button(tr("My games"), Ref("list"), ButtonStyle.primary)]
    if post.about == "next-season":
        text = tr("**{league}** is over, and the next season is open. One tap keeps you in.", league=title)
        row = buttons(tr, league)[:1]
    return Outgoing(Screen(f"{text}\n{club.mentions(users)}", [row]), users, post.silent)


POSTS: ClubPosts = {LeagueCall: call, LeagueCard: card, Podium: podium}
