"""The four things that a player can do in a turn. Everything is paid before anything is gained."""

from typing import TypeVar

from engine.contract import Event
from engine.hawaii.actions import Action
from engine.hawaii.components import ISLAND_LEVEL, Goods, Token
from engine.hawaii.events import Bought, Fished, Passed, Sailed
from engine.hawaii.rules.costs import dock_index, island_of, price, walk_cost
from engine.hawaii.rules.placing import gain_of, take
from engine.hawaii.rules.realm import round_total, shield, spear_points
from engine.hawaii.state import Board, OrderSpace, Realm, Site, State

T = TypeVar("T")


def take_turn(state: State, seat: int, action: Action, events: list[Event]) -> None:
    """Act, and hand on to the next player who has not passed. If there is none, the seat stays to act."""
    board = state.board
    events.append(_VERBS[action.verb](state, seat, action))
    board.turn += 1
    if (other := following(board, seat)) is not None:
        board.to_act = (other,)


def following(board: Board, seat: int) -> int | None:
    """The next seat that has not passed, which may be the same one."""
    after = board.order.index(seat) + 1
    for other in board.order[after:] + board.order[:after]:
        if not board.realms[other].passed:
            return other
    return None


def _without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    index = items.index(item)
    return items[:index] + items[index + 1 :]


def _keep(board: Board, realm: Realm, token: Token) -> int:
    """Keep a token for this round, and score its spears."""
    realm.tokens += (token,)
    points = spear_points(board.edition, realm) if token.spear else 0
    realm.score("spears", points)
    return points


def _launch(realm: Realm, boats: tuple[int, ...], paid: Goods) -> None:
    """Each boat sails once a round, and leaves the chief on the beach."""
    realm.goods -= paid
    realm.chief = None
    for size in boats:
        realm.ready_boats = _without(realm.ready_boats, size)


def _buy(state: State, seat: int, action: Action) -> Event:
    assert action.tile and action.level and action.paid
    board, realm = state.board, state.board.realms[seat]
    origin, index = realm.chief, board.site_of(action.tile)
    site, walk = board.sites[index], walk_cost(board, realm, index)
    token = next(token for token in site.tokens if (token.value, token.spear) == (action.price, action.spear))
    realm.goods -= action.paid
    realm.chief = index
    board.sites[index] = Site(site.place, _without(site.tokens, token))
    # The token comes first, so that a spear hut does not score for the token that buys it.
    points = _keep(board, realm, token)
    gain = gain_of(board, realm, action.tile, action.level, action.village)
    take(board, realm, gain)
    return Bought(
        seat=seat,
        gain=gain,
        token=token,
        origin=origin,
        site=index,
        walk=walk,
        price=price(action.level, token.value),
        paid=action.paid,
        spear_points=points,
        total=round_total(realm),
    )


def _sail(state: State, seat: int, action: Action) -> Event:
    assert action.dock and action.paid
    board, realm = state.board, state.board.realms[seat]
    index, island = dock_index(board.edition, action.dock), island_of(board, action)
    dock_points = board.edition.docks[index].points
    _launch(realm, action.boats, action.paid)
    realm.score("sailing", dock_points + island.points)
    realm.goods += Goods(fruit=island.fruit)
    gain = gain_of(board, realm, action.tile, ISLAND_LEVEL, action.village) if action.tile else None
    if gain:
        take(board, realm, gain)
    board.docks[index] = None
    state.pile.insert(0, island)
    return Sailed(
        seat=seat,
        dock=action.dock,
        boats=action.boats,
        paid=action.paid,
        dock_points=dock_points,
        island=island,
        gain=gain,
    )


def _fish(state: State, seat: int, action: Action) -> Event:
    assert action.paid
    board, realm = state.board, state.board.realms[seat]
    _launch(realm, action.boats, action.paid)
    for fish in action.catch:
        token = next(token for token in board.cove if token.fish == fish)
        board.cove = _without(board.cove, token)
        realm.catch += (token,)
    return Fished(
        seat=seat, catch=action.catch, boats=action.boats, paid=action.paid, total=round_total(realm)
    )


def _pass(state: State, seat: int, action: Action) -> Event:
    assert action.space
    board, realm = state.board, state.board.realms[seat]
    token = board.order_spaces[action.space - 1].token
    board.order_spaces[action.space - 1] = OrderSpace(seat=seat)
    realm.passed, realm.chief, realm.named_income = True, None, action.income
    points = order_points(board, action.space)
    realm.score("order", points)
    spears = _keep(board, realm, token) if token else 0
    return Passed(
        seat=seat,
        round=board.round,
        space=action.space,
        token=token,
        spear_points=spears,
        order_points=points,
        named_income=action.income,
        total=round_total(realm),
        shield=shield(board, realm),
    )


def order_points(board: Board, space: int) -> int:
    """Some editions give points for taking order space 1 in the last round."""
    return board.edition.last_first_space_points if space == 1 and not board.rounds_left else 0


_VERBS = {"buy": _buy, "sail": _sail, "fish": _fish, "pass": _pass}
