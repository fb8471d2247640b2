"""The commands and their flags."""

import argparse
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from chasqui.cli.errors import PROGRAM, CommandError
from engine.games import KEYS


class _Parser(argparse.ArgumentParser):
    def __init__(self, **details: Any) -> None:
        # An abbreviation that works today would stop working when a flag is added.
        super().__init__(allow_abbrev=False, **details)

    def error(self, message: str) -> NoReturn:
        raise CommandError(f"{message} (see {self.prog} --help)")


def _number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        with suppress(ValueError):
            if least <= (number := int(text)) <= most:
                return number
        raise argparse.ArgumentTypeError(f"expected a whole number from {least} to {most}, not {text[:40]!r}")

    return read


def _channel(text: str) -> int:
    """Its id, or a link or a mention, which end in the id."""
    form = r"(?:<#|https://[\w.]+/channels/[0-9]+/)?([0-9]{15,19})(?:>|/[0-9]*)?"
    if found := re.fullmatch(form, text.strip()):
        return int(found[1])
    raise argparse.ArgumentTypeError(
        "expected a channel's id or link: right-click the channel, then Copy Link"
    )


def _simulate(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", help=" or ".join(KEYS))
    add(
        "--seats",
        required=True,
        metavar="WORDS",
        help="one player a seat, with commas: random, easy, hard, hard@PERCENT, expert, "
        "or your own as FILE.py:FUNCTION or MODULE:FUNCTION",
    )
    add("--games", type=_number(1, 10**9), default=1, metavar="N", help="how many games (default: 1)")
    add("--seed", type=int, metavar="S", help="the same seed gives the same games (default: a new one)")
    add("--edition", default="standard", metavar="NAME_OR_FILE", help="default: standard")
    add("--option", action="append", default=[], metavar="KEY=VALUE", help="an option of the game")
    add("--rotate", action="store_true", help="move the players on by one seat each game")
    add("--jobs", type=_number(1, 1024), metavar="N", help="how many processes (default: one a core)")
    add("--json", action="store_true", help="print one record a line instead of a summary")


def _train(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", help=" or ".join(KEYS))
    add(
        "--edition",
        action="append",
        metavar="NAME_OR_FILE",
        help="once for each to learn (default: standard)",
    )
    add(
        "--games", type=_number(1, 10**9), default=300_000, metavar="N", help="default: 300000, about an hour"
    )
    add("--seed", type=int, default=1, metavar="S", help="the same seed gives the same network (default: 1)")
    add("--afresh", action="store_true", help="start from nothing, not from the network that plays it now")
    add(
        "--out",
        type=Path,
        metavar="FILE",
        help="default: GAME-EDITION.npz, in CHASQUI_EDITIONS if that is set",
    )


def _replay(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="a record, or several, one a line; - for standard input")
    add("--upto", type=_number(0, 10**9), metavar="N", help="stop after move N; 0 is the set-up")
    add("--image", type=Path, metavar="OUT", help="draw the board as a .png, .webp or .jpg file")
    add("--json", action="store_true", help="print the record, with its result worked out afresh")


def _review(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="a record; - for standard input")
    add("--image", type=Path, metavar="OUT", help="where the graph goes (default: beside the record)")


def _local(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--port", type=_number(1, 65535), metavar="N", help="the port on this machine")
    add("--no-browser", action="store_true", help="print the address without opening it")
    add("--database", type=Path, metavar="FILE", help="where the table keeps its games")


def _backup(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="default: a new file in backups/")


def _restore(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a backup")
    alone = parser.add_mutually_exclusive_group()
    for kind in ("game", "league", "night"):
        alone.add_argument(
            f"--{kind}", type=_number(1, 10**15), metavar="N", help=f"take only this {kind} from it"
        )


def _doctor(parser: argparse.ArgumentParser) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add(
        "--discord",
        type=_channel,
        metavar="CHANNEL_ID",
        help="instead, log in and try everything that the bot needs in that channel",
    )
    add(
        "--accept-damage",
        action="store_true",
        help="go on without whatever is damaged, and let its backup expire",
    )


def parse(words: Sequence[str]) -> argparse.Namespace:
    parser = _Parser(
        prog=PROGRAM,
        description="Board games by post. "
        "With no command, runs the bot on Discord, with DISCORD_TOKEN from the environment or from .env.",
    )
    parser.add_argument("--version", action="store_true", help="print the release")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=purpose, description=f"{purpose[0].upper()}{purpose[1:]}.")

    _local(command("local", "play in a browser, with no Discord account"))
    _simulate(command("simulate", "have computer players play whole games"))
    _train(command("train", "teach the computer players an edition by self-play"))
    _replay(command("replay", "check a record move by move, and print its log"))
    _review(command("review", "find a record's turning points, and each player's costliest moves"))
    _backup(command("backup", "copy the database, even while the bot runs"))
    _restore(command("restore", "put a backup in the database's place"))
    _doctor(command("doctor", "check settings, database, backups, fonts and editions"))
    status = command("status", "say how the bot is doing; the exit status is 0 only if all is well")
    status.add_argument("--json", action="store_true", help="print one JSON object")
    return parser.parse_args(words)
