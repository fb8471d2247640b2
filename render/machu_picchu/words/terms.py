"""What Machu Picchu's things are called, alone and counted. Keys are the words of typed moves."""

from chasqui.render.i18n.catalogue import Translator, mark

_SYMBOLS = {
    "corn": mark("Corn"),
    "llama": mark("Llama"),
    "coca": mark("Coca"),
    "pottery": mark("Pottery"),
    "cloth": mark("Cloth"),
    "virgin": mark("Virgin"),
    "puma": mark("Puma"),
    "condor": mark("Condor"),
}

# Going somewhere is a phrase of its own, because its preposition and article depend on the place.
_DISTRICTS = {
    "corn": (mark("Cornfields"), mark("to the Cornfields")),
    "llamas": (mark("Llama Pastures"), mark("to the Llama Pastures")),
    "coca": (mark("Coca Fields"), mark("to the Coca Fields")),
    "potters": (mark("Potters"), mark("to the Potters")),
    "weavers": (mark("Weavers"), mark("to the Weavers")),
    "watchman": (mark("Watchman's Hut"), mark("to the Watchman's Hut")),
    "palace": (mark("Royal Palace"), mark("to the Royal Palace")),
    "sundial": (mark("Sundial"), mark("to the Sundial")),
    "market": (mark("Market"), mark("to the Market")),
    "virgins": (mark("House of Virgins"), mark("to the House of Virgins")),
    "priests": (mark("House of Priests"), mark("to the House of Priests")),
    "sun-temple": (mark("Sun Temple"), mark("to the Sun Temple")),
    "puma-temple": (mark("Puma Temple"), mark("to the Puma Temple")),
    "condor-temple": (mark("Condor Temple"), mark("to the Condor Temple")),
    "main-temple": (mark("Main Temple"), mark("to the Main Temple")),
}

_ENDINGS = {"rescue": mark("Rescue"), "conquest": mark("Conquest")}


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
    "corn": mark("Corn Farmer"),
    "llama": mark("Llama Herder"),
    "coca": mark("Coca Planter"),
    "pottery": mark("Potter"),
    "cloth": mark("Weaver"),
    "virgin": mark("Virgin"),
    "puma": mark("Puma Priest"),
    "condor": mark("Condor Priest"),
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
