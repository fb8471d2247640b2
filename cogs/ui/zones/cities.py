"""Cities, countries and US states by their names, with how many people live in each of their zones."""

import re
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

from babel import Locale
from babel.core import get_global

from engine.reader import fold
from render.i18n.catalogue import LANGUAGES

FILE = Path(__file__).with_name("cities.tsv")
_ALSO = {
    "US": "usa, us, america, eeuu, ee uu, united states of america, amerika",
    "GB": "uk, britain, great britain, england, scotland, wales, northern ireland, inglaterra, escocia,"
    " gales, gran bretana, grossbritannien, schottland",
    "NL": "holland, holanda",
    "DE": "brd, bayern, bavaria, baviera, nrw, sachsen, hessen",
    "CZ": "czech republic, republica checa",
    "KR": "korea, corea",
    "TR": "turkey",
    "AE": "uae",
    "NZ": "nz",
}


class City(NamedTuple):
    name: str
    zone: str
    thousands: float
    country: str
    state: tuple[str, ...] = ()


def key_of(name: str) -> str:
    """München and Muenchen, or St. Louis and Saint Louis, have one key."""
    key = " ".join(re.findall(r"[^\W_]+", fold(name)))
    return re.sub(r"\b(?:saint|sankt)\b", "st", re.sub(r"(?<=[aou])e", "", key))


@cache
def _rows() -> list[tuple[City, str]]:
    rows = (line.split("\t") for line in FILE.read_text("utf-8").splitlines()[1:])
    return [
        (City(name, zone, int(size), country, tuple(map(key_of, filter(None, state.split(","))))), others)
        for name, others, country, state, size, zone in rows
    ]


@cache
def cities() -> dict[str, list[City]]:
    """Largest first. Under one of its other names, a city counts for less."""
    found = defaultdict(list)
    for city, others in _rows():
        found[key_of(city.name)].append(city)
        lesser = city._replace(thousands=city.thousands / 3)
        for other in filter(None, others.split(",")):
            found[other].append(lesser)
    return dict(found)


@cache
def regions() -> dict[str, list[City]]:
    """The cities of each country, by its name in each language, and of each US state."""
    inside, found = defaultdict(list), defaultdict(list)
    for city, _ in _rows():
        inside[city.country].append(city)
        if city.state:
            found[city.state[1]].append(city)
    for country, zones in get_global("territory_zones").items():
        names = [Locale(language).territories.get(country, "") for language in LANGUAGES]
        for key in {key_of(name) for name in (*names, *_ALSO.get(country, "").split(","))} - {""}:
            found[key] += inside[country] or [City("", zone, 1, country) for zone in zones]
    return dict(found)
