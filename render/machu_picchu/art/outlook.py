"""What a board is drawn from: the position, whose eyes, and the last move or the one being built."""

from typing import cast

from engine.machu_picchu.actions import actions_of, kept
from engine.machu_picchu.components import District
from engine.machu_picchu.edition import Card
from engine.machu_picchu.rules import scoring
from engine.machu_picchu.state import View
from render.art.highlights import CHOSEN, LAST_MOVE
from render.contract import Scene


class Outlook:
    """Offers and prices are drawn as they are before a draft, and the players as they would be after it."""

    def __init__(self, scene: Scene[View]) -> None:
        self.names, self.tr = scene.names, scene.tr
        self.ahead, self.ended = scene.ahead, scene.ended
        self.before = board = scene.view.board
        self.board = scene.after.view.board if scene.after else board
        self.events = scene.after.events if scene.after else () if scene.draft else scene.last
        self.colour = CHOSEN if scene.draft else LAST_MOVE
        """Of the rings round what those events touch."""
        mover = board.to_act[0] if board.to_act else scoring.standings(board)[0].seat
        self.seat = mover if scene.seat is None else scene.seat
        self.actions = actions_of(scene.draft)
        self.hand: tuple[Card, ...] | None = None
        """Only in a picture that nobody else sees. Cards that a draft returns are gone from it."""
        if scene.private and scene.view.seat == self.seat:
            returning = self.chosen("return")
            self.hand = tuple(kept(scene.view, scene.draft)) if returning else scene.view.hand

    def chosen(self, *verbs: str) -> list[str]:
        """What the draft names with those verbs."""
        return [action.name for action in self.actions if action.verb in verbs]

    @property
    def goal(self) -> District | None:
        return cast("District | None", next(iter(self.chosen("go")), None))
