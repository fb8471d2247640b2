"""Reads text files however people saved them, within limits of size and depth."""

import json
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from bs4.dammit import UnicodeDammit

from engine.errors import FileError, tr_later

DEEPEST = 16
KB = 1024

_TOO_DEEP = tr_later("nested more than {n} levels deep")
_MOST_DOTS = 200
_PLAIN = str.maketrans("\u00a0\u2007\u2009\u202f\u3000", "     ", "\ufeff\u200b\u200e\u200f\u2060\x1a")
_CURLY = str.maketrans("“”„«»‘’", '"""""\'\'')
_FENCE = re.compile(r"^ *```\w* *$", re.MULTILINE)
_START = re.compile(r"\S")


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


def decode(data: bytes) -> str:
    """Text with plain line ends and spaces, and without the fences of a paste from a chat."""
    text = UnicodeDammit(data, user_encodings=[json.detect_encoding(data), "cp1252"]).unicode_markup or ""
    if "\0" in text:
        raise FileError(tr_later("this is not a text file; save it as UTF-8"))
    return _FENCE.sub("", re.sub(r"\r\n?", "\n", text).translate(_PLAIN))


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
        raise FileError(
            "not valid JSON", location=f"line {error.lineno}, column {error.colno}", detail=error.msg
        ) from None
    except MemoryError:
        raise FileError("there is not enough memory to read it") from None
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


def parse_json(text: str) -> Iterator[Any]:
    """Each JSON value of the text, whether they stand one to a line or over many. One is read at a time."""
    decoder, at = json.JSONDecoder(object_pairs_hook=_json_object), 0
    while start := _START.search(text, at):
        with _parsing():
            try:
                value, at = decoder.raw_decode(text, start.start())
            except json.JSONDecodeError:
                value, at = decoder.raw_decode(text := straighten(text), start.start())
        _check_depth(value)
        yield value
