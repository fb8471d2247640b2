"""Why a move is refused, and what would work instead."""

from collections.abc import Sequence

from engine.contract import DONE, AnyGame, Move, View
from engine.errors import Ambiguous, Illegal, Malformed, MoveError
from engine.reader import NUMBER
from render.contract import AnyNarrator
from render.i18n.catalogue import Translator
from render.words.labels import trail
from render.words.safety import quote

MOST_LISTED = 8


def _listed(tr: Translator, texts: Sequence[str]) -> str:
    shown = [tr("a number") if text == NUMBER else f"`{text}`" for text in texts[:MOST_LISTED]]
    return ", ".join([*shown, "…"]) if len(texts) > MOST_LISTED else tr.either(shown)


def _would_work(narrator: AnyNarrator, game: AnyGame, view: View, draft: Move) -> str:
    """Move text is English, so other languages get the builder's labels, which can be typed as well."""
    tr = narrator.tr
    drafts = [draft if step == DONE else (*draft, step) for step in game.steps(view, draft)]
    moves = [game.write(d) if tr.language == "en" else trail(narrator, view, d) for d in drafts]
    return tr("What would work: {moves}", moves=_listed(tr, moves))


def reason(narrator: AnyNarrator, view: View, error: Illegal) -> str:
    tr = narrator.tr
    match error.rule:
        case "game-over":
            return tr("This game is over.")
        case "not-your-turn":
            waiting = tr.join(narrator.names[seat] for seat in view.board.to_act)
            return tr("It is not your turn: the game is waiting for {names}.", names=waiting)
        case "not-offered":
            return tr("{step} is not possible here.", step=quote(str(error.facts["step"])))
        case "ruled-out":
            word = quote(str(error.facts["word"]))
            return tr("I did nothing, because of {word}. Type the move that you do want.", word=word)
        case "unknown-word":
            return tr("I do not know {word} here.", word=quote(str(error.facts["word"])))
    return narrator.refusal(error)


def _misread(narrator: AnyNarrator, error: Malformed) -> str:
    tr = narrator.tr
    choices = _listed(tr, error.expected)
    if not error.found:
        why = tr("The move stops too soon. Next comes {choices}.", choices=choices)
    elif error.expected:
        why = tr("I do not know {word} here. I expected {choices}.", word=quote(error.found), choices=choices)
    else:
        why = tr("The move should end before {word}.", word=quote(error.found))
    return f"{why}\n" + tr("Moves look like this: {moves}", moves=_listed(tr, narrator.examples()))


def explain(narrator: AnyNarrator, game: AnyGame, view: View, error: MoveError) -> str:
    tr = narrator.tr
    match error:
        case Illegal(rule="game-over" | "not-your-turn" | "ruled-out"):
            return reason(narrator, view, error)
        case Illegal():
            why = reason(narrator, view, error)
        case Ambiguous():
            choices = _listed(tr, error.candidates)
            return tr(
                "{word} could mean {choices}. Type more of it.", word=quote(error.found), choices=choices
            )
        case Malformed() if error.found and tr.language != "en":
            why = tr("I do not know {word} here.", word=quote(error.found))
        case Malformed():
            return _misread(narrator, error)
        case _:
            why = tr("The move needs a further choice.")
    return f"{why}\n{_would_work(narrator, game, view, error.draft)}"
