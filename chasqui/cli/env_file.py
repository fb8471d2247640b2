"""Reads a `.env` file, however it was saved. Errors never show a line, which may hold the token."""

import codecs
import io
import re
from collections.abc import Iterator
from pathlib import Path

from dotenv.parser import parse_stream

from engine.errors import FileError
from engine.formats.files import KB, decode, inside, read_text

ENV_FILE = Path(".env")
LARGEST = 64 * KB
_WIDE = re.compile(rb"(?:\xff\xfe)?(?:[\t-~]\0){2}")
_NARROW = re.compile(rb"(?:\xef\xbb\xbf)?(?:(?:export |set |\$env:)?[A-Za-z_]{5,} *=|# [ -~]{4}|\r\n)")


def _runs(data: bytes) -> Iterator[bytes]:
    """Each stretch in one encoding: PowerShell adds UTF-16 to any file with `>>`, but not otherwise."""
    wide = data.startswith(codecs.BOM_UTF16_LE) or bool(_WIDE.match(data))
    while data:
        ends = range(2, len(data), 2) if wide else range(1, len(data))
        end = next((at for at in ends if (_NARROW if wide else _WIDE).match(data, at)), len(data))
        yield data[:end]
        data, wide = data[end:], not wide


def _text(path: Path) -> str:
    if path.stat().st_size <= LARGEST:
        data = path.read_bytes()
        if not data.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_LE, b"\0")):
            return "\n".join(map(decode, _runs(data)))
    return read_text(path, LARGEST)


def read_env_file(path: Path = ENV_FILE) -> dict[str, str]:
    # A virtual environment is often called .env too.
    if not path.is_file():
        return {}
    values = {}
    with inside(str(path)):
        # A backslash is part of a Windows path here, never an escape.
        for number, line in enumerate(_text(path).replace("\\", "\0").split("\n"), 1):
            for binding in parse_stream(io.StringIO(re.sub(r"(?i)^\s*(set\s+|export\s+|\$env:)", "", line))):
                if binding.error or (binding.key and binding.value is None):
                    raise FileError(f"line {number}: expected NAME=value, with any quotes in pairs")
                if binding.key and binding.value and not re.search(r"=\s*#", line[: line.index("=") + 3]):
                    values[binding.key.upper()] = binding.value.replace("\0", "\\")
    return values
