"""`status`: how the bot is doing, from its files alone."""

import json
import time
from argparse import Namespace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from chasqui.cli.errors import CommandError
from chasqui.cli.settings import read_settings
from db import backup_folder, damage_list, health
from db.schema import is_claimed
from model.clocks import DAY, HOUR, MINUTE
from model.errors import StoreError

SILENCE = MINUTE
"""A bot that hears Discord notes so every ten seconds."""
OLDEST_BACKUP = DAY + 2 * HOUR
FIRST_BACKUP = HOUR
"""How long after its start a bot may still be at its backup."""


def _when(at: float | None) -> str | None:
    return None if at is None else datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds")


def _report(database: Path, now: float) -> dict[str, Any]:
    running, problems = is_claimed(database), []
    damage = [str(each) for each in damage_list.unsettled(damage_list.load(database))]
    backed_up_at = next((path.stat().st_mtime for path in backup_folder.newest_first(database)), None)
    try:
        found = health.read(database, now)
    except StoreError as error:
        found = None
        problems.append(str(error))
    pulse = found.pulse if found and running else None
    connected = bool(found and pulse and pulse.connected_at and now - found.last_beat < SILENCE)
    if not connected:
        problems.append("the bot is not connected to Discord" if running else "the bot is not running")
    if found and found.stuck_posts:
        problems.append("posts are stuck; the bot's log says why")
    if pulse and now - pulse.started_at > FIRST_BACKUP and now - (backed_up_at or 0) > OLDEST_BACKUP:
        problems.append("there is no recent backup; the bot's log says why")
    if damage:
        problems.append("something is damaged")
    return {
        "ok": not problems,
        "running": running,
        "running_since": pulse and _when(pulse.started_at),
        "version": pulse and pulse.version,
        "connected": connected,
        "connected_since": _when(pulse.connected_at) if pulse and connected else None,
        "servers": pulse and pulse.servers,
        "active_people": found and found.active_people,
        "open_games": found and found.open_games,
        "stuck_posts": found and found.stuck_posts,
        "refused_posts": found and found.refused_posts,
        "last_good_backup": _when(backed_up_at),
        "damaged": damage,
        "problems": problems,
    }


def _in_words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "-" if value is None else str(value)


def status(arguments: Namespace) -> None:
    report = _report(read_settings().database, time.time())
    if arguments.json:
        print(json.dumps(report))
    else:
        for name, value in report.items():
            if name not in ("ok", "problems"):
                for each in (value or ["nothing"]) if isinstance(value, list) else [value]:
                    print(f"{name.replace('_', ' '):17} {_in_words(each)}")
    if report["problems"]:
        raise CommandError(". ".join(report["problems"]))
