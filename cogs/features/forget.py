"""/forget, which asks first."""

from discord import ButtonStyle, app_commands

from cogs.messages.button_ids import Ref
from cogs.messages.screens import Screen, button
from cogs.ui.answering import answer
from cogs.ui.bot import Interaction
from cogs.ui.feature import Actions, Feature
from cogs.ui.request import Request
from referee import forgetting
from render.i18n.catalogue import tr_later

actions = Actions()


@actions.anywhere("forget")
async def forget(request: Request, ref: Ref) -> None:
    await forgetting.forget(request.referee, request.user)
    await request.show(request.tr("I have forgotten you. Messages already posted stay in Discord."))


class Forget(Feature):
    actions = actions

    @app_commands.command(description=tr_later("Remove everything that the bot has stored about you"))
    async def forget(self, interaction: Interaction) -> None:
        async def work(request: Request) -> None:
            text = request.tr(
                "This removes your settings, your ratings and your name from every game, in every server, for"
                " good. The computer takes your seats in games that go on."
            )
            await request.show(
                Screen(text, [[button(request.tr("Forget me"), Ref("forget"), ButtonStyle.danger)]])
            )

        await answer(interaction, work)
