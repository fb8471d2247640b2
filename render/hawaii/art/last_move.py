"""What the last turn changed, as far as it can still be seen."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.contract import Event
from engine.hawaii.events import Bought, Fished, Passed, RoundBegan, Sailed


@dataclass
class LastMove:
    site: int | None = None
    dock: int | None = None
    """By its feet."""
    fished: bool = False
    space: int | None = None
    new_round: bool = False
    seat: int | None = None
    built: tuple[int, int] | None = None
    """The village and place of what that seat built."""

    def built_by(self, seat: int) -> tuple[int, int] | None:
        return self.built if seat == self.seat else None


def last_move(events: Sequence[Event]) -> LastMove:
    last = LastMove()
    for event in events:
        match event:
            case Bought():
                last = LastMove(seat=event.seat, site=event.site)
            case Sailed():
                last = LastMove(seat=event.seat, dock=event.dock)
            case Fished():
                last = LastMove(seat=event.seat, fished=True)
            case Passed():
                last = LastMove(seat=event.seat, space=event.space)
            case RoundBegan():
                last = LastMove(new_round=True)
        if isinstance(event, Bought | Sailed) and (gain := event.gain) and gain.village and gain.column:
            last.built = gain.village, gain.column
    return last
