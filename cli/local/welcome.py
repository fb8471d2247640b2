"""The first message at the local table, which opens a lobby in one click."""

from discord import ButtonStyle

from chasqui.cogs.app import Chasqui
from chasqui.cogs.features import lobby
from chasqui.cogs.messages.button_ids import Ref
from chasqui.cogs.messages.screens import Screen, button
from chasqui.cogs.ui.feature import Actions, Feature
from chasqui.cogs.ui.request import Request
from chasqui.render.games import narrator
from chasqui.render.i18n.catalogue import translator
from engine.games import KEYS

TOPIC = "/game new starts a game · /rules teaches it · /help lists the commands"
WELCOME = """\
## Welcome to the table
1. Pick a game below, or type `/game new` to choose its options too.
2. Add a computer player. For a friend, change **Playing as** at the top and press **Join**.
3. Press **Start**, and then **Play** whenever it is your turn.

Every move is saved, so you can stop and come back. `/rules` teaches each game; `/help` lists the commands."""


actions = Actions()


@actions.anywhere("local-game")
async def new_game(call: Request, ref: Ref) -> None:
    await lobby.new_game(call, lobby.Wanted(ref.key, "relaxed"))


class Welcome(Feature):
    actions = actions


async def greet(bot: Chasqui, channel: int) -> None:
    await bot.add_cog(Welcome())
    titles = {key: narrator(key, translator("en")).title() for key in KEYS}
    games = [button(title, Ref("local-game", key=key), ButtonStyle.primary) for key, title in titles.items()]
    await bot.get_partial_messageable(channel).send(**Screen(WELCOME, [games]).fields("files"))
