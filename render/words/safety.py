"""Keeps what people type, and what they are called, as plain text."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

LONGEST_NAME = 32

_MARKDOWN = re.compile(r"[\\*_~`|<>#\[\]:]|^[-+]")
_LIST_OR_LINK = re.compile(r"^\d+(?=\.)|\.(?=\w+/)")
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"
_LOOK_ALIKES = str.maketrans(
    "аеорсухіјѕАВЕКМНОРСТХІЈЅαεορυνΑΒΕΖΗΙΚΜΝΟΡΤΥΧI1|0", "aeopcyxijsABEKMHOPCTXlJSaeopuvABEZHlKMNOPTYXlllO"
)
_JOINERS = "\u200c\u200d"  # Some scripts and emoji need these.


def clean(text: str, most: int = LONGEST_NAME) -> str:
    """One line, without control characters or marks that turn the direction of writing."""
    kept = (
        c
        for c in " ".join(text.split())
        if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    return "".join(kept)[:most].strip()


def is_blank(text: str) -> bool:
    """Whether nothing of it would show: fillers, joiners and marks with no letter to sit on."""
    return all(c in _FILLERS or unicodedata.category(c)[0] in "ZMC" for c in text)


def readable_name(*names: str | None) -> str:
    """The first of someone's names that shows as something, without the blanks in it."""
    cleaned = (clean((name or "").translate(dict.fromkeys(map(ord, _FILLERS), " "))) for name in names)
    return next((name for name in cleaned if not is_blank(name)), "")


@lru_cache(maxsize=4096)
def look_of(name: str) -> str:
    """The same for names that a reader could take for one another."""
    shown = "".join(c for c in unicodedata.normalize("NFKD", name) if not is_blank(c))
    return shown.translate(_LOOK_ALIKES).casefold()


def told_apart(names: Sequence[str], suffixes: Sequence[str]) -> list[str]:
    """Names that look alike each get their own suffix."""
    shown = list(names)
    # A marked name may in turn look like a third one.
    while len(looks := Counter(map(look_of, shown))) < len(shown):
        shown = [
            f"{name} ({suffix})" if looks[look_of(name)] > 1 else name
            for name, suffix in zip(shown, suffixes, strict=False)
        ]
    return shown


def escape(text: str) -> str:
    """Clean text, made to show as it is in a message: no markdown, link or mention."""
    escaped = _MARKDOWN.sub(r"\\\g<0>", text).replace("@", "@\u200b")
    escaped = _LIST_OR_LINK.sub("\\g<0>\u200b", escaped)
    if any(unicodedata.bidirectional(c) in ("R", "AL") for c in text):
        # Isolated, so that the numbers and words around it keep their order.
        return f"\u2068{escaped}\u2069"
    return escaped


def quote(text: str, most: int = 60) -> str:
    return f"“{escape(clean(text, most))}”"
