"""Random decisions a second of each engine, beside catanatron's: `python -m bench.engine_speed`.

A decision is: list the legal steps, pick one, apply it. A step with one answer does not count. Every
engine plays whole games of four, set-up included, and picks with `random.choice`. They take turns in
short rounds, timed by CPU time, so that a busy machine slows them alike.
"""

import argparse
import os
import platform
import random
import subprocess
import sys
import venv
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from statistics import median
from time import process_time
from typing import NamedTuple

from engine.contract import DONE, AnyGame, Edition, Event, Move
from engine.formats.editions import load_edition
from engine.games import KEYS, game_named
from engine.moves import start

RIVAL, RIVAL_VERSION = "catanatron", "3.2.1"
PLAYERS = 4


class Round(NamedTuple):
    decisions: float
    moves: float
    games: float
    seconds: float

    @property
    def speed(self) -> float:
        return self.decisions / self.seconds


Timer = Callable[[float], Round]


def play(game: AnyGame, edition: Edition, seed: int) -> tuple[int, int]:
    state = start(game, edition, PLAYERS, {}, seed).state
    events: list[Event] = []
    decisions = moves = 0
    while state.board.to_act:
        seat = state.board.to_act[0]
        view = game.view(state, seat)
        move: Move = ()
        while True:
            steps = game.steps(view, move)
            if len(steps) == 1:
                step = steps[0]
            else:
                step = random.choice(steps)
                decisions += 1
            if step == DONE:
                break
            move += (step,)
        game.play(state, seat, move, events)
        moves += 1
    return decisions, moves


def our_timer(key: str) -> Timer:
    game = game_named(key)
    edition, seeds = load_edition(game), count(1)

    def timer(seconds: float) -> Round:
        games, began = [], process_time()
        while process_time() - began < seconds:
            games.append(play(game, edition, next(seeds)))
        decisions, moves = map(sum, zip(*games, strict=True))
        return Round(decisions, moves, len(games), process_time() - began)

    return timer


def rival_python() -> Path:
    """Catanatron is under the GPL, so it gets an environment of its own, outside the project."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    folder = cache / "chasqui-bench" / f"{RIVAL}-{RIVAL_VERSION}-python-{platform.python_version()}"
    python = folder / ("Scripts" if os.name == "nt" else "bin") / "python"
    if not (folder / "ready").exists():
        print(f"Installing {RIVAL} {RIVAL_VERSION} in {folder}", file=sys.stderr)
        venv.create(folder, with_pip=True, clear=True, symlinks=os.name != "nt")
        subprocess.run([python, "-m", "pip", "install", "--quiet", f"{RIVAL}=={RIVAL_VERSION}"], check=True)
        (folder / "ready").touch()
    return python


@contextmanager
def rival_timer() -> Iterator[Timer]:
    command = [rival_python(), Path(__file__).with_name("catanatron_worker.py")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as worker:

        def timer(seconds: float) -> Round:
            assert worker.stdin and worker.stdout
            print(seconds, file=worker.stdin, flush=True)
            return Round(*map(float, worker.stdout.readline().split()))

        yield timer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=KEYS)
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--seconds", type=float, default=1.0, help="CPU time for each engine in a round")
    arguments = parser.parse_args()
    random.seed(1)
    with rival_timer() as rival:
        timers = {RIVAL: rival} | {key: our_timer(key) for key in arguments.games}
        for timer in timers.values():
            timer(arguments.seconds / 4)  # Warms the caches of each.
        rounds = [{name: t(arguments.seconds) for name, t in timers.items()} for _ in range(arguments.rounds)]
    print(f"Python {platform.python_version()} on {platform.machine()}, {arguments.rounds} rounds")
    print(f"{'engine':14}{'decisions/s':>12}{'moves/s':>9}{'games/s':>9}   decisions/s against {RIVAL}")
    for name in timers:
        total = Round(*map(sum, zip(*(each[name] for each in rounds), strict=True)))
        ratios = [each[name].speed / each[RIVAL].speed for each in rounds]
        rates = f"{total.moves / total.seconds:9,.0f}{total.games / total.seconds:9.1f}"
        spread = f"median {median(ratios):.2f}, from {min(ratios):.2f} to {max(ratios):.2f}"
        print(f"{name:14}{total.speed:12,.0f}{rates}   {spread}")


if __name__ == "__main__":
    main()
