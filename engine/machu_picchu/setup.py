"""Setting up, and positions worked out from a view."""

from collections.abc import Mapping

from engine.chance import Chance
from engine.contract import Event
from engine.machu_picchu.components import GOODS, ONCE_A_DAY, PRIESTS, WARES
from engine.machu_picchu.edition import Edition
from engine.machu_picchu.events import GameBegan, SawCards
from engine.machu_picchu.rules.inbox import settle
from engine.machu_picchu.rules.turns import night
from engine.machu_picchu.state import Board, Player, State, View


def set_up(
    edition: Edition, players: int, options: Mapping[str, str], chance: Chance, events: list[Event]
) -> State:
    start, day = edition.start, edition.first_day_for(players)
    first = chance.rng.below(players)
    deck = list(edition.sacrifice.cards)
    chance.shuffle(deck)
    hands = [tuple(chance.draw(deck) for _ in range(start.cards)) for _ in range(players)]
    events.append(GameBegan(first, day))
    events += (SawCards(seat, hand, only_for=seat) for seat, hand in enumerate(hands))
    seats = [
        Player(
            goods={good: start.goods.get(good, 0) for good in GOODS},
            incas=dict.fromkeys(GOODS, 0),
            priests=dict.fromkeys(PRIESTS, 0),
            reserve=edition.incas_for(players),
            cards=start.cards,
        )
        for _ in range(players)
    ]
    board = Board(
        edition=edition,
        players=players,
        to_act=(first,),
        reactions="now" if options["reactions"] == "now" else "later",
        seats=seats,
        start_seat=first,
        active=first,
        phase="placing",
        day=day,
        bonus=dict.fromkeys(ONCE_A_DAY, 1),
        market=dict.fromkeys(WARES, edition.market.stock),
        for_sale={priest: len(edition.priests[priest].steps) for priest in PRIESTS},
        moon=tuple(edition.tiles),
        deck=len(deck),
    )
    return State(board=board, chance=chance, deck=deck, hands=hands)


def imagine(view: View, chance: Chance) -> State:
    board = view.board.copy()
    known = dict(enumerate(board.hands)) or ({} if view.seat is None else {view.seat: view.hand})
    deck = list(board.edition.sacrifice.cards)
    for hand in known.values():
        for card in hand:
            deck.remove(card)
    chance.shuffle(deck)
    hands = [
        known[seat] if seat in known else tuple(deck.pop() for _ in range(player.cards))
        for seat, player in enumerate(board.seats)
    ]
    return State(board=board, chance=chance, deck=deck, hands=hands)


def ahead(view: View) -> View | None:
    """The seat's next turn, if nobody did anything until then and the seat declined every question."""
    seat, board = view.seat, view.board.copy()
    if seat is None or board.ending:
        return None
    player = board.seats[seat]
    if board.phase != "placing" or any(player.incas.values()):
        board.phase = "before-move"
    if board.sun_disc is not None:
        turns_away = (seat - board.active) % board.players
        if not turns_away and view.board.phase == "after-move":
            turns_away = board.players
        board.last_turns -= turns_away
        if board.last_turns < 0:
            night(board, [])
    if board.ending:
        return None
    while player.inbox:
        player.inbox = player.inbox[1:]
        settle(board, seat, [])
    board.active, board.to_act = seat, (seat,)
    return View(board=board, seat=seat, hand=view.hand)
