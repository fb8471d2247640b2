"""A lobby's terms in plain words."""

from chasqui.render.i18n.catalogue import Translator, mark
from chasqui.render.words.safety import clean
from engine.clocks import DAY, HOUR, MINUTE

PACE_DETAILS = {
    "daily": mark("A move or two a day, over a few weeks"),
    "relaxed": mark("Move whenever you like"),
    "live": mark("Everyone is here now, for an hour or two"),
}
HINTS = {None: mark("Hints if a computer plays"), True: mark("Hints allowed"), False: mark("No hints")}
FILLS = {
    5 * MINUTE: mark("After 5 minutes"),
    HOUR: mark("After an hour"),
    6 * HOUR: mark("After 6 hours"),
    DAY: mark("After a day"),
    3 * DAY: mark("After 3 days"),
}
_EDITIONS = {
    "standard": (mark("Standard"), mark("The usual choice, with our house rules for fair play")),
    "rulebook": (mark("By the rulebook"), mark("The printed rules, as far as we know them")),
    "first-standard": (mark("Standard, first release"), mark("With the numbers that this bot had at first")),
    "first-rulebook": (
        mark("By the rulebook, first release"),
        mark("With the numbers that this bot had at first"),
    ),
}


def edition(tr: Translator, name: str) -> tuple[str, str]:
    """Its name and what it is, as plain text."""
    if name in _EDITIONS:
        return tr(_EDITIONS[name][0]), tr(_EDITIONS[name][1])
    return clean(name) or "?", tr("Added by whoever hosts the bot")
