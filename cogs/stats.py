"""/stats: a server's ratings."""

from statistics import median

from discord import app_commands
from discord.ext import commands

from chasqui.cogs import routing, wording
from chasqui.cogs.call import Call, Interaction
from chasqui.cogs.routing import anywhere
from chasqui.cogs.screens import Ref, number_in, paged
from chasqui.db.people import Standing
from chasqui.referee.ratings import rating
from chasqui.render import games
from chasqui.render.i18n.catalogue import Translator, mark
from chasqui.render.words.safety import escape
from engine.games import KEYS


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


@anywhere("stats")
async def stats(call: Call, ref: Ref) -> None:
    tr, lines = call.tr, []
    for key in KEYS:
        standings = await call.store.people.standings(call.guild, key)
        standings.sort(key=lambda each: (not each.rated_games, -rating(each), -each.wins))
        if standings:
            lines.append(f"### {games.narrator(key, tr).title()}")
            lines += [_line(tr, place, standing) for place, standing in enumerate(standings, 1)]
    lines = lines or [tr("No game has been finished in this server yet.")]
    lines.append("-# " + tr("Games with computer seats or hints are not rated."))
    await call.show(paged(tr, lines, ref, number_in(ref.key, 0)))


class Stats(commands.Cog):
    @app_commands.command(description=mark("This server's ratings, wins and typical times to move"))
    async def stats(self, interaction: Interaction) -> None:
        await routing.answer(interaction, lambda call: stats(call, Ref("stats")))
