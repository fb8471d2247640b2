"""Why a legal move may be a slip. The builder warns of each, and no plan runs into a new one."""

from collections.abc import Iterator, Sequence

from engine.contract import Event
from engine.hawaii.components import PAIRED
from engine.hawaii.events import Bought, Passed, Sailed
from engine.hawaii.rules.realm import qualifies, round_total
from engine.hawaii.rules.scoring import score
from engine.hawaii.state import Board, Realm

INCOME_ONLY = ("shell-hut", "foot-hut", "kane")
"""Tiles that do nothing at the end of the game, but lengthen their village."""
FULL_PURSE = 2 / 3
"""Of a round's base income."""


def space_with_bonus(board: Board, realm: Realm, shield: int) -> int | None:
    """The first order space whose token would beat the shield."""
    for number, space in enumerate(board.order_spaces, 1):
        if space.token and qualifies(board.edition, round_total(realm) + space.token.value, shield):
            return number
    return None


def _passing(board: Board, realm: Realm, passed: Passed, could: str) -> Iterator[str]:
    if could == "buy" and realm.goods.total >= FULL_PURSE * (board.this_round.feet + board.this_round.shells):
        yield "full-purse"
    if not qualifies(board.edition, passed.total, passed.shield):
        yield "no-bonus"
        # With no round to come, an early space is worth nothing that a bonus is not.
        if not board.rounds_left and space_with_bonus(board, realm, passed.shield):
            yield "bonus-in-reach"
    if not board.rounds_left:
        if not all(village.counts for village in score(board.edition, realm).villages):
            yield "short-village"
        if could != "pass":
            yield "could-still-act"


def doubts(board: Board, realm: Realm, events: Sequence[Event], could: str) -> Iterator[str]:
    """`could` is the first of buy, sail, fish and pass that was possible."""
    event = events[0]
    if isinstance(event, Passed):
        yield from _passing(board, realm, event, could)
    elif isinstance(event, Bought | Sailed):
        if event.gain and event.gain.tile in INCOME_ONLY and not board.rounds_left:
            yield "no-more-income"
        if isinstance(event, Sailed) and event.island.tiles:
            if event.gain is None:
                yield "tile-lost"
            elif event.gain.tile in PAIRED and event.gain.count == 1:
                yield "one-of-two-lost"
