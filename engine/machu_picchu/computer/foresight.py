"""Positions as the network knows them: between turns, with every inbox empty and no card drawn."""

from engine.computer.foresight import Foresight
from engine.contract import Move
from engine.machu_picchu.actions import action_of, kept
from engine.machu_picchu.rules.inbox import resolve, settle
from engine.machu_picchu.rules.queries import most_for, question, round_from
from engine.machu_picchu.rules.turns import end_turn, take_turn
from engine.machu_picchu.state import Board, Harvest, Offering, PutBack, Summit, View


def _empty_inbox(board: Board, seat: int) -> None:
    """The player pays every wage and sacrifices every llama. A summit only raises their count of cards."""
    player, trail = board.seats[seat], board.edition.trail
    while player.inbox:
        entry = player.inbox[0]
        if isinstance(entry, Harvest | Offering):
            resolve(board, seat, entry, most_for(player, entry), [])
        elif isinstance(entry, Summit | PutBack):
            gained = (
                min(board.deck, trail.draw - trail.put_back) if isinstance(entry, Summit) else -entry.count
            )
            player.cards += gained
            board.deck -= gained
            player.inbox = player.inbox[1:]
        settle(board, seat, [])


def _settle(board: Board) -> Board:
    for seat in round_from(board, board.active):
        _empty_inbox(board, seat)
    if board.phase == "after-move":
        end_turn(board, [])
        _settle(board)
    return board


def settled(board: Board) -> Board:
    return _settle(board.copy())


def after_turn(board: Board, move: Move) -> Board:
    """`board` is settled already."""
    board = board.copy()
    take_turn(board, board.active, move, [])
    return _settle(board)


def after_answer(board: Board, move: Move) -> Board:
    board, entry = board.copy(), question(board)
    if isinstance(entry, Harvest | Offering):
        resolve(board, board.to_act[0], entry, action_of(move[0]).number, [])
    return _settle(board)


class MachuPicchuForesight(Foresight[View]):
    """A rival is taken to hold average cards."""

    def after(self, view: View, move: Move) -> View:
        entry = question(view.board)
        board = after_answer(view.board, move) if entry else after_turn(settled(view.board), move)
        board.to_act = (board.active,)
        hand = tuple(kept(view, move)) if isinstance(entry, PutBack) else view.hand
        return View(board=board, seat=view.seat, hand=hand)

    def goes_on(self, view: View) -> bool:
        return not view.board.ending

    def movers_view(self, view: View) -> View:
        seat = view.board.to_act[0]
        return view if seat == view.seat else View(board=view.board, seat=seat)


FORESIGHT = MachuPicchuForesight()
