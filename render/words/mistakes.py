"""Why a move is refused, and what would work instead."""

from typing import Any

from chasqui.render.contract import AnyNarrator
from chasqui.render.words.safety import quote
from engine.contract import DONE, AnyGame, Move
from engine.errors import Ambiguous, Illegal, Malformed, MoveError
from engine.reader import NUMBER

MOST_LISTED = 8


def _listed(narrator: AnyNarrator, texts: list[str]) -> str:
    shown = [narrator.tr("a number") if text == NUMBER else f"`{text}`" for text in texts[:MOST_LISTED]]
    return ", ".join([*shown, "…"]) if len(texts) > MOST_LISTED else narrator.tr.either(shown)


def _would_work(narrator: AnyNarrator, game: AnyGame, view: Any, draft: Move) -> str:
    drafts = [draft if step == DONE else (*draft, step) for step in game.steps(view, draft)]
    return narrator.tr("What would work: {moves}", moves=_listed(narrator, [game.write(d) for d in drafts]))


def explain(narrator: AnyNarrator, game: AnyGame, view: Any, error: MoveError) -> str:
    tr = narrator.tr
    match error:
        case Illegal(rule="game-over"):
            return tr("This game is over.")
        case Illegal(rule="not-your-turn"):
            waiting = tr.join(narrator.names[seat] for seat in view.board.to_act)
            return tr("It is not your turn: the game is waiting for {names}.", names=waiting)
        case Illegal(rule="not-offered"):
            why = tr("{step} is not possible here.", step=quote(str(error.facts["step"])))
        case Illegal():
            why = narrator.refusal(error)
        case Ambiguous():
            choices = _listed(narrator, list(error.candidates))
            return tr(
                "{word} could mean {choices}. Type more of it.", word=quote(error.found), choices=choices
            )
        case Malformed():
            choices = _listed(narrator, list(error.expected))
            if not error.found:
                why = tr("The move stops too soon. Next comes {choices}.", choices=choices)
            elif error.expected:
                why = tr(
                    "I do not know {word} here. I expected {choices}.",
                    word=quote(error.found),
                    choices=choices,
                )
            else:
                why = tr("The move should end before {word}.", word=quote(error.found))
            return f"{why}\n" + tr(
                "Moves look like this: {moves}", moves=_listed(narrator, [*narrator.examples()])
            )
        case _:
            why = tr("The move needs a further choice.")
    return f"{why}\n{_would_work(narrator, game, view, error.draft)}"
