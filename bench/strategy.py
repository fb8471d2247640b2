"""Checks what the `strategy` topics of `/rules` and the lessons' advice claim, against self-play.

    python -m bench.strategy hawaii --games 150

Three `expert` players show what winners do. Then one of the three is barred from one kind of move, and takes
its best other one, which shows what that kind is worth. An even share of the wins is 33%.
"""

from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from functools import partial
from statistics import fmean
from typing import Any

from bench.ladder import played, wilson
from chasqui.trainer import quick
from engine.chance import Rng
from engine.computer.advice import rank
from engine.contract import AnyGame, Event, Move, View
from engine.games import game_named
from engine.hawaii.events import RoundEnded
from engine.hawaii.rules.scoring import score

PLAYERS = 3
Ban = Callable[[Any, Move], bool]


def _gets(*things: str) -> Ban:
    return lambda view, move: any(step.partition(" ")[2] in things for step in move[:2])


def _does(verb: str) -> Ban:
    return lambda view, move: any(step.startswith(verb) for step in move)


_INCOME = _gets("shell-hut", "foot-hut", "banana", "breadfruit", "coconut", "guava", "kane", "irrigation")
BANS: dict[str, dict[str, Ban]] = {
    "hawaii": {
        "no spear hut and no Ku": _gets("spear-hut", "ku"),
        "no income in rounds 1 and 2": lambda view, move: view.board.round <= 2 and _INCOME(view, move),
        "no tiki": _gets("tiki"),
        "no kahuna": _gets("kahuna"),
        "no hula dancer": _gets("hula"),
        "no fishing": _does("fish"),
        "no sailing": _does("sail"),
    },
    "machu-picchu": {
        "no hiring": _does("hire"),
        "no herder": lambda view, move: any(step in ("hire herder", "place herder") for step in move),
        "no priest and no virgin": _does("recruit"),
        "no market": lambda view, move: move[0] == "go market",
    },
}


def _player(ban: Ban, level: str, game: AnyGame, view: View, rng: Rng) -> Move:
    move = quick.expert(game, view, rng)
    if level == "barred" and ban(view, move):
        return next((each.move for each in rank(game, view) if not ban(view, each.move)), move)
    return move


def _hawaii(view: Any, events: list[Event], seat: int) -> dict[str, float]:
    realm = view.board.realms[seat]
    final = score(view.board.edition, realm)
    ranks = [
        each.rank
        for end in events
        if isinstance(end, RoundEnded)
        for each in end.standings
        if each.seat == seat
    ]
    return {
        "score": final.total,
        "scored in play": realm.points,
        **final.sources,
        "rounds with a bonus": sum(rank is not None for rank in ranks),
        "rounds in first place": ranks.count(1),
        "counting villages": sum(village.counts for village in final.villages),
        "tikis": realm.tikis,
    }


def _machu_picchu(view: Any, events: list[Event], seat: int) -> dict[str, float]:
    player = view.board.seats[seat]
    return {
        "cards": player.cards,
        "nobody has more cards": int(player.cards == max(each.cards for each in view.board.seats)),
        "steps": player.climbed,
        "Incas": sum(player.incas.values()),
        "herders": player.incas["llama"],
        "priests and virgins": sum(player.priests.values()),
        "rescues": int(view.board.ending == "rescue"),
    }


def _report(game: AnyGame, games: int) -> Iterator[str]:
    figures = _hawaii if game.key == "hawaii" else _machu_picchu
    sides: dict[str, list[dict[str, float]]] = {"winners": [], "the others": []}
    for seed in range(games):
        state, events = played(game, ["expert"] * PLAYERS, seed, quick.play, {})
        view = game.view(state, None)
        for seat in range(PLAYERS):
            sides["winners" if seat in game.result(view).winners else "the others"].append(
                figures(view, events, seat)
            )
    for side, rows in sides.items():
        yield f"{side}: " + ", ".join(f"{key} {fmean(row[key] for row in rows):.2f}" for key in rows[0])
    for name, ban in BANS[game.key].items():
        wins = 0.0
        for seed in range(games):
            levels = ["barred" if seat == seed % PLAYERS else "expert" for seat in range(PLAYERS)]
            state, _ = played(game, levels, seed, partial(_player, ban), {})
            winners = game.result(game.view(state, None)).winners
            wins += 1 / len(winners) if seed % PLAYERS in winners else 0
        yield f"{name}: wins {wilson(wins / games, games)}"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", type=game_named)
    parser.add_argument("--games", type=int, default=150)
    arguments = parser.parse_args()
    for line in _report(arguments.game, arguments.games):
        print(line, flush=True)


if __name__ == "__main__":
    main()
