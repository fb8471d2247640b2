"""Reads typed moves word by word, forgiving case, spacing, accents, plurals and unique prefixes."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from engine.errors import Ambiguous, Malformed

NUMBER = "a number"
"""Stands for any number among what a Malformed error expected."""

# Phones turn hyphens and quotes into typographic ones. A number below zero is kept whole, to be refused.
_WORD = re.compile(r"(?<!\S)-[0-9]+|[0-9]+|[^\W\d_]+|[^\s\-‐‒–—_,.;:+=()'\"‘’‚“”„«»`!/&*]")
_LONGEST_NUMBER = 6


def fold(text: str) -> str:
    """Lower case, without accents or invisible marks."""
    parts = unicodedata.normalize("NFKD", text.casefold())
    return "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Cf")).lower()


def words_of(text: str) -> list[str]:
    return _WORD.findall(fold(text))


def _closeness(typed: str, word: str) -> int:
    """3 for the word itself, 2 for its plural or singular, 1 for a prefix, else 0."""
    if typed == word:
        return 3
    if typed in (word + "s", word + "es") or word == typed + "s":
        return 2
    return int(word.startswith(typed))


class Reader:
    """Choices are names such as `shell-hut`, or a mapping from names and their synonyms to meanings."""

    def __init__(self, text: str) -> None:
        self._words = words_of(text)
        self._at = 0

    @property
    def next_word(self) -> str:
        """Empty at the end of the text."""
        return self._words[self._at] if self._at < len(self._words) else ""

    def _match(self, name: str) -> tuple[int, bool, int]:
        """How many of the next words fit the name, whether they are all of it, and how well they fit."""
        parts = name.replace("-", " ").split()
        if len(parts) > 1 and _closeness(self.next_word, "".join(parts)) > 1:
            return 1, True, 2
        fits: list[int] = []
        for typed, part in zip(self._words[self._at :], parts, strict=False):
            if not (fit := _closeness(typed, part)):
                break
            fits.append(fit)
        return len(fits), len(fits) == len(parts) and min(fits) > 1, min(fits, default=0)

    def maybe(self, choices: Iterable[str] | Mapping[str, str]) -> str | None:
        """Take the choice that comes next, if one does."""
        meanings = choices if isinstance(choices, Mapping) else {name: name for name in choices}
        matches = {name: self._match(name) for name in meanings}
        best = max(matches.values(), default=(0, False, 0))
        if not best[0]:
            return None
        found = list(dict.fromkeys(meanings[name] for name, match in matches.items() if match == best))
        if len(found) > 1:
            raise Ambiguous(" ".join(self._words[self._at : self._at + best[0]]), found)
        self._at += best[0]
        return found[0]

    def word(self, choices: Iterable[str] | Mapping[str, str]) -> str:
        meanings = choices if isinstance(choices, Mapping) else {name: name for name in choices}
        if (found := self.maybe(meanings)) is None:
            raise Malformed(self.next_word, dict.fromkeys(meanings.values()))
        return found

    def skip(self, *fillers: str) -> bool:
        """Pass over these words, spelled in full, and say whether there were any."""
        start = self._at
        while self.next_word in fillers:
            self._at += 1
        return self._at > start

    def maybe_number(self) -> int | None:
        word = self.next_word
        if not (word.isascii() and word.isdigit() and len(word) <= _LONGEST_NUMBER):
            return None
        self._at += 1
        return int(word)

    def number(self) -> int:
        if (number := self.maybe_number()) is None:
            raise Malformed(self.next_word, [NUMBER])
        return number

    def end(self, expected: Iterable[str] = ()) -> None:
        """Refuse whatever is left; `expected` is what could have stood there."""
        if self.next_word:
            raise Malformed(self.next_word, expected)
