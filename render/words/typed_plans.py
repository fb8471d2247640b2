"""A typed plan, cut into its turns and their fallbacks: `go potters or go coca; rest corn`."""

import re
from typing import NamedTuple

from render.i18n.catalogue import LANGUAGES, Translator, translator


class TypedLine(NamedTuple):
    text: str
    limit: int = 0


def _joints(tr: Translator) -> tuple[list[str], list[str], list[str]]:
    """The words before a fallback, before a price, and after one."""
    return tr.typed("or else, or"), tr.typed("for up to, up to, at most"), tr.typed("shells, corn")


def read_plan(text: str) -> list[list[TypedLine]]:
    """Words of every language are understood, as they are in a move."""
    every = zip(*(_joints(translator(language)) for language in LANGUAGES), strict=True)
    fallback, up_to, money = (
        "|".join(map(re.escape, sorted({word for words in lists for word in words}, key=len, reverse=True)))
        for lists in every
    )

    def line(words: str) -> TypedLine:
        priced = re.fullmatch(rf"(?is)(.*?)[\s,(]+(?:{up_to})\s+([0-9]{{1,3}})(?:\s+(?:{money}))?\)?", words)
        return TypedLine(priced[1], int(priced[2])) if priced else TypedLine(words)

    turns = (turn for turn in re.split(r"[;\n]", text) if turn.strip())
    return [[line(each.strip(" ,")) for each in re.split(rf"(?i)\b(?:{fallback})\b", turn)] for turn in turns]
