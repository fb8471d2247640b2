"""Inboxes: what visits and nights do to a player, in order, and the questions that this raises."""

from engine.contract import Event, Move
from engine.machu_picchu.actions import action_of, kept
from engine.machu_picchu.events import (
    ChoseCards,
    Climbed,
    Drew,
    Lapsed,
    MoonPaid,
    Produced,
    Queued,
    Returned,
    Sacrificed,
    SawCards,
)
from engine.machu_picchu.rules.queries import most_for, round_from
from engine.machu_picchu.state import (
    Board,
    Entry,
    Harvest,
    Moonlight,
    Offering,
    PutBack,
    State,
    Summit,
    View,
)


def climb(board: Board, seat: int, steps: int, events: list[Event]) -> tuple[Summit, ...]:
    """Move the runner, and give an entry for each summit passed."""
    if not steps:
        return ()
    player, summit = board.seats[seat], board.edition.trail.summit
    summits, space = divmod(player.climbed % summit + steps, summit)
    player.climbed += steps
    events.append(Climbed(seat, steps, space, summits))
    return (Summit(),) * summits


def deliver(board: Board, seat: int, entry: Entry, events: list[Event]) -> None:
    player = board.seats[seat]
    player.inbox += (entry,)
    settle(board, seat, events)
    if player.inbox and player.inbox[-1] is entry:
        events.append(Queued(seat, entry))


def settle(board: Board, seat: int, events: list[Event]) -> None:
    """Entries that need no choice take effect as soon as they are at the front."""
    player = board.seats[seat]
    while player.inbox:
        entry = player.inbox[0]
        if isinstance(entry, Summit | PutBack):
            return
        if isinstance(entry, Moonlight):
            for good, amount in entry.goods.items():
                player.goods[good] += amount
            events.append(MoonPaid(seat, entry.goods, entry.steps))
            player.inbox = climb(board, seat, entry.steps, events) + player.inbox[1:]
        elif isinstance(entry, Harvest) and not entry.wage:
            resolve(board, seat, entry, entry.incas, events)
        elif most_for(player, entry):
            return
        else:
            player.inbox = player.inbox[1:]
            events.append(Lapsed(seat, entry))


def resolve(board: Board, seat: int, entry: Harvest | Offering, count: int, events: list[Event]) -> None:
    """Set `count` Incas to work, or sacrifice as many llamas, for the entry at the front."""
    player = board.seats[seat]
    player.inbox = player.inbox[1:]
    if isinstance(entry, Harvest):
        made, wages = count * entry.output, count * entry.wage
        player.goods["corn"] -= wages
        player.goods[entry.good] += made
        events.append(Produced(seat, entry.good, made, count, wages, entry.incas - count))
    else:
        player.goods["llama"] -= count
        events.append(Sacrificed(seat, entry.temple, {"llama": count} if count else {}, count * entry.worth))
        player.inbox = climb(board, seat, count * entry.worth, events) + player.inbox


def to_return(board: Board) -> int:
    """How many cards would go back after a draw now. A short deck leaves the player no poorer."""
    trail = board.edition.trail
    return max(0, trail.put_back - max(0, trail.draw - board.deck))


def _draw(state: State, seat: int, events: list[Event]) -> None:
    board = state.board
    player = board.seats[seat]
    count, back = min(board.edition.trail.draw, board.deck), to_return(board)
    if count:
        # A preview stops at the draw, and must show whose it is.
        board.to_act = (seat,)
        events.append(Drew(seat, count, back))
        cards = tuple(state.chance.draw(state.deck) for _ in range(count))
        state.hands[seat] += cards
        board.deck -= count
        player.cards += count
        events.append(SawCards(seat, cards, only_for=seat))
    else:
        events.append(Lapsed(seat, Summit()))
    player.inbox = ((PutBack(count, back),) if back else ()) + player.inbox[1:]


def _put_back(state: State, seat: int, move: Move, events: list[Event]) -> None:
    board = state.board
    player, cards = board.seats[seat], list(state.hands[seat])
    state.hands[seat] = tuple(kept(View(board=board, seat=seat, hand=state.hands[seat]), move))
    for card in state.hands[seat]:
        cards.remove(card)
    player.cards -= len(cards)
    player.inbox = player.inbox[1:]
    board.deck += len(cards)
    events += Returned(seat, len(cards), player.cards), ChoseCards(seat, tuple(cards), only_for=seat)
    state.chance.shuffle(cards)
    state.deck[:0] = cards


def take_answer(state: State, seat: int, move: Move, events: list[Event]) -> None:
    entry = state.board.seats[seat].inbox[0]
    if isinstance(entry, Harvest | Offering):
        resolve(state.board, seat, entry, action_of(move[0]).number, events)
    else:
        _put_back(state, seat, move, events)
    settle(state.board, seat, events)


def _pass_summits(state: State, seat: int, events: list[Event], *, asking: bool) -> None:
    """Cards that call for a choice are drawn only when the player is asked."""
    board = state.board
    player = board.seats[seat]
    while player.inbox and isinstance(player.inbox[0], Summit) and (asking or not to_return(board)):
        _draw(state, seat, events)
        settle(board, seat, events)


def next_asked(state: State, events: list[Event]) -> int | None:
    """Work through the inboxes that the game waits for, as far as the first question."""
    board = state.board
    if board.reactions == "now" or board.phase == "closing":
        first = board.active if board.reactions == "now" else (board.active + 1) % board.players
        for seat in round_from(board, first):
            _pass_summits(state, seat, events, asking=True)
            if board.seats[seat].inbox:
                return seat
        return None
    _pass_summits(state, board.active, events, asking=True)
    inbox = board.seats[board.active].inbox
    # While drawn cards are still to go back, the deck only seems short.
    if not to_return(board) and not (inbox and isinstance(inbox[0], PutBack)):
        for seat in round_from(board, board.active)[1:]:
            _pass_summits(state, seat, events, asking=False)
    return board.active if inbox else None
