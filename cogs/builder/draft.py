"""A move being put together, step by step, in one position."""

from collections.abc import Sequence
from contextlib import suppress

from cogs.messages.button_ids import digest
from engine.contract import DONE, AnyGame, Move, Preview, Step, View
from engine.errors import MoveError
from engine.moves import advance, check_draft, check_turn, preview
from model.drafts import Trail


class Draft:
    """A key is a digest of the draft that it leads to, so a stale one matches nothing."""

    def __init__(self, game: AnyGame, view: View) -> None:
        check_turn(view)
        self.game, self.view = game, view
        self.trail: Trail = [advance(game, view, ())]
        self.among: Sequence[Step] = ()
        """The only next steps to show: those between which typed words left a choice."""
        self._previews: dict[Move, Preview[View]] = {}

    @property
    def draft(self) -> Move:
        return self.trail[-1]

    def resume(self, trail: Trail) -> None:
        """Take up a stored draft, as far as it is still legal."""
        for draft in trail:
            try:
                check_draft(self.game, self.view, draft)
            except MoveError:
                return
            if len(draft) >= len(self.trail[0]) or self.game.usual(self.view, draft) is not None:
                self.go_to(draft)

    def go_to(self, draft: Move) -> None:
        if draft != self.draft:
            self.trail.append(draft)

    def start_at(self, draft: Move, among: Sequence[Step] = ()) -> None:
        """In place of whatever was chosen before."""
        del self.trail[1:]
        self.go_to(draft)
        self.among = among

    def retrace(self, move: Move) -> None:
        """Go to a move as a player would have, so that Back takes one choice at a time."""
        choices = (move[:n] for n in range(1, len(move)) if len(self.game.steps(self.view, move[:n])) > 1)
        with suppress(MoveError):
            check_draft(self.game, self.view, move)
            self.resume([*(draft for draft in choices if self.game.usual(self.view, draft) is None), move])

    @property
    def is_at_start(self) -> bool:
        return len(self.trail) == 1 and not self.among

    def key(self, draft: Move) -> str:
        return digest(draft)

    @property
    def next_steps(self) -> list[Step]:
        return [step for step in self.game.steps(self.view, self.draft) if step != DONE]

    @property
    def is_whole(self) -> bool:
        return DONE in self.game.steps(self.view, self.draft)

    @property
    def after(self) -> Preview[View]:
        """What the draft would do, if it is whole."""
        if self.draft not in self._previews:
            self._previews[self.draft] = preview(self.game, self.view, self.draft)
        return self._previews[self.draft]

    def take(self, key: str) -> None:
        for step in self.next_steps:
            if self.key(longer := (*self.draft, step)) == key:
                self.go_to(advance(self.game, self.view, longer))
                return

    def back(self, key: str) -> None:
        if key == self.key(self.draft) and len(self.trail) > 1:
            self.trail.pop()

    def changeable(self) -> list[Move]:
        """The drafts before each step that has a usual answer, and others too."""
        drafts = (self.draft[:length] for length in range(len(self.draft)))
        game, view = self.game, self.view
        return [d for d in drafts if game.usual(view, d) is not None and len(game.steps(view, d)) > 1]

    def change(self, key: str) -> None:
        self.go_to(next((draft for draft in self.changeable() if self.key(draft) == key), self.draft))
