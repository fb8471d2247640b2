"""Finds a game's words in what people type: in any language, shortened, or with a slip of the finger."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from rapidfuzz.distance import OSA, Prefix

from engine.reader import words_of
from render.contract import AnyNarrator
from render.i18n.catalogue import LANGUAGES, Translator, translator

LONGEST_PHRASE = 3


class Found(NamedTuple):
    meanings: list[tuple[str, ...]]
    """For each word or phrase in turn, what it may mean. A number means itself."""
    unknown: list[str]


def plain_words(text: str) -> list[str]:
    """Letters and digits alone. A number below zero stays, to be refused."""
    return [word for word in words_of(text) if word[-1].isalnum()]


def slips_allowed(word: str) -> int:
    return 0 if len(word) < 4 else 1 if len(word) < 8 else 2


def _fillers(tr: Translator) -> list[str]:
    """Words that say nothing about a move."""
    return tr.typed(
        "a, an, the, to, from, of, at, in, into, on, with, and, then, some, something, my, s, i, "
        "d, ll, want, would, like, will, please, let, me, now, x, m, am, st, nd, rd, th"
    )


@cache
def in_every_language(words: Callable[[Translator], list[str]]) -> frozenset[str]:
    return frozenset(plain_words(" ".join(word for code in LANGUAGES for word in words(translator(code)))))


def _numbers(tr: Translator) -> Iterator[tuple[str, list[str]]]:
    counting = tr.typed("one, two, three, four, five, six")
    ordering = tr.typed("first, second, third, fourth, fifth, sixth")
    for number, words in enumerate(zip(counting, ordering, strict=True), 1):
        yield str(number), list(words)


def telling_words(text: str) -> list[str]:
    return [word for word in plain_words(text) if word not in in_every_language(_fillers)]


class Glossary:
    """Phrases are kept without their spaces and fillers, so "Templo del Sol" is `templosol`."""

    def __init__(self, own: Iterable[AnyNarrator], others: Iterable[AnyNarrator]) -> None:
        self._own, self._others = self._phrases(own), self._phrases(others)

    @staticmethod
    def _phrases(narrators: Iterable[AnyNarrator]) -> dict[str, list[str]]:
        meanings: dict[str, list[str]] = {}
        for narrator in narrators:
            for meaning, phrases in (*narrator.vocabulary().items(), *_numbers(narrator.tr)):
                for phrase in phrases:
                    meanings.setdefault("".join(telling_words(phrase)), []).append(meaning)
        return meanings

    def _meanings(self, words: list[str]) -> list[str]:
        """Of the phrase itself; else of those that it begins; else of the nearest in spelling."""
        typed = "".join(words)
        if found := self._own.get(typed) or self._others.get(typed):
            return found
        if begun := [phrase for phrase in self._own if phrase.startswith(typed)]:
            return [meaning for phrase in begun for meaning in self._own[phrase]]
        phrases = self._others | self._own
        # A word must not pass for a slip in its neighbour, least of all one that is known by itself.
        most = min(slips_allowed(typed), *(1 if word in phrases else len(word) - 1 for word in words))
        near = {
            phrase: (slips, -Prefix.similarity(typed, phrase))
            for phrase in phrases
            if (slips := OSA.distance(typed, phrase, score_cutoff=most)) <= most
        }
        return [
            meaning for phrase in near if near[phrase] == min(near.values()) for meaning in phrases[phrase]
        ]

    def find(self, text: str) -> Found:
        words, found = telling_words(text), Found([], [])
        while words:
            length, meanings = 1, words[:1] if words[0].isdigit() else []
            for length in range(0 if meanings else min(LONGEST_PHRASE, len(words)), 0, -1):
                if all(map(str.isalpha, words[:length])) and (meanings := self._meanings(words[:length])):
                    break
            if meanings:
                found.meanings.append(tuple(dict.fromkeys(meanings)))
            else:
                found.unknown.append(words[0])
            del words[:length]
        return found


@cache
def glossary(kind: type[AnyNarrator], language: str) -> Glossary:
    """For someone who speaks that language. Its words and the English ones come before any other's."""
    own = dict.fromkeys((language, "en"))
    return Glossary(
        (kind(translator(code)) for code in own),
        (kind(translator(code)) for code in LANGUAGES if code not in own),
    )
