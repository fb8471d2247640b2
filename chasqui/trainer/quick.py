"""The levels at many times their speed, for long runs: `simulate --seats chasqui.trainer.quick:expert,...`"""

from functools import partial
from typing import Any

from chasqui.trainer.native import Native, Style, native_for
from engine.chance import Rng
from engine.computer.search import Search, masters_move
from engine.computer.thought import Reach, Thought
from engine.contract import Game, Move, V
from engine.players import choose, computer_of, level_named, slips


def _move(native: Native, view: V, style: Style) -> Move:
    move: Move = native.bridge.move_of(view, native.c.choose_move(*native.position(view), style))
    return move


class _QuickSearch(Search[V]):
    """The C copy chooses the later moves of each line, and counts the positions that it judges."""

    def __init__(self, native: Native, thought: Thought[V], reach: Reach) -> None:
        super().__init__(thought, reach)
        self._native = native

    def expected(self, view: V) -> Move:
        before = self._native.c.positions_judged()
        move = _move(self._native, view, Style(hurry=self.reach.hurried))
        self.thought.ask.asked += self._native.c.positions_judged() - before
        return move


def play(level: str, game: Game[Any, V, Any], view: V, rng: Rng) -> Move:
    """The C copy knows no questions and no openings, so the real player makes those choices."""
    thought, native = computer_of(game, "thought").THOUGHT(view), native_for(game)
    native.use_network(thought.network)
    if level == "master":
        return masters_move(thought, rng, partial(_QuickSearch, native))
    if level == "random" or game.is_asked(view) or thought.variety:
        return choose(game, level, view, rng)
    style = Style(*slips(game, *level_named(level)))
    if style.noise:
        native.c.reseed(rng.fork().seed)
    return _move(native, view, style)


easy, casual, medium, hard, expert, master = (
    partial(play, level) for level in ("easy", "casual", "medium", "hard", "expert", "master")
)
