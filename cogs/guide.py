"""Learning the bot and its games: /help and /rules."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache

from discord import ButtonStyle, app_commands
from discord.ext import commands

from chasqui.cogs import choices, routing
from chasqui.cogs.call import Call, Interaction, Problem
from chasqui.cogs.routing import anywhere
from chasqui.cogs.screens import OPTIONS, Ref, Screen, button, menu, number_in, paged
from chasqui.db.errors import StoreError, Unreadable
from chasqui.referee.refusal import Refusal
from chasqui.render import games
from chasqui.render.contract import Topic
from chasqui.render.i18n.catalogue import mark
from chasqui.render.words.safety import quote
from engine.contract import Edition
from engine.formats.editions import load_edition
from engine.games import KEYS, game_named


@cache
def _standard(key: str) -> Edition:
    edition: Edition = load_edition(game_named(key))
    return edition


async def _topics(call: Call, table: int) -> dict[str, Sequence[Topic]]:
    """Each game's topics, by its standard edition; or one table's, by its own."""
    if not table:
        return {key: games.narrator(key, call.tr).topics(_standard(key)) for key in KEYS}
    sitting = await routing.table_for(call, table)
    return {sitting.table.game: games.narrator(sitting.table.game, call.tr).topics(sitting.codec.edition)}


async def _table_meant(call: Call, game: str | None) -> int:
    tables = [table for table in await routing.candidates(call) if game in (None, table.game)]
    return tables[0].id if len(tables) == 1 else 0


def _labels(call: Call, topics: dict[str, Sequence[Topic]]) -> dict[str, str]:
    titles = {game: f" · {games.narrator(game, call.tr).title()}" * (len(topics) > 1) for game in topics}
    return {f"{game}.{topic.key}": topic.title + titles[game] for game in topics for topic in topics[game]}


@anywhere("rules")
async def rules(call: Call, ref: Ref) -> None:
    """The key is a game, a dot and a topic."""
    tr, by_game = call.tr, await _topics(call, ref.table)
    game, _, key = ref.key.partition(".")
    if game not in by_game and len(by_game) > 1:
        buttons = [
            button(games.narrator(g, tr).title(), ref._replace(key=g), ButtonStyle.primary) for g in by_game
        ]
        await call.show(Screen(tr("Which game do you mean?"), [buttons]))
        return
    game = game if game in by_game else next(iter(by_game))
    topics = by_game[game]
    at = next((index for index, topic in enumerate(topics) if topic.key == key), 0)
    following = topics[(at + 1) % len(topics)]
    options = [(f"{game}.{topic.key}", topic.title, "") for topic in topics[: 4 * OPTIONS]]
    rows = [
        [
            menu(
                tr("Look up: {first} …", first=options[n][1]),
                Ref("rules", ref.table, n),
                options[n : n + OPTIONS],
            )
        ]
        for n in range(0, len(options), OPTIONS)
    ]
    read_on = Ref("rules", ref.table, key=f"{game}.{following.key}")
    rows.append([button(tr("Read on: {topic}", topic=following.title), read_on, ButtonStyle.primary)])
    await call.show(Screen(f"## {topics[at].title}\n{topics[at].text}", rows))


async def _look_up(call: Call, typed: str, game: str | None) -> None:
    table, key = await _table_meant(call, game), game or ""
    if typed:
        # A topic of another game than the one in hand is still found.
        for table in dict.fromkeys((table, 0)):  # noqa: B020
            labels = _labels(
                call, {g: t for g, t in (await _topics(call, table)).items() if game in (None, g)}
            )
            exact = [value for value in labels if typed.strip().lower() in (value, value.partition(".")[2])]
            if found := exact or choices.found_in(typed, labels):
                break
        else:
            raise Problem(
                call.tr("I have no topic {topic}. `/rules` alone lists them all.", topic=quote(typed))
            )
        key = found[0]
    await rules(call, Ref("rules", table, key=key))


async def _suggest_topics(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    call, game = Call(interaction), interaction.namespace.game
    with suppress(Refusal, Unreadable, StoreError):
        topics = await _topics(call, await _table_meant(call, game))
        return choices.matching(typed, _labels(call, {g: t for g, t in topics.items() if game in (None, g)}))
    return []


@anywhere("help")
async def show_help(call: Call, ref: Ref) -> None:
    """Made from the commands themselves, so it cannot fall behind them."""
    tr = call.tr
    lines = [
        tr(
            "I carry board games by post. `/game new` opens a lobby. After each turn I post the board and"
            " ping the next player, who presses **Play** and builds a move. Nothing happens until you confirm"
            " it."
        ),
        "",
    ]
    for command in call.bot.tree.walk_commands():
        if isinstance(command, app_commands.Command):
            lines.append(f"`/{command.qualified_name}` {tr(command.description)}")
    screen = paged(tr, lines, ref, number_in(ref.key, 0))
    learn = [tr("Learn {game}", game=games.narrator(key, tr).title()) for key in KEYS]
    screen.rows.append([button(label, Ref("rules", key=key)) for key, label in zip(KEYS, learn, strict=True)])
    await call.show(screen)


class Guide(commands.Cog):
    @app_commands.command(description=mark("Learn a game, or look up a tile or a topic"))
    @app_commands.describe(topic=mark("What to look up"), game=mark("Which game"))
    @app_commands.choices(game=choices.games())
    @app_commands.autocomplete(topic=_suggest_topics)
    async def rules(self, interaction: Interaction, topic: str = "", game: str | None = None) -> None:
        await routing.answer(interaction, lambda call: _look_up(call, topic, game))

    @app_commands.command(description=mark("How this bot works, and its commands"))
    async def help(self, interaction: Interaction) -> None:
        await routing.answer(interaction, lambda call: show_help(call, Ref("help")))
