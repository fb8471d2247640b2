"""A lobby's terms in plain words."""

from engine.formats.editions import FIRST
from model.clocks import DAY, HOUR, MINUTE
from render.i18n.catalogue import Translator, tr_later
from render.words.safety import clean

PACE_DETAILS = {
    "daily": tr_later("A move or two a day, over a few weeks"),
    "relaxed": tr_later("Move whenever you like"),
    "live": tr_later("Everyone is here now, for an hour or two"),
}
HINTS = {
    None: tr_later("Hints if a computer plays"),
    True: tr_later("Hints allowed"),
    False: tr_later("No hints"),
}
FILLS = {
    5 * MINUTE: tr_later("After 5 minutes"),
    HOUR: tr_later("After an hour"),
    6 * HOUR: tr_later("After 6 hours"),
    DAY: tr_later("After a day"),
    3 * DAY: tr_later("After 3 days"),
}
_EDITIONS = {
    "standard": (tr_later("Standard"), tr_later("The usual choice, with our house rules for fair play")),
    "rulebook": (
        tr_later("Printed variants"),
        tr_later("The printed game's variants, played on our own numbers"),
    ),
    "first-standard": (
        tr_later("Standard, first release"),
        tr_later("With the numbers that this bot had at first"),
    ),
    "first-rulebook": (
        tr_later("Printed variants, first release"),
        tr_later("With the numbers that this bot had at first"),
    ),
}


def is_offered(name: str) -> bool:
    """The first release's editions are there for its games and records, and for whoever types their names."""
    return not (name in _EDITIONS and name.startswith(FIRST))


def edition(tr: Translator, name: str) -> tuple[str, str]:
    """Its name and what it is, as plain text."""
    if name in _EDITIONS:
        return tr(_EDITIONS[name][0]), tr(_EDITIONS[name][1])
    return clean(name) or "?", tr("Added by whoever hosts the bot")
