"""What a table that is opened from this request would be like."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import discord
from discord import app_commands

from cogs.discord_errors import DISCORD_FAULTS, MISSING_ACCESS, code_of
from cogs.messages import terms
from cogs.ui import option_values
from cogs.ui.bot import Interaction, invite_link
from cogs.ui.request import Problem, Request
from engine.contract import AnyGame, Edition
from engine.errors import FileError
from engine.formats.editions import DEFAULT, edition_files, load_edition
from engine.games import KEYS, game_named
from model.contests import KeptEdition
from model.mailboxes import Venue
from referee import openings
from render.i18n.catalogue import Translator, translator
from render.words.file_errors import file_error_text
from render.words.safety import clean, escape


def _is_private(channel: object) -> bool:
    if isinstance(channel, discord.Thread):
        return channel.is_private() or _is_private(channel.parent)
    if not isinstance(channel, discord.abc.GuildChannel):
        return True
    # An interaction's channel may come without its overwrites, which the cached one has.
    known = channel.guild.get_channel(channel.id) or channel
    return known.overwrites_for(discord.Object(channel.guild.id, type=discord.Role)).view_channel is False


async def _is_shut_out(request: Request, thread: discord.Thread) -> bool:
    """Commands arrive from a private thread that the bot is not in, with rights that say nothing of that."""
    if not thread.is_private():
        return False
    try:
        await request.bot.fetch_channel(thread.id)
    except DISCORD_FAULTS as error:
        return code_of(error) == MISSING_ACCESS
    return False


async def venue_of(request: Request) -> Venue:
    """Refuses a channel where the bot could not post at all."""
    bot, rights, channel = request.bot, request.interaction.app_permissions, request.interaction.channel
    if not request.guild:
        return Venue(request.channel, private=True)
    if not bot.get_guild(request.guild):
        raise Problem(
            request.tr(
                "This server has my commands, but I am not in it, so I cannot post. Someone with Manage"
                " Server can add me with {link}",
                link=f"<{invite_link(bot)}>",
            )
        )
    if isinstance(channel, discord.Thread) and await _is_shut_out(request, channel):
        raise Problem(
            request.tr(
                "I am not in this private thread, so I cannot post here. Mention {me} in a message here to"
                " add me, and try again.",
                me=f"<@{bot.user and bot.user.id}>",
            )
        )
    in_thread = isinstance(channel, discord.Thread)
    if not rights.view_channel or not (
        rights.send_messages_in_threads if in_thread else rights.send_messages
    ):
        raise Problem(
            request.tr(
                "I may not post here. Give me View Channel, Send Messages and Send Messages in Threads, or"
                " use another channel."
            )
        )
    possible = isinstance(channel, discord.TextChannel) and not bot.config.local
    threaded = possible and rights.create_public_threads and rights.send_messages_in_threads
    return Venue(request.channel, threaded, _is_private(channel))


@contextmanager
def setting_up(tr: Translator) -> Iterator[None]:
    try:
        yield
    except FileError as error:
        why = escape(clean(file_error_text(tr, error), 600))
        raise Problem(tr("I cannot set that up: {why}", why=why)) from error


async def edition_named(request: Request, game: AnyGame, name: str) -> Edition:
    with setting_up(request.tr):
        edition: Edition = await asyncio.to_thread(load_edition, game, name, request.bot.config.editions)
    return edition


async def table_language(request: Request, chosen: str | None = None) -> str:
    """Only a community server has a language of its own, so the caller's is the better guess."""
    return translator(
        chosen or (await request.referee.server(request.guild)).language or request.tr.language
    ).language


async def kept_editions(request: Request, games: Iterable[str], name: str | None) -> dict[str, KeptEdition]:
    """For a night or a league. None are kept if none was chosen."""
    kept = {}
    for game in games if name else ():
        edition = await edition_named(request, game_named(game), name or DEFAULT)
        kept[game] = KeptEdition(await openings.keep_edition(request.referee, edition), edition.name)
    return kept


def games_meant(interaction: Interaction) -> list[str]:
    """Those whose editions and options to suggest."""
    return [key for key in KEYS if key == interaction.namespace.game] or list(KEYS)


async def suggest_editions(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    def find() -> list[str]:
        own = interaction.client.config.editions
        return [name for key in games_meant(interaction) for name in edition_files(game_named(key), own)]

    try:
        found = await asyncio.to_thread(find)
    except FileError:
        found = []
    return option_values.matching(typed, {name: name for name in found if terms.is_offered(name)})
