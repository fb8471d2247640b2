"""Who is likely to win, judged in the morning. The steps to come are a least-squares fit to self-play."""

from math import sqrt

from engine.machu_picchu.computer.appraisal import Appraisal, rescue_chance
from engine.machu_picchu.rules.inbox import resolve, settle
from engine.machu_picchu.rules.queries import days_left, most_for, space
from engine.machu_picchu.rules.scoring import gold, owned, points, standings
from engine.machu_picchu.state import Board, Harvest, Offering, PutBack, State

GOLD_A_CARD = 4.6
POINTS_A_CARD = 0.33
"""For each Inca and priest owned."""
POINTS_A_WARE = 0.1
"""For each card held."""
CERTAINTY = 8.0
"""How surely a lead holds with one day to play."""


def prospect(state: State, seat: int) -> float:
    """From 0 to 1. It empties the inboxes, so the state is of no use afterwards."""
    board = state.board
    if not board.to_act:
        table = standings(board)
        own = next(standing for standing in table if standing.seat == seat)
        rival = next(standing for standing in table if standing.seat != seat)
        return 0.8 * (own.place == 1) + 0.2 * own.score / (own.score + rival.score or 1)
    rescue, conquest = zip(*(_scores(state, other) for other in range(board.players)), strict=True)
    chance, power = rescue_chance(board), CERTAINTY / sqrt(days_left(board) + 1)
    return 0.1 + 0.8 * (chance * _odds(rescue, seat, power / 2) + (1 - chance) * _odds(conquest, seat, power))


def _odds(scores: tuple[float, ...], seat: int, power: float) -> float:
    weights = [max(1.0, score + 2) ** power for score in scores]
    return float(weights[seat] / sum(weights))


def _steps_to_come(board: Board, seat: int, wares: int) -> float:
    player, days = board.seats[seat], days_left(board) + 1
    goods, herders = player.goods, player.incas["llama"]
    # The other Incas count against the runner, for the turns that they draw away from the temples.
    daily = (
        4.2 + 0.8 * herders - 0.54 * (sum(player.incas.values()) - herders) + 0.14 * min(goods["cloth"], 3)
    )
    return (
        days * daily
        + 2.7 * (seat == board.active)
        + 1.8 * min(goods["llama"], 2 * days + sum(player.priests.values()))
        + 0.34 * sqrt(days) * wares
        + 0.74 * Appraisal(board, seat, ()).income
    )


def _scores(state: State, seat: int) -> tuple[float, float]:
    """The final score to expect in a rescue, and a measure of strength in a conquest."""
    board = state.board
    player, summits = board.seats[seat], _empty_inbox(state, seat)
    wares = min(10, player.goods["coca"] + player.goods["pottery"] + player.goods["cloth"])
    steps = _steps_to_come(board, seat, wares)
    cards = summits + (space(board, seat) + steps) / board.edition.trail.summit - 0.5
    hand = state.hands[seat]
    scored = points(player, hand) + cards * POINTS_A_CARD * sum(owned(player).values())
    scored += (len(hand) + cards) * (days_left(board) / 4 + POINTS_A_WARE * wares)
    held = gold(hand) + cards * GOLD_A_CARD
    return scored, sqrt(max(0.0, scored * held)) if board.edition.conquest.gold_factors else held


def _empty_inbox(state: State, seat: int) -> int:
    """Take everything on offer, and count the summits whose cards are still to be drawn."""
    board = state.board
    player, summits = board.seats[seat], 0
    while player.inbox:
        entry = player.inbox[0]
        if isinstance(entry, Harvest | Offering):
            resolve(board, seat, entry, most_for(player, entry), [])
        else:
            player.inbox = player.inbox[1:]
            if isinstance(entry, PutBack):
                best = Appraisal(board, seat, ()).best_first(state.hands[seat])
                state.hands[seat] = tuple(best[: -entry.count])
            else:
                summits += 1
        settle(board, seat, [])
    return summits
