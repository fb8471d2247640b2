"""The parts of the board that each step of a move is about."""

from engine.hawaii.actions import meaning
from engine.hawaii.components import OUTSIDE_VILLAGES
from engine.hawaii.state import View
from render.contract import Scene


def parts_in_focus(scene: Scene[View]) -> list[str]:
    action = meaning(scene.draft)
    # Nothing is built before its level is chosen, and what a boat does shows in no village.
    builds = action.tile and (action.level or action.dock) and action.tile != "boat"
    realm = ["purse", "villages"] if builds else ["purse"]
    match action.verb:
        case "buy" if action.level and action.tile not in OUTSIDE_VILLAGES and not scene.after:
            return realm
        case "buy":
            return [f"place {action.tile}", *realm]
        case "sail":
            return ["docks", *realm]
        case "fish":
            return ["cove", "purse", "standings"]
        case "pass":
            return ["order", "purse", "standings"]
    return ["upper leaf", "purse"]
