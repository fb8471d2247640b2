"""Why a move is illegal, by the engine's rule key. Fields are the error's facts, put into words."""

from typing import Any

from chasqui.render.i18n.catalogue import Translator, mark
from chasqui.render.machu_picchu.words.terms import amount, district_name, name, people, person, to_district
from engine.errors import Illegal

RULES = {
    "place-first": mark("First place your free Inca, for example with `place weaver`."),
    "already-placed": mark("Your free Inca is placed. Hire more at the Watchman's Hut or the Royal Palace."),
    "answer-first": mark("First answer the open question: {question}."),
    "answer-later": mark("Make the move by itself. You will then be asked {question}."),
    "not-asked": mark("Nobody is asking you now {question}."),
    "enter-first": mark("Your prince must enter the city before he can rest."),
    "go-first": mark("For that you must go {to_district}: begin with `go {typed}`."),
    "one-action": mark("A turn is one move, with that district's action, or one rest."),
    "must-leave": mark("{district}: your prince is already there. He must move on, or rest."),
    "no-fare": mark("{district} is not next to your prince. Riding there costs {need}; you have {have}."),
    "move-limit": mark("You have made today's {most} moves, and can only rest."),
    "tile-taken": mark("The moon tile `{tile}` has been taken today."),
    "wrong-district": mark("For that you must go {to_district}, not {to_here}."),
    "cannot-afford": mark("That takes {need}; at that point you have {have}."),
    "no-reserve": mark("That takes {count} from your reserve; you have {have}."),
    "sold-out": mark("You cannot recruit {count}; the row has {left} left."),
    "both-ways": mark("{good}: a good is either bought or sold in a day, never both."),
    "no-inca": mark("{worker}: you have none to recall."),
    "recall-limit": mark("You can recall only {most} on one visit."),
    "temple-used": mark("{district}: it has been used today, and takes no more sacrifices."),
    "sacrifice-limit": mark("The Main Temple takes at most {most} on one visit."),
    "zero-amount": mark("An amount must be at least 1. To do nothing, leave that part out."),
    "too-many-llamas": mark(
        "You cannot sacrifice {count}. It takes one priest or virgin of that temple for each: "
        "you had {cards}, and you have {have}."
    ),
    "too-many-wages": mark("You cannot pay {count}. You have {incas} there, at {wage} each, and {have}."),
    "card-not-held": mark("You have no card `{card}` to return."),
    "return-count": mark("You must return exactly {count}."),
}

_QUESTIONS = {
    "llamas": mark("how many llamas to sacrifice"),
    "wages": mark("which wages to pay"),
    "cards": mark("which cards to return"),
}

# What each of a rule's numbers counts. `good` stands for the fact of that name.
_UNITS = {
    "no-fare": {"need": "llama", "have": "llama"},
    "cannot-afford": {"need": "good", "have": "good"},
    "no-reserve": {"count": "incas"},
    "recall-limit": {"most": "incas"},
    "sacrifice-limit": {"most": "good"},
    "too-many-llamas": {"count": "llama", "have": "llama"},
    "too-many-wages": {"count": "incas", "incas": "incas", "wage": "corn", "have": "corn"},
    "return-count": {"count": "cards"},
}


def refusal(tr: Translator, error: Illegal) -> str:
    facts: dict[str, Any] = error.facts
    fields = dict(facts)
    for key, unit in _UNITS.get(error.rule, {}).items():
        fields[key] = amount(tr, facts["good"] if unit == "good" else unit, facts[key])
    if district := facts.get("district"):
        fields.update(
            district=district_name(tr, district), to_district=to_district(tr, district), typed=district
        )
    if here := facts.get("here"):
        fields["to_here"] = to_district(tr, here)
    if good := facts.get("good"):
        fields.update(good=name(tr, good), worker=person(tr, good))
    if priest := facts.get("priest"):
        fields["count"] = people(tr, priest, facts["count"])
    if question := facts.get("question"):
        fields["question"] = tr(_QUESTIONS[question])
    return tr(RULES[error.rule], **fields)
