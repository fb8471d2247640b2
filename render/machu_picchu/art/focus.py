"""The parts of the board that each step of a move is about."""

from engine.machu_picchu.actions import action_of
from engine.machu_picchu.components import HIRED_AT, HOUSE, TEMPLES
from engine.machu_picchu.rules import queries
from engine.machu_picchu.state import Harvest, Offering, PutBack, View
from render.contract import Scene


def _at(district: str) -> list[str]:
    if district == "market":
        return ["purse", "market"]
    if district in HOUSE.values():
        return ["purse", "priests", "hand"]
    if district == "sundial" or district in HIRED_AT.values():
        return ["purse", "hiring", "incas", "hand"]
    if district == "main-temple":
        return ["trail", "purse"]
    return [f"district {district}", "trail" if district in TEMPLES else "incas", "purse"]


def parts_in_focus(scene: Scene[View]) -> list[str]:
    board = scene.view.board
    match queries.question(board):
        case PutBack():
            return ["endings", "purse", "incas", "hand"]
        case Offering():
            return ["trail", "purse", "hand"]
        case Harvest():
            return ["purse", "incas"]
    if board.phase == "placing":
        return ["purse", "hiring", "incas", "priests", "hand"]
    if not scene.draft:
        return ["upper leaf", "purse"]
    first = action_of(scene.draft[0])
    return ["endings", "moon", "purse"] if first.verb == "rest" else _at(first.name)
