"""/help."""

from functools import partial

from discord import ButtonStyle, app_commands

from cogs.messages import wording
from cogs.messages.button_ids import Ref
from cogs.messages.screens import Screen, button, menu
from cogs.ui import slash
from cogs.ui.bot import Interaction
from cogs.ui.feature import Actions, Feature
from cogs.ui.request import Request
from engine.games import KEYS
from render import games
from render.i18n.catalogue import tr_later

actions = Actions()


TOPICS = {
    "turn": (tr_later("Taking a turn"), "move, board, hand, log, plan, notes, undo, nudge, learn, rules"),
    "games": (
        tr_later("Starting, pausing and leaving games"),
        "game new, game find, game list, game pause, game resume, game pace, game end, game resign,"
        " game replace, game here",
    ),
    "you": (tr_later("Holidays, reminders and your data"), "away, settings, forget"),
    "club": (tr_later("Nights, leagues, results and more"), ""),
}
"""The last takes every command that no other names, so that the help cannot fall behind them."""


def _mention(request: Request, name: str) -> str:
    """One that can be tapped, once Discord has given the command an id."""
    number = request.bot.command_ids.get(name.partition(" ")[0])
    return f"</{name}:{number}>" if number else f"`/{name}`"


def _front(request: Request) -> list[str]:
    tr, say = request.tr, partial(_mention, request)
    return [
        tr("**Board games with friends or the computer, a turn at a time.**"),
        "1. "
        + tr(
            "{new} starts a game, and {find} shows those to join.", new=say("game new"), find=say("game find")
        ),
        "2. "
        + tr(
            "{learn} teaches you a game in ten minutes, and {rules} looks anything up.",
            learn=say("learn"),
            rules=say("rules"),
        ),
        "3. " + tr("{games} shows the games that wait for you.", games=say("game list")),
        "",
        tr(
            "When it is your turn I ping you. Press **Play** and build a move:"
            " nothing happens until you confirm it."
        ),
    ]


def _topic(request: Request, key: str) -> list[str]:
    tr, (title, listed) = request.tr, TOPICS[key]
    commands = {
        command.qualified_name: command.description
        for command in request.bot.tree.walk_commands()
        if isinstance(command, app_commands.Command)
    }
    placed = {name for _, names in TOPICS.values() for name in names.split(", ")}
    names = listed.split(", ") if listed else [name for name in commands if name not in placed]
    return [f"**{tr(title)}**", *(f"{_mention(request, name)} {tr(commands[name])}" for name in names)]


@actions.anywhere("help")
async def show_help(request: Request, ref: Ref) -> None:
    tr, is_topic = request.tr, ref.key in TOPICS
    topics = [(key, tr(title), "") for key, (title, _) in TOPICS.items()]
    learn = [
        button(tr("Learn {game}", game=wording.game_name(tr, key)), Ref("learn", key=key))
        for key in KEYS
        if games.has_course(key)
    ]
    rows = [
        [button(tr("Back"), Ref("help"))]
        if is_topic
        else [button(tr("Open a new game"), Ref("new"), ButtonStyle.primary), *learn],
        [menu(tr("All commands, by topic"), Ref("help", key="topic"), topics, ref.key)],
    ]
    await request.show(Screen("\n".join(_topic(request, ref.key) if is_topic else _front(request)), rows))


class Help(Feature):
    actions = actions

    @app_commands.command(description=tr_later("How this bot works, and its commands"))
    async def help(self, interaction: Interaction) -> None:
        await slash.command(interaction, "help", in_one=True)
