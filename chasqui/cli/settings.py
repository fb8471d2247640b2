"""The host's settings: the environment, over the file `.env` in the working folder."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from rapidfuzz import fuzz, process

from chasqui.cli.env_file import read_env_file, read_line
from engine.errors import FileError
from engine.formats.files import inside, quoted
from engine.players import OWN_NETWORKS

NAMES = ("DISCORD_TOKEN", "CHASQUI_DB", "CHASQUI_EDITIONS", "CHASQUI_LOG", "CHASQUI_HOST")
GET_A_TOKEN = (
    "open https://discord.com/developers/applications, choose or make your application, then Bot, "
    "Reset Token, and put DISCORD_TOKEN=<the token> in the file .env"
)
LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")
USUAL_DATABASE = "chasqui.db"
TOKEN_FORM = re.compile(r"[\w-]+\.[\w-]+\.[\w-]+", re.ASCII)

_SQLITE = re.compile(r"sqlite3?(?:\+\w+)?:(?:///?)?([^?]*).*", re.IGNORECASE)
"""As SQLAlchemy has it: three slashes begin a relative path, and four an absolute one."""
_OTHER_NAMES = {
    "DISCORD_TOKEN": r"(DISCORD_?|CHASQUI_)?(BOT_?)?(TOKEN|KEY|SECRET)",
    "CHASQUI_DB": r"(CHASQUI_|SQLITE_)?(DB|DATABASE)(_PATH|_FILE|_URL)?",
}
_NOT_READ = (".env.txt", "env", ".env.example")


@dataclass(frozen=True)
class Settings:
    token: str | None = field(repr=False)
    database: Path
    editions: Path | None
    log_level: str
    host: int | None = None

    def check_token(self) -> None:
        if not re.fullmatch(r"[!-~]*", self.token or ""):
            raise FileError("DISCORD_TOKEN holds a space or a strange character; copy the token again")


def _from_environment(name: str) -> str:
    """As a line of the file, since Docker's --env-file passes on a line's quotes and comment."""
    with inside(f"the variable {name}"):
        return read_line(f"{name}={os.environ.get(name, '')}").get(name, "")


def _value(name: str) -> str:
    return _from_environment(name) or read_env_file().get(name, "")


def _path(name: str) -> Path | None:
    text = os.path.expandvars(_value(name))
    if address := _SQLITE.fullmatch(text):
        text = unquote(address[1]) or ":memory:"
    if re.match(r"[\w+]{2,}:|:memory:", text):
        raise FileError(
            f"{name} must be a path on this machine, such as {USUAL_DATABASE}; games are kept in SQLite"
        )
    if left := re.search(r"\$[\w({][^/\\]*|%\w{3,}%|`.*`", text):
        raise FileError(
            f"{name} uses {left[0]}, which is not a variable that is set; write the path out in full"
        )
    return Path(os.path.expanduser(text)) if text else None


def own_editions() -> Path | None:
    """For commands that need no other setting."""
    folder = _path("CHASQUI_EDITIONS")
    # A host's own networks lie beside the editions, and the computer players must find them in any process.
    os.environ[OWN_NETWORKS] = str(folder.absolute()) if folder else ""
    return folder


def read_settings() -> Settings:
    token = re.sub(r"(?i)^bot\s+", "", _value("DISCORD_TOKEN"))
    level = _value("CHASQUI_LOG").upper() or "INFO"
    if level not in LOG_LEVELS:
        levels = ", ".join(LOG_LEVELS).lower()
        raise FileError(f"CHASQUI_LOG is one of {levels}, not {quoted(_value('CHASQUI_LOG'))}")
    if (host := _value("CHASQUI_HOST")) and not re.fullmatch(r"[0-9]{15,19}", host):
        raise FileError(
            "CHASQUI_HOST is your Discord user id, a number of 17 to 19 digits; or leave it empty"
        )
    database = _path("CHASQUI_DB") or Path(USUAL_DATABASE)
    return Settings(token or None, database, own_editions(), level, int(host) if host else None)


def doubts(settings: Settings) -> Iterator[str]:
    """Where the settings are probably not what the host meant. No value is shown."""
    in_file = read_env_file()
    outside = (
        name
        for name, value in os.environ.items()
        if name.startswith("CHASQUI_") or TOKEN_FORM.fullmatch(value)
    )
    for name in sorted({*in_file, *outside} - {*NAMES}):
        others = [own for own, form in _OTHER_NAMES.items() if re.fullmatch(form, name) and not _value(own)]
        if meant := others or process.extractOne(name, NAMES, scorer=fuzz.ratio, score_cutoff=80):
            yield f"{name} is not a setting; did you mean {meant[0]}?"
    for name in NAMES:
        if (value := _from_environment(name)) and in_file.get(name, value) != value:
            yield f"the variable {name} hides the other value in .env; unset it, or remove that line"
    for path in map(Path, () if settings.token else _NOT_READ):
        with suppress(FileError):
            if "DISCORD_TOKEN" in read_env_file(path):
                yield f"{path} holds a token, but only .env is read; move the token there"
