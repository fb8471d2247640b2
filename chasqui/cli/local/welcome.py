"""The first message at the local table, which opens a lobby in one click."""

from collections.abc import Awaitable, Callable

from discord import ButtonStyle

from chasqui.cli.local.simulation import Simulation
from cogs.app import Chasqui
from cogs.features import lobby
from cogs.messages.button_ids import Ref
from cogs.messages.command_names import localised
from cogs.messages.screens import Screen, button
from cogs.ui.feature import Actions, Feature
from cogs.ui.request import Request
from engine.games import KEYS
from render.games import narrator
from render.i18n.catalogue import Translator, tr_later, translator

WELCOME = tr_later(
    "## Welcome to the table\n"
    "1. Pick a game below.\n"
    "2. Add a computer player. For a friend, change **Playing as** at the top and press **Join**.\n"
    "3. Press **Start**, and then **Play** whenever it is your turn.\n\n"
    "Every move is saved, so you can stop and come back. `/learn` teaches each game."
)

actions = Actions()


@actions.anywhere("local-game")
async def new_game(call: Request, ref: Ref) -> None:
    await lobby.new_game(call, lobby.Wanted(ref.key, "relaxed"))


class Welcome(Feature):
    actions = actions


def _greeting(tr: Translator) -> Screen:
    titles = {key: narrator(key, tr).title() for key in KEYS}
    games = [button(title, Ref("local-game", key=key), ButtonStyle.primary) for key, title in titles.items()]
    return Screen(localised(tr, tr(WELCOME)), [[*games, button(tr("Help"), Ref("help"))]])


async def greet(bot: Chasqui, simulation: Simulation) -> Callable[[str], Awaitable[None]]:
    """Gives what puts the greeting into a browser's language."""
    await bot.add_cog(Welcome())
    channel = simulation.channel
    message = await bot.get_partial_messageable(channel).send(**_greeting(translator("en")).fields("files"))

    async def translate(locale: str) -> None:
        if message.id in simulation.backend.messages[channel]:
            await message.edit(**_greeting(translator(locale)).fields("attachments"))

    return translate
