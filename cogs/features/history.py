"""/game history: a person's finished games, each of which opens wherever it was played."""

import discord
from discord import ButtonStyle, app_commands

from cogs.messages import cards, pictures, wording
from cogs.messages.arguments import Arguments, HistoryPage
from cogs.messages.button_ids import Ref
from cogs.messages.screens import Screen, button, menu, moment
from cogs.ui import privacy, router, slash
from cogs.ui.bot import Interaction
from cogs.ui.feature import Actions, Feature, game_command
from cogs.ui.reach import require_server
from cogs.ui.request import Request
from model.results import Finish, Onlooker
from model.table import Table
from referee.club import history
from render.i18n.catalogue import Translator, tr_later
from render.words.safety import escape

GAMES_A_PAGE = 8

actions = Actions()


class Finished(Arguments, frozen=True):
    table: int = 0


def _outcome(tr: Translator, finish: Finish, table: Table) -> str:
    if finish.void:
        return tr("voided")
    if finish.part == "took-over":
        return tr("took over a seat")
    if finish.place is None:
        return tr("ended with no winner")
    told = tr("place {place} of {n}, score {score}", place=finish.place, n=finish.players, score=finish.score)
    if finish.score is None:
        told = tr("place {place} of {n}", place=finish.place, n=finish.players)
    if finish.part == "absent":
        return f"{told}, {tr('mostly played for them')}"
    if finish.part == "left":
        return f"{told}, {tr('left the game')}"
    if finish.place == 1:
        return f"🏆 {told}"
    return told if table.conceded is None else f"{told}, {tr('conceded')}"


@actions.anywhere("history")
async def list_finished(request: Request, ref: Ref, asked: HistoryPage) -> None:
    """Of someone else, only this server's public games show."""
    tr, whose, page = request.tr, asked.user or request.user, min(asked.page, 1 << 30)
    if whose != request.user:
        require_server(request)
    onlooker = None if whose == request.user else Onlooker(request.guild, privacy.hidden_channels(request))
    found = await history.games(
        request.referee, whose, onlooker, page * GAMES_A_PAGE, GAMES_A_PAGE + 1, in_server=bool(request.guild)
    )
    if not found:
        await request.show(tr("{who} has finished no game yet.", who=f"<@{whose}>"))
        return
    lines, options = [tr("**Finished games** of {who}", who=f"<@{whose}>")], []
    for finish, table in found[:GAMES_A_PAGE]:
        names = zip(wording.plain_names(tr, table, 0), table.seats, strict=True)
        others = [name[:20] for name, seat in names if whose not in (seat.user, seat.first_holder.user)]
        outcome, against = (
            _outcome(tr, finish, table),
            tr("against {names}", names=tr.join(map(escape, others))),
        )
        lines.append(f"- **{wording.title(tr, table)}** · {moment(finish.at, 'd')} · {outcome} · {against}")
        options.append((Finished(table.id).key, wording.plain_title(tr, table), outcome))
    turns = [
        button(tr("Newer"), Ref("history", key=HistoryPage(whose, page - 1).key), off=page == 0),
        button(
            tr("Older"), Ref("history", key=HistoryPage(whose, page + 1).key), off=len(found) <= GAMES_A_PAGE
        ),
    ]
    opener = menu(tr("Open a game"), Ref("history-game", number=page), options)
    await request.show(Screen("\n".join(lines), [[opener], turns if page or found[GAMES_A_PAGE:] else []]))


@actions.anywhere("history-game")
async def open_finished(request: Request, ref: Ref, finished: Finished) -> None:
    sitting = await router.table_for(request, finished.table, to_look=True)
    tr, table = request.tr, sitting.table
    sitting.require_started()
    sitting.require_over()
    text, files = cards.standing(tr, table), []
    if table.result:
        result = wording.narrator(tr, table).result_text(sitting.view(None))
        text = f"{text}\n{result}" if table.winners or table.void else result
        files = await pictures.result(tr, sitting, await request.referee.log(table.id))
    labels = {"board": tr("Board"), "log": tr("Log"), "review": tr("Review"), "export": tr("Export")}
    buttons = [button(label, Ref(action, table.id), ButtonStyle.primary) for action, label in labels.items()]
    own = HistoryPage(request.user, ref.number if table.had(request.user) else 0)
    buttons.append(button(tr("My finished games"), Ref("history", key=own.key)))
    await request.show(
        Screen(
            f"## {wording.title(tr, table)}\n{text}",
            [buttons, cards.standings_button(tr, table) if table.guild == request.guild else []],
            files,
        )
    )


class History(Feature):
    actions = actions

    @game_command(description=tr_later("Your finished games, with their results, boards and reviews"))
    @app_commands.describe(player=tr_later("Whose games; leave it out for your own"))
    async def history(self, interaction: Interaction, player: discord.User | None = None) -> None:
        await slash.command(
            interaction, "history", HistoryPage(player.id if player else None).key, in_one=True
        )
