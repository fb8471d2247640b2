"""One person's command or click, and the private answer to it."""

import logging
from dataclasses import replace
from typing import TYPE_CHECKING

import aiohttp
import discord

from cogs.screens import Screen
from render.catalogue import translator
from render.safety import clean

if TYPE_CHECKING:
    from cogs.app import Chasqui

    Interaction = discord.Interaction[Chasqui]
else:
    Interaction = discord.Interaction

log = logging.getLogger(__name__)

DISCORD_FAULTS = (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError)
ALREADY_ANSWERED = 40060
FILE_REFUSED = (40005, 50013)


class Problem(Exception):
    """A refusal that is already in words."""


def code_of(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


class Call:
    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.bot = interaction.client
        self.referee = self.bot.referee
        self.store = self.referee.store
        self.tr = translator(str(interaction.locale))
        self.user = interaction.user.id
        self.name = clean(interaction.user.display_name)
        self.guild = interaction.guild_id or 0
        self.channel = interaction.channel_id or 0
        message = interaction.message
        self.in_place = message is not None and message.flags.ephemeral
        """Whether the answer replaces the private message that was clicked."""

    @property
    def is_moderator(self) -> bool:
        rights = self.interaction.permissions
        return rights.administrator or rights.manage_guild or rights.manage_threads or rights.manage_messages

    async def acknowledge(self) -> bool:
        """False if Discord has told the person that it failed: then nothing must happen."""
        try:
            await self.interaction.response.defer(ephemeral=True, thinking=not self.in_place)
        except DISCORD_FAULTS as error:
            log.warning("Could not acknowledge an interaction: %r", error)
            # That code means that an earlier try of this very answer got through.
            return code_of(error) == ALREADY_ANSWERED
        return True

    async def show(self, screen: Screen | str) -> None:
        screen = Screen(screen) if isinstance(screen, str) else screen
        try:
            await self.interaction.edit_original_response(**screen.fields("attachments"))
        except DISCORD_FAULTS as error:
            log.warning("Could not answer an interaction: %r", error)
            if screen.files and code_of(error) in FILE_REFUSED:
                note = self.tr("Discord would not take the attachment.")
                await self.show(replace(screen, text=f"-# {note}\n{screen.text}", files=()))

    async def refuse(self, text: str) -> None:
        """Say what went wrong, leaving a screen that was clicked as it is."""
        if not self.in_place:
            await self.show(text)
            return
        try:
            await self.interaction.followup.send(text, ephemeral=True)
        except DISCORD_FAULTS as error:
            log.warning("Could not answer an interaction: %r", error)
