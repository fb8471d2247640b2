"""Why a move is illegal, by the engine's rule key. Fields are the error's facts, put into words."""

from collections.abc import Sequence
from typing import Any

from engine.errors import Illegal
from engine.hawaii.components import HUTS, Goods
from render.hawaii.words.phrases import boats_text, goods_text
from render.hawaii.words.terms import amount, name
from render.i18n.catalogue import Translator, tr_later

RULES = {
    "sold-out": tr_later("{tile} is sold out."),
    "nothing-to-buy": tr_later("No tile that you have room for is within your means; you have {have}."),
    "no-island": tr_later("Every island has been visited this round."),
    "no-token": tr_later("{tile} cannot be bought again this round: its place has no price token left."),
    "no-such-token": tr_later("{tile} has no price token {price}. You can take {tokens}."),
    "no-such-level": tr_later("Tiles come at level 1 or 2, not {level}."),
    "realm-full": tr_later("{tile}: a realm holds at most {most}, and yours is full."),
    "no-pair": tr_later("{tile}: level 2 is two of them, and you can take only {room}."),
    "god-owned": tr_later("You already have {tile}; a realm holds each god once."),
    "no-room": tr_later(
        "{tile} fits in none of your villages. A village holds each kind once and one god, "
        "and only a hut opens a new one."
    ),
    "no-such-village": tr_later(
        "You cannot build in village {village}. Villages open in order, {most} at most, and you have "
        "{villages}."
    ),
    "needs-hut": tr_later("{tile} cannot open village {village}. A village begins with {huts}."),
    "kind-twice": tr_later("{tile} is already in village {village}; a village holds each kind once."),
    "second-god": tr_later("{tile} cannot join {god} in village {village}; a village holds one god."),
    "not-in-village": tr_later(
        "{tile}: boats, kahunas and tikis go in no village, so leave the village out."
    ),
    "cannot-walk": tr_later("Walking there takes {walk}; you have {have}."),
    "cannot-afford": tr_later("{tile} at level {level} takes {walk} and {due}; you have {have}."),
    "no-such-dock": tr_later("There is no dock {dock}. Docks go by their cost in feet: {docks}."),
    "dock-empty": tr_later("The island at dock {dock} has been visited this round."),
    "too-few-boats": tr_later("That trip needs boat space for {needed}; your ready boats hold {space}."),
    "no-such-boats": tr_later("You named boats of {boats}. Ready now: {ready}."),
    "boats-too-small": tr_later("That trip needs boat space for {needed}; the boats you named hold {space}."),
    "spare-boat": tr_later(
        "That trip needs boat space for {needed}, so the boat of size {boat} must stay behind."
    ),
    "cannot-row": tr_later("That trip takes {cost}; you have {have}."),
    "not-on-island": tr_later("{tile} is not on that island. Its tiles: {tiles}."),
    "cove-empty": tr_later("There are no fish in the cove."),
    "no-such-catch": tr_later("You cannot catch {catch}. The tokens in the cove show {cove}."),
    "wrong-amount": tr_later("That costs {due}, but your payment adds up to {paid}."),
    "not-held": tr_later("You cannot pay {paid}; you have {held}."),
    "mixed-payment": tr_later("That costs {due}, and cannot be paid that way."),
    "no-such-space": tr_later("There is no order space {space}; they run from 1 to {spaces}."),
    "space-taken": tr_later("{name} has already taken order space {space}."),
    "wrong-income": tr_later("Your irrigation lets you name {due} of next round's income, not {named}."),
}


def _token(tr: Translator, typed: str) -> str:
    value, _, spear = typed.partition(" ")
    return tr("{value} with spears", value=value) if spear else value


def _fields(tr: Translator, names: Sequence[str], rule: str, facts: dict[str, Any]) -> dict[str, object]:
    match rule:
        case "no-such-token":
            price = _token(tr, f"{facts['price']} spear" if facts["spear"] else str(facts["price"]))
            tokens = dict.fromkeys(_token(tr, token) for token in facts["tokens"])
            return {"price": price, "tokens": tr.either(tokens)}
        case "needs-hut":
            return {"huts": tr.either(name(tr, hut) for hut in HUTS)}
        case "cannot-walk" | "cannot-row":
            cost = amount(tr, "feet", facts["walk" if rule == "cannot-walk" else "cost"])
            held = [key for key in ("feet", "shells", "fruit") if key != "shells" or facts["exchange"]]
            return {"walk": cost, "cost": cost, "have": tr.join(amount(tr, key, facts[key]) for key in held)}
        case "cannot-afford":
            return {
                "walk": amount(tr, "feet", facts["walk"]),
                "due": amount(tr, "shells", facts["price"]),
                "have": goods_text(tr, Goods(facts["feet"], facts["shells"], facts["fruit"]), zeros=True),
            }
        case "nothing-to-buy":
            return {"have": goods_text(tr, Goods(**facts), zeros=True)}
        case "no-such-dock":
            return {"docks": tr.join(facts["docks"])}
        case "no-such-boats":
            return {key: boats_text(tr, facts[key]) for key in ("boats", "ready")}
        case "not-on-island":
            return {"tiles": tr.either(name(tr, tile) for tile in facts["tiles"]) or tr("none")}
        case "no-such-catch":
            return {"catch": " + ".join(facts["catch"]), "cove": tr.join(facts["cove"])}
        case "wrong-amount" | "mixed-payment":
            return {"due": goods_text(tr, Goods(facts["due_feet"], facts["due_shells"]))}
        case "not-held":
            return {key: amount(tr, facts["resource"], facts[key]) for key in ("paid", "held")}
        case "space-taken":
            return {"name": names[facts["seat"]]}
    return {}


def refusal(tr: Translator, names: Sequence[str], error: Illegal) -> str:
    facts: dict[str, Any] = error.facts
    tiles = {key: name(tr, facts[key]) for key in ("tile", "god") if key in facts}
    sentences = [tr(RULES[error.rule], **(facts | tiles | _fields(tr, names, error.rule, facts)))]
    if "exchange" in facts:
        if facts.get("fruit", True):
            sentences.append(tr("Each cost is paid all in its own resource or all in fruit."))
        if facts["exchange"]:
            sentences.append(tr("Your exchange huts let you pay {n} with any resource.", n=facts["exchange"]))
    return " ".join(sentences)
