"""The host's commands: starting the bot or the local table, and backups."""

import sys
from argparse import Namespace
from pathlib import Path

from chasqui.cli.errors import PROGRAM, CommandError
from chasqui.cli.logs import start_logging
from chasqui.cli.settings import GET_A_TOKEN, Settings, doubts, read_settings
from db.backup import examine, make_backup, refuse_foreign_journal, restore_backup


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


def backup(arguments: Namespace) -> None:
    database = read_settings().database
    refuse_foreign_journal(database)
    copy = make_backup(database, arguments.file)
    print(f"Copied {database} to {copy} ({examine(copy)}).")


def restore(arguments: Namespace) -> None:
    database = read_settings().database
    kept = restore_backup(arguments.file, database)
    print(f"Restored {database} from {arguments.file} ({examine(database)}).")
    if kept:
        print(f"The database that was there is kept as {kept}.")
