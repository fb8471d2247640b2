"""The values that commands offer for their options."""

from collections.abc import Mapping
from typing import get_args

from discord.app_commands import Choice, locale_str

from cogs.messages.screens import OPTIONS, clip
from cogs.messages.wording import PACES
from engine.games import KEYS
from engine.reader import words_of
from model.clocks import Pace
from render.games import narrator
from render.i18n.catalogue import LANGUAGES, translator


def games() -> list[Choice[str]]:
    return [
        Choice(name=locale_str(narrator(key, translator("en")).title(), game=key), value=key) for key in KEYS
    ]


def paces() -> list[Choice[str]]:
    return [Choice(name=name, value=key) for key, name in PACES.items()]


def pace(key: str | None) -> Pace | None:
    return next((known for known in get_args(Pace) if known == key), None)


def languages() -> list[Choice[str]]:
    return [Choice(name=name, value=key) for key, name in LANGUAGES.items()]


def found_in(typed: str, labels: Mapping[str, str]) -> list[str]:
    """The values in which, or in whose labels, every typed word begins a word. Exact ones come first."""
    wanted = words_of(typed[:100])
    words = {value: (words_of(value), words_of(label)) for value, label in labels.items()}
    found = [
        value
        for value, (own, labelled) in words.items()
        if all(any(word.startswith(part) for word in (*own, *labelled)) for part in wanted)
    ]
    return sorted(found, key=lambda value: wanted not in words[value])


def matching(typed: str, labels: Mapping[str, str]) -> list[Choice[str]]:
    found = [value for value in found_in(typed, labels) if len(value) <= 100]
    return [Choice(name=clip(labels[value], 100), value=value) for value in found[:OPTIONS]]
