"""Runs a command, and turns whatever stops it into one line and an exit status."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from chasqui.cli.arguments import parse
from chasqui.cli.errors import PROGRAM, CommandError, tell
from engine.errors import FileError
from model.errors import StoreError

REFUSED, INTERRUPTED, PIPE_CLOSED = 2, 130, 141

# Each is imported only when it is run: discord.py alone takes longer than most commands do.
_COMMANDS = {
    None: "chasqui.cli.hosting:start",
    "local": "chasqui.cli.hosting:local",
    "simulate": "chasqui.cli.simulate:simulate",
    "train": "chasqui.cli.train:train",
    "replay": "chasqui.cli.replay:replay",
    "review": "chasqui.cli.review:review",
    "backup": "chasqui.cli.hosting:backup",
    "restore": "chasqui.cli.hosting:restore",
    "doctor": "chasqui.cli.doctor:doctor",
    "status": "chasqui.cli.status:status",
}


def _dispatch(words: Sequence[str]) -> None:
    arguments = parse(words)
    if arguments.version:
        print(PROGRAM, import_module("importlib.metadata").version(PROGRAM))
        return
    module, function = _COMMANDS[arguments.command].split(":")
    getattr(import_module(module), function)(arguments)


def _drop_output() -> None:
    """Keep Python from failing again when it flushes standard output at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def run(words: Sequence[str]) -> int:
    # A service may be started with its standard streams closed.
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), mode))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        _dispatch(words)
        sys.stdout.flush()
    except (CommandError, FileError, StoreError) as error:
        tell(error)
        return REFUSED
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _drop_output()
        return PIPE_CLOSED
    except OSError as error:
        tell(f"{error.filename}: {error.strerror}" if error.filename else error.strerror or error)
        if not error.filename:
            _drop_output()
        return REFUSED
    return 0


def main() -> None:
    sys.exit(run(sys.argv[1:]))
