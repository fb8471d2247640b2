"""Are a review's costly moves really costly? Each is played out many times, as played and as advised.

    python -m bench.review_truth hawaii --games 15 --playouts 50

The moves are those that the review shows to a `medium` seat in a game of two. In the play-outs, both are
`expert` with small slips, so that no two are alike. The trainer's C copy plays them.
"""

from argparse import ArgumentParser
from statistics import fmean
from time import process_time

from chasqui.trainer import quick
from engine import reviews
from engine.chance import Chance, Rng
from engine.contract import AnyGame, Move, View
from engine.formats.editions import load_edition
from engine.games import game_named
from engine.moves import apply, start

LEARNER, NEARLY_EXPERT = "medium", "hard@1000"


def reviewed(game: AnyGame, players: int, seed: int) -> tuple[reviews.Review, dict[int, View], float]:
    """Seat 0's review, the mover's view before each move, and the seconds of CPU that the review took."""
    state, rng = start(game, load_edition(game, "standard"), players, {}, seed).state, Rng(seed)
    given = [(0, game.view(state, None), None, "")]
    views, texts = {}, {}
    while state.board.to_act:
        number, seat = len(given), state.board.to_act[0]
        view = views[number] = game.view(state, seat)
        texts[number] = game.write(move := quick.play(LEARNER, game, view, rng))
        state = apply(game, state, seat, move).state
        given.append((number, game.view(state, None), view, texts[number]))  # type: ignore[arg-type]
    began = process_time()
    review = reviews.Review(reviews.moments(game.key, given), known=True)
    review = review.with_verdicts(
        reviews.searched(game.key, each, views[each.number], texts[each.number])
        for each in review.to_search(0)
    )
    return review, views, process_time() - began


def played_out(game: AnyGame, view: View, move: Move, seed: int) -> tuple[float, float]:
    """The mover's share of the win, and their lead over the best rival."""
    assert view.seat is not None
    state, rng = game.imagine(view, Chance(Rng(seed))), Rng(seed + 1)
    game.play(state, view.seat, move, [])
    while state.board.to_act:
        seat = state.board.to_act[0]
        game.play(state, seat, quick.play(NEARLY_EXPERT, game, game.view(state, seat), rng), [])
    result = game.result(game.view(state, None))
    rivals = [score for seat, score in enumerate(result.scores) if seat != view.seat]
    return 1 / len(result.winners) if view.seat in result.winners else 0, result.scores[view.seat] - max(
        rivals
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", type=game_named)
    parser.add_argument("--games", type=int, default=15)
    parser.add_argument("--playouts", type=int, default=50)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--seed", type=int, default=5100)
    arguments = parser.parse_args()
    game, rows, seconds = arguments.game, [], []
    for seed in range(arguments.seed, arguments.seed + arguments.games):
        review, views, took = reviewed(game, arguments.players, seed)
        seconds.append(took)
        for moment in review.costliest(0):
            assert moment.verdict
            played, other, view = moment.verdict.played, moment.verdict.other, views[moment.number]
            pairs = [
                (played_out(game, view, other.move, each), played_out(game, view, played.move, each))
                for each in range(arguments.playouts)
            ]
            wins, points = (fmean(better[part] - worse[part] for better, worse in pairs) for part in (0, 1))
            rows.append((claimed := other.chance - played.chance, wins, points))
            print(
                f"game {seed} move {moment.number}: glance {moment.doubt:.0%}, claimed {claimed:.0%};"
                f" played out {wins:+.0%} and {points:+.1f} points",
                flush=True,
            )
    print(f"a review took {fmean(seconds):.1f} s of CPU on average, {max(seconds):.1f} s at most")
    claims, found, leads = zip(*rows, strict=True)
    print(f"{len(rows)} costly moves in {arguments.games} games")
    print(f"claimed {fmean(claims):.0%} on average, played out {fmean(found):.0%}")
    print(f"{sum(each > 0 for each in found)} won less often than the advice, {found.count(0)} as often")
    print(f"{sum(each > 0 for each in leads)} ended with a smaller lead")


if __name__ == "__main__":
    main()
