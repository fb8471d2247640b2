"""Every word of Potatoes."""

from collections.abc import Sequence

from engine.contract import Event, Move, Preview, Step
from engine.errors import Illegal
from engine.potatoes.game import GAME, sack_of
from engine.potatoes.state import Dug, Edition, Took, View
from render.contract import Choice, Narrator, Topic
from render.words.phrases import numbers, winners_text


class PotatoesNarrator(Narrator[View, Edition]):
    def _potatoes(self, n: int) -> str:
        return self.tr.plural("{n} potato", "{n} potatoes", n)

    def title(self) -> str:
        return self.tr("Potatoes")

    def blurb(self) -> str:
        return self.tr("Dig for a sack of potatoes, or take one from the path. The most potatoes win.")

    def examples(self) -> Sequence[str]:
        return ("dig", "take 4")

    def topics(self, edition: Edition) -> Sequence[Topic]:
        rules = self.tr(
            "Whoever digs keeps one sack and leaves another on the path. The game ends when all {n} sacks "
            "are dug up. A tie goes to the fewest sacks.",
            n=len(edition.sacks),
        )
        return [Topic("overview", self.title(), f"{self.blurb()} {rules}")]

    def tell(self, edition: Edition, events: Sequence[Event]) -> list[str]:
        tr, lines = self.tr, []
        for event in events:
            match event:
                case Dug(seat, kept, left):
                    who, what = self.names[seat], self._potatoes(kept)
                    lines.append(tr("{name} digs up {what} and leaves {n}.", name=who, what=what, n=left))
                case Took(seat, sack):
                    lines.append(
                        tr("{name} picks up {what}.", name=self.names[seat], what=self._potatoes(sack))
                    )
        return lines

    def headline(self, view: View) -> str:
        return self.tr("Sacks in the field: {n}", n=view.board.buried)

    def purse(self, view: View) -> str:
        assert view.seat is not None
        return self.score_now(view, view.seat)

    def score_now(self, view: View, seat: int) -> str:
        return self._potatoes(GAME.score_now(view, seat))

    def prompt(self, view: View, draft: Move) -> str:
        return self.tr("Make this move?") if draft else self.tr("Will you dig, or take a sack?")

    def choice(self, view: View, draft: Move, step: Step) -> Choice:
        tr = self.tr
        if (sack := sack_of(step)) is None:
            return Choice(tr("Dig"), tr("keep one sack and leave another"), tr("Sacks"))
        return Choice(tr("Pick up {what}", what=self._potatoes(sack)), tr("from the path"), tr("Sacks"))

    def summary(self, view: View, move: Move, preview: Preview[View]) -> str:
        if preview.stopped:
            return self.tr("You see what you have dug up once you confirm.")
        return self.tr("You will have {what}.", what=self.purse(preview.view))

    def refusal(self, error: Illegal) -> str:
        return self.tr("No sack of {n} lies on the path.", n=error.facts["sack"])

    def board_text(self, view: View) -> str:
        path = self.tr("On the path: {sacks}", sacks=numbers(view.board.path) or self.tr("nothing"))
        return "\n".join([self.headline(view), path, *self._baskets(view)])

    def _baskets(self, view: View) -> list[str]:
        return [f"{self.names[seat]}: {self.score_now(view, seat)}" for seat in range(view.board.players)]

    def alt_text(self, view: View, seat: int | None = None) -> str:
        return self.board_text(view).replace("\n", ". ") if seat is None else self._baskets(view)[seat]

    def result_text(self, view: View) -> str:
        winners = GAME.result(view).winners
        won = winners_text(self.tr, [self.names[seat] for seat in winners], self.score_now(view, winners[0]))
        return "\n".join([f"🏆 **{won}**", *self._baskets(view)])


NARRATOR = PotatoesNarrator
