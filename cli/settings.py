"""The host's settings: the environment, over the file `.env` in the working folder."""

import io
import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from dotenv.parser import parse_stream

from engine.errors import FileError
from engine.formats.files import KB, inside, quoted, read_text, straighten

ENV_FILE = Path(".env")
LARGEST = 64 * KB
NAMES = ("DISCORD_TOKEN", "CHASQUI_DB", "CHASQUI_EDITIONS", "CHASQUI_LOG")
GET_A_TOKEN = (
    "open https://discord.com/developers/applications, choose or make your application, then Bot, "
    "Reset Token, and put DISCORD_TOKEN=<the token> in the file .env"
)
LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")


@dataclass(frozen=True)
class Settings:
    token: str | None = field(repr=False)
    database: Path
    editions: Path | None
    log_level: str

    def check_token(self) -> None:
        if not re.fullmatch(r"[!-~]*", self.token or ""):
            raise FileError("DISCORD_TOKEN holds a space or a strange character; copy the token again")


def _unquoted(value: str) -> str:
    """Docker's --env-file and Windows' `set` keep a value's quotes."""
    value = value.strip()
    quotes = straighten(value[:1] + value[-1:])
    return value[1:-1].strip() if len(value) > 1 and quotes in ('""', "''") else value


def read_env_file() -> dict[str, str]:
    """Errors never show a line, since it may hold the token."""
    # A virtual environment is often called .env too.
    if not ENV_FILE.is_file():
        return {}
    values = {}
    with inside(str(ENV_FILE)):
        # A backslash is part of a Windows path here, never an escape.
        text = read_text(ENV_FILE, LARGEST).replace("\\", "\0")
        for number, line in enumerate(text.split("\n"), 1):
            for binding in parse_stream(io.StringIO(re.sub(r"(?i)^\s*(set\s+|export\s+|\$env:)", "", line))):
                if binding.error or (binding.key and binding.value is None):
                    raise FileError(f"line {number}: expected NAME=value, with any quotes in pairs")
                if binding.key and binding.value:
                    values[binding.key.upper()] = binding.value.replace("\0", "\\")
    return values


def _values() -> dict[str, str]:
    found = read_env_file() | {name: os.environ[name] for name in NAMES if name in os.environ}
    return {name: _unquoted(found.get(name, "")) for name in NAMES}


def _path(text: str) -> Path | None:
    return Path(os.path.expanduser(text)) if text else None


def own_editions() -> Path | None:
    """For commands that need no other setting."""
    return _path(_values()["CHASQUI_EDITIONS"])


def read_settings() -> Settings:
    values = _values()
    token = re.sub(r"(?i)^bot\s+", "", values["DISCORD_TOKEN"])
    level = values["CHASQUI_LOG"].upper() or "INFO"
    if level not in LOG_LEVELS:
        levels = ", ".join(LOG_LEVELS).lower()
        raise FileError(f"CHASQUI_LOG is one of {levels}, not {quoted(values['CHASQUI_LOG'])}")
    database = _path(values["CHASQUI_DB"]) or Path("chasqui.db")
    return Settings(token or None, database, _path(values["CHASQUI_EDITIONS"]), level)
