"""Telling someone that the direct messages which they asked for cannot reach them."""

import logging
from contextlib import suppress

import discord

from cogs.discord_errors import DISCORD_FAULTS, trouble_of
from cogs.messages.button_ids import Ref
from cogs.messages.screens import Screen, button
from cogs.ui.request import Request
from model.errors import StoreError
from referee import people
from render.i18n.catalogue import tr_later

log = logging.getLogger(__name__)

REFUSED = tr_later(
    "⚠️ Discord will not let me send you direct messages, so I have turned them off. Allow them in this"
    " server's Privacy Settings, or unblock me, and then turn them on again in `/settings`."
)


async def is_refused(request: Request) -> bool:
    """Sends a first one. Any other fault says nothing of this person."""
    tr = request.tr
    text = tr("Direct messages work. I will write here when a game waits for you.")
    screen = Screen(text, [[button(tr("Stop direct messages"), Ref("no-dms"))]])
    try:
        channel = await request.bot.create_dm(discord.Object(request.user))
        await channel.send(**screen.fields("files"))
    except DISCORD_FAULTS as error:
        log.info("Could not try a direct message: %r", error)
        return trouble_of(error) == "forbidden"
    return False


async def tell_of_refusal(request: Request) -> None:
    """The next answer to them is the only private way that is left."""
    with suppress(StoreError):
        if not request.in_place and (await request.referee.person(request.user)).shut_out:
            async with people.changing_person(request.referee, request.user) as person:
                person.shut_out = False
            await request.add(request.tr(REFUSED))
