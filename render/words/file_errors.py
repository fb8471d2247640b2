"""Why an option or an edition is refused, in the reader's language."""

import re

from chasqui.render.i18n.catalogue import Translator
from engine.errors import FileError, Phrase


def _place(tr: Translator, place: str) -> str:
    """A place is a file's name or one of its keys, which stay as they are, or is counted."""
    counted = {"line": tr("line"), "column": tr("column"), "item": tr("item")}
    place = re.sub(r"\b(line|column|item)(?= \d)", lambda word: counted[word[0]], place)
    return tr("end of the file") if place == "end of document" else place


def file_error_text(tr: Translator, error: FileError) -> str:
    if tr.language == "en" or not isinstance(error.cause, Phrase):
        return str(error)
    facts = {key: tr(fact) if isinstance(fact, Phrase) else fact for key, fact in error.facts.items()}
    return ": ".join([*(_place(tr, place) for place in error.places), tr(error.cause, **facts)])
