"""What the computer thinks of a position in any game: its moves in order, and who is likely to win."""

from math import tanh
from typing import Any, NamedTuple

from engine.computer.foresight import Turn
from engine.computer.network import Network, fingerprint, network_for
from engine.computer.search import Search
from engine.computer.thought import Line, Option, Reach, Thought, by_value
from engine.contract import AnyGame, Edition, Game, Move, V
from engine.players import computer_of

LEAST_CHANCE = 0.001
"""Nothing is called certain while the game goes on."""
COACH = Reach(width=5, depth=6)
"""Further than `master` looks: advice should be the best that can be had, and an opponent need not be."""


class Rating(NamedTuple):
    move: Move
    chance: float
    """The mover's chance of winning after it."""
    margin: float
    """The mover's expected final score, less the best rival's."""


class Prospect(NamedTuple):
    """A `Rating` that has looked ahead."""

    turns: tuple[Turn, ...]
    chance: float
    margin: float


def _thought(game: Game[Any, V, Any], view: V) -> Thought[V]:
    thought: Thought[V] = computer_of(game, "thought").THOUGHT(view)
    return thought


def _chance(thought: Thought[V], lead: float) -> float:
    slope, offset = thought.network.odds[thought.view.board.players - 2, thought.stage].tolist()
    return 0.5 + (0.5 - LEAST_CHANCE) * tanh((slope * lead + offset) / 2)


def _rating(thought: Thought[V], option: Option) -> Rating:
    return Rating(option.move, _chance(thought, option.value), option.margin)


def rank(game: Game[Any, V, Any], view: V) -> list[Rating]:
    """The best move of each distinct decision of the seat to act, the best first."""
    thought = _thought(game, view)
    options = map(thought.weigh, thought.decisions())
    return [_rating(thought, option) for option in sorted(options, key=by_value, reverse=True)]


def rate(game: Game[Any, V, Any], view: V, move: Move) -> Rating:
    """Any legal move of the seat to act, as `rank` would rate it."""
    thought = _thought(game, view)
    return _rating(thought, thought.judge(move))


def _prospect(thought: Thought[V], line: Line) -> Prospect:
    if not line.is_exact:
        return Prospect(line.turns, _chance(thought, line.value), line.margin)
    chance = 0.5 if not line.value else 1 - LEAST_CHANCE if line.value > 0 else LEAST_CHANCE
    return Prospect(line.turns, chance, line.margin)


def look_ahead(game: Game[Any, V, Any], view: V, least: int, played: Move | None = None) -> list[Prospect]:
    """At `least` so many decisions, the best first. A `played` move that is not among them comes last."""
    thought = _thought(game, view)
    search = Search(thought, COACH)
    lines = search.lines(least)
    if played and all(line.move != played for line in lines):
        lines.append(search.line_of(played))
    return [_prospect(thought, line) for line in lines]


def chances(game: Game[Any, V, Any], view: V) -> list[float]:
    """Each seat's chance of winning, as far as the view can tell. A shared win is split."""
    if not view.board.to_act:
        winners = game.result(view).winners
        return [(seat in winners) / len(winners) for seat in range(view.board.players)]
    thought = _thought(game, view)
    each = [_chance(thought, lead) for lead in thought.leads()]
    if view.seat is None or not game.has_hands:
        return [chance / sum(each) for chance in each]
    # A seat knows its own chance best, so the others share what is left.
    own = each[view.seat]
    share = (1 - own) / (sum(each) - own)
    return [own if seat == view.seat else chance * share for seat, chance in enumerate(each)]


def network_of(game: AnyGame, edition: Edition) -> Network:
    return network_for(edition, computer_of(game, "thought").THOUGHT.networks)


def knows(game: AnyGame, edition: Edition) -> bool:
    """Whether a network has learnt these very numbers. On others, the standard one does what it can."""
    return fingerprint(edition) in network_of(game, edition).editions
