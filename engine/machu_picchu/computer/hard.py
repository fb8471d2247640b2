"""The hard player: it plays its likelier moves out to a morning, against hands that it samples."""

from itertools import combinations
from typing import Any

from engine.chance import Chance, Rng
from engine.contract import Move
from engine.machu_picchu.actions import action_of, return_step
from engine.machu_picchu.components import HOUSE, PRIESTS
from engine.machu_picchu.computer import easy
from engine.machu_picchu.computer.appraisal import Appraisal
from engine.machu_picchu.computer.errands import errand
from engine.machu_picchu.computer.forecast import prospect
from engine.machu_picchu.moves.legal import DEAL_STEPS, GO
from engine.machu_picchu.rules.dealings import DEALS, balance
from engine.machu_picchu.rules.queries import days_left, question
from engine.machu_picchu.rules.turns import play
from engine.machu_picchu.setup import imagine, view_of
from engine.machu_picchu.state import Board, PutBack, State, View
from engine.search import best_of

TRIALS = 80
"""For one decision at full effort, if each covers one night."""
LONGEST_TRIAL = 100
"""In moves, which bounds the work in any edition."""
WIDTH = 14
DOUBT = 0.3
MOST_DOUBT = 7.0
"""Moves are tried if easy rates them this close to its best: DOUBT for each percent of effort."""
TRUST = 0.002
"""What a step of easy's rating adds to a trial."""


def choose(view: View, rng: Rng, effort: int) -> Move:
    trials = max(2, TRIALS * effort // 100 // _nights(view.board))
    ratings = _rate(view)
    least = max(ratings.values()) - min(MOST_DOUBT, DOUBT * effort)
    moves = [move for move, rating in ratings.items() if rating >= least]
    rng.shuffle(moves)
    moves.sort(key=lambda move: -ratings[move])
    del moves[max(2, min(WIDTH, trials // 4)) :]
    return best_of(moves, lambda move, luck: _trial(view, move, luck) + TRUST * ratings[move], trials, rng)


def _rate(view: View) -> dict[Move, float]:
    """Easy's moves, and other errands in the same districts."""
    assert view.seat is not None
    board = view.board
    prices = Appraisal(board, view.seat, view.hand)
    entry = question(board)
    if isinstance(entry, PutBack):
        worst = prices.best_first(view.hand)[::-1][: entry.count + 1]
        return {
            tuple(return_step(board, card) for card in cards): -sum(map(prices.card, cards))
            for cards in combinations(worst, entry.count)
        }
    ratings: dict[Move, float] = {}
    rescues: list[Move] = []
    for rating, move in easy.rate_moves(view, prices):
        ratings[move] = rating
        first = action_of(move[0])
        district: Any = first.name
        if first.verb == "go" and DEALS[district] and board.bonus.get(district, 1):
            goods = balance(view, move[:1]).goods
            usual, _ = errand(prices, goods, district)
            for deal in DEALS[district]:
                gain, deals = errand(prices, goods, district, deal)
                ratings.setdefault(move[:1] + deals, rating + gain - usual - 1)
            if rescue := _rescue(view, move[:1]):
                rescues.append(rescue)
    # Only a trial can tell what ending the game is worth.
    return ratings | dict.fromkeys(rescues, max(ratings.values()))


def _rescue(view: View, move: Move) -> Move | None:
    """The visit that takes every card still for sale, if there is one."""
    dealings = balance(view, move)
    for priest in PRIESTS:
        if left := dealings.for_sale[priest]:
            if move[0] != GO[HOUSE[priest]] or dealings.most("recruit", priest) < left:
                return None
            dealings.make("recruit", priest, left)
            move += DEAL_STEPS["recruit", priest], str(left)
    return move


def _nights(board: Board) -> int:
    """How far trials go: through tomorrow too, if today is nearly over or tomorrow is the last day."""
    days = days_left(board)
    return 2 if days == 1 or (days and board.sun_disc is not None) else 1


def _trial(view: View, move: Move, luck: Rng) -> float:
    """Every trial of a decision ends on the same morning, so that none gains by putting off the night."""
    assert view.seat is not None
    morning = view.board.day + _nights(view.board)
    state = _sample(view, luck)
    board = state.board
    play(state, view.seat, move, [])
    for _ in range(LONGEST_TRIAL):
        if not board.to_act or board.day == morning:
            break
        seat = board.to_act[0]
        play(state, seat, easy.choose(view_of(state, seat), luck), [])
    return prospect(state, view.seat)


def _sample(view: View, luck: Rng) -> State:
    """Rivals have chosen their cards, so each gets the best of as many as they have seen."""
    state = imagine(view, Chance(luck.fork()))
    edition = view.board.edition
    for seat, hand in enumerate(state.hands):
        seen = (len(hand) - edition.start.cards) * edition.trail.put_back
        if seat != view.seat and seen:
            cards = Appraisal(state.board, seat, ()).best_first((*hand, *state.deck[:seen]))
            state.hands[seat] = tuple(cards[: len(hand)])
            state.deck[:seen] = cards[len(hand) :]
    luck.shuffle(state.deck)
    return state
