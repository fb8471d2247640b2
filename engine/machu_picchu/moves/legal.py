"""The steps that may follow a draft."""

from collections.abc import Sequence
from typing import Any

from engine.contract import DONE, Move, Step
from engine.machu_picchu.actions import AMOUNTS, COUNTED, action_of, kept, return_step
from engine.machu_picchu.components import DISTRICTS, INCA, District
from engine.machu_picchu.rules.dealings import DEALS, DONE_AT, Deal, balance
from engine.machu_picchu.rules.queries import most_for, question
from engine.machu_picchu.state import Board, Harvest, Offering, Player, PutBack, View

FINISHED = (DONE,)
PLACINGS = tuple(f"place {inca}" for inca in INCA.values())
GO: dict[District, Step] = {district: f"go {district}" for district in DISTRICTS}
DEAL_STEPS: dict[Deal, Step] = {
    (verb, name): f"{verb} {INCA[name] if verb in ('hire', 'recall') else name}" for verb, name in DONE_AT
}


def next_steps(view: View, draft: Move) -> Sequence[Step]:
    board = view.board
    player = board.seats[board.to_act[0]]
    entry = question(board)
    if isinstance(entry, PutBack):
        return FINISHED if len(draft) == entry.count else _returns(view, draft)
    if draft:
        return _deals(view, draft)
    if isinstance(entry, Harvest | Offering):
        return [answer(entry, count) for count in range(most_for(player, entry), -1, -1)]
    if board.phase == "placing":
        return PLACINGS
    return [GO[district] for district in reachable(board, player)] + rests(board, player)


def answer(entry: Harvest | Offering, count: int) -> Step:
    return f"pay {count}" if isinstance(entry, Harvest) else f"sacrifice {count}"


def deal_steps(deal: Deal, count: int) -> Move:
    return (DEAL_STEPS[deal], str(count)) if count and deal[0] in COUNTED else (DEAL_STEPS[deal],) * count


def reachable(board: Board, player: Player) -> Sequence[District]:
    """The neighbours first, then the districts that cost a fare."""
    edition, here = board.edition, player.district
    if here is None:
        return DISTRICTS
    if player.moves_today >= edition.days.most_moves:
        return ()
    near, far = edition.routes[here]
    return near + far if player.goods["llama"] >= edition.city.fare else near


def rests(board: Board, player: Player) -> list[Step]:
    if player.district is None:
        return []
    return [f"rest {tile}" for tile in board.moon] or ["rest"]


def _deals(view: View, draft: Move) -> Sequence[Step]:
    first, last = action_of(draft[0]), action_of(draft[-1])
    district: Any = first.name
    if first.verb != "go" or not DEALS[district]:
        return FINISHED
    dealings = balance(view, draft)
    if last.verb in COUNTED:
        return AMOUNTS[: dealings.most(last.verb, last.name)]
    return [DONE, *(DEAL_STEPS[deal] for deal in DEALS[district] if dealings.most(*deal))]


def _returns(view: View, draft: Move) -> list[Step]:
    return list(dict.fromkeys(return_step(view.board, card) for card in kept(view, draft)))
