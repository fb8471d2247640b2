"""A private screen as Components V2, which can have the picture above the words that its controls answer."""

import io
from collections.abc import Sequence
from hashlib import blake2b
from typing import Any

import discord
from discord import ui

from cogs.messages.screens import ALT_TEXT, TEXT, Attachment, Screen, clip, size


def _name(file: Attachment) -> str:
    """A picture is named by its content, so that a message shows whether it has that one already."""
    if not file.is_picture:
        return file.name
    stem, _, extension = file.name.rpartition(".")
    return f"{stem}-{blake2b(file.data, digest_size=4).hexdigest()}.{extension}"


def pictures_in(message: discord.Message) -> list[str]:
    """The names of a V2 message's pictures."""
    galleries = (part for part in message.components if isinstance(part, discord.MediaGalleryComponent))
    return [item.media.url.partition("?")[0].rpartition("/")[2] for each in galleries for item in each.items]


def names_of(screen: Screen) -> list[str]:
    return [_name(file) for file in screen.files]


def _view(screen: Screen) -> ui.LayoutView:
    view, text = ui.LayoutView(timeout=None), clip(screen.text, TEXT)
    if screen.lead and size(text) < TEXT - 1:
        view.add_item(ui.TextDisplay(clip(screen.lead, TEXT - size(text))))
    for file in screen.files:
        address = f"attachment://{_name(file)}"
        # A gallery of several would crop them into a mosaic.
        item = discord.MediaGalleryItem(address, description=clip(file.alt, ALT_TEXT) or None)
        view.add_item(ui.MediaGallery(item) if file.is_picture else ui.File(address))
    if text:
        view.add_item(ui.TextDisplay(text))
    for row in filter(None, screen.rows):
        view.add_item(ui.ActionRow[Any](*row))
    # Clicks are routed by their id. A stopped view is not stored, so nothing can expire.
    view.stop()
    return view


def _uploads(screen: Screen) -> list[discord.File]:
    return [
        discord.File(io.BytesIO(file.data), _name(file), description=clip(file.alt, ALT_TEXT) or None)
        for file in screen.files
    ]


def to_send(screen: Screen) -> dict[str, Any]:
    return {"view": _view(screen), "files": _uploads(screen), "ephemeral": True}


def to_edit(screen: Screen, there: Sequence[str] = ()) -> dict[str, Any]:
    """`there` are the pictures that the message has. One from before V2 must lose its content and embeds."""
    fields: dict[str, Any] = {"view": _view(screen), "content": None, "embeds": []}
    return fields if there and names_of(screen) == there else fields | {"attachments": _uploads(screen)}
