"""The message catalogue. Source text is English; translations are the `locale/*.po` files beside the code."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from babel import Locale
from babel.lists import format_list
from babel.messages.pofile import read_po

LANGUAGES = {"en": "English", "es": "Español", "de": "Deutsch"}
ROOT = Path(__file__).parents[2]

_Key = tuple[str | None, str]


def tr_later(message: str) -> str:
    """Put a message in the catalogue, to be translated later with `tr(variable)`."""
    return message


def locale_folders() -> list[Path]:
    packages = (ROOT / name for name in ("chasqui", "cogs", "engine", "render"))
    return sorted(path for package in packages for path in package.glob("**/locale"))


@cache
def _translations(language: str) -> dict[_Key, tuple[str, ...]]:
    found: dict[_Key, tuple[str, ...]] = {}
    for folder in locale_folders():
        if not (path := folder / f"{language}.po").exists():
            continue
        with path.open("rb") as file:
            for message in read_po(file, locale=language):
                source = message.id if isinstance(message.id, str) else message.id[0]
                forms = (message.string,) if isinstance(message.string, str) else tuple(message.string or ())
                if source and (forms := forms[:2]) and all(forms):
                    # A word used both alone and in a plural keeps its two forms.
                    key = (message.context, source)
                    found[key] = max(found.get(key, ()), forms, key=len)
    return found


class Translator:
    """Always called `tr`, which is how its messages are found: `tr("Round {n}", n=2)`."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._found = {} if language == "en" else _translations(language)
        self._locale = Locale.parse("en_GB" if language == "en" else language)

    def __call__(self, message: str, /, **fields: object) -> str:
        return self._found.get((None, message), (message,))[0].format(**fields)

    def sense(self, context: str, message: str, /, **fields: object) -> str:
        """For a message that is the same in English as another with a different meaning."""
        return self._found.get((context, message), (message,))[0].format(**fields)

    def typed(self, words: str, /) -> list[str]:
        """What people may type for one thing: `tr.typed("buy, purchase")`. Each language has its own list."""
        return [word.strip() for word in self.sense("typed", words).split(",")]

    def plural(self, one: str, many: str, n: int, /, **fields: object) -> str:
        """`tr.plural("{n} foot", "{n} feet", 3)`."""
        forms = self._found.get((None, one), (one, many))
        return forms[0 if self._locale.plural_form(n) == "one" else -1].format(n=n, **fields)

    def join(self, items: Iterable[str]) -> str:
        return format_list(list(items), locale=self._locale)

    def either(self, items: Iterable[str]) -> str:
        return format_list(list(items), style="or", locale=self._locale)


@cache
def _translator(language: str) -> Translator:
    return Translator(language)


def translator(locale: str) -> Translator:
    """The translator for a language or a locale such as `es-419`; English for those that we lack."""
    language = locale[:2].lower()
    return _translator(language if language in LANGUAGES else "en")
