"""The long run of the random walk over tables: `python -m bench.walk --seconds 300`.

It prints each kind of fault once, with the command that repeats it, and then exits with status 1.
Steps that race may fall out differently on another run.
"""

import argparse
import asyncio
import logging
import sys
import tempfile
import traceback
from collections import Counter
from itertools import count
from pathlib import Path
from time import process_time

from engine.games import KEYS
from tests.referee.season import one_season
from tests.referee.walk import walking
from tests.support.pictures import BLANK_ART


async def one_walk(key: str, seed: int, steps: int) -> Counter[str]:
    with tempfile.TemporaryDirectory() as folder:
        async with walking(key, seed, Path(folder)) as walk:
            await walk.wander(steps)
            await walk.finish()
    return Counter(walk.counts) + Counter(walks=1)


async def a_season(key: str, seed: int, steps: int) -> Counter[str]:
    with tempfile.TemporaryDirectory() as folder:
        return Counter(await one_season(key, seed, Path(folder), people=4 + seed * 5 % 21))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", action="append", choices=KEYS)
    parser.add_argument("--seed", type=int, default=1000, help="of the first walk")
    parser.add_argument("--steps", type=int, default=300, help="of each walk, before its game is played out")
    parser.add_argument("--seconds", type=float, default=60, help="CPU time in all")
    parser.add_argument(
        "--seasons", action="store_true", help="walk through leagues of 4 to 24 people instead"
    )
    arguments = parser.parse_args()
    walk, flag = (a_season, " --seasons") if arguments.seasons else (one_walk, "")
    sys.modules.update(BLANK_ART)
    logging.disable(logging.WARNING)
    counts: Counter[str] = Counter()
    seen, steps = set(), arguments.steps
    for seed in count(arguments.seed):
        for key in arguments.game or KEYS:
            try:
                counts += asyncio.run(walk(key, seed, steps))
            except Exception as error:
                counts["FAILED"] += 1
                frame = traceback.extract_tb(error.__traceback__)[-1]
                if (place := (frame.filename, frame.lineno)) not in seen:
                    seen.add(place)
                    print(
                        f"python -m bench.walk --game {key} --seed {seed} --steps {steps} --seconds 0{flag}"
                    )
                    traceback.print_exception(error, limit=-5, file=sys.stdout)
        if process_time() >= arguments.seconds:
            break
    print(", ".join(f"{number:,} {what}" for what, number in sorted(counts.items())))
    sys.exit(1 if seen else 0)


if __name__ == "__main__":
    main()
