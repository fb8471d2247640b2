"""The long run of the fuzzers and of the contract's checks: `python -m bench.fuzz --seconds 60`.

It prints each kind of fault once, with the command that repeats it, and then exits with status 1.
"""

import argparse
import sys
import traceback
from collections import Counter
from collections.abc import Callable
from itertools import count
from time import process_time

from engine.chance import Rng
from engine.games import ALL_KEYS, KEYS, game_named
from tests.engine.fuzzing import FUZZERS, edition_named
from tests.engine.promises import every_table, play_checked


def contract(key: str, seed: int) -> str:
    rng = Rng(seed)
    _, name, options, players = rng.pick([table for table in every_table() if table[0] == key])
    levels = [rng.pick(("random", "easy")) for _ in range(players)]
    play_checked(game_named(key), edition_named(key, name), levels, options, seed, closely=3)
    return "kept"


CASES: dict[str, Callable[[str, int], str]] = FUZZERS | {"contract": contract}


def run(name: str, key: str, first: int, seconds: float) -> bool:
    """Whether every case passed."""
    outcomes: Counter[str] = Counter()
    seen, slowest, began = set(), (0.0, first), process_time()
    for seed in count(first):
        case_began = process_time()
        try:
            outcomes[CASES[name](key, seed)] += 1
        except Exception as error:
            outcomes["FAILED"] += 1
            frame = traceback.extract_tb(error.__traceback__)[-1]
            if (place := (frame.filename, frame.lineno)) not in seen:
                seen.add(place)
                print(f"python -m bench.fuzz --only {name} --game {key} --seed {seed} --seconds 0")
                traceback.print_exception(error, limit=-4, file=sys.stdout)
        slowest = max(slowest, (process_time() - case_began, seed))
        if process_time() - began >= seconds:
            break
    counts = ", ".join(f"{number:,} {outcome}" for outcome, number in sorted(outcomes.items()))
    print(f"{key} {name}: {counts}; the slowest took {slowest[0]:.2f} s (seed {slowest[1]})", flush=True)
    return not seen


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=CASES)
    parser.add_argument("--game", action="append", choices=ALL_KEYS)
    parser.add_argument("--seed", type=int, default=1000, help="of the first case")
    parser.add_argument("--seconds", type=float, default=60, help="CPU time for each fuzzer and game")
    arguments = parser.parse_args()
    names, keys = arguments.only or CASES, arguments.game or KEYS
    passed = [run(name, key, arguments.seed, arguments.seconds) for name in names for key in keys]
    sys.exit(0 if all(passed) else 1)


if __name__ == "__main__":
    main()
