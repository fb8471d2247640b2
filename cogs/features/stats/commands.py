"""A server's table of ratings, a page at a time, and the way to each person's own page."""

from collections.abc import Iterable
from statistics import median

import discord
from discord import ButtonStyle, app_commands
from msgspec.structs import replace

from cogs.features.stats.person import person_screen
from cogs.messages import club, wording
from cogs.messages.arguments import Arguments, HistoryPage
from cogs.messages.button_ids import Ref
from cogs.messages.screens import Item, Screen, button, menu, page_buttons
from cogs.ui import slash
from cogs.ui.bot import Interaction
from cogs.ui.feature import Actions, Feature
from cogs.ui.request import Problem, Request
from engine.games import KEYS
from model.results import Standing
from referee.club import history
from referee.club.skill import rating
from render.club import pictures
from render.i18n.catalogue import Translator, tr_later
from render.words.safety import escape, told_apart

ROWS_A_PAGE = 10

actions = Actions()


class Ladder(Arguments, frozen=True):
    page: int = 0
    game: str = ""


class Career(Arguments, frozen=True):
    user: int | None = None
    game: str = ""


def _line(tr: Translator, rank: int, standing: Standing, name: str, *, own: bool) -> str:
    parts = [
        tr("rating {n}", n=rating(standing)) if standing.rated_games else tr("not rated"),
        tr.plural("won {wins} of {n} game", "won {wins} of {n} games", standing.games, wins=standing.wins),
    ]
    if standing.computer_games:
        parts.append(
            tr("{wins} of {n} against computers", wins=standing.computer_wins, n=standing.computer_games)
        )
    if standing.waits:
        parts.append(
            tr("typically moves in {span}", span=wording.duration(tr, max(1, median(standing.waits))))
        )
    return f"-# {'▶ ' if own else ''}{rank}\\. **{escape(name)}** · {' · '.join(parts)}"


async def _games_played(request: Request) -> list[str]:
    return [key for key in KEYS if await history.played(request.referee, request.guild, key)]


def _switches(tr: Translator, action: str, at: Ladder | Career, keys: Iterable[str]) -> list[Item]:
    """A button for each other game."""
    return [
        button(wording.game_name(tr, key), Ref(action, key=replace(at, game=key).key))
        for key in keys
        if key != at.game
    ]


@actions.anywhere("stats")
async def server_table(request: Request, ref: Ref, at: Ladder) -> None:
    tr, keys = request.tr, await _games_played(request)
    if not keys:
        await request.show(tr("No game has been finished in this server yet."))
        return
    game = at.game if at.game in keys else keys[0]
    ladder = await history.ladder(request.referee, request.guild, game, request.user, at.page, ROWS_A_PAGE)
    title, lines, rows = wording.game_name(tr, game), [], []
    names = told_apart(
        [each.name or tr("A player") for each in ladder.rows.values()], [f"#{rank}" for rank in ladder.rows]
    )
    for (rank, each), name in zip(ladder.rows.items(), names, strict=True):
        own = each.user == request.user
        lines.append(_line(tr, rank, each, name, own=own))
        figures = (str(rating(each)) if each.rated_games else "–", str(each.wins), str(each.games))
        rows.append(pictures.Row(rank, name, figures, own))
    headings = (tr("Rating"), tr("Wins"), tr("Games"))
    alt = tr("The table of ratings, as in the text of this message.")
    files = await club.picture(request.referee, alt, pictures.table, title, headings, rows)
    turns = page_buttons(tr, Ref("stats"), ladder.page, ladder.pages, lambda page: Ladder(page, game))
    own_page = button(
        tr("My statistics"), Ref("stats-person", key=Career(request.user, game).key), ButtonStyle.primary
    )
    people = [
        (Career(each.user, game).key, name, "")
        for each, name in zip(ladder.rows.values(), names, strict=True)
    ]
    controls = [
        turns if ladder.pages > 1 else [],
        [menu(tr("Someone's statistics"), Ref("stats-person"), people)],
        [own_page, *_switches(tr, "stats", Ladder(0, game), keys)],
    ]
    foot = "-# " + tr("Games with computer seats or hints are not rated.")
    await request.show(Screen("\n".join([f"### {title}", *lines, foot]), controls, files))


@actions.anywhere("stats-person")
async def person(request: Request, ref: Ref, asked: Career) -> None:
    tr, whose, careers = request.tr, asked.user or request.user, {}
    for key in await _games_played(request):
        if (career := await history.career(request.referee, whose, request.guild, key)).rank:
            careers[key] = career
    if not careers:
        raise Problem(tr("{who} has finished no game in this server yet.", who=f"<@{whose}>"))
    game = asked.game if asked.game in careers else next(iter(careers))
    screen = await person_screen(request.referee, tr, game, careers[game])
    others = _switches(tr, ref.action, Career(whose, game), careers)
    more = [
        button(tr("Finished games"), Ref("history", key=HistoryPage(whose).key)),
        button(tr("The server's table"), Ref("stats", key=Ladder(0, game).key)),
    ]
    screen.rows = [[*others, *more]]
    await request.show(screen)


class Stats(Feature):
    actions = actions
    in_servers_only = True

    @app_commands.command(description=tr_later("This server's ratings, or one person's results"))
    @app_commands.describe(player=tr_later("Whose results; leave it out for the server's table"))
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        action, key = ("stats-person", Career(player.id).key) if player else ("stats", "")
        await slash.command(interaction, action, key, in_one=True)
