"""Setting up, and what happens between rounds."""

from collections import Counter

from engine.chance import Chance
from engine.contract import Event
from engine.hawaii.components import NOTHING, Goods
from engine.hawaii.edition import Edition
from engine.hawaii.events import GameBegan, GameEnded, RoundBegan, RoundEnded
from engine.hawaii.rules.realm import income
from engine.hawaii.rules.scoring import score, standings, winners
from engine.hawaii.state import Board, OrderSpace, Realm, Site, State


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
    _begin_round(state, events)
    return state


def imagine(board: Board, chance: Chance) -> State:
    """A state in which all that is not on the board lies shuffled in the bag and the pile."""
    bag = sorted((Counter(board.edition.all_tokens) - Counter(board.tokens_in_sight())).elements())
    pile = list((Counter(board.edition.islands) - Counter(filter(None, board.docks))).elements())
    chance.shuffle(bag)
    chance.shuffle(pile)
    return State(board=board.copy(), chance=chance, bag=bag, pile=pile)


def all_passed(board: Board) -> bool:
    return all(realm.passed for realm in board.realms)


def pay_bonus(board: Board, events: list[Event]) -> None:
    ranking = standings(board)
    for standing in ranking:
        board.realms[standing.seat].score("bonus", standing.bonus)
        board.realms[standing.seat].score("lono", standing.lono)
    events.append(RoundEnded(round=board.round, standings=ranking))


def end_round(state: State, events: list[Event]) -> None:
    board = state.board
    pay_bonus(board, events)
    # A preview stops here, with the round complete and nothing of the next one begun.
    state.chance.reveal()
    if board.rounds_left:
        begin_next_round(state, events)
    else:
        board.to_act = ()
        scores = tuple(score(board.edition, realm).total for realm in board.realms)
        events.append(GameEnded(scores=scores, winners=tuple(winners(board))))


def begin_next_round(state: State, events: list[Event]) -> None:
    state.board.order = tuple(space.seat for space in state.board.order_spaces if space.seat is not None)
    _begin_round(state, events)


def _begin_round(state: State, events: list[Event]) -> None:
    board = state.board
    board.round += 1
    base = Goods(feet=board.this_round.feet, shells=board.this_round.shells)
    incomes = tuple(base + income(board.edition, realm) + realm.named_income for realm in board.realms)
    for realm, goods in zip(board.realms, incomes, strict=True):
        realm.goods += goods
        realm.named_income, realm.passed, realm.chief = NOTHING, False, None
        realm.tokens, realm.catch, realm.ready_boats = (), (), realm.boats
    _deal_tokens(state)
    _fill_docks(state)
    board.to_act = board.order[:1]
    events.append(RoundBegan(round=board.round, order=board.order, incomes=incomes))


def _deal_tokens(state: State) -> None:
    board, chance = state.board, state.chance
    state.bag, board.cove = list(board.edition.all_tokens), ()
    chance.shuffle(state.bag)
    for index, site in enumerate(board.sites):
        tokens = [chance.draw(state.bag) for _ in range(site.place.spaces)]
        if sum([token.value for token in tokens]) > site.place.limit:
            board.cove += (tokens.pop(),)
        board.sites[index] = Site(site.place, tuple(sorted(tokens)))
    tokens = sorted(chance.draw(state.bag) for _ in range(board.players - 1))
    board.order_spaces = [OrderSpace(), *map(OrderSpace, tokens)]


def _fill_docks(state: State) -> None:
    """Islands slide towards the cheapest dock, and the gaps fill from the pile."""
    board = state.board
    board.docks = [island for island in board.docks if island]
    while len(board.docks) < len(board.edition.docks):
        board.docks.append(state.chance.draw(state.pile))
