"""Steps: their spelling, their meaning, and a move as text."""

from functools import lru_cache
from typing import Literal, NamedTuple, cast

from engine.contract import Move, Step
from engine.machu_picchu.components import INCA, Good
from engine.machu_picchu.edition import Card
from engine.machu_picchu.state import Board, View

Verb = Literal[
    "place", "go", "rest", "hire", "recall", "buy", "sell", "recruit", "sacrifice", "pay", "return", "amount"
]

COUNTED = ("hire", "buy", "sell", "recruit")
"""The verbs whose step is followed by an amount."""
MOST_AT_ONCE = 20
"""Keeps the amounts to one menu. For more, the step is taken again."""
AMOUNTS: tuple[Step, ...] = tuple(str(amount) for amount in range(1, MOST_AT_ONCE + 1))
OPEN_AMOUNT = "?"
"""Stands in the text of a draft whose last amount is still to be picked."""
TRADES: dict[str, Good] = {inca: good for good, inca in INCA.items()}


class Action(NamedTuple):
    verb: Verb
    name: str = ""
    """A district, good, kind of priest, moon tile or card. An Inca is named by its good."""
    number: int = 0


@lru_cache(maxsize=1024)
def action_of(step: Step) -> Action:
    verb, _, name = step.partition(" ")
    if verb.isdigit():
        return Action("amount", number=int(verb))
    if name.isdigit():
        return Action(cast(Verb, verb), number=int(name))
    return Action(cast(Verb, verb), TRADES[name] if verb in ("place", "hire", "recall") else name)


def actions_of(draft: Move) -> list[Action]:
    """With each amount folded into the action before it, whose number is 0 until then."""
    actions: list[Action] = []
    for step in draft:
        action = action_of(step)
        if action.verb == "amount":
            verb, name, _ = actions.pop()
            action = Action(verb, name, action.number)
        actions.append(action)
    return actions


def write(move: Move) -> str:
    clauses: list[str] = []
    for step in move:
        verb = action_of(step).verb
        if verb == "amount":
            clauses[-1] = clauses[-1].replace(f" {OPEN_AMOUNT}", "" if step == "1" else f" {step}")
        else:
            clauses.append(f"{step} {OPEN_AMOUNT}" if verb in COUNTED else step)
    return ", ".join(clauses)


def return_step(board: Board, card: Card) -> Step:
    return f"return {board.edition.card_names[card]}"


def kept(view: View, draft: Move) -> list[Card]:
    """The hand, less the cards that a draft returns."""
    hand = list(view.hand)
    for step in draft:
        hand.remove(next(card for card in hand if return_step(view.board, card) == step))
    return hand
