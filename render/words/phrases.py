"""Wording that every game's narrator needs, and the limits that it must keep to."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from textwrap import shorten

from render.contract import Choice
from render.i18n.catalogue import Translator

LABEL, DETAIL, SUMMARY, ALT_TEXT, PAGE = 80, 100, 700, 1024, 1800


def dotted(*parts: str) -> str:
    return " · ".join(part for part in parts if part)


def numbers(values: Iterable[int | str], gap: str = ", ") -> str:
    return gap.join(str(value) for value in values)


def warning(text: str) -> str:
    return f"⚠️ {text}"


def within(limit: int, parts: Iterable[str], gap: str = "\n") -> str:
    """As many of the first parts as fit."""
    texts: Iterable[str] = accumulate(parts, lambda text, part: text + gap + part)
    return max((text for text in texts if len(text) <= limit), key=len, default="")


def fitted(choice: Choice) -> Choice:
    """A host's own edition may make a choice longer than Discord allows."""
    label, detail, group = choice
    return Choice(
        label if len(label) <= LABEL else shorten(label, LABEL, placeholder="…"),
        detail if len(detail) <= DETAIL else shorten(detail, DETAIL, placeholder="…"),
        group,
    )


def winners_text(tr: Translator, winners: Sequence[str], score: str) -> str:
    return tr.plural(
        "{names} wins with {score}!",
        "{names} share the win with {score}!",
        len(winners),
        names=tr.join(winners),
        score=score,
    )
