"""Why an option or an edition is refused, in the reader's language."""

import re

from engine.errors import FileError, Phrase
from render.i18n.catalogue import Translator


def _location(tr: Translator, location: str) -> str:
    """A location is a file's name or one of its keys, which stay as they are, or is counted."""
    counted = {"line": tr("line"), "column": tr("column"), "item": tr("item")}
    location = re.sub(r"\b(line|column|item)(?= \d)", lambda word: counted[word[0]], location)
    return tr("end of the file") if location == "end of document" else location


def file_error_text(tr: Translator, error: FileError) -> str:
    if tr.language == "en" or not isinstance(error.cause, Phrase):
        return str(error)
    facts = {key: tr(fact) if isinstance(fact, Phrase) else fact for key, fact in error.facts.items()}
    return ": ".join([*(_location(tr, location) for location in error.locations), tr(error.cause, **facts)])
