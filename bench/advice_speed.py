"""How long advice takes: `python -m bench.advice_speed GAME [--players N]`

One game is played by `medium`. A hint is timed before every fifth move, and then one seat's first review,
as if every seat were a person's. Times are seconds of CPU.
"""

from argparse import ArgumentParser
from statistics import fmean
from time import process_time

from bench.review_truth import reviewed
from engine import reviews
from engine.games import game_named


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", type=game_named)
    parser.add_argument("--players", type=int, default=5)
    arguments = parser.parse_args()
    _, views, review = reviewed(arguments.game, arguments.players, 1)
    hints = []
    for view in list(views.values())[::5]:
        began = process_time()
        reviews.hints(arguments.game.key, view)
        hints.append(process_time() - began)
    print(
        f"{len(hints)} hints: {fmean(hints):.2f} on average, {max(hints):.2f} at most; review: {review:.1f}"
    )


if __name__ == "__main__":
    main()
