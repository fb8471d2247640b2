"""/stats: a server's ratings."""

from statistics import median

from discord import app_commands

from chasqui.cogs.messages import wording
from chasqui.cogs.messages.button_ids import Ref, number_in
from chasqui.cogs.messages.screens import paged
from chasqui.cogs.ui import router
from chasqui.cogs.ui.bot import Interaction
from chasqui.cogs.ui.feature import Actions, Feature
from chasqui.cogs.ui.request import Request
from chasqui.db.people import Standing
from chasqui.referee.club import ratings
from chasqui.referee.club.ratings import rating
from chasqui.render import games
from chasqui.render.i18n.catalogue import Translator, mark
from chasqui.render.words.safety import escape
from engine.games import KEYS

actions = Actions()


def _line(tr: Translator, place: int, standing: Standing) -> str:
    parts = [
        tr("rating {n}", n=rating(standing)) if standing.rated_games else tr("not rated"),
        tr.plural("won {wins} of {n} game", "won {wins} of {n} games", standing.games, wins=standing.wins),
    ]
    if standing.waits:
        parts.append(
            tr("typically moves in {span}", span=wording.duration(tr, max(1, median(standing.waits))))
        )
    return f"{place}. **{escape(standing.name)}** · {' · '.join(parts)}"


@actions.anywhere("stats")
async def stats(request: Request, ref: Ref) -> None:
    tr, lines = request.tr, []
    for key in KEYS:
        standings = await ratings.standings(request.referee, request.guild, key)
        if standings:
            lines.append(f"### {games.narrator(key, tr).title()}")
            lines += [_line(tr, place, standing) for place, standing in enumerate(standings, 1)]
    lines = lines or [tr("No game has been finished in this server yet.")]
    lines.append("-# " + tr("Games with computer seats or hints are not rated."))
    await request.show(paged(tr, lines, ref, number_in(ref.key, 0)))


class Stats(Feature):
    actions = actions

    @app_commands.command(description=mark("This server's ratings, wins and typical times to move"))
    async def stats(self, interaction: Interaction) -> None:
        await router.answer(interaction, lambda request: stats(request, Ref("stats")))
