"""The host's settings: the environment, over the file `.env` in the working folder."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from urllib.parse import unquote

from chasqui.cli.env_file import ENV_FILE, read_env_file
from engine.errors import FileError
from engine.formats.files import quoted, straighten
from engine.players import OWN_NETWORKS

NAMES = ("DISCORD_TOKEN", "CHASQUI_DB", "CHASQUI_EDITIONS", "CHASQUI_LOG", "CHASQUI_HOST")
GET_A_TOKEN = (
    "open https://discord.com/developers/applications, choose or make your application, then Bot, "
    "Reset Token, and put DISCORD_TOKEN=<the token> in the file .env"
)
LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")
USUAL_DATABASE = "chasqui.db"
TOKEN_FORM = re.compile(r"[\w-]+\.[\w-]+\.[\w-]+", re.ASCII)

_VARIABLE = re.compile(r"\$env:(\w+)|\$(\w+)|\$\{(\w+)\}|%([A-Za-z_]{3,})%")
_ADDRESS = re.compile(r"(?i)(?:jdbc:)?(sqlite3?(?:\+\w+)?|file):(/*)([^?]*)(?:\?.*)?")
_OTHER_NAMES = {
    "DISCORD_TOKEN": r"(DISCORD_?|CHASQUI_)?(BOT_?)?(TOKEN|KEY|SECRET)",
    "CHASQUI_DB": r"(CHASQUI_|SQLITE_)?(DB|DATABASE)(_PATH|_FILE|_URL)?",
}
_NOT_READ = (".env.txt", "env", "env.txt", ".env.local", "_env", "chasqui.env", ".env.example")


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


def _unquoted(value: str) -> str:
    """Docker's --env-file and Windows' `set` keep a value's quotes."""
    value = value.strip()
    quotes = straighten(value[:1] + value[-1:])
    return value[1:-1].strip() if len(value) > 1 and quotes in ('""', "''") else value


def _from_environment(name: str) -> str:
    """Docker's --env-file passes a line's comment on too."""
    value = os.environ.get(name, "").strip()
    found = re.fullmatch(r"""("[^"]*"|'[^']*')\s*(?:#.*)?""", value)
    return _unquoted(found[1] if found else re.sub(r"(^|\s+)#.*", "", value))


def _value(name: str) -> str:
    return _from_environment(name) or _unquoted(read_env_file().get(name, ""))


def _path(name: str) -> Path | None:
    def expand(found: re.Match[str]) -> str:
        variable = next(filter(None, found.groups()))
        known = {"HOME": "~", "USERPROFILE": "~", "PWD": os.getcwd()} | read_env_file() | dict(os.environ)
        if not known.get(variable):
            raise FileError(f"{name} uses {found[0]}, which is not set here; write the path out in full")
        return os.path.expanduser(known[variable])

    text = _VARIABLE.sub(expand, _value(name))
    if shell := re.search(r"\$[({][^)}]*[)}]|`[^`]*`", text):
        raise FileError(f"{name} uses {shell[0]}, which only a shell understands; write the path out in full")
    if address := _ADDRESS.fullmatch(text):
        slashes, text = len(address[2]), unquote(address[3])
        # Three slashes begin a relative path in an address of SQLite's, and an absolute one in a file's.
        rooted = slashes > 3 or slashes == 1 or (slashes == 3 and address[1].lower() == "file")
        if (rooted or (not Path(text).exists() and Path(f"/{text}").is_file())) and text[1:2] != ":":
            text = f"/{text}"
        text = text or ":memory:"
    if re.match(r"\w[\w+]+://", text) or text == ":memory:":
        raise FileError(
            f"{name} must be a path on this machine, such as {USUAL_DATABASE}; games are kept in SQLite"
        )
    return Path(os.path.expanduser(text)) if text else None


def _as_written(name: str) -> Path:
    """With nothing understood, which is how the first release took it."""
    text = _unquoted(os.environ.get(name, read_env_file().get(name, "")))
    return Path(os.path.expanduser(text or USUAL_DATABASE))


def _database() -> Path:
    """A database that has games under the name as written stays in use."""
    if os.path.isfile(written := _as_written("CHASQUI_DB")):
        is_hidden = not _from_environment("CHASQUI_DB") and "CHASQUI_DB" in os.environ
        if not (is_hidden and (meant := _path("CHASQUI_DB")) and meant.is_file()):
            return written
    return _path("CHASQUI_DB") or Path(USUAL_DATABASE)


def own_editions() -> Path | None:
    """For commands that need no other setting."""
    written = _as_written("CHASQUI_EDITIONS")
    folder = written if os.path.isdir(written) else _path("CHASQUI_EDITIONS")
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
    return Settings(token or None, _database(), own_editions(), level, int(host) if host else None)


def _misplaced_token() -> Iterator[str]:
    for name in os.environ:
        is_alike = re.fullmatch(_OTHER_NAMES["DISCORD_TOKEN"], name.upper())
        if is_alike and TOKEN_FORM.fullmatch(_from_environment(name)):
            yield f"the variable {name} is not read; call it DISCORD_TOKEN"
    for path in map(Path, _NOT_READ):
        with suppress(FileError, OSError):
            if any("TOKEN" in name for name in read_env_file(path)):
                mend = (
                    "copy it to .env, and take the token out of it"
                    if "example" in path.name
                    else "rename it to .env"
                )
                yield f"{path} holds a token, but is not read; {mend}"
                continue
        if path.name == ".env.txt" and path.exists() and not ENV_FILE.exists():
            yield ".env.txt is not read; rename it to .env"


def doubts(settings: Settings) -> Iterator[str]:
    """Where the settings are probably not what the host meant. No value but a path is shown."""
    in_file = read_env_file()
    for name in sorted({*in_file, *(name for name in os.environ if name.startswith("CHASQUI_"))} - {*NAMES}):
        others = [own for own, form in _OTHER_NAMES.items() if re.fullmatch(form, name) and not _value(own)]
        if meant := others or get_close_matches(name, NAMES, 1, cutoff=0.8):
            yield f"{name} is not a setting; did you mean {meant[0]}?"
    for name in NAMES:
        if (outside := _from_environment(name)) and _unquoted(in_file.get(name, outside)) != outside:
            yield f"the variable {name} hides the other value in .env; unset it, or remove that line"
    if not settings.token:
        yield from _misplaced_token()
    with suppress(FileError):
        if (meant_file := _path("CHASQUI_DB")) and meant_file != settings.database:
            yield (
                f"the games are in {settings.database}, but CHASQUI_DB seems to mean {meant_file};"
                " stop the bot, and move that file there or out of the way"
            )
