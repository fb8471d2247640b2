"""Machu Picchu's narrator, which hands each job to its own module."""

from collections.abc import Mapping, Sequence

from engine.contract import Event, Move, Preview, Step
from engine.errors import Illegal
from engine.machu_picchu.edition import Edition
from engine.machu_picchu.state import View
from render.contract import Choice, Narrator, Topic
from render.i18n.catalogue import tr_later
from render.machu_picchu.words import (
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
from render.machu_picchu.words.terms import ending_name
from render.words.phrases import ALT_TEXT, PAGE, SUMMARY, fitted, within

_SETTINGS = {
    ("reactions", None): tr_later("Choices during other players' turns"),
    ("reactions", "later"): tr_later("Answer at the start of your next turn, so that nobody waits"),
    ("reactions", "now"): tr_later("Answer at once, while the game waits"),
    ("llamas", None): tr_later("Sacrificing llamas"),
    ("llamas", "ask"): tr_later("Ask me each time"),
    ("llamas", "all"): tr_later("Always sacrifice as many llamas as I can"),
    ("llamas", "none"): tr_later("Never sacrifice llamas"),
    ("wages", None): tr_later("Paying wages"),
    ("wages", "ask"): tr_later("Ask me each time"),
    ("wages", "all"): tr_later("Always pay as many Incas as I can"),
    ("wages", "none"): tr_later("Never pay wages"),
    ("cards", None): tr_later("Returning cards"),
    ("cards", "ask"): tr_later("Ask me each time"),
    ("cards", "gold"): tr_later("Always keep the cards with the most gold"),
    ("cards", "points"): tr_later("Always keep the cards with the most points"),
}


class MachuNarrator(Narrator[View, Edition]):
    def title(self) -> str:
        return self.tr("The Princes of Machu Picchu")

    def blurb(self) -> str:
        return self.tr(
            "Walk the Inca city, put its people to work, and climb the trail for secret sacrifice cards. "
            "What those are worth depends on whether the city stays hidden or the Spanish arrive."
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
        return topics.topic_for(view.board, draft)

    def setting(self, key: str, value: str | None = None) -> str:
        return self.tr(_SETTINGS[key, value])

    def price(self, amount: int) -> str:
        return terms.amount(self.tr, "corn", amount)

    def holding(self, key: str) -> str:
        tr = self.tr
        return {"incas": tr("Incas"), "cards": tr("Cards"), "steps": tr("Steps")}.get(key) or terms.name(
            tr, key
        )

    def tell(self, edition: Edition, events: Sequence[Event]) -> list[str]:
        return list(log.tell(self.tr, self.names, edition, events))

    def headline(self, view: View) -> str:
        board = view.board
        if board.ending and not board.to_act:
            return self.tr("Game over: {ending}", ending=ending_name(self.tr, board.ending))
        return self.tr("Day {day} of {last}", day=board.day, last=board.edition.days.last)

    def purse(self, view: View) -> str:
        return position.purse(self.tr, view)

    def score_now(self, view: View, seat: int) -> str:
        return result.score_now(self.tr, view, seat)

    def prompt(self, view: View, draft: Move) -> str:
        return steps.prompt(self.tr, view, draft)

    def choice(self, view: View, draft: Move, step: Step) -> Choice:
        return fitted(steps.choice(self.tr, self.names, view, draft, step))

    def summary(self, view: View, move: Move, preview: Preview[View]) -> str:
        return within(SUMMARY, summary.summary(self.tr, self.names, view, move, preview))

    def refusal(self, error: Illegal) -> str:
        return illegal.refusal(self.tr, error)

    def board_text(self, view: View) -> str:
        return "\n".join(position.board_lines(self.tr, self.names, view.board, self.opening(view)))

    def alt_text(self, view: View, seat: int | None = None) -> str:
        sentences = position.alt_sentences(self.tr, self.names, view.board, seat, self.opening(view))
        return within(ALT_TEXT, sentences, " ")

    def hand(self, view: View) -> str:
        return "\n".join(result.hand_lines(self.tr, view))

    def habits(self, finals: Sequence[tuple[View, int]]) -> str:
        return result.habits(self.tr, finals)

    def result_text(self, view: View) -> str:
        full, brief = (
            "\n".join(result.result_lines(self.tr, self.names, view.board, brief=brief))
            for brief in (False, True)
        )
        return full if len(full) <= PAGE else brief


NARRATOR = MachuNarrator
