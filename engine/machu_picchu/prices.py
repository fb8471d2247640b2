"""What a visit to the market pays for its goods, which a plan may let rise."""

from engine.contract import Move
from engine.machu_picchu.actions import actions_of
from engine.machu_picchu.events import Bought
from engine.machu_picchu.rules.dealings import balance
from engine.machu_picchu.state import View


def _purchases(view: View, move: Move) -> list[Bought]:
    if not any(action.verb == "buy" for action in actions_of(move)):
        return []
    return [event for event in balance(view, move[:1]).follow(move[1:]) if isinstance(event, Bought)]


def price(view: View, move: Move) -> int:
    return sum(bought.corn for bought in _purchases(view, move))


def higher_prices(view: View, move: Move) -> range:
    """Up to that of an empty market."""
    count = sum(bought.count for bought in _purchases(view, move))
    return range(price(view, move) + 1, count * max(view.board.edition.market.prices) + 1)
