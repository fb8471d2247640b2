"""The hard player: it plays its likelier moves out for some turns, against hands that it samples."""

from itertools import combinations
from math import exp

from engine.chance import Chance, Rng
from engine.contract import Move
from engine.machu_picchu import easy
from engine.machu_picchu.appraisal import Appraisal
from engine.machu_picchu.choices import return_step
from engine.machu_picchu.dealings import DEALS, balance
from engine.machu_picchu.errands import errand
from engine.machu_picchu.grammar import action_of
from engine.machu_picchu.inbox import resolve, settle
from engine.machu_picchu.positions import imagine, view_of
from engine.machu_picchu.queries import days_left, most_for, question
from engine.machu_picchu.scoring import standings
from engine.machu_picchu.state import Harvest, MachuState, MachuView, Offering, PutBack, Summit
from engine.machu_picchu.turns import moonlight, play
from engine.search import best_of

WORK = 2400
"""Moves played out for one decision at full effort."""
ROUNDS = 4
WIDTH = 12
DOUBT = 8.0
DOUBT_A_DAY = 3.0
"""How many steps of lead it takes to feel safe."""


def choose(view: MachuView, rng: Rng, effort: int) -> Move:
    work = WORK * effort // 100
    turns = view.board.players * (ROUNDS if effort >= 10 else 2)
    trials = work // turns
    moves = _candidates(view)[: max(2, min(WIDTH, trials // 2))]
    return best_of(moves, lambda move, luck: _trial(view, move, turns, luck), trials, rng)


def _candidates(view: MachuView) -> list[Move]:
    """The easy player's moves and other errands in the same districts, the likeliest first."""
    assert view.seat is not None
    prices = Appraisal(view.board, view.seat, view.hand)
    entry = question(view.board)
    if isinstance(entry, PutBack):
        worst = prices.best_first(view.hand)[::-1][: entry.count + 1]
        returns = (
            tuple(return_step(view.board, card) for card in cards)
            for cards in combinations(worst, entry.count)
        )
        return list(dict.fromkeys(returns))
    ratings: dict[Move, float] = {}
    for rating, move in easy.rate_moves(view, prices):
        ratings[move] = rating
        district = action_of(move[0]).name
        if move[0].startswith("go ") and view.board.bonus.get(district, 1) and DEALS[district]:
            goods = balance(view, move[:1]).goods
            usual, _ = errand(prices, goods, district)
            for deal in DEALS[district]:
                gain, deals = errand(prices, goods, district, deal)
                ratings.setdefault(move[:1] + deals, rating + gain - usual - 0.5)
    return sorted(ratings, key=lambda move: -ratings[move])


def _trial(view: MachuView, move: Move, turns: int, luck: Rng) -> float:
    assert view.seat is not None
    state = _sample(view, luck)
    board = state.board
    until = board.turn + turns
    play(state, view.seat, move, [])
    while board.to_act and (board.turn < until or board.ending):
        seat = board.to_act[0]
        play(state, seat, easy.choose(view_of(state, seat), luck), [])
    return _prospect(state, view.seat)


def _sample(view: MachuView, luck: Rng) -> MachuState:
    """Rivals have chosen their cards, so each gets the best of as many as they have seen."""
    state = imagine(view, Chance(luck.fork()))
    edition = view.board.edition
    for seat, hand in enumerate(state.hands):
        seen = (len(hand) - edition.start.cards) * edition.trail.put_back
        if seat != view.seat and seen:
            cards = Appraisal(state.board, seat, ()).best_first((*hand, *state.deck[:seen]))
            state.hands[seat] = tuple(cards[: len(hand)])
            state.deck[:seen] = cards[len(hand) :]
    return state


def _prospect(state: MachuState, seat: int) -> float:
    """The chance of winning, roughly."""
    board = state.board
    if not board.to_act:
        table = standings(board)
        own = next(standing for standing in table if standing.seat == seat)
        best_other = next(standing for standing in table if standing.seat != seat)
        return 0.8 * (own.place == 1) + 0.2 * own.score / (own.score + best_other.score or 1)
    fortunes = [_fortune(state, other) for other in range(board.players)]
    doubt = DOUBT + DOUBT_A_DAY * days_left(board)
    top = max(fortunes)
    odds = [exp((fortune - top) / doubt) for fortune in fortunes]
    return 0.1 + 0.8 * odds[seat] / sum(odds)


def _fortune(state: MachuState, seat: int) -> float:
    """With the moon tiles and the inbox paid out. It spoils the state."""
    board = state.board
    player, trail = board.seats[seat], board.edition.trail
    player.inbox += (moonlight(board, seat),)
    hand, summits = state.hands[seat], 0
    while True:
        settle(board, seat, [])
        if not player.inbox:
            break
        entry = player.inbox[0]
        if isinstance(entry, Harvest | Offering):
            resolve(board, seat, entry, most_for(player, entry), [])
            continue
        player.inbox = player.inbox[1:]
        if isinstance(entry, PutBack):
            hand = tuple(Appraisal(board, seat, ()).best_first(hand)[: -entry.count])
        else:
            summits += 1
    prices = Appraisal(board, seat, hand)
    return prices.fortune() + summits * trail.summit + player.climbed % trail.summit
