"""How many days a game by post takes, and a league's season: `python -m bench.days GAME PLAYERS`.

People look twice a day, at random times from 08 to 22, and play the real bot on the simulated Discord.
`bench/visitor.py` says what they do. Boards are not drawn.
"""

import argparse
import asyncio
import random
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import count, pairwise
from pathlib import Path
from statistics import fmean, stdev
from string import ascii_uppercase
from typing import Any, NamedTuple

from bench.visitor import TAPS_A_LOOK, Visitor
from cogs.app import Chasqui
from cogs.ui.bot import Config
from engine.computer.advice import rank, rate
from engine.games import KEYS
from engine.moves import parse
from tests.cogs.club import games_of
from tests.cogs.playing import start_game
from tests.support.pictures import BLANK_ART
from tests.support.world import START, World

NAMES = ("Leilani", "Mateo", "Ingrid", "Kai", "Noor")
SEASON_PEOPLE = 12
MIDNIGHT = START.replace(hour=0)


class Played(NamedTuple):
    days: float
    counts: Counter[str]
    most_taps: int
    losses: list[float]
    """For each planned move, the chance of winning that it gave up against the best move at that moment."""


def looks(visitors: Sequence[Visitor], luck: random.Random) -> Iterator[tuple[float, Visitor]]:
    """Each with its time, in days from the first midnight."""
    for day in count():
        today = [(day + luck.uniform(8, 22) / 24, visitor) for visitor in visitors for _ in range(2)]
        yield from sorted(today, key=lambda look: look[0])


def world_in(folder: str, seed: int) -> Any:
    database, seeds = Path(folder) / "days.db", count(seed).__next__
    return World(lambda world: Chasqui(Config(database, None, world.time, False, seeds)), MIDNIGHT)


async def go_to(world: Any, day: float) -> None:
    await world.pass_until(MIDNIGHT + timedelta(days=day), step=timedelta(days=1))


async def losses_in(game: Any) -> list[float]:
    sitting, losses = await game.sitting(), []
    for before, row in pairwise(await game.log()):
        if row.maker == "plan":
            view = sitting.view_after(before, row.seat)
            played = rate(sitting.game, view, parse(sitting.game, view, row.text))
            losses.append(max(0, rank(sitting.game, view)[0].chance - played.chance))
    return losses


async def one_game(key: str, players: int, seed: int, taps: int, *, telling: bool = False) -> Played:
    with tempfile.TemporaryDirectory() as folder:
        async with world_in(folder, seed) as world:
            visitors = [Visitor(world.person(name), taps) for name in NAMES[:players]]
            game, why = await start_game(world, [each.person for each in visitors], key), Counter[str]()
            waited_at = -1
            for day, visitor in looks(visitors, random.Random(seed)):
                await go_to(world, day)
                await visitor.look(game)
                if not (table := await game.table()).is_open:
                    break
                if table.logged != waited_at:
                    waited_at, fates = table.logged, table.seats[table.to_act[0]].plan.fates
                    why[
                        "waits: " + (fates[-1].what if fates else "played").replace("played", "no plan left")
                    ] += 1
            counts = sum((each.counts for each in visitors), why)
            counts["pings"] = len(world.discord.pings)
            counts.update(f"moves by {row.maker}" for row in (await game.log())[1:] if row.maker != "person")
            if telling:
                print("\n".join(post.text for post in game.place.posts))
            return Played(day, counts, max(each.most_taps for each in visitors), await losses_in(game))


async def one_season(key: str, players: int, seed: int, taps: int) -> list[float]:
    """The day on which each of its games ended. At a look, a person goes to each of their tables in turn."""
    with tempfile.TemporaryDirectory() as folder:
        async with world_in(folder, seed) as world:
            visitors = [
                Visitor(world.person(f"Guest {letter}"), taps) for letter in ascii_uppercase[:SEASON_PEOPLE]
            ]
            people = [each.person for each in visitors]
            await people[0].slash("league new", game=key, seats=players)
            card = world.channel.last
            for person in people[1:]:
                await person.tap("Join", on=card)
            await people[0].tap("Start now", on=card)
            games, ended = games_of(world, people), dict[int, float]()
            seated = {game.id: (await game.table()).began for game in games}
            for day, visitor in looks(visitors, random.Random(seed)):
                await go_to(world, day)
                for game in games:
                    if visitor.person.id in seated[game.id] and game.id not in ended:
                        if not await game.is_over():
                            await visitor.look(game)
                        if await game.is_over():
                            ended[game.id] = day
                if len(ended) == len(games):
                    break
            assert "Final standings" in card.now.text
            return sorted(ended.values())


def report_seasons(seasons: Sequence[Sequence[float]]) -> None:
    lengths, games = [max(days) for days in seasons], [day for days in seasons for day in days]
    print(
        f"{len(seasons)} seasons of {SEASON_PEOPLE} people with four games each: the last game ends after"
        f" {fmean(lengths):.1f} days ({min(lengths):.1f} to {max(lengths):.1f}),"
        f" and a game takes {fmean(games):.1f}"
    )


def report(games: Sequence[Played]) -> None:
    days, losses = [game.days for game in games], [loss for game in games for loss in game.losses]
    error = stdev(days) / len(days) ** 0.5 if days[1:] else 0
    print(f"{len(games)} games: {fmean(days):.1f} ± {error:.1f} days, the longest {max(days):.1f}")
    if losses:
        print(
            f"a planned move gives up {100 * fmean(losses):.1f} points in 100;"
            f" {fmean(loss > 0.05 for loss in losses):.0%} of them give up more than 5"
        )
    print(f"most taps of planning in a look: {max(game.most_taps for game in games)}. For each game:")
    for what, total in sorted(sum((game.counts for game in games), Counter[str]()).items()):
        print(f"{total / len(games):8.1f} {what}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=KEYS)
    parser.add_argument("players", type=int, choices=range(2, 6))
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--seed", type=int, default=7000, help="of the first game")
    parser.add_argument("--taps", type=int, default=TAPS_A_LOOK, help="of planning, at most, at each look")
    parser.add_argument("--tell", action="store_true", help="print each game's posts")
    parser.add_argument("--seasons", type=int, default=1, help="of a league, with tables of that size")
    given = parser.parse_args()
    sys.modules.update(BLANK_ART)
    seeds = range(given.seed, given.seed + given.games)
    if seeds:
        report(
            [
                asyncio.run(one_game(given.game, given.players, n, given.taps, telling=given.tell))
                for n in seeds
            ]
        )
    seasons = []
    for number in range(given.seasons):
        seasons.append(
            asyncio.run(one_season(given.game, given.players, given.seed + 100 * number, given.taps))
        )
        print(f"season {number + 1}:", *(f"{day:.1f}" for day in seasons[-1]), flush=True)
    if seasons:
        report_seasons(seasons)


if __name__ == "__main__":
    main()
