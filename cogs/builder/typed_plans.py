"""A typed plan, checked line by line on the board as it would be."""

from cogs.messages import wording
from cogs.ui.request import Problem
from engine.contract import DONE, View
from engine.errors import MoveError
from engine.moves import advance
from model.plans import Line, Turn
from referee.sitting import Sitting
from referee.tables import fitting, plans
from render.i18n.catalogue import Translator
from render.words import labels
from render.words.mistakes import explain
from render.words.safety import escape, quote
from render.words.typed_moves import understand
from render.words.typed_plans import TypedLine, read_plan


def _line(tr: Translator, sitting: Sitting, view: View | None, typed: TypedLine) -> Line:
    game, narrator = sitting.game, wording.plain_narrator(tr, sitting.table)
    if view is None:
        raise Problem(tr("What comes next is still hidden, so there is no more to plan."))
    if not typed.text:
        raise Problem(tr("A move is missing."))
    try:
        meant = understand(narrator, game, view, typed.text)
    except MoveError as error:
        raise Problem(explain(wording.narrator(tr, sitting.table), game, view, error)) from error
    move = meant.draft if meant.among else advance(game, view, meant.draft)
    if meant.among or DONE not in game.steps(view, move):
        raise Problem(f"{tr('The move needs a further choice.')} {escape(narrator.prompt(view, move))}")
    line = fitting.line_for(game, view, move)
    if typed.limit and not line.price:
        raise Problem(tr("It has no price that could rise."))
    if typed.limit and typed.limit < line.price:
        raise Problem(tr("It costs {price} already.", price=narrator.price(line.price)))
    return plans.labelled(line, labels.trail(narrator, view, line.chosen), typed.limit)


def typed_turns(tr: Translator, sitting: Sitting, seat: int, text: str) -> list[Turn]:
    """A fault anywhere refuses all of it, and gives the text back to be mended."""
    game, orders, turns = sitting.game, sitting.table.seats[seat].orders, list[Turn]()
    view = fitting.next_turn(game, sitting.view(seat), orders)
    for number, typed_turn in enumerate(read_plan(text), 1):
        lines = []
        for typed in typed_turn:
            try:
                lines.append(_line(tr, sitting, view, typed))
            except Problem as problem:
                where = tr("Turn {n}, {move}: {why}", n=number, move=quote(typed.text), why=problem)
                raise Problem(
                    f"{where}\n{tr('Your plan is as it was. You typed:')} {escape(text)}"
                ) from problem
        assert view is not None
        turns.append(tuple(lines))
        view = fitting.after(game, view, lines[0].move, orders)
    return turns
