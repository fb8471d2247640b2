"""A server's table of ratings, a page at a time, and the way to each person's own page."""

from collections.abc import Iterable
from statistics import median

import discord
from discord import ButtonStyle, app_commands

from cogs.features.stats.person import person_screen
from cogs.messages import club, wording
from cogs.messages.button_ids import Ref, number_in
from cogs.messages.screens import Item, Screen, button, menu, page_buttons
from cogs.ui import router
from cogs.ui.bot import Interaction
from cogs.ui.feature import Actions, Feature
from cogs.ui.request import Problem, Request
from engine.games import KEYS
from model.results import Standing
from referee.club import history
from referee.club.ratings import rating
from render.club import pictures
from render.i18n.catalogue import Translator, tr_later
from render.words.safety import escape, told_apart

ROWS_A_PAGE = 10

actions = Actions()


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
    return f"-# {'▶ ' * own}{rank}\\. **{escape(name)}** · {' · '.join(parts)}"


async def _games_played(request: Request) -> list[str]:
    return [key for key in KEYS if await history.played(request.referee, request.guild, key)]


def _switches(tr: Translator, ref: Ref, keys: Iterable[str], shown: str) -> list[Item]:
    """A button for each other game, which is added to the ref's key."""
    return [
        button(wording.game_name(tr, key), ref._replace(key=f"{ref.key}.{key}"))
        for key in keys
        if key != shown
    ]


@actions.anywhere("stats")
async def server_table(request: Request, ref: Ref) -> None:
    """The key is a page, and after a dot the game."""
    tr, keys = request.tr, await _games_played(request)
    if not keys:
        await request.show(tr("No game has been finished in this server yet."))
        return
    page, _, game = ref.key.partition(".")
    game = game if game in keys else keys[0]
    ladder = await history.ladder(
        request.referee, request.guild, game, request.user, number_in(page, 0), ROWS_A_PAGE
    )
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
    turns = page_buttons(tr, Ref("stats"), ladder.page, ladder.pages, f".{game}")
    own_page = button(
        tr("My statistics"), Ref("stats-person", key=f"{request.user}.{game}"), ButtonStyle.primary
    )
    people = [
        (f"{each.user}.{game}", name, "") for each, name in zip(ladder.rows.values(), names, strict=True)
    ]
    controls = [
        turns if ladder.pages > 1 else [],
        [menu(tr("Someone's statistics"), Ref("stats-person"), people)],
        [own_page, *_switches(tr, Ref("stats", key="0"), keys, game)],
    ]
    foot = "-# " + tr("Games with computer seats or hints are not rated.")
    await request.show(Screen("\n".join([f"### {title}", *lines, foot]), controls, files))


@actions.anywhere("stats-person")
async def person(request: Request, ref: Ref) -> None:
    """The key is a user, and after a dot the game."""
    tr, (user, _, wanted) = request.tr, ref.key.partition(".")
    whose, careers = number_in(user, request.user), {}
    for key in await _games_played(request):
        if (career := await history.career(request.referee, whose, request.guild, key)).rank:
            careers[key] = career
    if not careers:
        raise Problem(tr("{who} has finished no game in this server yet.", who=f"<@{whose}>"))
    game = wanted if wanted in careers else next(iter(careers))
    screen = await person_screen(request.referee, tr, game, careers[game])
    others = _switches(tr, ref._replace(key=str(whose)), careers, game)
    more = [
        button(tr("Finished games"), Ref("history", key=f"{whose}.0")),
        button(tr("The server's table"), Ref("stats", key=f"0.{game}")),
    ]
    screen.rows = [[*others, *more]]
    await request.show(screen)


class Stats(Feature):
    actions = actions

    @app_commands.command(description=tr_later("This server's ratings, or one person's results"))
    @app_commands.describe(player=tr_later("Whose results; leave it out for the server's table"))
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        action, key = ("stats-person", str(player.id)) if player else ("stats", "")
        await router.command(interaction, action, key, in_one=True)
