"""A plain position of Machu Picchu to talk about, with Ana to play from the market."""

from engine.machu_picchu.game import GAME
from engine.moves import start
from tests.engine.machu_picchu.table import pinned
from tests.render.narrating import Table

HANDS = (["coca-puma"], ["corn-llama"], ["cloth-condor"])


def machu(edition="standard", language="en", hands=HANDS, district="market", **ana):
    """Nobody has an Inca yet. `ana` sets her goods."""
    numbers = pinned(edition)
    state = start(GAME, numbers, 3, {}, seed=0).state
    board, cards = state.board, {name: card for card, name in numbers.card_names.items()}
    board.phase, board.start_seat, board.active, board.to_act = "before-move", 0, 0, (0,)
    state.hands = [tuple(cards[name] for name in hand) for hand in hands]
    state.deck = [card for card in numbers.sacrifice.cards if not any(card in hand for hand in state.hands)]
    board.deck = len(state.deck)
    for player, hand in zip(board.seats, hands, strict=True):
        player.district, player.cards = district, len(hand)
    board.seats[0].goods.update(ana)
    return Table(GAME, state, language)


def give(table, seat, **people):
    """Incas by their good, and priests by their kind."""
    player = table.board.seats[seat]
    for symbol, n in people.items():
        if symbol in player.priests:
            player.priests[symbol] += n
            table.board.for_sale[symbol] -= n
        else:
            player.incas[symbol] += n
            player.reserve -= n
    return table
