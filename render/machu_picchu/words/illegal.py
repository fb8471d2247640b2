"""Why a move is illegal, by the engine's rule key. Fields are the error's facts, put into words."""

from typing import Any

from engine.errors import Illegal
from render.i18n.catalogue import Translator, tr_later
from render.machu_picchu.words.terms import amount, district_name, name, people, person, to_district

RULES = {
    "place-first": tr_later("First place your free Inca, for example with `place weaver`."),
    "already-placed": tr_later(
        "Your free Inca is placed. Hire more at the Watchman's Hut or the Royal Palace."
    ),
    "answer-first": tr_later("First answer the open question: {question}."),
    "answer-later": tr_later("Make the move by itself. You will then be asked {question}."),
    "not-asked": tr_later("Nobody is asking you now {question}."),
    "enter-first": tr_later("Your prince must enter the city before he can rest."),
    "go-first": tr_later("For that you must go {to_district}: begin with `go {typed}`."),
    "one-action": tr_later("A turn is one move, with that district's action, or one rest."),
    "must-leave": tr_later("{district}: your prince is already there. He must move on, or rest."),
    "no-fare": tr_later("{district} is not next to your prince. Riding there costs {need}; you have {have}."),
    "move-limit": tr_later("You have made today's {most} moves, and can only rest."),
    "tile-taken": tr_later("The moon tile `{tile}` has been taken today."),
    "wrong-district": tr_later("For that you must go {to_district}, not {to_here}."),
    "cannot-afford": tr_later("That takes {need}; at that point you have {have}."),
    "no-reserve": tr_later("That takes {count} from your reserve; you have {have}."),
    "sold-out": tr_later("You cannot recruit {count}; the row has {left} left."),
    "both-ways": tr_later("{good}: a good is either bought or sold in a day, never both."),
    "no-inca": tr_later("{worker}: you have none to recall."),
    "recall-limit": tr_later("You can recall only {most} on one visit."),
    "temple-used": tr_later("{district}: it has been used today, and takes no more sacrifices."),
    "sacrifice-limit": tr_later("The Main Temple takes at most {most} on one visit."),
    "zero-amount": tr_later("An amount must be at least 1. To do nothing, leave that part out."),
    "too-many-llamas": tr_later(
        "You cannot sacrifice {count}. It takes one priest or virgin of that temple for each: "
        "you had {cards}, and you have {have}."
    ),
    "too-many-wages": tr_later("You cannot pay {count}. You have {incas} there, at {wage} each, and {have}."),
    "card-not-held": tr_later("You have no card `{card}` to return."),
    "return-count": tr_later("You must return exactly {count}."),
}

_QUESTIONS = {
    "llamas": tr_later("how many llamas to sacrifice"),
    "wages": tr_later("which wages to pay"),
    "cards": tr_later("which cards to return"),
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
