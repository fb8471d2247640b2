"""/rules: learning a game, and looking things up."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache

from discord import ButtonStyle, app_commands

from chasqui.cogs.messages.button_ids import Ref
from chasqui.cogs.messages.screens import OPTIONS, Screen, button, menu
from chasqui.cogs.ui import option_values, router
from chasqui.cogs.ui.bot import Interaction
from chasqui.cogs.ui.feature import Actions, Feature
from chasqui.cogs.ui.request import Problem, Request
from chasqui.db.errors import StoreError, Unreadable
from chasqui.referee.refusal import Refusal
from chasqui.referee.sitting import Sitting
from chasqui.render import games
from chasqui.render.contract import Topic
from chasqui.render.i18n.catalogue import mark
from chasqui.render.words.safety import quote
from engine.contract import Edition
from engine.formats.editions import load_edition
from engine.games import KEYS, game_named

actions = Actions()


@cache
def _standard(key: str) -> Edition:
    edition: Edition = load_edition(game_named(key))
    return edition


async def _topics(request: Request, table: int) -> dict[str, Sequence[Topic]]:
    """Each game's topics, by its standard edition; or one table's, by its own."""
    if not table:
        return {key: games.narrator(key, request.tr).topics(_standard(key)) for key in KEYS}
    sitting = await router.table_for(request, table)
    return {sitting.table.game: games.narrator(sitting.table.game, request.tr).topics(sitting.codec.edition)}


async def _table_meant(request: Request, game: str | None) -> int:
    tables = [table for table in await router.candidates(request) if game in (None, table.game)]
    return tables[0].id if len(tables) == 1 else 0


def _labels(request: Request, topics: dict[str, Sequence[Topic]]) -> dict[str, str]:
    titles = {game: f" · {games.narrator(game, request.tr).title()}" * (len(topics) > 1) for game in topics}
    return {f"{game}.{topic.key}": topic.title + titles[game] for game in topics for topic in topics[game]}


@actions.anywhere("rules")
async def rules(request: Request, ref: Ref) -> None:
    """The key is a game, a dot and a topic."""
    tr, by_game = request.tr, await _topics(request, ref.table)
    game, _, key = ref.key.partition(".")
    if game not in by_game and len(by_game) > 1:
        buttons = [
            button(games.narrator(g, tr).title(), ref._replace(key=g), ButtonStyle.primary) for g in by_game
        ]
        await request.show(Screen(tr("Which game do you mean?"), [buttons]))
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
    await request.show(Screen(f"## {topics[at].title}\n{topics[at].text}", rows))


@actions.at_table("rule")
async def rule_of_draft(request: Request, sitting: Sitting, ref: Ref) -> None:
    """From the builder, and back to it. The key is `m` for a move or `p` for a plan, then the topic."""
    tr, table = request.tr, sitting.table
    topics = games.narrator(table.game, tr).topics(sitting.codec.edition)
    topic = next((topic for topic in topics if topic.key == ref.key[1:]), topics[0])
    builder = Ref("plan", table.id, key="anew") if ref.key.startswith("p") else Ref("play", table.id)
    back = button(tr("Back to my move"), builder, ButtonStyle.primary)
    await request.show(Screen(f"## {topic.title}\n{topic.text}", [[back]]))


async def _look_up(request: Request, typed: str, game: str | None) -> None:
    table, key = await _table_meant(request, game), game or ""
    if typed:
        # A topic of another game than the one in hand is still found.
        for table in dict.fromkeys((table, 0)):  # noqa: B020
            labels = _labels(
                request, {g: t for g, t in (await _topics(request, table)).items() if game in (None, g)}
            )
            exact = [value for value in labels if typed.strip().lower() in (value, value.partition(".")[2])]
            if found := exact or option_values.found_in(typed, labels):
                break
        else:
            raise Problem(
                request.tr("I have no topic {topic}. `/rules` alone lists them all.", topic=quote(typed))
            )
        key = found[0]
    await rules(request, Ref("rules", table, key=key))


async def _suggest_topics(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    request, game = Request(interaction), interaction.namespace.game
    with suppress(Refusal, Unreadable, StoreError):
        topics = await _topics(request, await _table_meant(request, game))
        return option_values.matching(
            typed, _labels(request, {g: t for g, t in topics.items() if game in (None, g)})
        )
    return []


class Rules(Feature):
    actions = actions

    @app_commands.command(description=mark("Learn a game, or look up a tile or a topic"))
    @app_commands.describe(topic=mark("What to look up"), game=mark("Which game"))
    @app_commands.choices(game=option_values.games())
    @app_commands.autocomplete(topic=_suggest_topics)
    async def rules(self, interaction: Interaction, topic: str = "", game: str | None = None) -> None:
        await router.answer(interaction, lambda request: _look_up(request, topic, game))
