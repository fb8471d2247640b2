"""/rules: learning a game, and looking things up."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from discord import ButtonStyle, app_commands

from cogs.builder.screens import Tap
from cogs.messages import pictures, wording
from cogs.messages.arguments import Arguments
from cogs.messages.button_ids import Ref
from cogs.messages.screens import OPTIONS, Item, Screen, button, clip, menu
from cogs.ui import option_values, router, slash
from cogs.ui.answering import answer
from cogs.ui.bot import Interaction
from cogs.ui.feature import Actions, Feature
from cogs.ui.request import Request
from engine.contract import Edition
from engine.formats.editions import load_edition
from engine.games import KEYS, game_named
from engine.reader import words_of
from model.errors import StoreError, Unreadable
from referee.refusal import Refusal
from referee.sitting import Sitting
from render import games
from render.contract import Topic
from render.i18n.catalogue import Translator, tr_later
from render.words.rules_search import index
from render.words.safety import quote

actions = Actions()


class LookedUp(Arguments, frozen=True):
    game: str = ""
    topic: str = ""


OFFERED = 4
"""How many other topics are offered as buttons."""
FAR_BEHIND = 0.3


class Rulebook(NamedTuple):
    """A game's topics, with the numbers of a table's edition or, with table 0, of the standard one."""

    game: str
    table: int
    edition: Edition
    topics: Sequence[Topic]

    def ref(self, topic: Topic) -> Ref:
        return Ref("rules", self.table, key=LookedUp(self.game, topic.key).key)

    def topic(self, key: str) -> Topic:
        return next((topic for topic in self.topics if topic.key == key), self.topics[0])


Hit = tuple[Rulebook, Topic]


@cache
def _standard(tr: Translator, game: str) -> Rulebook:
    edition = load_edition(game_named(game))
    return Rulebook(game, 0, edition, games.narrator(game, tr).topics(edition))


def _of_table(tr: Translator, sitting: Sitting) -> Rulebook:
    table, edition = sitting.table, sitting.codec.edition
    return Rulebook(table.game, table.id, edition, games.narrator(table.game, tr).topics(edition))


async def _rulebooks(request: Request, game: str | None) -> list[Rulebook]:
    """That of the game in hand first, if there is one."""
    tables = [table for table in await slash.candidates(request) if game in (None, table.game)]
    own = [_of_table(request.tr, await router.table_for(request, tables[0].id))] if len(tables) == 1 else []
    others = [key for key in KEYS if game in (None, key) and all(key != book.game for book in own)]
    return [*own, *(_standard(request.tr, key) for key in others)]


def _label(tr: Translator, hit: Hit, books: Sequence[Rulebook]) -> str:
    book, topic = hit
    plain = len(books) == 1 or book.table
    return topic.title if plain else f"{topic.title} · {wording.game_name(tr, book.game)}"


def _search(tr: Translator, books: Sequence[Rulebook], typed: str, *, nearest: bool = False) -> list[Hit]:
    """The best first. The game in hand counts for more, but another game's topic is still found."""
    fits: list[tuple[float, Hit]] = []
    for book in books:
        searched = index(book.game, tr.language)
        found = searched.nearest(typed) if nearest else searched.search(typed)
        for topic in book.topics:
            # A suggestion arrives as its value or as its label.
            if words_of(typed) in map(words_of, (book.ref(topic).key, _label(tr, (book, topic), books))):
                return [(book, topic)]
            if topic.key in found:
                fits.append((found[topic.key] * (3 if book.table else 1), (book, topic)))
    fits.sort(key=lambda fit: -fit[0])
    return [hit for fit, hit in fits if fit >= FAR_BEHIND * fits[0][0]]


async def _page(request: Request, book: Rulebook, topic: Topic, rows: list[list[Item]]) -> None:
    files = await pictures.topic(request.tr, book.game, book.edition, topic)
    await request.show(Screen(f"## {topic.title}\n{topic.text}", rows, files))


async def _read(request: Request, book: Rulebook, topic: Topic, also: Sequence[Item] = ()) -> None:
    tr, topics = request.tr, book.topics
    options = [(book.ref(each).key, each.title, "") for each in topics[: 3 * OPTIONS]]
    menus = [
        [
            menu(
                tr("Look up: {first} …", first=options[n][1]),
                Ref("rules", book.table, n),
                options[n : n + OPTIONS],
            )
        ]
        for n in range(0, len(options), OPTIONS)
    ]
    following = topics[(topics.index(topic) + 1) % len(topics)]
    read_on = button(tr("Read on: {topic}", topic=following.title), book.ref(following), ButtonStyle.primary)
    await _page(request, book, topic, [list(also), *menus, [read_on]])


def _offers(tr: Translator, hits: Sequence[Hit], books: Sequence[Rulebook]) -> list[Item]:
    # The number keeps each id apart from that of Read on.
    return [button(_label(tr, hit, books), hit[0].ref(hit[1])._replace(number=1)) for hit in hits[:OFFERED]]


@actions.anywhere("rules")
async def rules(request: Request, ref: Ref, asked: LookedUp) -> None:
    tr = request.tr
    if ref.table:
        book = _of_table(tr, await router.table_for(request, ref.table))
    elif asked.game in KEYS:
        book = _standard(tr, asked.game)
    else:
        buttons = [button(wording.game_name(tr, g), ref._replace(key=g), ButtonStyle.primary) for g in KEYS]
        await request.show(Screen(tr("Which game do you mean?"), [buttons]))
        return
    await _read(request, book, book.topic(asked.topic))


@actions.at_table("rule")
async def rule_of_draft(request: Request, sitting: Sitting, ref: Ref, tap: Tap) -> None:
    """From the builder, and back to it."""
    book, builder = _of_table(request.tr, sitting), ref._replace(action="more", key=Tap(tap.purpose).key)
    back = button(request.tr("Back to my move"), builder, ButtonStyle.primary)
    await _page(request, book, book.topic(tap.at), [[back]])


async def _look_up(request: Request, typed: str, game: str | None) -> None:
    tr, books = request.tr, await _rulebooks(request, game)
    if not typed.strip():
        await rules(request, Ref("rules", books[0].table), LookedUp(game or ""))
    elif hits := await asyncio.to_thread(_search, tr, books, typed):
        await _read(request, *hits[0], also=_offers(tr, hits[1:], books))
    else:
        text = tr(
            "I have no topic {topic}. These are the nearest. `/rules` alone lists them all, and `/help`"
            " explains the bot.",
            topic=quote(typed),
        )
        await request.show(Screen(text, [_offers(tr, _search(tr, books, typed, nearest=True), books)]))


async def _suggest_topics(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    request = Request(interaction)
    with suppress(Refusal, Unreadable, StoreError):
        tr, books = request.tr, await _rulebooks(request, interaction.namespace.game)
        if typed.strip():
            hits = await asyncio.to_thread(_search, tr, books, typed)
            hits = hits or _search(tr, books, typed, nearest=True)[:OFFERED]
        else:
            each = OPTIONS if books[:1] and books[0].table else OPTIONS // max(1, len(books))
            hits = [(book, topic) for book in books for topic in book.topics[:each]]
        return [
            app_commands.Choice(name=clip(_label(tr, hit, books), 100), value=hit[0].ref(hit[1]).key)
            for hit in hits[:OPTIONS]
        ]
    return []


class Rules(Feature):
    actions = actions

    @app_commands.command(description=tr_later("Learn a game, or look up a tile or a topic"))
    @app_commands.describe(topic=tr_later("What to look up"), game=tr_later("Which game"))
    @app_commands.choices(game=option_values.games())
    @app_commands.autocomplete(topic=_suggest_topics)
    async def rules(self, interaction: Interaction, topic: str = "", game: str | None = None) -> None:
        await answer(interaction, lambda request: _look_up(request, topic, game), in_one=True)
