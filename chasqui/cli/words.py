"""A game's own words, for the command line."""

from typing import TYPE_CHECKING

from engine.contract import AnyGame, View
from engine.errors import MoveError

if TYPE_CHECKING:
    from render.contract import AnyNarrator


def teller(game: AnyGame, players: int) -> "AnyNarrator":
    # Imported late: most runs of `simulate` and `replay --json` need no words.
    from render.games import narrator
    from render.i18n.catalogue import translator

    return narrator(game.key, translator("en"), [f"Seat {seat}" for seat in range(players)])


def plain(markdown: str) -> str:
    return markdown.replace("**", "")


def why(game: AnyGame, view: View, error: MoveError) -> str:
    """Why a move is refused, and what would work."""
    from render.words.mistakes import explain

    return " ".join(plain(explain(teller(game, view.board.players), game, view, error)).split())
