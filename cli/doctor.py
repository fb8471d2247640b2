"""`doctor`: checks what a host can get wrong, and says how to mend it. It never contacts Discord."""

import os
import re
import shutil
from argparse import Namespace
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from chasqui.cli.errors import Refusal
from chasqui.cli.settings import ENV_FILE, GET_A_TOKEN, NAMES, Settings, read_env_file, read_settings
from chasqui.db.backup import examine
from chasqui.db.errors import StoreError
from engine.errors import FileError
from engine.formats.editions import edition_files, load_edition
from engine.formats.files import KB
from engine.games import KEYS, game_named

LEAST_FREE = 100 * KB * KB


class Finding(NamedTuple):
    text: str
    is_fault: bool = False


def _fault(text: str) -> Finding:
    return Finding(text, is_fault=True)


def _names() -> Iterator[Finding]:
    for name in sorted({*read_env_file(), *(name for name in os.environ if name.startswith("CHASQUI_"))}):
        if name not in NAMES and (close := get_close_matches(name, NAMES, 1, cutoff=0.8)):
            yield _fault(f"{name} is not a setting; did you mean {close[0]}?")
    if Path(".env.txt").exists() and not ENV_FILE.exists():
        yield _fault(".env.txt is not read; rename it to .env")


def _token(settings: Settings) -> Finding:
    if not settings.token:
        return Finding(f"no DISCORD_TOKEN, so only the local table runs; for Discord, {GET_A_TOKEN}")
    if not re.fullmatch(r"[\w-]+\.[\w-]+\.[\w-]+", settings.token, re.ASCII):
        return _fault(f"DISCORD_TOKEN is not a bot's token, which has three parts with dots; {GET_A_TOKEN}")
    return Finding("DISCORD_TOKEN has the form of a token; starting the bot shows whether Discord takes it")


def _database(path: Path) -> Iterator[Finding]:
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    if not folder.is_dir() or path.is_dir():
        yield _fault(f"{path} cannot be a file; set CHASQUI_DB to a file's name in a folder")
        return
    if not all(os.access(place, os.W_OK) for place in (folder, path) if place.exists()):
        yield _fault(f"cannot write {path}; give this user the file and its folder, or change CHASQUI_DB")
    if (free := shutil.disk_usage(folder).free) < LEAST_FREE:
        yield _fault(f"the disk of {path} has only {free // KB**2} MB free; free some space")
    try:
        yield Finding(f"{path}: {examine(path) if path.exists() else 'it will be made at the first start'}")
    except StoreError as error:
        mend = "" if ";" in str(error) else "; set CHASQUI_DB to another file, or restore a backup"
        yield _fault(f"{error}{mend}")


def _fonts() -> Finding:
    from chasqui.render.art.text import check_fonts

    try:
        return Finding(check_fonts())
    except (OSError, ImportError) as error:
        return _fault(f"{error}; install Chasqui again")


def edition_findings(own: Path | None) -> Iterator[Finding]:
    if own and not (own.is_dir() and os.access(own, os.R_OK)):
        yield _fault(
            f"CHASQUI_EDITIONS: {own} is not a folder that can be read; make it, or change the setting"
        )
    faults: dict[Path, str] = {}
    for game in map(game_named, KEYS):
        sound = []
        for name, path in edition_files(game, own).items():
            try:
                load_edition(game, name, own)
                sound.append(name)
            except FileError as error:
                faults.setdefault(path, f"{error}; correct the file, or take it out of {path.parent}")
        yield Finding(f"{game.key}: {', '.join(sound)}")
    yield from map(_fault, faults.values())


def _findings() -> Iterator[tuple[str, Finding]]:
    try:
        settings = read_settings()
    except FileError as error:
        yield "settings", _fault(f"{error}; the database and your editions are checked once that is mended")
        own = None
    else:
        own = settings.editions
        yield from (("settings", finding) for finding in (*_names(), _token(settings)))
        yield from (("database", finding) for finding in _database(settings.database))
    yield "fonts", _fonts()
    yield from (("editions", finding) for finding in edition_findings(own))


def doctor(arguments: Namespace) -> None:
    faults = []
    for topic, finding in _findings():
        print(f"{'MEND' if finding.is_fault else 'ok':5} {topic:9} {finding.text}")
        if finding.is_fault:
            faults.append(topic)
    if faults:
        raise Refusal(f"to be mended: {', '.join(dict.fromkeys(faults))}")
