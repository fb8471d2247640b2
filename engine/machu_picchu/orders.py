"""Standing orders: which of them an edition has, and how each answers its question."""

from collections.abc import Mapping

from engine.contract import Move, Option
from engine.machu_picchu.actions import return_step
from engine.machu_picchu.edition import Card, Edition
from engine.machu_picchu.moves import legal
from engine.machu_picchu.rules.queries import most_for, question
from engine.machu_picchu.rules.scoring import points
from engine.machu_picchu.state import Harvest, Offering, PutBack, View

LLAMAS = Option("llamas", ("ask", "all", "none"))
WAGES = Option("wages", ("ask", "all", "none"))
CARDS = Option("cards", ("ask", "gold", "points"))
_BY_QUESTION: dict[type, Option] = {Offering: LLAMAS, Harvest: WAGES, PutBack: CARDS}


def orders_in(edition: Edition) -> list[Option]:
    has = {
        LLAMAS: True,
        WAGES: any(work.wage for work in edition.production.values()),
        CARDS: edition.trail.put_back > 0,
    }
    return [order for order, is_asked in has.items() if is_asked]


def order_for(view: View) -> Option | None:
    return _BY_QUESTION.get(type(question(view.board)))


def answer(view: View, orders: Mapping[str, str]) -> Move | None:
    entry, order = question(view.board), order_for(view)
    if order is None or (value := orders.get(order.key)) not in order.values[1:]:
        return None
    player = view.board.seats[view.board.to_act[0]]
    if isinstance(entry, Harvest | Offering):
        return (legal.answer(entry, most_for(player, entry) if value == "all" else 0),)
    assert isinstance(entry, PutBack)

    def worth(card: Card) -> tuple[int, int]:
        """The other figure breaks a tie."""
        scored = points(player, [card])
        return (card.gold, scored) if value == "gold" else (scored, card.gold)

    return tuple(return_step(view.board, card) for card in sorted(view.hand, key=worth)[: entry.count])
