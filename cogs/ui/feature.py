"""A feature: a cog with slash commands, and the actions that answer its commands and its buttons."""

import inspect
from collections.abc import Awaitable, Callable
from functools import partial
from typing import ClassVar, NamedTuple, TypeVar

from discord import app_commands
from discord.ext import commands

from cogs.messages.arguments import Arguments
from cogs.messages.button_ids import Ref
from cogs.ui.bot import Bot
from cogs.ui.request import Request
from model.table import Table
from referee.sitting import Sitting

AtTable = Callable[[Request, Sitting, Ref], Awaitable[None]]
Anywhere = Callable[[Request, Ref], Awaitable[None]]
Finder = Callable[[Request], Awaitable[list[Table] | None]]
"""Gives the games that a command could mean, or None if it has answered by itself."""

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])


class TableAction(NamedTuple):
    run: AtTable
    players_only: bool
    quiet: bool
    looks_back: bool
    finder: Finder | None


def _given_arguments(run: Callable[..., Awaitable[None]]) -> Callable[..., Awaitable[None]]:
    """A handler whose last parameter is a kind of `Arguments` gets them, read from the ref's key."""
    *_, last = inspect.signature(run).parameters.values()
    kind = last.annotation
    if isinstance(kind, type) and issubclass(kind, Arguments):
        return lambda *given: run(*given, kind.read(given[-1].key))
    return run


class Actions:
    """An action's name is in buttons that are already posted, so it is kept for ever."""

    def __init__(self) -> None:
        self.by_name: dict[str, TableAction | Anywhere] = {}

    def at_table(
        self,
        name: str,
        *,
        players_only: bool = True,
        quiet: bool = False,
        looks_back: bool = False,
        finder: Finder | None = None,
    ) -> Callable[[Handler], Handler]:
        """An action at one table, for members of its server alone. A quiet one shows nothing but refusals.

        One that looks back means nothing in a lobby, and a finished game's players may use it anywhere.
        """

        def register(run: Handler) -> Handler:
            self.by_name[name] = TableAction(_given_arguments(run), players_only, quiet, looks_back, finder)
            return run

        return register

    def anywhere(self, name: str) -> Callable[[Handler], Handler]:
        def register(run: Handler) -> Handler:
            self.by_name[name] = _given_arguments(run)
            return run

        return register


class Feature(commands.Cog):
    actions: ClassVar[Actions] = Actions()
    in_servers_only: ClassVar[bool] = False
    """In direct messages, its commands and buttons only say so."""


game_command = partial(app_commands.command, extras={"under": "game"})
"""A subcommand of /game, to which several features add."""


def actions_of(bot: Bot) -> dict[str, TableAction | Anywhere]:
    features = (cog for cog in bot.cogs.values() if isinstance(cog, Feature))
    return {name: action for feature in features for name, action in feature.actions.by_name.items()}


def needs_server(bot: Bot, action: str) -> bool:
    features = (cog for cog in bot.cogs.values() if isinstance(cog, Feature))
    return any(feature.in_servers_only and action in feature.actions.by_name for feature in features)
