"""How much of a phone's screen a message takes, roughly, in pixels at a width of 400."""

import io
import re
from collections.abc import Sequence
from math import ceil

from discord import ui
from PIL import Image

from cogs.messages.screens import PER_ROW, Attachment, Item

WIDTH, HEIGHT = 324, 660
"""What is left beside the avatars, and between the channel's name and the box to type in."""
LINE, SMALL_LINE, ROW = 22, 17, 44
LETTER, SMALL_LETTER, BUTTON_LETTER = 7.9, 6.4, 7.4


def _width(item: Item) -> float:
    if not isinstance(item, ui.Button):
        return WIDTH
    return 32 + BUTTON_LETTER * len(item.label or "") + (24 if item.emoji else 0)


def in_rows(items: Sequence[Item]) -> list[list[Item]]:
    """Rows that do not wrap. One that did would leave a line half empty."""
    rows: list[list[Item]] = []
    for item in items:
        if rows and len(rows[-1]) < PER_ROW and sum(map(_width, [*rows[-1], item])) <= WIDTH:
            rows[-1].append(item)
        else:
            rows.append([item])
    return rows


def _text_height(line: str) -> int:
    letters = len(re.sub(r"<:\w+:\d+>", "mm", line).replace("*", ""))
    letter, height = (SMALL_LETTER, SMALL_LINE) if line.startswith("-#") else (LETTER, LINE)
    return max(1, ceil(letters * letter / WIDTH)) * height


def fits(files: Sequence[Attachment], text: str, rows: Sequence[Sequence[Item]]) -> bool:
    sizes = (Image.open(io.BytesIO(file.data)).size for file in files)
    pictures = sum(min(width, WIDTH) * height / width for width, height in sizes)
    return pictures + sum(map(_text_height, text.splitlines())) + ROW * len(rows) <= HEIGHT
