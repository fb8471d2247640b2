"""Kills the bot's process again and again while games are played: `python -m bench.kills`.

It stops with an error at the first move that is lost or made twice, post that is missing or doubled,
or game that stalls.
"""

import argparse
import asyncio
import tempfile
from pathlib import Path

from tests.support.killing import Ordeal
from tests.support.loopback import Loopback


async def run(arguments: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as folder:
        async with Loopback(Path(folder)) as loopback:
            loopback.patience = 300
            counts = await Ordeal(loopback, **vars(arguments)).run()
    for what, count in sorted(counts.items()):
        print(f"{count:7,} {what}")
    print("No move was lost or made twice, every turn's post arrived once, and every game finished.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--tables", type=int, default=6, help="games played at once")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--peace", type=int, default=200, help="most requests between a start and a kill")
    parser.add_argument("--pictures", action="store_true", help="really draw the boards")
    asyncio.run(run(parser.parse_args()))


if __name__ == "__main__":
    main()
