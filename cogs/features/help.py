"""/help."""

from discord import app_commands

from chasqui.cogs.messages.button_ids import Ref, number_in
from chasqui.cogs.messages.screens import button, paged
from chasqui.cogs.ui import router
from chasqui.cogs.ui.bot import Interaction
from chasqui.cogs.ui.feature import Actions, Feature
from chasqui.cogs.ui.request import Request
from chasqui.render import games
from chasqui.render.i18n.catalogue import mark
from engine.games import KEYS

actions = Actions()


@actions.anywhere("help")
async def show_help(request: Request, ref: Ref) -> None:
    """Made from the commands themselves, so it cannot fall behind them."""
    tr = request.tr
    lines = [
        tr(
            "I carry board games by post. `/game new` opens a lobby. After each turn I post the board and"
            " ping the next player, who presses **Play** and builds a move. Nothing happens until you confirm"
            " it."
        ),
        "",
    ]
    for command in request.bot.tree.walk_commands():
        if isinstance(command, app_commands.Command):
            lines.append(f"`/{command.qualified_name}` {tr(command.description)}")
    screen = paged(tr, lines, ref, number_in(ref.key, 0))
    learn = [tr("Learn {game}", game=games.narrator(key, tr).title()) for key in KEYS]
    screen.rows.append([button(label, Ref("rules", key=key)) for key, label in zip(KEYS, learn, strict=True)])
    await request.show(screen)


class Help(Feature):
    actions = actions

    @app_commands.command(description=mark("How this bot works, and its commands"))
    async def help(self, interaction: Interaction) -> None:
        await router.answer(interaction, lambda request: show_help(request, Ref("help")))
