"""What Hawaii's things are called, alone and counted. Keys are the words of typed moves."""

from collections.abc import Sequence

from chasqui.render.i18n.catalogue import Translator, mark
from engine.hawaii.components import FRUITS, GODS

_NAMES = {
    "feet": mark("Feet"),
    "shells": mark("Shells"),
    "fruit": mark("Fruit"),
    "beach": mark("Beach"),
    "cove": mark("Cove"),
    "home-hut": mark("Home Hut"),
    "shell-hut": mark("Shell Hut"),
    "foot-hut": mark("Foot Hut"),
    "spear-hut": mark("Spear Hut"),
    "exchange-hut": mark("Exchange Hut"),
    "long-hut": mark("Long Hut"),
    "irrigation": mark("Irrigation"),
    "hula": mark("Hula Dancer"),
    "banana": mark("Banana"),
    "breadfruit": mark("Breadfruit"),
    "coconut": mark("Coconut"),
    "guava": mark("Guava"),
    "boat": mark("Boat"),
    "surfer": mark("Surfer"),
    "kahuna": mark("Kahuna"),
    "tiki": mark("Tiki"),
    "ku": mark("Ku"),
    "kane": mark("Kane"),
    "pele": mark("Pele"),
    "lono": mark("Lono"),
    "laka": mark("Laka"),
    "kanaloa": mark("Kanaloa"),
}


def name(tr: Translator, key: str) -> str:
    """A tile, a resource, `beach` or `cove`, as a label."""
    return tr(_NAMES[key])


def place_name(tr: Translator, sells: Sequence[str]) -> str:
    """A place is known by what it sells."""
    if len(sells) > 2 and set(sells) <= set(FRUITS):
        return tr("Fruit")
    if len(sells) > 2 and set(sells) <= set(GODS):
        return tr("Gods")
    return " / ".join(name(tr, tile) for tile in sells)


def amount(tr: Translator, key: str, n: int) -> str:
    """So many `feet`, `shells`, `fruit`, `fish`, `points`, or of `kahuna` or `tiki`."""
    match key:
        case "feet":
            return tr.plural("{n} foot", "{n} feet", n)
        case "shells":
            return tr.plural("{n} shell", "{n} shells", n)
        case "fruit":
            return tr.plural("{n} fruit", "{n} fruit", n)
        case "fish":
            return tr.plural("{n} fish", "{n} fish", n)
        case "points":
            return tr.plural("{n} point", "{n} points", n)
        case "kahuna":
            return tr.plural("{n} kahuna", "{n} kahunas", n)
        case "tiki":
            return tr.plural("{n} tiki", "{n} tikis", n)
    raise KeyError(key)
