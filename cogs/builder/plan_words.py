"""A plan, and what became of it, in the words that its player tapped."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby

from cogs.messages import wording
from cogs.messages.screens import clip
from cogs.ui.request import Request
from engine.contract import AnyGame, View
from engine.errors import MoveError
from engine.moves import check_draft, parse
from model.plans import Fate, Line, Plan
from referee.sitting import Sitting
from referee.tables import fitting
from render.contract import AnyNarrator
from render.words import labels
from render.words.mistakes import explain

LONGEST_LABEL = 120


def label_of(narrator: AnyNarrator, game: AnyGame, view: View | None, line: Line) -> str:
    """A line that has no label stored gets one from a view in which it is legal."""
    label = line.label
    if not label and view is not None:
        with suppress(MoveError):
            check_draft(game, view, line.chosen)
            label = labels.trail(narrator, view, line.chosen)
    label = clip(label or game.write(line.chosen), LONGEST_LABEL)
    return (
        f"{label} ({narrator.tr('up to {price}', price=narrator.price(line.limit))})" if line.limit else label
    )


def plan_lines(narrator: AnyNarrator, game: AnyGame, plan: Plan, views: Sequence[View | None]) -> list[str]:
    """`views` are the boards before each turn."""
    tr, lines = narrator.tr, []
    for slot, line in plan.lines.items():
        view = views[slot.turn]
        label, trial = label_of(narrator, game, view, line), view and fitting.tried(game, view, line)
        if not trial or not trial.fits:
            label += f" · *{tr('does not fit just now')}*"
        elif line.doubts:
            label += " ⚠️"
        lines.append(
            f"-# ↳ {tr('or else {move}', move=label)}" if slot.line else f"**{slot.turn + 1}.** {label}"
        )
    return lines


def _why_unfit(narrator: AnyNarrator, game: AnyGame, view: View, line: Line) -> str:
    tr = narrator.tr
    if (trial := fitting.tried(game, view, line)) is None:
        try:
            parse(game, view, game.write(line.chosen))
        except MoveError as error:
            return explain(narrator, game, view, error).partition("\n")[0]
        return tr("It was no longer possible.")
    if trial.worse:
        lost = narrator.changes({key: -amount for key, amount in trial.worse.items()})
        return tr("It had become worse than you planned: {changes}.", changes=lost)
    return tr("It had come to need a warning that you had not seen.")


async def _told(request: Request, sitting: Sitting, seat: int, fate: Fate) -> tuple[str, str]:
    """A line's label, and why it was not played."""
    tr, game = request.tr, sitting.game
    narrator = wording.narrator(tr, sitting.table)
    [row] = await request.referee.log(sitting.table.id, fate.row, fate.row)
    view = sitting.view_after(row, seat)
    label = label_of(narrator, game, view, fate.line)
    match fate.what:
        case "unfit":
            return label, _why_unfit(narrator, game, view, fate.line)
        case "after-skip":
            return label, tr("A turn before it was skipped, so that is for you to decide.")
        case "taken-back":
            return label, tr("You planned it after a move that was taken back.")
    return label, ""


async def fate_lines(request: Request, sitting: Sitting, seat: int) -> list[str]:
    """In the order in which things happened."""
    tr, lines = request.tr, []
    told = [await _told(request, sitting, seat, fate) for fate in sitting.table.seats[seat].plan.fates]
    for why, group in groupby(told, key=lambda each: each[1]):
        moves = "; ".join(f"**{label}**" for label, _ in group)
        if why:
            lines.append("-# ❌ " + tr("Skipped: {moves}. {why}", moves=moves, why=why))
        else:
            lines.append("-# ☑️ " + tr("Played for you: {moves}.", moves=moves))
    return lines
