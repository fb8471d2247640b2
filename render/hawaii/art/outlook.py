"""What a board is drawn from: the position, whose eyes, and the last move or the one being built."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.contract import Event
from engine.hawaii.actions import meaning
from engine.hawaii.components import OUTSIDE_VILLAGES, Goods
from engine.hawaii.events import Bought, Fished, Passed, RoundBegan, Sailed
from engine.hawaii.rules.costs import allowance, cost_of, payments
from engine.hawaii.rules.placing import villages_for
from engine.hawaii.rules.scoring import winners
from engine.hawaii.state import View
from render.art.highlights import CHOSEN, LAST_MOVE
from render.contract import Scene


@dataclass
class Marked:
    """What a move touches, as far as it can be seen."""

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


def last_move(events: Sequence[Event]) -> Marked:
    last = Marked()
    for event in events:
        match event:
            case Bought():
                last = Marked(seat=event.seat, site=event.site)
            case Sailed():
                last = Marked(seat=event.seat, dock=event.dock)
            case Fished():
                last = Marked(seat=event.seat, fished=True)
            case Passed():
                last = Marked(seat=event.seat, space=event.space)
            case RoundBegan():
                last = Marked(new_round=True)
        if isinstance(event, Bought | Sailed) and (gain := event.gain) and gain.village and gain.column:
            last.built = gain.village, gain.column
    return last


class Outlook:
    """The island is drawn as it is before a draft, and the players as they would be after it."""

    def __init__(self, scene: Scene[View]) -> None:
        self.names, self.tr, self.drafting = scene.names, scene.tr, bool(scene.draft)
        self.ahead, self.ended = scene.ahead, scene.ended
        self.before = scene.view.board
        self.board = scene.after.view.board if scene.after else self.before
        self.seat = scene.seat if scene.seat is not None else (self.before.to_act or winners(self.before))[0]
        self.realm = self.board.realms[self.seat]
        self.action = action = meaning(scene.draft)
        self._whole = scene.after is not None
        self.move = last_move(scene.after.events if scene.after else scene.last)
        if self.drafting and not scene.after:
            site = self.before.site_of(action.tile) if action.verb == "buy" and action.tile else None
            self.move = Marked(site, action.dock, action.verb == "fish", action.space)
        elif not scene.draft:
            sites = {self.before.site_of(tile) for step in scene.among if (tile := meaning((step,)).tile)}
            if len(sites) == 1:
                self.drafting, self.move = True, Marked(sites.pop())
        self.colour = CHOSEN if self.drafting else LAST_MOVE
        """Of the rings round what the move touches."""

    @property
    def goods(self) -> Goods:
        """Once a price is chosen, what the usual way to pay would leave."""
        realm, action = self.realm, self.action
        if self._whole or action.verb != "buy" or not action.price:
            return realm.goods
        cost = cost_of(self.board, realm, action)
        return realm.goods - payments(realm.goods, cost, allowance(self.board.edition, realm))[0]

    @property
    def openings(self) -> tuple[int, ...]:
        """The villages that could take the draft's tile, until one is chosen."""
        tile, chosen = self.action.tile, self.action.village
        if self._whole or not tile or tile in OUTSIDE_VILLAGES:
            return ()
        return (chosen,) if chosen else villages_for(self.board.edition, self.realm, tile)
