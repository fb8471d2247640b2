"""What someone means by a typed move. Only plain move text is played at once, and no word is left out."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice, product, takewhile
from typing import NamedTuple

from engine.contract import AnyGame, Move, Step, View
from engine.errors import Ambiguous, Illegal, Incomplete, Malformed, MoveError
from engine.moves import check_turn, parse
from render.contract import AnyNarrator
from render.i18n.catalogue import LANGUAGES, translator
from render.words.glossary import INSTEAD, Found, glossary, negations_in, plain_words
from render.words.labels import follow, longer

MOST_READINGS = 100


class Meant(NamedTuple):
    drafts: list[Move]
    """One for each reading; at least one."""
    certain: bool = False
    """Whether it is one whole move, which needs no confirming."""

    @property
    def draft(self) -> Move:
        """As far as the readings agree."""
        steps = zip(*self.drafts, strict=False)
        return tuple(same[0] for same in takewhile(lambda each: len(set(each)) == 1, steps))

    @property
    def among(self) -> list[Step]:
        """The next steps at which the readings part."""
        if (draft := self.draft) in self.drafts:
            return []
        return list(dict.fromkeys(reading[len(draft)] for reading in self.drafts))

    def after(self, draft: Move) -> "Meant | None":
        """The readings that are left once one of `among` has been chosen, which led to `draft`."""
        chosen = draft[: len(self.draft) + 1]
        left = [reading for reading in self.drafts if reading[: len(self.draft) + 1] == chosen]
        return Meant(left) if left else None


def understand(narrator: AnyNarrator, game: AnyGame, view: View, text: str, draft: Move = ()) -> Meant:
    """`draft` is where the person's builder stands, which the text may go on from. Raises a MoveError."""
    check_turn(view)
    try:
        move = parse(game, view, text)
    except Incomplete:
        return Meant([game.read(view, text)])
    except MoveError as error:
        return _Guesser(narrator, game, view, text, draft).guess(error)
    # A visit with no deal spends the turn, and is seldom what was meant while a deal is possible.
    return Meant([move], certain=len(move) > 1 or not longer(game, view, move))


class _Guesser:
    def __init__(self, narrator: AnyNarrator, game: AnyGame, view: View, text: str, draft: Move) -> None:
        self.narrator, self.game, self.view, self.text, self.draft = narrator, game, view, text, draft
        self.glossary = glossary(type(narrator), narrator.tr.language)
        self.refusals: list[Illegal] = []

    def guess(self, error: MoveError) -> Meant:
        """`error` is why the text is no move text."""
        for labelled in self._labelled():
            if whole := [draft for draft, left in labelled if not left]:
                return Meant(whole)
        found, negations = self.glossary.find(self.text), negations_in(self.text)
        # "No" is an answer to a question, and never part of a move.
        if negations and not self.game.is_asked(self.view):
            raise Illegal("ruled-out", word=negations[0]) from error
        if not found.unknown and (drafts := self._going_on(found) or self._by_words(found)):
            return Meant(drafts)
        if negations:
            raise Illegal("ruled-out", word=negations[0]) from error
        if self.refusals:
            raise self.refusals[0]
        if isinstance(error, Illegal):
            raise error
        if found.unknown and found.meanings:
            raise Illegal("unknown-word", error.draft, word=found.unknown[0]) from error
        if not found.unknown and (drafts := self._readings(self.text)):
            return Meant(drafts)
        raise error

    def _labelled(self) -> Iterator[list[tuple[Move, int]]]:
        """The person's own language first, and in each the builder's latest screen first."""
        words = plain_words(self.text)
        for language in dict.fromkeys((self.narrator.tr.language, *LANGUAGES)) if words else ():
            narrator = type(self.narrator)(translator(language), self.narrator.names)
            for taken in range(len(self.draft), -1, -1):
                yield list(follow(narrator, self.game, self.view, self.draft[:taken], words))

    def _going_on(self, found: Found) -> list[Move]:
        """As an addition to the builder's draft, whose usual steps are worked out afresh."""
        game, view, draft = self.game, self.view, self.draft
        chosen = draft[: next((n for n in range(len(draft)) if game.usual(view, draft[:n])), len(draft))]
        if not chosen:
            return []
        before = self.glossary.find(game.write(chosen))
        drafts = self._by_words(Found([*before.meanings, (INSTEAD,), *found.meanings], []))
        self.refusals.clear()
        return [further for further in drafts if further != chosen]

    def _by_words(self, found: Found) -> list[Move]:
        readings = islice(product(*found.meanings), MOST_READINGS) if found.meanings else ()
        texts = dict.fromkeys(text for words in readings for text in self.narrator.guesses(self.view, words))
        return list(dict.fromkeys(draft for text in texts for draft in self._readings(text)))

    def _readings(self, text: str) -> list[Move]:
        """The drafts that move text may mean, even if it stops early or leaves a choice open."""
        try:
            return [self.game.read(self.view, text)]
        except Illegal as error:
            self.refusals.append(error)
        except Ambiguous as error:
            if error.readings:
                return list(error.readings)
            if before := error.draft:
                return [d for d in self._legal(error.candidates) if d[: len(before)] == before] or [before]
        except Malformed as error:
            if not error.found and (words := plain_words(text)):
                following = longer(self.game, self.view, error.draft)
                return [draft for draft in following if words[-1] in plain_words(draft[-1])]
        return []

    def _legal(self, texts: Iterable[str]) -> Iterator[Move]:
        for text in texts:
            with suppress(MoveError):
                yield self.game.read(self.view, text)
