"""`doctor`: checks what a host can get wrong, and says how to mend it."""

import os
import shutil
import time
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel.dates import format_timedelta

from chasqui.cli.errors import CommandError
from chasqui.cli.settings import GET_A_TOKEN, TOKEN_FORM, Settings, doubts, read_settings
from db import damage_list
from db.copies import describe, newest_good
from db.journal import refuse_foreign_journal
from db.schema import check_sqlite
from engine.errors import FileError
from engine.formats.editions import edition_files, load_edition
from engine.formats.files import KB
from engine.games import KEYS, game_named
from model.clocks import DAY
from model.errors import StoreError

LEAST_FREE = 100 * KB * KB


class Finding(NamedTuple):
    text: str
    is_fault: bool = False


def _fault(text: str) -> Finding:
    return Finding(text, is_fault=True)


def _token(settings: Settings) -> Finding:
    if not settings.token:
        return Finding(f"no DISCORD_TOKEN, so only the local table runs; for Discord, {GET_A_TOKEN}")
    if not TOKEN_FORM.fullmatch(settings.token):
        return _fault(f"DISCORD_TOKEN is not a bot's token, which has three parts with dots; {GET_A_TOKEN}")
    return Finding("DISCORD_TOKEN has the form of a token; `doctor --discord CHANNEL_ID` tries it")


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
        refuse_foreign_journal(path)
        if not path.exists():
            yield Finding(f"{path.resolve()}: it will be made at the first start")
        elif damage := damage_list.unsettled(damage_list.find(path)):
            yield from (_fault(str(each)) for each in damage)
        else:
            yield Finding(f"{path.resolve()}: {describe(path)}")
    except StoreError as error:
        mend = "" if ";" in str(error) else "; set CHASQUI_DB to another file, or restore a backup"
        yield _fault(f"{error}{mend}")


def _sqlite() -> Finding:
    try:
        return Finding(check_sqlite())
    except StoreError as error:
        return _fault(str(error))


def _backups(database: Path) -> Finding:
    """Their age is judged by when the bot last ran, since a bot that is stopped needs none."""
    last_run = max(part.stat().st_mtime for part in (database, Path(f"{database}-wal")) if part.exists())
    mend = "the bot's log says why; free some space, and run `chasqui-bot backup`"
    if (newest := newest_good(database)) is None:
        return _fault(f"there is no good backup of {database}; {mend}")
    made = newest.stat().st_mtime
    text = f"the newest good one is {format_timedelta(round(time.time() - made), locale='en')} old: {newest}"
    return _fault(f"{text}; {mend}") if last_run - made > 2 * DAY else Finding(text)


def _fonts() -> Finding:
    from render.art.text import check_fonts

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
        yield from (("settings", finding) for finding in (*map(_fault, doubts(settings)), _token(settings)))
        found = [_sqlite(), *_database(settings.database)]
        yield from (("database", finding) for finding in found)
        if settings.database.is_file() and not any(finding.is_fault for finding in found):
            yield "backups", _backups(settings.database)
        elif settings.database.is_file() and (good := newest_good(settings.database)):
            yield "backups", Finding(f"the newest good one is {good}")
    yield "fonts", _fonts()
    yield from (("editions", finding) for finding in edition_findings(own))


def doctor(arguments: Namespace) -> None:
    if arguments.discord:
        from chasqui.cli.discord_check.run import check_discord

        check_discord(read_settings(), arguments.discord)
        return
    if arguments.accept_damage:
        for each in damage_list.accept(read_settings().database):
            print(f"Going on without {each.name}.")
    faults = []
    for topic, finding in _findings():
        print(f"{'MEND' if finding.is_fault else 'ok':5} {topic:9} {finding.text}")
        if finding.is_fault:
            faults.append(topic)
    if faults:
        raise CommandError(f"to be mended: {', '.join(dict.fromkeys(faults))}")
