"""Keeps the catalogues in step with the code: `python -m render.i18n.extract [FOLDER ...]`.

A source file's messages belong to the nearest `locale/` folder at or above it.
Babel's own extractor cannot see into f-strings or tell `tr.plural` from `tr`.
"""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from render.i18n.catalogue import LANGUAGES, locale_folders


class Source(NamedTuple):
    id: str | tuple[str, str]
    context: str | None = None


def _name(node: ast.expr) -> str:
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""


def _messages(path: Path) -> Iterator[Source]:
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if not isinstance(node, ast.Call):
            continue
        texts = [a.value for a in node.args[:2] if isinstance(a, ast.Constant) and isinstance(a.value, str)]
        on_tr = isinstance(node.func, ast.Attribute) and _name(node.func.value) == "tr"
        match _name(node.func), texts:
            case "tr" | "tr_later", [message]:
                yield Source(message)
            case "plural", [one, many] if on_tr:
                yield Source((one, many))
            case "sense", [context, message] if on_tr:
                yield Source(message, context)
            case "typed", [words] if on_tr:
                yield Source(words, "typed")
            case "tr" | "tr_later", _ if node.args and isinstance(node.args[0], ast.JoinedStr | ast.IfExp):
                raise ValueError(f"{path}:{node.lineno}: a message must be one plain string")


def sources(locale: Path) -> list[Source]:
    """The messages that belong in one `locale/` folder."""
    owners = {folder.parent for folder in locale_folders()}
    return [
        source
        for path in sorted(locale.parent.rglob("*.py"))
        if next(parent for parent in path.parents if parent in owners) == locale.parent
        for source in _messages(path)
    ]


def read(locale: Path, language: str) -> Catalog:
    if not (path := locale / f"{language}.po").exists():
        return Catalog(locale=language)
    with path.open("rb") as file:
        return read_po(file, locale=language)


def update(locale: Path, language: str) -> int:
    """Add new messages, drop unused ones, and say how many lack a translation."""
    old, new = read(locale, language), Catalog(locale=language)
    for source in sorted(sources(locale), key=lambda source: isinstance(source.id, str)):
        known = old.get(source.id, source.context)
        empty = "" if isinstance(source.id, str) else ("", "")
        new.add(source.id, known.string if known and known.id == source.id else empty, context=source.context)
    for message in new:
        message.flags.clear()
    with (locale / f"{language}.po").open("wb") as file:
        write_po(file, new, width=0, omit_header=True)
    # Only two plural forms are used, though Babel gives Spanish a third, for millions.
    return sum(not m.string or not all(m.string[:2]) for m in new if m.id)


if __name__ == "__main__":
    for folder in [Path(name).resolve() / "locale" for name in sys.argv[1:]] or locale_folders():
        folder.mkdir(exist_ok=True)
        for code in sorted(LANGUAGES.keys() - {"en"}):
            print(f"{folder / code}.po: {update(folder, code)} to translate")
