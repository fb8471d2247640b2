"""What needs a person's press: private screens in Components V2, and a direct message."""

import time
from collections.abc import Awaitable

import discord

from chasqui.cli.discord_check.client import REPORT, Check, Failed, board
from chasqui.cli.discord_check.posts import BEGIN
from cogs.messages import private
from cogs.messages.screens import Screen
from cogs.ui.uplink import FAST

SLOW = "this machine answers too slowly; try again"
ANOTHER, KEEP, SEEN, GONE, FINISH = (
    "Another board",
    "Keep it",
    "Yes, write to me",
    "No, it has gone",
    "Finish",
)
_PRIVATE = "on the private message"


async def _seconds(request: Awaitable[object]) -> float:
    began = time.monotonic()
    await request
    return time.monotonic() - began


def _speed(screen: Screen, seconds: float) -> str:
    return f"passed: {sum(len(file.data) for file in screen.files) // 1000} KB in {seconds:.1f} s"


class Presses:
    def __init__(self, check: Check) -> None:
        self._check = check

    async def run(self) -> None:
        step = self._check.step
        closed = "allow direct messages in this server's Privacy Settings, and check again"
        if (
            await step("a private answer", self._private_answer, SLOW)
            and await step("a tap with a picture", self._tap_with_picture, SLOW)
            and await step("an edit that keeps it", self._keep_picture)
            and await step("a direct message", self._direct_message, closed)
        ):
            await step("its button", self._direct_press, SLOW)

    def _screen(self, text: str, *labels: str) -> Screen:
        return Screen(text, [[self._check.button(label) for label in labels]], self._files)

    def _require_picture(self, message: discord.Message | None) -> None:
        """The bot tells by a picture's name whether a message has it already."""
        if not message or private.pictures_in(message) != private.names_of(self._screen("")):
            raise Failed(f"the message has not the picture that it was given; {REPORT}")

    async def _private_answer(self) -> str:
        """Behind a deferral, as the bot's first is."""
        self._files = (await board(4))[:1]
        press, _ = await self._check.press("in the check's thread or channel", BEGIN)
        await press.response.defer(ephemeral=True, thinking=True)
        screen = self._screen("Only you should see this, with a board above it.", ANOTHER)
        self._took = await _seconds(press.edit_original_response(**private.to_edit(screen)))
        message = await press.original_response()
        if not (message.flags.ephemeral and message.flags.components_v2):
            raise Failed(f"the answer is not private, or not of Components V2; {REPORT}")
        self._require_picture(message)
        return _speed(screen, self._took)

    async def _tap_with_picture(self) -> str:
        self._files = (await board(5))[:1]
        press, _ = await self._check.press(_PRIVATE, ANOTHER)
        screen = self._screen("This is another board.", KEEP)
        if self._took <= FAST:
            return _speed(screen, await _seconds(press.response.edit_message(**private.to_edit(screen))))
        await press.response.defer()
        took = await _seconds(press.edit_original_response(**private.to_edit(screen)))
        return f"{_speed(screen, took)}; that is slow, so such taps are deferred first"

    async def _keep_picture(self) -> None:
        press, _ = await self._check.press(_PRIVATE, KEEP)
        self._require_picture(press.message)
        screen = self._screen("Is the board still there?", SEEN, GONE)
        there = private.names_of(screen)
        # As a first answer, and as an edit of one: the bot uses both.
        await press.response.edit_message(**private.to_edit(screen, there))
        self._require_picture(await press.edit_original_response(**private.to_edit(screen, there)))
        press, label = await self._check.press(f"{_PRIVATE}, if the board is still there", SEEN, GONE)
        await press.response.defer()
        await press.followup.send(**private.to_send(Screen("Thank you. The terminal says what comes next.")))
        self._user = press.user
        if label == GONE:
            raise Failed(f"an edit that left the attachments out lost the picture; {REPORT}")

    async def _direct_message(self) -> None:
        screen = Screen("This is Chasqui's check.", [[self._check.button(FINISH)]], await board(6))
        message = await (await self._check.create_dm(self._user)).send(**screen.fields("files"))
        self._check.at_the_end(message.delete)
        if not message.attachments:
            raise Failed(f"it has no picture; {REPORT}")

    async def _direct_press(self) -> None:
        press, _ = await self._check.press("in your direct messages", FINISH)
        await press.response.send_message(**private.to_send(Screen("The check is over.")))
        if press.guild_id or not (await press.original_response()).flags.ephemeral:
            raise Failed(f"the press came from a server, or its answer is not private; {REPORT}")
