"""What happens between rounds."""

from engine.contract import Event
from engine.hawaii.components import NOTHING, Goods
from engine.hawaii.events import GameEnded, RoundBegan, RoundEnded
from engine.hawaii.rules.realm import income
from engine.hawaii.rules.scoring import score, standings, winners
from engine.hawaii.state import Board, OrderSpace, Site, State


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
        board.order = tuple(space.seat for space in board.order_spaces if space.seat is not None)
        begin_round(state, events)
    else:
        board.to_act = ()
        scores = tuple(score(board.edition, realm).total for realm in board.realms)
        events.append(GameEnded(scores=scores, winners=tuple(winners(board))))


def begin_round(state: State, events: list[Event]) -> None:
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
