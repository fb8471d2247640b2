"""Why a legal move may be a slip. The builder warns of each, and no plan runs into a new one."""

from collections.abc import Iterator, Sequence

from engine.contract import Event, Move
from engine.machu_picchu.actions import action_of
from engine.machu_picchu.components import ONCE_A_DAY
from engine.machu_picchu.events import CameLate, EndReached, Lapsed, Moved, TookSunDisc
from engine.machu_picchu.rules.queries import days_left
from engine.machu_picchu.state import Harvest, Offering, View


def doubts(view: View, move: Move, events: Sequence[Event]) -> Iterator[str]:
    first = action_of(move[0])
    no_deal = first.verb == "go" and len(move) == 1 and first.name not in ONCE_A_DAY
    came_late = any(isinstance(event, CameLate) for event in events)
    if no_deal:
        yield "no-deal"
    if came_late:
        yield "came-late"
    for event in events:
        match event:
            case Moved() if event.fare and len(move) == 1 and (no_deal or came_late):
                yield "fare-wasted"
            case Lapsed(entry=Offering()) if event.seat == view.seat:
                yield "no-llama"
            case Lapsed(entry=Harvest()) if event.seat == view.seat:
                yield "no-wages"
            case TookSunDisc() if not days_left(view.board):
                yield "last-sun-disc"
            case EndReached():
                yield "ends-game"
