"""What Machu Picchu's things are called, alone and counted. Keys are the words of typed moves."""

from render.i18n.catalogue import Translator, tr_later

_SYMBOLS = {
    "corn": tr_later("Corn"),
    "llama": tr_later("Llama"),
    "coca": tr_later("Coca"),
    "pottery": tr_later("Pottery"),
    "cloth": tr_later("Cloth"),
    "virgin": tr_later("Virgin"),
    "puma": tr_later("Puma"),
    "condor": tr_later("Condor"),
}

# Going somewhere is a phrase of its own, because its preposition and article depend on the place.
_DISTRICTS = {
    "corn": (tr_later("Cornfields"), tr_later("to the Cornfields")),
    "llamas": (tr_later("Llama Pastures"), tr_later("to the Llama Pastures")),
    "coca": (tr_later("Coca Fields"), tr_later("to the Coca Fields")),
    "potters": (tr_later("Potters"), tr_later("to the Potters")),
    "weavers": (tr_later("Weavers"), tr_later("to the Weavers")),
    "watchman": (tr_later("Watchman's Hut"), tr_later("to the Watchman's Hut")),
    "palace": (tr_later("Royal Palace"), tr_later("to the Royal Palace")),
    "sundial": (tr_later("Sundial"), tr_later("to the Sundial")),
    "market": (tr_later("Market"), tr_later("to the Market")),
    "virgins": (tr_later("House of Virgins"), tr_later("to the House of Virgins")),
    "priests": (tr_later("House of Priests"), tr_later("to the House of Priests")),
    "sun-temple": (tr_later("Sun Temple"), tr_later("to the Sun Temple")),
    "puma-temple": (tr_later("Puma Temple"), tr_later("to the Puma Temple")),
    "condor-temple": (tr_later("Condor Temple"), tr_later("to the Condor Temple")),
    "main-temple": (tr_later("Main Temple"), tr_later("to the Main Temple")),
}

_ENDINGS = {"rescue": tr_later("Rescue"), "conquest": tr_later("Conquest")}


def name(tr: Translator, symbol: str) -> str:
    """A good or a kind of priest, as a label."""
    return tr(_SYMBOLS[symbol])


def district_name(tr: Translator, district: str) -> str:
    return tr(_DISTRICTS[district][0])


def to_district(tr: Translator, district: str) -> str:
    return tr(_DISTRICTS[district][1])


def ending_name(tr: Translator, ending: str) -> str:
    return tr(_ENDINGS[ending])


def amount(tr: Translator, key: str, n: int) -> str:
    """So many of a good or a kind of priest, or `steps`, `points`, `gold`, `cards` or `incas`."""
    match key:
        case "corn":
            return tr.plural("{n} corn", "{n} corn", n)
        case "llama":
            return tr.plural("{n} llama", "{n} llamas", n)
        case "coca":
            return tr.plural("{n} coca", "{n} coca", n)
        case "pottery":
            return tr.plural("{n} pottery", "{n} pottery", n)
        case "cloth":
            return tr.plural("{n} cloth", "{n} cloth", n)
        case "virgin":
            return tr.plural("{n} virgin", "{n} virgins", n)
        case "puma":
            return tr.plural("{n} puma priest", "{n} puma priests", n)
        case "condor":
            return tr.plural("{n} condor priest", "{n} condor priests", n)
        case "steps":
            return tr.plural("{n} step", "{n} steps", n)
        case "points":
            return tr.plural("{n} point", "{n} points", n)
        case "gold":
            return tr("{n} gold", n=n)
        case "cards":
            return tr.plural("{n} card", "{n} cards", n)
        case "incas":
            return tr.plural("{n} Inca", "{n} Incas", n)
    raise KeyError(key)


_PEOPLE = {
    "corn": tr_later("Corn Farmer"),
    "llama": tr_later("Llama Herder"),
    "coca": tr_later("Coca Planter"),
    "pottery": tr_later("Potter"),
    "cloth": tr_later("Weaver"),
    "virgin": tr_later("Virgin"),
    "puma": tr_later("Puma Priest"),
    "condor": tr_later("Condor Priest"),
}


def person(tr: Translator, symbol: str) -> str:
    """The Inca who produces a good, or a kind of priest, as a label."""
    return tr(_PEOPLE[symbol])


def people(tr: Translator, symbol: str, n: int) -> str:
    """So many of those whom a symbol scores for."""
    match symbol:
        case "corn":
            return tr.plural("{n} corn farmer", "{n} corn farmers", n)
        case "llama":
            return tr.plural("{n} llama herder", "{n} llama herders", n)
        case "coca":
            return tr.plural("{n} coca planter", "{n} coca planters", n)
        case "pottery":
            return tr.plural("{n} potter", "{n} potters", n)
        case "cloth":
            return tr.plural("{n} weaver", "{n} weavers", n)
    return amount(tr, symbol, n)
