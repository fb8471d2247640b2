"""What was typed after a command, kept while the bot asks about part of it."""

from typing import TypeVar

import msgspec

from cogs.messages.button_ids import digest
from cogs.ui.request import Request
from referee.refusal import Refusal

T = TypeVar("T")


async def keep(request: Request, typed: msgspec.Struct) -> str:
    """Gives the key that buttons are to carry."""
    draft = (type(typed).__name__, msgspec.json.encode(typed).decode())
    await request.referee.drafts.put(request.user, 0, "command", [draft])
    return digest(draft)


async def take(request: Request, key: str, kind: type[T]) -> T:
    """It is used up, so that a double tap opens only one thing."""
    drafts = request.referee.drafts
    async with request.referee.locks("command", request.user):
        waiting = await drafts.get(request.user, 0, "command")
        if not waiting or digest(waiting[0]) != key or waiting[0][0] != kind.__name__:
            raise Refusal("stale")
        await drafts.put(request.user, 0, "command", [])
    return msgspec.json.decode(waiting[0][1], type=kind)
