"""A move with what speaks for it, and the sentences of a review."""

from collections.abc import Sequence

from babel.numbers import format_percent

from engine.contract import AnyGame, Move, View
from engine.moves import preview
from engine.reviews import LEAST_COST, Moment, Review
from render import games
from render.contract import AnyNarrator
from render.i18n.catalogue import Translator
from render.words.labels import trail

MOST_REASONS = 3


def percent(tr: Translator, chance: float) -> str:
    """Nothing is called certain that is not."""
    shown = round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))
    return format_percent(shown / 100, locale=tr.language)


def explained(narrator: AnyNarrator, game: AnyGame, view: View, move: Move) -> str:
    """The move's name, and under it what it really changes."""
    found = games.guide(game.key, narrator.tr).reasons(view, move, preview(game, view, move))
    name = f"**{trail(narrator, view, move)}**"
    return f"{name}\n-# {' · '.join(found[:MOST_REASONS])}" if found else name


def caveat(tr: Translator, review: Review) -> list[str]:
    if review.known:
        return []
    return [tr("The computer has not learnt this edition's numbers, so take these chances as rough guesses.")]


def turning_point(tr: Translator, review: Review, index: int, names: Sequence[str]) -> str:
    seat, _ = review.swing(index)
    before, after = (percent(tr, review.moments[at].chances[seat]) for at in (index - 1, index))
    return tr(
        "Move {n}: {name} goes from {before} to {after}.",
        n=review.moments[index].number,
        name=names[seat],
        before=before,
        after=after,
    )


def verdict(narrator: AnyNarrator, game: AnyGame, view: View, moment: Moment) -> list[str]:
    """What was played in that view, beside the best of the other moves."""
    tr, played, other = narrator.tr, moment.played, moment.other
    assert played and other
    lead = tr("Better:") if moment.cost >= LEAST_COST else tr("The next best:")
    lines = [
        f"{tr('Played:')} {explained(narrator, game, view, played.move)}",
        f"{lead} {explained(narrator, game, view, other.move)}",
        tr(
            "Chance of winning: {played} as played, {other} with the other move.",
            played=percent(tr, played.chance),
            other=percent(tr, other.chance),
        ),
    ]
    if (gap := round(other.margin - played.margin)) * moment.cost > 0:
        lines.append(tr("The computer expects that to change the final lead by about {n}.", n=abs(gap)))
    return lines
