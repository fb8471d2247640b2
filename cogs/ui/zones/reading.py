"""Which time zones a text could mean: a city, a country, an abbreviation, an offset or a zone's name."""

import re
from collections import Counter
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global
from rapidfuzz import process
from rapidfuzz.fuzz import ratio

from cogs.ui.zones.cities import City, cities, key_of, regions
from engine.reader import fold
from render.i18n.catalogue import LANGUAGES

RIVAL = 1 / 12
"""A namesake is asked about if it has this share of the people of the largest."""
# People say PST all year, so an abbreviation stands for a place and not for an offset.
_SPOKEN = {
    "UTC": "utc, z, zulu, gmt",
    "Europe/London": "gmt, bst",
    "Europe/Lisbon": "wet, west, wez, wesz",
    "Europe/Berlin": "cet, cest, mez, mesz, german, deutsche, deutscher",
    "Europe/Madrid": "peninsular, espanola, spanish, cataluna, catalunya, catalonia, andalucia, mallorca",
    "Atlantic/Canary": "canaria, canarias, islas canarias, canary islands, kanaren, tenerife, teneriffa",
    "Europe/Athens": "eet, eest, oez, oesz",
    "Europe/Moscow": "msk",
    "America/St_Johns": "nst, ndt",
    "America/Halifax": "ast, adt, atlantic",
    "America/Puerto_Rico": "ast",
    "America/New_York": "et, est, edt, eastern, east coast, nyc, ny, dc, washington dc, este, ostkuste",
    "America/Chicago": "ct, cst, cdt, central",
    "America/Denver": "mt, mst, mdt, mountain",
    "America/Phoenix": "mst",
    "America/Los_Angeles": "pt, pst, pdt, pacific, west coast, la, sf, pacifico, westkuste",
    "America/Anchorage": "akst, akdt",
    "Pacific/Honolulu": "hst",
    "America/Mexico_City": "cdmx, centro",
    "America/Bogota": "cot",
    "America/Lima": "pet",
    "America/Guayaquil": "ect",
    "America/Caracas": "vet",
    "America/La_Paz": "bot",
    "America/Santiago": "clt, clst",
    "America/Asuncion": "pyt",
    "America/Montevideo": "uyt",
    "America/Argentina/Buenos_Aires": "art",
    "America/Sao_Paulo": "brt",
    "America/Toronto": "ontario",
    "America/Edmonton": "alberta",
    "America/Vancouver": "british columbia",
    "Africa/Lagos": "wat",
    "Africa/Maputo": "cat",
    "Africa/Nairobi": "eat",
    "Africa/Johannesburg": "sast",
    "Asia/Dubai": "gst",
    "Asia/Karachi": "pkt",
    "Asia/Kolkata": "ist",
    "Europe/Dublin": "ist",
    "Asia/Jerusalem": "ist, idt",
    "Asia/Bangkok": "ict",
    "Asia/Jakarta": "wib",
    "Asia/Singapore": "sgt",
    "Asia/Hong_Kong": "hkt",
    "Asia/Manila": "pht",
    "Asia/Seoul": "kst",
    "Asia/Tokyo": "jst",
    "Australia/Perth": "awst",
    "Australia/Adelaide": "acst, acdt",
    "Australia/Sydney": "aet, aest, aedt",
    "Australia/Brisbane": "aest, queensland",
    "Pacific/Auckland": "nzt, nzst, nzdt",
}
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+−–-]) ?([0-9]{1,2})(?:(?:[:.]?([0-9]{2}))|([.,]5))?h?")
_WRAPPING = re.compile(
    r"^(?:(?:hora|horario|zona horaria|in|en|the|de|del|us) )+"
    r"|(?: (?:standard|daylight|summer|time|zone|timezone|zeit|ortszeit))+$"
)


@cache
def _known() -> dict[str, str]:
    return {zone.lower(): zone for zone in sorted(available_timezones()) if "/" in zone}


def label(zone: str) -> str:
    """The database writes an offset with the opposite sign."""
    if found := re.fullmatch(r"Etc/GMT([+-][0-9]+)", zone):
        return f"UTC{-int(found[1]):+}"
    return zone.replace("_", " ")


def _offsets(zone: str) -> tuple[timedelta | None, ...]:
    year = datetime.now(UTC).year
    return tuple(datetime(year, month, 15, tzinfo=ZoneInfo(zone)).utcoffset() for month in (1, 3, 7, 10))


def alike(zone: str, other: str) -> bool:
    return _offsets(zone) == _offsets(other)


def _likely(places: Iterable[City], share: float) -> list[str]:
    """One zone for each way of keeping time, the most peopled first."""
    people: Counter[str] = Counter()
    for city in places:
        if city.zone.lower() in _known():
            people[city.zone] += round(city.thousands)
    kinds: dict[object, str] = {}
    for zone, count in people.most_common():
        if count >= share * max(people.values()):
            kinds.setdefault(_offsets(zone), zone)
    return list(kinds.values())


@cache
def _names() -> dict[str, list[str]]:
    """Abbreviations, and names such as "Central European Time" in each language."""
    found: dict[str, list[str]] = {}
    for zone, names in _SPOKEN.items():
        for name in names.split(","):
            found.setdefault(key_of(name), []).append(zone)
    largest_first = dict.fromkeys([*_SPOKEN, *(each[0].zone for each in cities().values())])
    aliases, metazones = get_global("zone_aliases"), get_global("meta_zones")
    chief = {metazones.get(aliases.get(zone, zone)): zone for zone in reversed(largest_first)}
    for language in LANGUAGES:
        for metazone, forms in Locale(language).meta_zones.items():
            for name in forms.get("long", {}).values() if metazone in chief else ():
                key = _WRAPPING.sub("", key_of(name))
                if key not in regions() and key not in cities():
                    found.setdefault(key, [chief[metazone]])
    return found


@cache
def _namesakes() -> dict[str, list[City]]:
    """The place that each zone is named for, however small."""
    named = (zone for zone in _known().values() if not zone.startswith(("Etc/", "US/", "Canada/")))
    return {key_of(zone.rpartition("/")[2]): [City("", zone, 1, "")] for zone in named}


def _at_offset(sign: str, hours: str, minutes: str | None, half: str | None) -> list[str]:
    offset = timedelta(hours=int(hours), minutes=30 if half else int(minutes or 0))
    if not offset:
        return ["UTC"]
    if offset == timedelta(hours=int(hours)):
        zone = _known().get(f"etc/gmt{'-' if sign == '+' else '+'}{int(hours)}")
        return [zone] if zone else []
    there = {zone for zone in _known().values() if (offset if sign == "+" else -offset) in _offsets(zone)}
    return _likely((each[0] for each in cities().values() if each[0].zone in there), RIVAL)


def _in_region(key: str) -> list[City]:
    """Such as "Salem, Oregon" or "Valencia España"."""
    words = key.split()
    for cut in range(1, len(words)):
        where = " ".join(words[cut:])
        countries = {city.country for city in regions().get(where, ()) if where not in city.state}
        named = cities().get(" ".join(words[:cut]), ())
        if found := [c for c in named if where in (*c.state, c.country.lower()) or c.country in countries]:
            return found
    return []


def read_zones(text: str) -> list[str]:
    """The likeliest first. Nothing is guessed: more than one is a question to ask."""
    text = " ".join(fold(text[:100].rpartition("·")[2]).split())
    if zone := _known().get(text.replace(" ", "_")):
        return [zone]
    if offset := _OFFSET.fullmatch(text):
        return _at_offset(*offset.groups())
    for key in (key_of(text), _WRAPPING.sub("", key_of(text))):
        named, region = cities().get(key, []), regions().get(key, [])
        if key in _names():
            return _names()[key]
        if region:
            # A country's smaller zones matter to those who live there; a town of the same name hardly does.
            return _likely([*region, *(city for city in named if city.thousands >= 500)], RIVAL / 8)
        if found := _likely(named or _namesakes().get(key) or _in_region(key), RIVAL):
            return found
    return []


def suggest(text: str, most: int) -> dict[str, str]:
    """Zones with their labels, for a text that may be unfinished or misspelt."""
    key, found = key_of(text[:100]), {zone: label(zone) for zone in read_zones(text)}
    if not key:
        return found
    begun = [city for name, each in cities().items() if name.startswith(key) for city in each]
    for name in (name for name in regions() if name.startswith(key)):
        found |= {zone: label(zone) for zone in read_zones(name)}
    if not found and not begun:
        for name, _, _ in process.extract(key, [*regions(), *cities()], scorer=ratio, score_cutoff=80):
            found |= {zone: label(zone) for zone in read_zones(name)}
    for city in sorted(begun, key=lambda city: -city.thousands)[: 4 * most]:
        if city.zone.lower() in _known():
            own = key_of(city.name) == key_of(city.zone.rpartition("/")[2])
            found.setdefault(city.zone, label(city.zone) if own else f"{city.name} · {label(city.zone)}")
    for zone in _known().values():
        if not zone.startswith("Etc/") and f" {key}" in f" {key_of(zone)}":
            found.setdefault(zone, label(zone))
    return dict(list(found.items())[:most])
