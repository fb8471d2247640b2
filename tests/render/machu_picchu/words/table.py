"""A plain position of Machu Picchu to talk about, with Ana to play from the market."""

from itertools import combinations

from msgspec.structs import replace

from engine.editions import load_edition
from engine.machu_picchu.edition import Card, Market, Moon, MoonTile, PriestRow, Sacrifice, Sundial, Temples
from engine.machu_picchu.game import GAME
from engine.machu_picchu.names import GOODS
from engine.moves import start
from tests.render.narrating import Table

HANDS = (["coca-puma"], ["corn-llama"], ["cloth-condor"])
WEIGHTS = {"corn": 1, "llama": 1, "coca": 2, "pottery": 2, "cloth": 2, "virgin": 1, "puma": 2, "condor": 3}


def untuned(edition):
    """With the values that are ours to tune fixed, where the tests name them."""
    cards = (Card(pair, WEIGHTS[pair[0]] + WEIGHTS[pair[1]]) for pair in combinations(WEIGHTS, 2))
    virgins = PriestRow(edition.priests["virgin"].cost, (9, 8, 7, 6, 5, 4))
    return replace(
        edition,
        days=replace(edition.days, most_moves=15),
        market=Market(2, (6, 5, 4, 3, 2)),
        moon=Moon(3, tuple(MoonTile(good, **{good: 1}) for good in GOODS)),
        priests=edition.priests | {"virgin": virgins},
        sacrifice=Sacrifice(tuple(cards)),
        sundial=Sundial(1),
        temples=Temples(stone_steps=3, main_steps=2, main_most=1),
    )


def machu(edition="standard", language="en", hands=HANDS, district="market", **ana):
    """Nobody has an Inca yet. `ana` sets her goods."""
    numbers = untuned(load_edition(GAME, edition))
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
