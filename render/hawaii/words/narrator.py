"""Hawaii's narrator, which hands each job to its own module."""

from collections.abc import Mapping, Sequence

from engine.contract import Event, Move, Preview, Step
from engine.errors import Illegal
from engine.hawaii.actions import meaning
from engine.hawaii.edition import Edition
from engine.hawaii.game import GAME
from engine.hawaii.state import View
from render.contract import Choice, Narrator, Topic
from render.hawaii.words import (
    illegal,
    keywords,
    log,
    position,
    result,
    steps,
    summary,
    terms,
    topics,
    vocabulary,
)
from render.hawaii.words.phrases import points
from render.words.phrases import ALT_TEXT, fitted, within


class HawaiiNarrator(Narrator[View, Edition]):
    def title(self) -> str:
        return self.tr("Hawaii")

    def blurb(self) -> str:
        return self.tr(
            "Walk the island, buy huts, dancers and gods, and sail for riches over five rounds. "
            "Only the villages that grow long enough will count."
        )

    def examples(self) -> Sequence[str]:
        return topics.EXAMPLES

    def vocabulary(self) -> Mapping[str, Sequence[str]]:
        return vocabulary.vocabulary(self.tr)

    def guesses(self, view: View, words: Sequence[str]) -> Sequence[str]:
        return list(vocabulary.guesses(view, words))

    def topics(self, edition: Edition) -> Sequence[Topic]:
        return topics.topics(self.tr, edition)

    def keywords(self) -> Mapping[str, Sequence[str]]:
        return keywords.keywords(self.tr)

    def topic_for(self, view: View, draft: Move) -> str | None:
        return topics.topic_for(meaning(draft))

    def price(self, amount: int) -> str:
        return terms.amount(self.tr, "shells", amount)

    def holding(self, key: str) -> str:
        tr = self.tr
        figures = {"points": tr("Points"), "round total": tr("Round total"), "boat space": tr("Boat space")}
        tile, _, level = key.partition(" ")
        return figures.get(key) or terms.name(tr, tile) + (f" ({tr('Level {n}', n=level)})" if level else "")

    def tell(self, edition: Edition, events: Sequence[Event]) -> list[str]:
        return list(log.tell(self.tr, self.names, edition, events))

    def headline(self, view: View) -> str:
        if not view.board.to_act:
            return self.tr("Game over")
        return self.tr("Round {n} of {last}", n=view.board.round, last=len(view.board.edition.rounds))

    def purse(self, view: View) -> str:
        return position.purse(self.tr, view)

    def score_now(self, view: View, seat: int) -> str:
        return points(self.tr, GAME.score_now(view, seat))

    def prompt(self, view: View, draft: Move) -> str:
        return steps.prompt(self.tr, view, draft)

    def choice(self, view: View, draft: Move, step: Step) -> Choice:
        return fitted(steps.choice(self.tr, view, draft, step))

    def change(self, view: View, draft: Move) -> str:
        return self.tr("Change boats") if steps.asked(view, draft) == "boats" else self.tr("Change payment")

    def summary(self, view: View, move: Move, preview: Preview[View]) -> str:
        return "\n".join(summary.summary(self.tr, view, move, preview))

    def refusal(self, error: Illegal) -> str:
        return illegal.refusal(self.tr, self.names, error)

    def board_text(self, view: View) -> str:
        return "\n".join(position.board_lines(self.tr, self.names, view, self.opening(view)))

    def alt_text(self, view: View, seat: int | None = None) -> str:
        sentences = position.alt_sentences(self.tr, self.names, view.board, seat, self.opening(view))
        return within(ALT_TEXT, sentences, " ")

    def habits(self, finals: Sequence[tuple[View, int]]) -> str:
        return result.habits(self.tr, finals)

    def result_text(self, view: View) -> str:
        return "\n".join(result.result_lines(self.tr, self.names, view.board))


NARRATOR = HawaiiNarrator
