"""Typed text into a legal draft."""

import re
from copy import copy
from typing import Any

from engine.contract import Move, Step
from engine.errors import Ambiguous, Illegal, Malformed, MoveError
from engine.machu_picchu.actions import (
    COUNTED,
    MOST_AT_ONCE,
    OPEN_AMOUNT,
    TRADES,
    action_of,
    kept,
    return_step,
)
from engine.machu_picchu.components import DISTRICTS, INCA, PRIESTS, PRODUCES, SERVED_BY, SYMBOLS, WARES
from engine.machu_picchu.moves.illegal import check_answer, check_deal, check_walk
from engine.machu_picchu.moves.legal import DEAL_STEPS, GO, answer
from engine.machu_picchu.rules.dealings import DONE_AT, balance
from engine.machu_picchu.rules.queries import most_for, question
from engine.machu_picchu.state import Harvest, Offering, PutBack, View
from engine.reader import NUMBER, Reader, fold

Words = dict[str, str]


def _plain(*words: str) -> Words:
    return {word: word for word in words}


_VERBS = _plain(
    "go", "rest", "place", "hire", "recall", "buy", "sell", "recruit", "sacrifice", "pay", "return"
)
_VERBS |= {"move": "go", "walk": "go", "discard": "return"}
_DISTRICTS = _plain(*DISTRICTS) | {
    "pottery": "potters",
    "cloth": "weavers",
    "watchman-s-hut": "watchman",
    "watchmans-hut": "watchman",
    "royal-palace": "palace",
    "house-of-virgins": "virgins",
    "house-of-priests": "priests",
}
_INCAS = _plain(*TRADES) | {str(good): inca for good, inca in INCA.items()}
_INCAS |= {f"{good}-{inca}": inca for good, inca in INCA.items()}
_PRIESTS = _plain(*PRIESTS) | {"puma-priest": "puma", "condor-priest": "condor"}
_NOUNS: dict[str, Words] = {
    "hire": _INCAS | _PRIESTS,
    "recall": _INCAS,
    "buy": _plain(*WARES) | _PRIESTS,
    "sell": _plain(*WARES),
    "recruit": _PRIESTS,
    "sacrifice": _plain(*WARES),
    "return": _plain(*SYMBOLS),
}
_QUESTIONS = {"sacrifice": "llamas", "pay": "wages", "return": "cards"}
# The reader drops punctuation, but beside an amount it tells `coca, 2 cloth` from `coca 2, cloth`.
_BREAK = re.compile(r"[,;.+&/](?=\s*\d+\s*[a-z])|(?<=\d)\s*[,;.+&/](?=\s*[a-z])")


def read(view: View, text: str) -> Move:
    reading = _Reading(view, text)
    try:
        reading.read()
    except MoveError as error:
        error.draft = reading.draft
        raise
    return reading.draft


class _Reading:
    def __init__(self, view: View, text: str) -> None:
        assert view.seat is not None
        self.view, self.board, self.seat = view, view.board, view.seat
        self.player = view.board.seats[view.seat]
        self.reader = Reader(_BREAK.sub(" and ", fold(text)))
        self.draft: Move = ()

    def read(self) -> None:
        if not self.reader.next_word:
            return
        entry = question(self.board)
        if isinstance(entry, PutBack):
            self._cards(entry)
        elif isinstance(entry, Harvest | Offering):
            self._answer(entry)
        elif self.board.phase == "placing":
            self._placing()
        else:
            self._turn()
        self.reader.end()

    def _lead(self, verb: str, nouns: Words, refusal: Illegal) -> str | None:
        """Where only one verb fits, it may be left out. Gives the noun, if one came instead."""
        word = self.reader.maybe(_VERBS | nouns)
        if word is None and self.reader.maybe(_DISTRICTS):
            raise refusal
        if word in _VERBS and word != verb:
            raise refusal
        return None if word == verb else word

    def _placing(self) -> None:
        inca = self._lead("place", _INCAS, Illegal("place-first"))
        self.reader.skip("a", "in", "the")
        self.draft = (f"place {inca or self.reader.word(_INCAS)}",)

    def _answer(self, entry: Harvest | Offering) -> None:
        verb = "pay" if isinstance(entry, Harvest) else "sacrifice"
        shares = {"all": most_for(self.player, entry), "none": 0}
        refusal = Illegal("answer-first", question=_QUESTIONS[verb])
        # "A llama" is one llama, though "a" begins "all".
        share = None if self.reader.next_word == "a" else self._lead(verb, _plain(*shares), refusal)
        one = self.reader.skip("a") or self.reader.next_word == "llama"
        units = ("llama",) if verb == "sacrifice" else ("wage", "inca")
        unit = self.reader.maybe(units)
        share = share or self.reader.maybe(tuple(shares))
        count = shares[share] if share else self.reader.maybe_number()
        if count is None and not (one and unit and not self.reader.next_word):
            raise Malformed(self.reader.next_word, [NUMBER, *shares])
        self.reader.maybe(units)
        count = 1 if count is None else count
        check_answer(self.player, entry, count)
        self.draft = (answer(entry, count),)

    def _cards(self, entry: PutBack) -> None:
        symbols = _NOUNS["return"]
        while self.reader.next_word:
            first = self._lead("return", symbols, Illegal("answer-first", question="cards"))
            pair = first or self.reader.word(symbols), self.reader.word(symbols)
            if len(self.draft) == entry.count:
                raise Illegal("return-count", count=entry.count)
            self.draft += (self._card(pair, self.reader.maybe_number()),)
            self.reader.skip("and")

    def _card(self, pair: tuple[str, str], gold: int | None) -> Step:
        held = [card for card in kept(self.view, self.draft) if gold in (None, card.gold)]
        fitting = [card for card in held if card.symbols == pair]
        fitting = fitting or [card for card in held if card.symbols == pair[::-1]]
        steps = list(dict.fromkeys(return_step(self.board, card) for card in fitting))
        if not steps:
            raise Illegal("card-not-held", card="-".join(pair))
        if len(steps) > 1:
            raise Ambiguous("-".join(pair), [action_of(step).name for step in steps])
        return steps[0]

    def _turn(self) -> None:
        word: Any = self.reader.maybe(_VERBS | _DISTRICTS)
        if word is None:
            raise Malformed(self.reader.next_word, ["go", "rest"])
        if word == "rest":
            self._rest()
        elif word == "go" or word in DISTRICTS:
            self.reader.skip("to", "the")
            district: Any = self.reader.word(_DISTRICTS) if word == "go" else word
            check_walk(self.board, self.seat, district)
            self.draft = (GO[district],)
        elif word == "place":
            raise Illegal("already-placed")
        elif word in _QUESTIONS:
            raise Illegal("not-asked", question=_QUESTIONS[word])
        else:
            self.reader.maybe_number()
            verb, name = _deal(word, self.reader.word(_NOUNS[word]))
            raise Illegal("go-first", verb=verb, district=DONE_AT[verb, name])
        self._deals()

    def _rest(self) -> None:
        if self.player.district is None:
            raise Illegal("enter-first")
        tile = self.reader.maybe(tuple(self.board.edition.tiles))
        if tile is None and self.board.moon:
            raise Malformed(self.reader.next_word, self.board.moon)
        if tile is not None and tile not in self.board.moon:
            raise Illegal("tile-taken", tile=tile)
        self.draft = (f"rest {tile}" if tile else "rest",)

    def _deals(self) -> None:
        """A verb holds until the next, as in `sell coca, cloth 2`."""
        verb, noun = "", None
        here = action_of(self.draft[0]).name
        while self.reader.next_word:
            self.reader.skip("and", "then")
            word = self.reader.maybe(_VERBS | _NOUNS.get(verb, {}))
            if word in _VERBS:
                verb, noun = word, None
            elif word or (verb and self.reader.next_word.isdigit()):
                noun = word
            else:
                raise Malformed(
                    self.reader.next_word, {verb: 0 for (verb, _), at in DONE_AT.items() if at == here}
                )
            if verb in ("go", "rest", "place") or action_of(self.draft[0]).verb == "rest":
                raise Illegal("one-action")
            if self._asks_next(verb, here):
                raise Illegal("answer-later", question=_QUESTIONS[verb])
            if verb in ("pay", "return"):
                raise Illegal("not-asked", question=_QUESTIONS[verb])
            if not self._deal(verb, noun):
                return

    def _asks_next(self, verb: str, here: Any) -> bool:
        """Whether the verb answers a question that the district may raise once the move is made."""
        if here in PRODUCES:
            return verb == "pay" and self.board.edition.production[PRODUCES[here]].wage > 0
        return verb == "sacrifice" and here in SERVED_BY

    def _deal(self, typed_verb: str, noun: str | None) -> bool:
        """Whether more may follow: not after an amount that is left open."""
        self.reader.skip("a")
        count = None if noun else self.reader.maybe_number()
        verb, name = _deal(typed_verb, noun or self.reader.word(_NOUNS[typed_verb]))
        step = DEAL_STEPS[verb, name]
        count = self._amount_after(typed_verb, step) if count is None else count
        left_open = count is None and verb in COUNTED and self.reader.maybe([OPEN_AMOUNT])
        count = 1 if count is None else count
        check_deal(balance(self.view, self.draft), self.draft, verb, name, count)
        if left_open or verb not in COUNTED:
            self.draft += (step,) * count
            return not left_open
        for left in range(count, 0, -MOST_AT_ONCE):
            self.draft += step, str(min(left, MOST_AT_ONCE))
        return True

    def _amount_after(self, verb: str, step: Step) -> int | None:
        """In `sell coca 2 cloth`, the amount could be for either good."""
        count, ahead = self.reader.maybe_number(), copy(self.reader)
        word = None if count is None else ahead.maybe(_VERBS | _NOUNS[verb])
        if word and word not in _VERBS and ahead.maybe_number() is None:
            other = DEAL_STEPS[_deal(verb, word)]
            raise Ambiguous(f"{count} {word}", [f"{step} {count}, {other}", f"{step}, {other} {count}"])
        return count


def _deal(verb: str, noun: str) -> tuple[Any, Any]:
    return ("recruit", noun) if noun in PRIESTS else (verb, TRADES.get(noun, noun))
