"""Reads text files however people saved them, within limits of size and depth."""

import codecs
import json
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from engine.errors import FileError, tr_later

DEEPEST = 16
KB = 1024

_TOO_DEEP = tr_later("nested more than {n} levels deep")
_MOST_DOTS = 200
# The little-endian mark of UTF-32 begins with that of UTF-16, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_INVISIBLE = str.maketrans("\u00a0\u2007\u2009\u202f\u3000", "     ", "\ufeff\u200b\u200e\u200f\u2060")
_CURLY = str.maketrans("“”„«»‘’", '"""""\'\'')
_FENCE = re.compile(r"^ *```\w* *$", re.MULTILINE)
_SPACE = re.compile(r"\s*")


def quoted(value: object) -> str:
    """Someone's value, short and on one line, for an error message."""
    text = repr(value)
    return text if len(text) <= 60 else f"{text[:56]}...{text[-1]}"


@contextmanager
def inside(location: str) -> Iterator[None]:
    """Put the location in front of any FileError's message."""
    try:
        yield
    except FileError as error:
        error.locations.insert(0, location)
        error.args = (f"{location}: {error}",)
        raise


def read_text(path: Path, limit: int) -> str:
    try:
        with path.open("rb") as file:
            return read_stream(file, limit)
    except FileNotFoundError:
        raise FileError(tr_later("there is no such file")) from None
    except OSError as error:
        cause = tr_later("this is a folder") if path.is_dir() else tr_later("cannot read it: {why}")
        raise FileError(cause, why=error.strerror) from None


def read_stream(file: IO[bytes], limit: int) -> str:
    data = file.read(limit + 1)
    if len(data) > limit:
        size = f"{limit // KB**2} MB" if limit >= KB**2 else f"{limit // KB} KB"
        raise FileError(tr_later("the file is larger than the limit of {size}"), size=size)
    return decode(data)


def _encodings(data: bytes) -> tuple[str, ...]:
    for start, encoding in _MARKS:
        if data.startswith(start):
            return (encoding,)
    if b"\0" in data[:2]:
        return ("utf-16-le" if data[0] else "utf-16-be",)
    return ("utf-8", "cp1252")


def decode(data: bytes) -> str:
    """Text with plain line ends and spaces, and without the fences of a paste from a chat."""
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            text = text.replace("\r\n", "\n").replace("\r", "\n").translate(_INVISIBLE)
            return _FENCE.sub("", text).rstrip("\x1a")
    raise FileError(tr_later("this is not a text file; save it as UTF-8"))


def straighten(text: str) -> str:
    """Undo a word processor's quotes."""
    return text.translate(_CURLY)


def _check_depth(value: object, room: int = DEEPEST) -> None:
    if isinstance(value, dict | list):
        if not room:
            raise FileError(_TOO_DEEP, n=DEEPEST)
        for inner in value.values() if isinstance(value, dict) else value:
            _check_depth(inner, room - 1)


@contextmanager
def _parsing() -> Iterator[None]:
    try:
        yield
    except RecursionError:
        raise FileError(_TOO_DEEP, n=DEEPEST) from None
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        if error.pos >= len(error.doc.rstrip()):
            cause = "the file ends too soon"
        elif error.doc[error.pos] in "]}" and error.doc[: error.pos].rstrip().endswith(","):
            cause = "remove the comma before this bracket"
        raise FileError(f"line {error.lineno}, column {error.colno}: not valid JSON ({cause})") from None
    except tomllib.TOMLDecodeError as error:
        cause, _, location = str(error).removesuffix(")").rpartition(" (at ")
        raise FileError(tr_later("not valid TOML"), location=location, detail=cause[:120]) from None
    except ValueError:
        raise FileError(tr_later("a number has too many digits")) from None


def parse_toml(text: str) -> dict[str, Any]:
    # tomllib takes quadratic time over the parts of a dotted key.
    for number, line in enumerate(text.split("\n"), 1):
        if line.count(".") > _MOST_DOTS and not line.lstrip().startswith("#"):
            raise FileError(_TOO_DEEP, location=f"line {number}", n=DEEPEST)
    with _parsing():
        try:
            data = tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            mended = re.sub(r"(?i)(?<==) *(true|false)\b", lambda word: word[0].lower(), straighten(text))
            data = tomllib.loads(mended)
    _check_depth(data)
    return data


def _json_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise FileError(f"the key {quoted(key)} is given twice")
        found[key] = value
    return found


def _json_values(text: str) -> list[Any]:
    decoder = json.JSONDecoder(object_pairs_hook=_json_object)
    values, at = [], 0
    while (space := _SPACE.match(text, at)) and space.end() < len(text):
        value, at = decoder.raw_decode(text, space.end())
        _check_depth(value)
        values.append(value)
    return values


def parse_json(text: str) -> list[Any]:
    """Each JSON value of the text, whether they stand one to a line or over many."""
    with _parsing():
        try:
            return _json_values(text)
        except json.JSONDecodeError:
            return _json_values(straighten(text))
