"""The process in which a computer player thinks: a pickled question in, a line of JSON out."""

import json
import os
import pickle
import signal
import sys

from engine.chance import Rng
from engine.games import game_named
from engine.players import choose


def serve() -> None:
    # Ctrl-C is for the bot, which then ends this process. If the bot is killed, the pipe closes.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    try:
        while True:
            key, level, view, seed = pickle.load(sys.stdin.buffer)
            os.write(1, json.dumps(choose(game_named(key), level, view, Rng(seed))).encode() + b"\n")
    except (EOFError, BrokenPipeError):
        pass


if __name__ == "__main__":
    serve()
