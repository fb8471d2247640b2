"""A game's public posts, made as the bot makes them: a card, a thread, a turn, and that turn shrunk."""

import discord

from chasqui.cli.discord_check.client import REPORT, Check, Failed, board
from cogs.delivery.discord_api import shrink
from cogs.messages.screens import Screen

BEGIN = "Press me"
_WORDS = "This is a turn's post. When its pictures have gone, press its button."


class Posts:
    def __init__(self, check: Check) -> None:
        self._check = check
        self._place: discord.TextChannel | discord.Thread = check.channel

    async def run(self) -> bool:
        """Says whether there is a button to press."""
        step = self._check.step
        if not await step(
            "post a card", self._post_card, "allow Send Messages and Attach Files, and check AutoMod"
        ):
            return False
        await step("edit it", self._edit_card)
        await step("open a thread", self._open_thread, "allow Create Public Threads, or archive old threads")
        if not await step("post a turn", self._post_turn, "allow Send Messages in Threads and Embed Links"):
            return False
        await step("repeat a nonce", self._repeat_nonce)
        await step("read the history", self._read_history, "allow Read Message History")
        await step("shrink the turn", self._shrink)
        return True

    async def _send(self, screen: Screen, nonce: str) -> discord.Message:
        message = await self._place.send(**screen.fields("files"), nonce=nonce, silent=True)
        self._check.at_the_end(message.delete)
        return message

    async def _post_card(self) -> None:
        screen = Screen("Chasqui is checking this channel.", files=(await board(1))[:1])
        self._card = await self._send(screen, f"{self._check.nonce}-card")
        if not self._card.attachments:
            raise Failed(f"the post has no picture; {REPORT}")

    async def _edit_card(self) -> None:
        screen = Screen("Chasqui is still checking. Look into its thread.", files=(await board(2))[:1])
        if len((await self._card.edit(**screen.fields("attachments"))).attachments) != 1:
            raise Failed(f"the new picture did not replace the old; {REPORT}")

    async def _open_thread(self) -> None:
        self._place = thread = await self._card.create_thread(
            name="Chasqui's check", auto_archive_duration=10080
        )

        async def remove() -> None:
            try:
                await thread.delete()
            except discord.Forbidden:
                await thread.edit(archived=True)
                print("      The empty thread is archived, and only a moderator can delete it.")

        self._check.at_the_end(remove)
        if thread.id != self._card.id:
            raise Failed(f"the thread has not its message's id; {REPORT}")

    async def _post_turn(self) -> str | None:
        self._screen = Screen(_WORDS, [[self._check.button("Wait")]], await board(3))
        self._turn = await self._send(self._screen, self._check.nonce)
        framed = [embed.image for embed in self._turn.embeds if embed.image.url]
        if not self._turn.attachments or len(framed) != len(self._screen.embeds()):
            raise Failed(f"a picture is missing from the post; {REPORT}")
        if not all(getattr(image, "description", None) for image in framed):
            return "passed, but Discord does not say that it has kept the lower picture's description"
        return None

    async def _repeat_nonce(self) -> None:
        if (await self._send(self._screen, self._check.nonce)).id != self._turn.id:
            raise Failed(f"the repeat was posted twice; {REPORT}")

    async def _read_history(self) -> None:
        async for message in self._place.history(limit=20):
            if message.id == self._turn.id and self._check.nonce in repr(message.components):
                return
        raise Failed("the history lacks the bot's own post or its button; allow Read Message History")

    async def _shrink(self) -> None:
        try:
            shrunk = await shrink(self._turn, self._check.button(BEGIN))
        except discord.HTTPException:
            await self._send(
                Screen("Press this.", [[self._check.button(BEGIN)]]), f"{self._check.nonce}-again"
            )
            raise
        if shrunk.content != _WORDS or shrunk.attachments or shrunk.embeds:
            raise Failed(f"it was to keep its words and lose its pictures; {REPORT}")
