"""What a tap costs, against Pillow's default PNG save of one board: `python -m bench.taps [GAME ...]`.

The real bot plays a five-player game by buttons on the simulated Discord. Times are the CPU time of the whole
process from a tap until its answer has been taken, so they include the simulated Discord's own share.
"""

import argparse
import asyncio
import tempfile
from collections import defaultdict
from functools import partial
from pathlib import Path
from statistics import mean, median
from time import process_time
from typing import Any
from unittest import mock

from bench.drawing import saved, timed
from bench.scenes import canvas_painter
from cogs.app import Chasqui
from cogs.messages import pictures
from cogs.ui.bot import Config
from engine.formats.editions import load_edition
from engine.games import KEYS, game_named
from render.art.cache import CACHES
from render.art.sheets import sample
from render.contract import Scene
from render.i18n.catalogue import translator
from tests.cogs.playing import start_game
from tests.support.people import Person
from tests.support.world import World

NO_PICTURE, REDRAW = 0.1, 0.5
UPLOAD_A_TURN = 700_000
NAMES = ("Leilani", "Mateo", "Ingrid", "Kai", "Noor")


class Stopwatch:
    """Times each tap, and notes the requests that answered it and the pictures that went up."""

    def __init__(self, world: Any) -> None:
        self.world, self.kind = world, ""
        self.times: dict[str, list[float]] = defaultdict(list)
        self.requests: list[int] = []
        self.uploaded = self.touched = 0
        self.touches: list[int] = []
        """For each turn, from Play to Confirm. A menu takes two."""
        self.afterwards = 0
        """Over the whole game, for the screens below the public posts, which offer the next move."""
        self.turns: list[int] = []
        """The bytes that each uploaded, from Play to its public post."""
        request = world.discord.request

        def weighed(method: str, path: str, body: Any, params: Any, files: Any) -> Any:
            size = sum(file.fp.getbuffer().nbytes for file in files)
            if method == "POST" and path.startswith("/webhooks/"):
                self.afterwards += size
            else:
                self.uploaded += size
            return request(method, path, body, params, files)

        world.discord.request = weighed

    async def use(self, tap: Any, *args: Any) -> Any:
        calls, began = len(self.world.discord.calls), process_time()
        screen, (*_, control, _) = await tap(*args), args
        self.touched += 2 if "options" in control else 1
        if self.kind:
            self.times[self.kind].append((process_time() - began) * 1000)
        self.requests.append(sum("/channels/" not in call for call in self.world.discord.calls[calls:]))
        return screen


async def _play(game: Any, watch: Stopwatch) -> list[float]:
    """Each move is built twice, first with drawing left out. Gives the time of each board's PNG save."""
    saves = []
    while not await game.is_over():
        watch.kind = "no picture"
        with mock.patch.object(pictures, "focus", mock.AsyncMock(return_value=[])):
            await (await game.to_move()).forge(f"1:cancel:{game.id}:0:m", on=(await game.build())[0])
        watch.kind, watch.uploaded, watch.touched = "redraw", 0, 0
        screen, _ = await game.build()
        watch.kind = "confirm"
        await screen.tap("Confirm")
        watch.turns.append(watch.uploaded)
        watch.touches.append(watch.touched)
        sitting = await game.sitting()
        if sitting.table.logged % 5 == 0:
            board = canvas_painter(sitting.game.key).draw_board(
                Scene(sitting.view(None), NAMES, translator("en"))
            )
            saves.append(timed(partial(saved, board.image, "PNG"))[1])
    return saves


async def measure(key: str, folder: Path) -> bool:
    def make_bot(world: Any) -> Chasqui:
        return Chasqui(Config(folder / f"{key}.db", clock=world.time, ticking=False, seeds=lambda: 1))

    for cache in CACHES:
        cache.images.clear()
    async with World(make_bot) as world:
        began = process_time()
        await world.bot.prepare_art()
        warming = process_time() - began
        view = sample(game_named(key), load_edition(game_named(key)), translator("en"), 0)
        first = timed(partial(canvas_painter(key).leaves, view))[1]
        game = await start_game(world, [world.person(name) for name in NAMES], key)
        watch, tap = Stopwatch(world), Person._use
        with mock.patch.object(Person, "_use", lambda *args: watch.use(tap, *args)):
            save = mean(await _play(game, watch))
    ratios = {kind: mean(times) / save for kind, times in watch.times.items()}
    print(f"{key}: a default PNG save of one board takes {save:.0f} ms")
    for kind, aim in (
        ("no picture", f"under {NO_PICTURE}"),
        ("redraw", f"under {REDRAW}"),
        ("confirm", "none; it posts"),
    ):
        times = watch.times[kind]
        print(
            f"  {kind:<11}{len(times):>5} taps{mean(times):>7.1f} ms   ratio {ratios[kind]:.2f} (aim: {aim})"
        )
    print(f"  first board after a start {first:.0f} ms, ratio {first / save:.2f}")
    print(f"  the start spent {warming:.1f} s on art; {mean(watch.requests):.2f} requests a tap")
    print(f"  a turn's touches: median {median(watch.touches):.0f}, mean {mean(watch.touches):.1f}")
    usual, most = mean(watch.turns), max(watch.turns[:-1])
    print(f"  a turn uploads {usual / 1000:.0f} KB on average (aim: {UPLOAD_A_TURN // 1000})")
    print(f"  the largest of {len(watch.turns)}, but for the last with its result: {most / 1000:.0f} KB")
    print(
        f"  the screen that follows the post adds {watch.afterwards / len(watch.turns) / 1000:.0f} KB a turn"
    )
    return ratios["no picture"] < NO_PICTURE and ratios["redraw"] < REDRAW and usual <= UPLOAD_A_TURN


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", default=KEYS)
    given = parser.parse_args()
    if unknown := set(given.games) - set(KEYS):
        parser.error(f"there is no game {min(unknown)!r}; the games are {', '.join(KEYS)}")
    with tempfile.TemporaryDirectory() as folder:
        met = [asyncio.run(measure(key, Path(folder))) for key in given.games]
    return 0 if all(met) else 1


if __name__ == "__main__":
    raise SystemExit(main())
