"""The host's commands: starting the bot or the local table, and backups."""

import sys
from argparse import Namespace
from pathlib import Path

from chasqui.cli.errors import PROGRAM, CommandError
from chasqui.cli.logs import start_logging
from chasqui.cli.settings import GET_A_TOKEN, Settings, doubts, read_settings
from db import damage_list
from db.backup import make_backup
from db.backup_folder import LONGEST_KEPT
from db.copies import describe
from db.journal import refuse_foreign_journal
from db.restore import restore_backup, restore_one
from model.clocks import DAY


def start(arguments: Namespace) -> None:
    settings = read_settings()
    if settings.token:
        from chasqui.cli.serve import serve

        serve(settings)
    elif doubt := next((doubt for doubt in doubts(settings) if "token" in doubt.lower()), None):
        raise CommandError(f"there is no DISCORD_TOKEN: {doubt}")
    elif sys.stdin.isatty() and sys.stdout.isatty():
        print(f"There is no DISCORD_TOKEN. To play on Discord, {GET_A_TOKEN}.")
        print("Meanwhile, here is the local table.")
        _open_table(settings, port=None, open_browser=True, database=None)
    else:
        raise CommandError(f"there is no DISCORD_TOKEN: {GET_A_TOKEN}. Or play in a browser: {PROGRAM} local")


def local(arguments: Namespace) -> None:
    _open_table(read_settings(), arguments.port, not arguments.no_browser, arguments.database)


def _open_table(settings: Settings, port: int | None, open_browser: bool, database: Path | None) -> None:
    from chasqui.cli.local.table import run

    if database and database.resolve() == settings.database.resolve():
        raise CommandError(
            f"{database} is the bot's own database (CHASQUI_DB); the local table needs another"
        )
    start_logging("DEBUG" if settings.log_level == "DEBUG" else "WARNING", settings.token)
    run(settings.editions, port, open_browser, database)


def _refuse_damage(database: Path) -> None:
    if damage := damage_list.unsettled(damage_list.load(database)):
        more = f". `{PROGRAM} doctor` lists {len(damage) - 1} more" if damage[1:] else ""
        raise CommandError(f"{damage[0]}{more}")


def backup(arguments: Namespace) -> None:
    database = read_settings().database
    refuse_foreign_journal(database)
    print(f"Copied {database} to {make_backup(database, arguments.file)}.")
    _refuse_damage(database)


def restore(arguments: Namespace) -> None:
    database = read_settings().database
    for kind in ("game", "league", "night"):
        if number := getattr(arguments, kind):
            print(restore_one(arguments.file, database, kind, number))
            break
    else:
        kept = restore_backup(arguments.file, database)
        print(f"Restored {database} from {arguments.file} ({describe(database)}).")
        if kept:
            print(f"The database that was there is kept as {kept}, for {LONGEST_KEPT // DAY} days.")
    for each in damage_list.unsettled(damage_list.load(database)):
        print(f"Still to be mended: {each}")
