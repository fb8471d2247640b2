"""One person's command or click, and the private answer to it."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace

import discord

from cogs.discord_errors import (
    ALREADY_ANSWERED,
    DISCORD_FAULTS,
    MISSING_PERMISSIONS,
    TOO_LARGE,
    code_of,
    trouble_of,
)
from cogs.messages import private
from cogs.messages.command_names import localised
from cogs.messages.screens import Screen
from cogs.ui.bot import Interaction
from render.i18n.catalogue import translator
from render.words.safety import readable_name

log = logging.getLogger(__name__)

PATIENCE = 1.0
"""Of the three seconds that Discord waits for a first answer, those that making it may take."""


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
        self.name = readable_name(
            interaction.user.display_name, interaction.user.global_name, interaction.user.name
        )
        self.guild = interaction.guild_id or 0
        self.channel = interaction.channel_id or 0
        message = interaction.message
        self.in_place = message is not None and message.flags.ephemeral
        """Whether the answer replaces the private message that was clicked."""
        self._own_message = not self.in_place and not quiet
        self._clicked = message if self.in_place else None
        self._answered = self._below = False
        self._acknowledged = False
        self._first_answer = asyncio.Lock()
        self._alarm: asyncio.Task[None] | None = None
        self._postscripts: list[str] = []
        self._sequel: Callable[[], Awaitable[None]] | None = None

    @property
    def is_moderator(self) -> bool:
        rights = self.interaction.permissions
        return rights.administrator or rights.manage_guild or rights.manage_threads or rights.manage_messages

    async def begin(self, *, in_one: bool) -> bool:
        """False if Discord has told the person that it failed: then nothing must happen.

        `in_one` lets the answer itself be the acknowledgement, if it is ready in time.
        """
        age = max(0, (discord.utils.utcnow() - self.interaction.created_at).total_seconds())
        if not in_one or age >= PATIENCE:
            return await self._acknowledge()
        self._alarm = asyncio.create_task(self._acknowledge_in(PATIENCE - age))
        return True

    async def _acknowledge_in(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
        await self._acknowledge()

    async def _acknowledge(self) -> bool:
        async with self._first_answer:
            if self._acknowledged:
                return True
            self._acknowledged = True
            try:
                await _twice(
                    lambda: self.interaction.response.defer(ephemeral=True, thinking=self._own_message)
                )
            except DISCORD_FAULTS as error:
                log.warning("Could not acknowledge an interaction: %r", error)
                # That code means that an earlier try of this very answer got through.
                return code_of(error) == ALREADY_ANSWERED
            return True

    @property
    def _pictures(self) -> list[str]:
        """Those that the clicked message has. A quick second tap arrives with the message as it was."""
        if self._clicked is None:
            return []
        return self.bot.pictures_shown.get(self._clicked.id, private.pictures_in(self._clicked))

    def _note_pictures(self, names: list[str], *, anew: bool) -> None:
        if self._clicked and not anew:
            self.bot.pictures_shown[self._clicked.id] = names

    def _upload_size(self, screen: Screen, *, anew: bool) -> int:
        kept = not anew and private.names_of(screen) == self._pictures
        return 0 if kept else sum(len(file.data) for file in screen.files)

    async def _put(self, screen: Screen, how: Callable[..., Awaitable[object]], *, anew: bool) -> None:
        """One request, which also measures the line."""
        size, began = self._upload_size(screen, anew=anew), time.monotonic()
        there = self._pictures
        self._note_pictures([], anew=anew)
        try:
            await how(**private.to_send(screen) if anew else private.to_edit(screen, there))
        except DISCORD_FAULTS:
            if size:
                self.bot.uplink.failed()
            raise
        if size:
            self.bot.uplink.measured(size, time.monotonic() - began)
        self._note_pictures(private.names_of(screen), anew=anew)

    async def _answer_in_one(self, screen: Screen, *, anew: bool) -> bool:
        """False if it is too late for that, its upload may be too slow, or Discord did not take it."""
        response = self.interaction.response
        async with self._first_answer:
            if self._acknowledged or not self.bot.uplink.is_fast_for(self._upload_size(screen, anew=anew)):
                return False
            try:
                await self._put(screen, response.send_message if anew else response.edit_message, anew=anew)
                self._acknowledged = True
            except DISCORD_FAULTS as error:
                log.warning("Could not answer an interaction at once: %r", error)
            return self._acknowledged

    async def show(self, screen: Screen | str) -> None:
        shown = Screen(screen) if isinstance(screen, str) else screen
        shown.lead, shown.text = localised(self.tr, shown.lead), localised(self.tr, shown.text)
        if await self._answer_in_one(shown, anew=self._own_message):
            return
        await self._acknowledge()
        how = self.interaction.followup.send if self._below else self.interaction.edit_original_response
        try:
            await _twice(lambda: self._put(shown, how, anew=self._below))
        except DISCORD_FAULTS as error:
            log.warning("Could not answer an interaction: %r", error)
            apology = self.tr("Discord would not show my answer. `/log` tells what has happened.")
            if shown.files and code_of(error) in (TOO_LARGE, MISSING_PERMISSIONS):
                note = self.tr("Discord would not take the attachment.")
                await self.show(replace(shown, text=f"-# {note}\n{shown.text}", files=()))
            elif trouble_of(error) == "refused" and shown.drop_emojis():
                # Someone may have deleted one of the application's emojis.
                self.bot.icons.forget()
                await self.show(shown)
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

    def show_below(self, sequel: Callable[[], Awaitable[None]]) -> None:
        """Once the answer is given, go on with something whose screen is a new message at the bottom."""
        self._sequel = sequel

    async def go_on(self) -> None:
        if self._sequel:
            await self._acknowledge()
            self._below = True
            await self._sequel()

    async def finish(self) -> None:
        await self._acknowledge()
        if self._alarm:
            self._alarm.cancel()
        self._answered = True
        for text in self._postscripts:
            await self._follow_up(text)

    async def _follow_up(self, text: str) -> None:
        if await self._answer_in_one(Screen(localised(self.tr, text)), anew=True):
            return
        await self._acknowledge()
        try:
            await self.interaction.followup.send(**private.to_send(Screen(localised(self.tr, text))))
        except DISCORD_FAULTS as error:
            log.warning("Could not answer an interaction: %r", error)
