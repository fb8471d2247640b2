"""The process in which a computer player thinks: a pickled call in, its pickled result out, as one line."""

import os
import pickle
import signal
import sys
from base64 import b64encode

from engine.chance import Rng
from engine.contract import Move, View
from engine.games import game_named
from engine.players import choose


def move_of(game: str, level: str, view: View, seed: int) -> Move:
    return choose(game_named(game), level, view, Rng(seed))


def serve() -> None:
    # Ctrl-C is for the bot, which then ends this process. If the bot is killed, the pipe closes.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    try:
        while True:
            function, arguments = pickle.load(sys.stdin.buffer)
            sys.stdout.buffer.write(b64encode(pickle.dumps(function(*arguments))) + b"\n")
            sys.stdout.buffer.flush()
    except (EOFError, BrokenPipeError):
        pass


if __name__ == "__main__":
    serve()
