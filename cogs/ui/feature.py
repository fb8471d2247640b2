"""A feature: a cog with slash commands, and the actions that answer its commands and its buttons."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import ClassVar, NamedTuple

from discord import app_commands
from discord.ext import commands

from cogs.messages.button_ids import Ref
from cogs.ui.bot import Bot
from cogs.ui.request import Request
from referee.sitting import Sitting

AtTable = Callable[[Request, Sitting, Ref], Awaitable[None]]
Anywhere = Callable[[Request, Ref], Awaitable[None]]


class TableAction(NamedTuple):
    run: AtTable
    players_only: bool
    quiet: bool


class Actions:
    """An action's name is in buttons that are already posted, so it is kept for ever."""

    def __init__(self) -> None:
        self.by_name: dict[str, TableAction | Anywhere] = {}

    def at_table(
        self, name: str, *, players_only: bool = True, quiet: bool = False
    ) -> Callable[[AtTable], AtTable]:
        """An action at one table, for members of its server alone. A quiet one shows nothing but refusals."""

        def register(run: AtTable) -> AtTable:
            self.by_name[name] = TableAction(run, players_only, quiet)
            return run

        return register

    def anywhere(self, name: str) -> Callable[[Anywhere], Anywhere]:
        def register(run: Anywhere) -> Anywhere:
            self.by_name[name] = run
            return run

        return register


class Feature(commands.Cog):
    actions: ClassVar[Actions] = Actions()


game_command = partial(app_commands.command, extras={"under": "game"})
"""A subcommand of /game, to which several features add."""


def actions_of(bot: Bot) -> dict[str, TableAction | Anywhere]:
    features = (cog for cog in bot.cogs.values() if isinstance(cog, Feature))
    return {name: action for feature in features for name, action in feature.actions.by_name.items()}
