"""Setting up, and positions worked out from a view."""

from collections import Counter

from engine.chance import Chance
from engine.contract import Event
from engine.hawaii.components import Goods
from engine.hawaii.edition import Edition
from engine.hawaii.events import GameBegan
from engine.hawaii.rules.rounds import begin_round
from engine.hawaii.state import Board, Realm, Site, State, View


def set_up(edition: Edition, players: int, chance: Chance, events: list[Event]) -> State:
    order, places, pile = list(range(players)), list(edition.places), list(edition.islands)
    chance.shuffle(order)
    chance.shuffle(places)
    chance.shuffle(pile)
    fruit = tuple(edition.start_fruit[order.index(seat)] for seat in range(players))
    board = Board(
        edition=edition,
        players=players,
        to_act=(),
        round=0,
        order=tuple(order),
        realms=[
            Realm(goods=Goods(fruit=amount), villages=((("home-hut", 1),),), boats=edition.boat_sizes[:1])
            for amount in fruit
        ],
        sites=[Site(place) for place in places],
        docks=[],
        order_spaces=[],
        supply=dict(edition.supply),
    )
    state = State(board=board, chance=chance, bag=[], pile=pile)
    events.append(GameBegan(order=board.order, fruit=fruit))
    begin_round(state, events)
    return state


def imagine(board: Board, chance: Chance) -> State:
    """A state in which all that is not on the board lies shuffled in the bag and the pile."""
    bag = sorted((Counter(board.edition.all_tokens) - Counter(board.tokens_in_sight())).elements())
    pile = list((Counter(board.edition.islands) - Counter(filter(None, board.docks))).elements())
    chance.shuffle(bag)
    chance.shuffle(pile)
    return State(board=board.copy(), chance=chance, bag=bag, pile=pile)


def ahead(view: View) -> View | None:
    """Once a player has passed, their next turn lies beyond a draw from the bag."""
    if view.seat is None or view.realm.passed:
        return None
    board = view.board.copy()
    board.to_act = (view.seat,)
    return View(board=board, seat=view.seat)
