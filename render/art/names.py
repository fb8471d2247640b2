"""Players' names as pictures give them: readable in the font, and no two alike."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from anyascii import anyascii

from render.art.text import SMALLEST, drawable, fit, width_of
from render.i18n.catalogue import Translator

# Among Latin letters these are chosen for their shape, and their sound would spell another name.
_GREEK = str.maketrans("ηνρσωυμχγπςϲΡΗΧΣΛΔΘΩϹ", "nvpowuuxynscPHXEAAOOC")
_CYRILLIC = str.maketrans("аеорсухіјѕАВЕКМНОРСТХІЈЅ", "aeopcyxijsABEKMHOPCTXIJS")


_UNSPELLED = ("CJK", "ARABIC", "HEBREW")
"""Scripts that letters alone do not tell how to say: a spelling would be another name."""


def _spelled(word: str) -> str:
    """Letters that the font lacks become their nearest Latin ones; emoji and other signs are left out."""
    letters = [unicodedata.name(c, "") for c in word if c.isalpha()]
    if 2 * sum(letter.startswith(_UNSPELLED) for letter in letters) >= max(1, len(letters)):
        return ""
    if all(letter.startswith("GREEK") for letter in letters):
        word = "".join(anyascii(c) if c.isalpha() else c for c in word)
    return "".join(drawable(c) or (anyascii(c) if _is_letter(c) else "") for c in word.translate(_GREEK))


def _is_letter(character: str) -> bool:
    spelled = anyascii(character)
    boxed = unicodedata.category(character) == "So" and len(spelled) == 1
    return character.isalnum() or (boxed and spelled.isalnum())


@lru_cache(maxsize=1024)
def readable(name: str) -> str:
    """The name in letters that the font has. It may be empty."""
    words = [_spelled(word) for word in unicodedata.normalize("NFC", name).split()]
    kept = drawable(" ".join(words))
    # Of a name that lost words, brackets and dashes alone say nothing.
    return kept if all(words) or any(map(str.isalnum, kept)) else ""


def _look(name: str) -> str:
    return name.translate(_CYRILLIC).replace("I", "l").casefold()


@lru_cache(maxsize=1024)
def _told_apart(names: tuple[str, ...], room: int) -> tuple[str, ...]:
    shown = [fit(name, SMALLEST, room, True)[0] for name in names]
    numbered: set[int] = set()
    # A numbered name may in turn look like a third one.
    while (
        alike := {s for s, name in enumerate(shown) if [*map(_look, shown)].count(_look(name)) > 1} - numbered
    ):
        for seat in alike:
            number = f" {seat + 1}"
            left = room - width_of(f"x{number}", SMALLEST, True) + width_of("x", SMALLEST, True) - 4
            shown[seat] = fit(names[seat], SMALLEST, left, True)[0] + number
        numbered |= alike
    return tuple(shown)


def seat_name(names: Sequence[str], seat: int, tr: Translator, room: float = 2000) -> str:
    """Cut to fit the room in the smallest type. Names that would look alike get their seat's number."""
    given = [*names, *[""] * (seat + 1 - len(names))]
    whole = tuple(readable(name) or tr("Player {n}", n=n) for n, name in enumerate(given, 1))
    return _told_apart(whole, int(room))[seat]
