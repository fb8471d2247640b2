"""One person's command or click, and the private answer to it."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace

from chasqui.cogs.discord_errors import (
    ALREADY_ANSWERED,
    DISCORD_FAULTS,
    MISSING_PERMISSIONS,
    TOO_LARGE,
    code_of,
    trouble_of,
)
from chasqui.cogs.messages.command_names import localised
from chasqui.cogs.messages.screens import Screen
from chasqui.cogs.ui.bot import Interaction
from chasqui.render.i18n.catalogue import translator
from chasqui.render.words.safety import clean

log = logging.getLogger(__name__)


class Problem(Exception):
    """A refusal that is already in words."""


async def _twice(request: Callable[[], Awaitable[object]]) -> None:
    """For a request that is safe to repeat. discord.py retries neither a 503 nor a dropped connection."""
    try:
        await request()
    except DISCORD_FAULTS as error:
        if trouble_of(error) != "unreachable" or getattr(error, "status", 500) < 500:
            raise
        await request()


class Request:
    def __init__(self, interaction: Interaction, *, quiet: bool = False) -> None:
        self.interaction = interaction
        self.bot = interaction.client
        self.referee = self.bot.referee
        self.tr = translator(str(interaction.locale))
        self.user = interaction.user.id
        self.name = clean(interaction.user.display_name)
        self.guild = interaction.guild_id or 0
        self.channel = interaction.channel_id or 0
        message = interaction.message
        self.in_place = message is not None and message.flags.ephemeral
        """Whether the answer replaces the private message that was clicked."""
        self._own_message = not self.in_place and not quiet
        self._answered = False
        self._postscripts: list[str] = []

    @property
    def is_moderator(self) -> bool:
        rights = self.interaction.permissions
        return rights.administrator or rights.manage_guild or rights.manage_threads or rights.manage_messages

    async def acknowledge(self) -> bool:
        """False if Discord has told the person that it failed: then nothing must happen."""
        try:
            await _twice(lambda: self.interaction.response.defer(ephemeral=True, thinking=self._own_message))
        except DISCORD_FAULTS as error:
            log.warning("Could not acknowledge an interaction: %r", error)
            # That code means that an earlier try of this very answer got through.
            return code_of(error) == ALREADY_ANSWERED
        return True

    async def show(self, screen: Screen | str) -> None:
        shown = Screen(screen) if isinstance(screen, str) else screen
        shown.text = localised(self.tr, shown.text)
        try:
            await _twice(lambda: self.interaction.edit_original_response(**shown.fields("attachments")))
        except DISCORD_FAULTS as error:
            log.warning("Could not answer an interaction: %r", error)
            apology = self.tr("Discord would not show my answer. `/log` tells what has happened.")
            if shown.files and code_of(error) in (TOO_LARGE, MISSING_PERMISSIONS):
                note = self.tr("Discord would not take the attachment.")
                await self.show(replace(shown, text=f"-# {note}\n{shown.text}", files=()))
            elif trouble_of(error) == "refused" and screen != apology:
                await self.show(apology)

    async def refuse(self, text: str) -> None:
        """Say what went wrong, leaving a screen that was clicked as it is."""
        await (self.show(text) if self._own_message else self._follow_up(text))

    async def add(self, text: str) -> None:
        """A further private message, which waits for the answer itself."""
        if self._answered:
            await self._follow_up(text)
        else:
            self._postscripts.append(text)

    async def finish(self) -> None:
        self._answered = True
        for text in self._postscripts:
            await self._follow_up(text)

    async def _follow_up(self, text: str) -> None:
        try:
            await self.interaction.followup.send(localised(self.tr, text), ephemeral=True)
        except DISCORD_FAULTS as error:
            log.warning("Could not answer an interaction: %r", error)
