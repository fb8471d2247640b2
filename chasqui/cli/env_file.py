"""Reads a `.env` file. Errors never show a line, which may hold the token."""

import io
import re
from pathlib import Path

from dotenv.parser import parse_stream

from engine.errors import FileError
from engine.formats.files import KB, inside, read_text, straighten

ENV_FILE = Path(".env")
LARGEST = 64 * KB


def read_line(line: str) -> dict[str, str]:
    """Nothing for a comment or an empty value."""
    # A backslash is part of a Windows path here, never an escape.
    for key, value, _, is_bad in parse_stream(io.StringIO(line.replace("\\", "\0"))):
        if is_bad or (key and (value is None or not key.isidentifier())):
            raise FileError("expected NAME=value, with any quotes in pairs")
        if key and value and not line.partition("=")[2].lstrip().startswith("#"):
            return {key.upper(): value.replace("\0", "\\").strip()}
    return {}


def read_env_file(path: Path = ENV_FILE) -> dict[str, str]:
    values: dict[str, str] = {}
    # A virtual environment is often called .env too.
    if path.is_file():
        with inside(str(path)):
            for number, line in enumerate(read_text(path, LARGEST).split("\n"), 1):
                with inside(f"line {number}"):
                    values |= read_line(straighten(line) if re.search("= *[“„«‘]", line) else line)
    return values
