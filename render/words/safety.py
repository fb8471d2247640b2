"""Keeps what people type, and what they are called, as plain text."""

import re
import unicodedata

LONGEST_NAME = 32

_MARKDOWN = re.compile(r"[\\*_~`|<>#\[\]:]|^[-+]")
_LIST_OR_LINK = re.compile(r"^\d+(?=\.)|\.(?=\w+/)")
_JOINERS = "\u200c\u200d"  # Some scripts and emoji need these.


def clean(text: str, most: int = LONGEST_NAME) -> str:
    """One line, without control characters or marks that turn the direction of writing."""
    kept = (
        c
        for c in " ".join(text.split())
        if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    return "".join(kept)[:most].strip()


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
