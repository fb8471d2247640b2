"""The ways in which editors and systems save one text."""

import codecs

SAVINGS = {
    "plain": lambda text: text.encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16, big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16, no mark": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "pasted from a chat": lambda text: f"```ini\n{text}\n```".encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "stray spaces": lambda text: "".join(f" \t{line}  \n\n" for line in text.splitlines()).encode(),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "curly quotes": lambda text: "".join(part + "“”"[at % 2] for at, part in enumerate(text.split('"')))[
        :-1
    ].encode(),
}
