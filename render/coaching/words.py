"""A move with what it is for, and the sentences of a review."""

from collections.abc import Sequence
from itertools import islice

from babel.numbers import format_percent

from engine.contract import AnyGame, View
from engine.reviews import CLEAR, CLOSE, Advice, Moment, Review
from render import games
from render.coach import Foreseen, foreseen
from render.contract import AnyNarrator
from render.i18n.catalogue import Translator
from render.words.labels import trail

MOST_REASONS = MOST_GAINS = MOST_LATER = 3


def percent(tr: Translator, chance: float) -> str:
    """Nothing is called certain that is not."""
    shown = round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))
    return format_percent(shown / 100, locale=tr.language)


def _explained(
    narrator: AnyNarrator, game: AnyGame, line: Foreseen[View], later: int, *, is_best: bool, note: str = ""
) -> str:
    """The move's name, what it is for, and so many of the moves that the search has in mind after it."""
    tr, coach, first = narrator.tr, games.coach(game.key, narrator.tr), line.deeds[0]
    lines = [
        " · ".join(filter(None, [f"**{trail(narrator, first.view, first.move)}**", note])),
        "-# " + " · ".join(islice(coach.reasons(line, is_best=is_best), MOST_REASONS)),
    ]
    for deed in line.deeds[1 : 1 + later]:
        line = line.rest
        reason = next(coach.reasons(line, is_best=True))
        lines.append("-# ↳ " + tr("then {move} ({reason})", move=coach.deed(deed), reason=reason))
    return "\n".join(lines)


def _closeness(tr: Translator, index: int, advice: Sequence[Advice]) -> str:
    if not advice[1:]:
        return ""
    if index == 0:
        lead = min(advice[0].lead_over(other) for other in advice[1:])
        return tr("clearly best") if lead >= CLEAR else tr("best") if lead >= CLOSE else tr("best, by a hair")
    lead = advice[0].lead_over(advice[index])
    return (
        tr("clearly worse")
        if lead >= CLEAR
        else tr("a little worse")
        if lead >= CLOSE
        else tr("about as good")
    )


def hints(narrator: AnyNarrator, game: AnyGame, view: View, advice: Sequence[Advice]) -> list[str]:
    return [
        _explained(
            narrator,
            game,
            foreseen(game, view, each.turns),
            MOST_LATER if index == 0 else MOST_LATER - 1,
            is_best=index == 0,
            note=_closeness(narrator.tr, index, advice),
        )
        for index, each in enumerate(advice)
    ]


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
    """What was played in that view, beside the best of the other moves, and what the better one gains."""
    assert moment.verdict
    tr, played, other = narrator.tr, moment.verdict.played, moment.verdict.other
    own, others = (foreseen(game, view, each.turns) for each in (played, other))
    was_best = moment.verdict.is_first
    lines = [
        f"{tr('Played:')} {_explained(narrator, game, own, MOST_LATER if was_best else 0, is_best=was_best)}",
        (tr("The next best:") if was_best else tr("Better:"))
        + f" {_explained(narrator, game, others, 0 if was_best else MOST_LATER, is_best=not was_best)}",
    ]
    gains = games.coach(game.key, tr).gains(*((own, others) if was_best else (others, own)))[:MOST_GAINS]
    if gains and was_best:
        lines.append(tr("A few turns on, your move has **{gains}**.", gains=tr.join(gains)))
    elif gains:
        lines.append(tr("A few turns on, the better move has **{gains}**.", gains=tr.join(gains)))
    before, after = percent(tr, played.chance), percent(tr, other.chance)
    if before != after:
        lines.append(
            tr(
                "Chance of winning: {played} as played, {other} with the other move.",
                played=before,
                other=after,
            )
        )
    if (gap := round(played.margin - other.margin if was_best else other.margin - played.margin)) > 0:
        lines.append("-# " + tr("The computer expects that to change the final lead by about {n}.", n=gap))
    return lines


def compared(game: AnyGame, final: View, seat: int | None) -> tuple[int, int]:
    """The winner and the seat; for the winner or a spectator, the winner and the runner-up."""
    places = game.result(final).places
    first, second, *_ = sorted(range(len(places)), key=lambda each: (places[each], each != seat))
    return first, second if seat is None or seat == first else seat
