"""Searching a game's rules: titles, other names and the whole text, in every language, forgiving slips."""

from collections import Counter
from functools import cache
from math import log

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from engine.formats.editions import load_edition
from engine.games import game_named
from render.games import narrator
from render.i18n.catalogue import LANGUAGES, Translator, translator
from render.words.glossary import in_every_language, plain_words, slips_allowed, telling_words

LONGEST_QUERY = 100
# What a word is worth: as a topic's whole name, as part of a name, and once in its text.
_NAME, _IN_NAME, _IN_TEXT = 20.0, 8.0, 1.0
_FOREIGN = 0.7


def _asking_words(tr: Translator) -> list[str]:
    return tr.typed(
        "how, what, when, where, why, who, which, do, does, is, are, can, you, it, for, many, much, "
        "work, works, mean, means, get, happens, if, there, not"
    )


def _terms(text: str) -> list[str]:
    return [
        word
        for word in telling_words(text)
        if word.isalpha() and word not in in_every_language(_asking_words)
    ]


class Index:
    """Of the standard edition, whose topics every edition shares."""

    def __init__(self, game: str, language: str) -> None:
        edition = load_edition(game_named(game))
        self._worth: dict[str, dict[str, float]] = {}
        """By word, then by topic. A name of several words is also there as one, without its spaces."""
        self._names: dict[str, str] = {}
        self._familiar: set[str] = set()
        """The words of the reader's language, and the English ones. Only these are found by a part."""
        for code in LANGUAGES:
            words, weight = narrator(game, translator(code)), 1 if code == language else _FOREIGN
            keywords = words.keywords()
            for key, title, text in words.topics(edition):
                names = list(filter(None, map(_terms, (key, title, *keywords.get(key, ())))))
                if code in (language, "en"):
                    self._familiar.update(_terms(text), *names, map("".join, names))
                    self._names |= {" ".join(name): key for name in names}
                for word, count in Counter(_terms(text)).items():
                    self._note(word, key, weight * (_IN_TEXT + log(count) / 2))
                for name in names:
                    # A topic's own title comes before another's other name.
                    self._note("".join(name), key, weight * (_NAME + 1 if name == _terms(title) else _NAME))
                    for word in name:
                        self._note(word, key, weight * _IN_NAME)

    def _note(self, word: str, topic: str, worth: float) -> None:
        topics = self._worth.setdefault(word, {})
        topics[topic] = max(worth, topics.get(topic, 0))

    def _like(self, typed: str) -> dict[str, float]:
        """The known words that the typed one may be, each with how surely."""
        like = {word: 0.6 for word in self._familiar if word.startswith(typed)}
        like |= {typed[:-cut]: 0.8 for cut in (1, 2) if typed[-cut:] in ("s", "es", "n", "en", "e")}
        if typed not in self._worth:
            most = slips_allowed(typed)
            known = self._worth.keys() if len(typed) > 5 else self._familiar
            near = process.extract(typed, list(known), scorer=OSA.distance, score_cutoff=most, limit=None)
            stems = {
                typed[:-cut]: 0.5
                for cut in range(1, 5)
                if typed[:-cut] in self._familiar and len(typed) - cut >= 3
            }
            like = stems | {word: 0.5 / slips for word, slips, _ in near} | like
        return like | {typed: 1.0}

    def _topics_with(self, typed: str) -> dict[str, float]:
        found: dict[str, float] = {}
        for word, sureness in self._like(typed).items():
            for topic, worth in self._worth.get(word, {}).items():
                found[topic] = max(worth * sureness, found.get(topic, 0))
        return found

    def search(self, typed: str) -> dict[str, float]:
        """The topics that hold most of the typed words, each with how well it fits."""
        terms = _terms(typed) if len(typed) <= LONGEST_QUERY else []
        each = [self._topics_with(term) for term in terms]
        whole = self._topics_with("".join(terms)) if len(terms) > 1 else {}
        fits = {}
        for topic in dict.fromkeys(topic for found in (whole, *each) for topic in found):
            worths = [found[topic] for found in each if topic in found]
            if (
                whole.get(topic, 0) >= _IN_NAME / 2
                or 2 * len(worths) > len(terms)
                or max(worths) >= _NAME * _FOREIGN
            ):
                fits[topic] = 2 * whole.get(topic, 0) + sum(worths) * len(worths) / len(terms)
        return fits

    def nearest(self, typed: str) -> dict[str, float]:
        """Every topic, by how much one of its names looks like the text."""
        query, near = " ".join(plain_words(typed[:LONGEST_QUERY])), dict[str, float]()
        for name, topic in self._names.items():
            near[topic] = max(fuzz.ratio(query, name), near.get(topic, 0))
        return near


@cache
def index(game: str, language: str) -> Index:
    return Index(game, language)
