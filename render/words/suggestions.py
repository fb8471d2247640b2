"""Autocomplete for moves, from the engine's steps, in English or in the player's own language."""

from typing import Any

from chasqui.render.contract import AnyNarrator
from engine.contract import DONE, AnyGame, Move
from engine.errors import MoveError
from engine.moves import advance
from engine.reader import words_of

MOST = 25
_WIDEST_SEARCH = 12


def trail(narrator: AnyNarrator, view: Any, draft: Move) -> str:
    return " › ".join(narrator.choice(view, draft[:n], step).label for n, step in enumerate(draft))


def _after(game: AnyGame, view: Any, draft: Move) -> list[Move]:
    return [(*draft, step) for step in game.steps(view, draft) if step != DONE]


def _unmatched(typed: list[str], known: list[str]) -> list[str]:
    """The typed words that are left once each known word has taken the first that it begins with."""
    left = list(typed)
    for word in dict.fromkeys(known):
        fits = (t for t in left if t == word or (not t.isdigit() and word.startswith(t)))
        if (found := next(fits, None)) is not None:
            left.remove(found)
    return left


def matching(narrator: AnyNarrator, game: AnyGame, view: Any, text: str) -> list[Move]:
    """The shortest drafts whose steps, by their English or their labels, account for every typed word."""
    level: list[tuple[Move, list[str]]] = [((), words_of(text))]
    while level and all(left for _, left in level):
        deeper = []
        for draft, typed in level:
            for longer in _after(game, view, draft):
                choice = narrator.choice(view, draft, longer[-1])
                left = _unmatched(typed, words_of(f"{longer[-1]} {choice.label} {choice.group}"))
                if len(left) < len(typed):
                    deeper.append((longer, left))
        deeper.sort(key=lambda found: len(found[1]))
        level = [found for found in deeper if not found[1]] or deeper[:_WIDEST_SEARCH]
    return [draft for draft, _ in level]


def suggest(narrator: AnyNarrator, game: AnyGame, view: Any, text: str) -> dict[str, str]:
    """Labels, by the English move text that each stands for."""
    try:
        drafts = [game.read(view, text)] if text.strip() else [()]
    except MoveError as error:
        drafts = matching(narrator, game, view, text) or [error.draft]
    if len(drafts) == 1:
        draft = advance(game, view, drafts[0], usual=False)
        whole = DONE in game.steps(view, advance(game, view, draft))
        drafts = [draft] * whole + _after(game, view, draft)
    return {game.write(draft): trail(narrator, view, draft) for draft in drafts[:MOST] if draft}
