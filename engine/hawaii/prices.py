"""What a purchase costs in shells, which a plan may let rise by taking a dearer token."""

from engine.contract import Move
from engine.hawaii.actions import meaning, price_step
from engine.hawaii.rules import costs
from engine.hawaii.state import Board


def price(move: Move) -> int:
    action = meaning(move)
    return costs.price(action.level, action.price) if action.level and action.price else 0


def with_other_tokens(board: Board, draft: Move) -> list[Move]:
    """The same purchase with each token that lies at its place, the cheapest first. They may be illegal."""
    action = meaning(draft)
    if action.verb != "buy" or not action.tile or not action.level:
        return []
    tokens = dict.fromkeys(board.sites[board.site_of(action.tile)].tokens)
    return [(draft[0], price_step(action.level, token), *draft[2:]) for token in tokens]


def higher_prices(board: Board, move: Move) -> list[int]:
    return sorted({price(other) for other in with_other_tokens(board, move) if price(other) > price(move)})
