"""What Hawaii's things are called, alone and counted. Keys are the words of typed moves."""

from collections.abc import Sequence

from engine.hawaii.components import FRUITS, GODS
from render.i18n.catalogue import Translator, tr_later

_NAMES = {
    "feet": tr_later("Feet"),
    "shells": tr_later("Shells"),
    "fruit": tr_later("Fruit"),
    "beach": tr_later("Beach"),
    "cove": tr_later("Cove"),
    "home-hut": tr_later("Home Hut"),
    "shell-hut": tr_later("Shell Hut"),
    "foot-hut": tr_later("Foot Hut"),
    "spear-hut": tr_later("Spear Hut"),
    "exchange-hut": tr_later("Exchange Hut"),
    "long-hut": tr_later("Long Hut"),
    "irrigation": tr_later("Irrigation"),
    "hula": tr_later("Hula Dancer"),
    "banana": tr_later("Banana"),
    "breadfruit": tr_later("Breadfruit"),
    "coconut": tr_later("Coconut"),
    "guava": tr_later("Guava"),
    "boat": tr_later("Boat"),
    "surfer": tr_later("Surfer"),
    "kahuna": tr_later("Kahuna"),
    "tiki": tr_later("Tiki"),
    "ku": tr_later("Ku"),
    "kane": tr_later("Kane"),
    "pele": tr_later("Pele"),
    "lono": tr_later("Lono"),
    "laka": tr_later("Laka"),
    "kanaloa": tr_later("Kanaloa"),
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
