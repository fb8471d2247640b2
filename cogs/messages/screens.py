"""Messages as data, inside Discord's limits."""

import io
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import Any, NamedTuple, TypeVar

import discord
from discord import ButtonStyle, ui

from cogs.messages.arguments import Arguments, Page
from cogs.messages.button_ids import Ref
from render.i18n.catalogue import Translator

CONTENT = 2000
TEXT = 4000
"""Of a private screen, in all."""
ALT_TEXT = 1024
OPTIONS = 25
ROWS = 5
PER_ROW = 5

T = TypeVar("T")
Item = ui.Button[ui.View] | ui.Select[ui.View]


def size(text: str) -> int:
    """Counted as strictly as Discord might: an emoji can be two."""
    return len(text.encode("utf-16-le", errors="replace")) // 2


def clip(text: str, most: int) -> str:
    if size(text) <= most:
        return text
    return text.encode("utf-16-le", errors="replace")[: 2 * (most - 1)].decode("utf-16-le", "ignore") + "…"


def pages(lines: Iterable[str], most: int) -> list[str]:
    found = [""]
    for line in lines:
        if found[-1] and size(found[-1]) + size(line) >= most:
            found.append("")
        found[-1] += clip(line, most - 1) + "\n"
    return [page.rstrip() for page in found]


def last_lines(lines: Sequence[str], most: int, more: str) -> list[str]:
    """As many of the last lines as fit, under `more` if some do not."""
    if sum(size(line) + 1 for line in lines) <= most:
        return list(lines)
    kept: list[str] = []
    most -= size(more) + 1
    for line in reversed(lines):
        if (most := most - size(line) - 1) < 0:
            break
        kept.insert(0, line)
    return [more, *kept]


def moment(at: float, style: str = "R") -> str:
    """A time that each reader sees in their own zone and language."""
    return f"<t:{round(at)}:{style}>"


def button(
    label: str,
    ref: Ref,
    style: ButtonStyle = ButtonStyle.secondary,
    *,
    off: bool = False,
    emoji: str | None = None,
) -> Item:
    return ui.Button(label=clip(label, 80), custom_id=ref.custom_id, style=style, disabled=off, emoji=emoji)


def link(label: str, url: str) -> Item:
    return ui.Button(label=label, url=url)


def menu(
    title: str,
    ref: Ref,
    options: Iterable[tuple[str, str, str]],
    chosen: str | None = None,
    emojis: Mapping[str, str] = {},
) -> Item:
    """Options are a key, a label and a detail. Emojis are by key."""
    return ui.Select(
        placeholder=clip(title, 150),
        custom_id=ref.custom_id,
        options=[
            discord.SelectOption(
                value=key,
                label=clip(label, 100),
                description=clip(detail, 100) or None,
                default=key == chosen,
                emoji=emojis.get(key),
            )
            for key, label, detail in options
        ],
    )


class Attachment(NamedTuple):
    name: str
    data: bytes
    alt: str = ""
    framed: bool = False
    """Whether it is a picture that goes in an embed, below the one that is simply attached."""

    @property
    def is_picture(self) -> bool:
        return self.name.endswith((".jpg", ".png", ".webp"))


@dataclass
class Screen:
    text: str
    rows: list[list[Item]] = field(default_factory=list)
    files: Sequence[Attachment] = ()
    may_embed: bool = True
    lead: str = ""
    """On a private screen, the words above the picture. The text stands below it."""

    def embeds(self) -> list[discord.Embed]:
        """Discord crops two attached pictures into a mosaic, so all but one go in embeds."""
        files = self.files if self.may_embed else ()
        plain = [file for file in files if not file.framed][-1:]
        framed = [file for file in files if file not in plain and file.is_picture]
        # An embed's picture has a description of its own, which `set_image` does not take.
        images = (
            {"url": f"attachment://{file.name}", "description": clip(file.alt, ALT_TEXT)} for file in framed
        )
        return [discord.Embed.from_dict({"type": "rich", "image": image}) for image in images]

    def drop_emojis(self) -> bool:
        """Says whether its buttons and menus had any of the application's."""
        items = [item for row in self.rows for item in row]
        parts = [part for item in items for part in (item.options if isinstance(item, ui.Select) else [item])]
        custom = [part for part in parts if part.emoji and part.emoji.id]
        for part in custom:
            part.emoji = None
        self.lead, self.text = (re.sub(r"<:cq_\w+:\d+>\s", "", text) for text in (self.lead, self.text))
        return bool(custom)

    def fields(self, files_as: str) -> dict[str, Any]:
        """Arguments for sending or editing a public message, which differ in what they call the files."""
        view = ui.View(timeout=None)
        for number, row in enumerate(row for row in self.rows if row):
            for item in row:
                item.row = number
                view.add_item(item)
        # Clicks are routed by their id. A stopped view is not stored, so nothing can expire.
        view.stop()
        files = [
            discord.File(io.BytesIO(file.data), file.name, description=clip(file.alt, ALT_TEXT) or None)
            for file in self.files
        ]
        return {"content": clip(self.text, CONTENT), "view": view, "embeds": self.embeds(), files_as: files}


class Outgoing(NamedTuple):
    """A public message."""

    screen: Screen
    ping: Sequence[int] = ()
    silent: bool = False


def chunks(items: Sequence[T], length: int) -> list[list[T]]:
    return [list(items[at : at + length]) for at in range(0, len(items), length)]


def page_buttons(
    tr: Translator, ref: Ref, page: int, count: int, at: Callable[[int], Arguments] = Page
) -> list[Item]:
    """Previous, the page's number and Next."""
    return [
        button(tr("Previous"), ref._replace(key=at(page - 1).key), off=page == 0),
        button(f"{page + 1}/{count}", ref._replace(key="here"), off=True),
        button(tr("Next"), ref._replace(key=at(page + 1).key), off=page == count - 1),
    ]


def page_of(
    tr: Translator, items: Sequence[T], each: int, ref: Ref, otherwise: int = 0
) -> tuple[Sequence[T], list[Item]]:
    """The page of a list that the key names, with its buttons. Past the end is the last."""
    if (count := ceil(len(items) / each)) <= 1:
        return items, []
    asked = Page.read(ref.key).page
    page = min(otherwise if asked is None else asked, count - 1)
    return items[page * each : (page + 1) * each], page_buttons(tr, ref, page, count)


def paged(tr: Translator, lines: Iterable[str], ref: Ref, otherwise: int = 0) -> Screen:
    """One page of a long text."""
    [text], turns = page_of(tr, pages(lines, CONTENT), 1, ref, otherwise)
    return Screen(text, [turns])
