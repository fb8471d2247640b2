"""Finds a game's words in what people type: in any language, shortened, or with a slip of the finger."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from rapidfuzz.distance import OSA, Prefix

from engine.reader import fold, words_of
from render.contract import AnyNarrator
from render.i18n.catalogue import LANGUAGES, Translator, translator

LONGEST_PHRASE = 3
NOT = "not"
"""The meaning of every word that rules something out."""
INSTEAD = "instead"
"""Stands between the words of a draft and those typed since, which overrule them."""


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


def _chatter(tr: Translator) -> list[str]:
    return tr.typed(
        "this, that, it, do, just, ok, okay, so, well, think, lets, gonna, wanna, thanks, there, here, we"
    )


def _negations(tr: Translator) -> list[str]:
    return tr.typed("not, no, dont, never, cannot, cant, wont, without, except, neither, nor, avoid")


def _provisos(tr: Translator) -> list[str]:
    """Words that no move can honour, and that must not pass for a slip in one that it can."""
    return tr.typed("or, if, but, unless, instead, rather, later, maybe, after, before")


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


def negations_in(text: str) -> list[str]:
    """As they were typed."""
    words = re.findall(r"[^\W\d_]+(?:['’][^\W\d_]+)?", text)
    return [word for word in words if _rules_out(word)]


def _rules_out(word: str) -> bool:
    return fold(word).endswith(("n't", "n’t")) or fold(word) in in_every_language(_negations)


def _may_name_something(word: str) -> bool:
    return word.isalpha() and not _rules_out(word) and word not in in_every_language(_provisos)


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

    def _meanings(self, words: list[str], *, is_last: bool) -> list[str]:
        """Of the phrase itself; else of those that it begins; else of the nearest in spelling."""
        typed = "".join(words)
        if found := self._own.get(typed) or self._others.get(typed):
            return found
        begun = [meaning for phrase in self._own if phrase.startswith(typed) for meaning in self._own[phrase]]
        # To take a word for one that means nothing is to leave it out. Only the last may be half typed.
        if begun := [meaning for meaning in begun if meaning or is_last]:
            return begun
        phrases = {
            phrase: meanings for phrase, meanings in (self._others | self._own).items() if any(meanings)
        }
        if swapped := [phrase for phrase in phrases if len(typed) == 3 and phrase == typed[0] + typed[:0:-1]]:
            return phrases[swapped[0]]
        # A word must not pass for a slip in its neighbour, least of all one that is known by itself.
        most = min(
            slips_allowed(typed),
            *(1 if word in self._own or word in self._others else len(word) - 1 for word in words),
        )
        near = {
            phrase: (slips, -Prefix.similarity(typed, phrase))
            for phrase in phrases
            if (slips := OSA.distance(typed, phrase, score_cutoff=most)) <= most
        }
        return [
            meaning for phrase in near if near[phrase] == min(near.values()) for meaning in phrases[phrase]
        ]

    def _next(self, words: list[str]) -> tuple[int, list[str]]:
        """How many of the words belong together, and what they may mean."""
        if words[0].isdigit() or _rules_out(words[0]):
            return 1, [words[0] if words[0].isdigit() else NOT]
        run = list(takewhile(_may_name_something, words[:LONGEST_PHRASE]))
        for length in range(len(run), 0, -1):
            if meanings := self._meanings(run[:length], is_last=length == len(words)):
                return length, meanings
        return 1, []

    def find(self, text: str) -> Found:
        words, found = telling_words(re.sub(r"(?i)\w+n['’]t\b", NOT, text)), Found([], [])
        words = [word for word in words if word not in in_every_language(_chatter)]
        while words:
            length, meanings = self._next(words)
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
