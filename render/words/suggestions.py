"""Autocomplete for moves. It reads the text just as `/move` would."""

from engine.contract import DONE, AnyGame, Move, View
from engine.errors import Illegal, Malformed, MoveError
from engine.moves import advance
from render.contract import AnyNarrator
from render.words.labels import longer, trail
from render.words.mistakes import reason
from render.words.phrases import warning
from render.words.typed_moves import understand

MOST, LONGEST = 25, 100
PICKED = " …"
"""Ends a suggestion that says more than was typed. Enter sends the first one, so it waits for Confirm."""


def _label(narrator: AnyNarrator, game: AnyGame, view: View, draft: Move) -> str:
    """Discord may send the label in place of the move text, so it is never cut short."""
    label = trail(narrator, view, draft)
    return label if len(label) <= LONGEST else game.write(draft)


def suggest(narrator: AnyNarrator, game: AnyGame, view: View, text: str, draft: Move = ()) -> dict[str, str]:
    """Labels, by the text that each stands for. A move against the rules is answered with the rule."""
    refused: dict[str, str] = {}
    try:
        meant = understand(narrator, game, view, text, draft) if text.strip() else None
        drafts = meant.drafts if meant else [()]
        if meant and meant.certain:
            # As it was typed, so that the ways to pay are still offered.
            drafts = [game.read(view, text)]
    except MoveError as error:
        drafts = [error.draft]
        if isinstance(error, Malformed) and error.found:
            error = Illegal("unknown-word", error.draft, word=error.found)
        # It comes first, since Enter picks the first.
        if isinstance(error, Illegal):
            refused = {" ".join(text.split()): warning(reason(narrator, view, error))}
            if not error.draft:
                return refused
    if len(drafts) == 1:
        draft = advance(game, view, drafts[0], usual=False)
        whole = DONE in game.steps(view, advance(game, view, draft))
        drafts = [draft, *longer(game, view, draft)] if whole else longer(game, view, draft)
    offered = [draft for draft in drafts if draft][: MOST - len(refused)]
    return refused | {game.write(draft): _label(narrator, game, view, draft) for draft in offered}
