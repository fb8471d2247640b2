"""Time zones as people name them."""

from cogs.ui.zones.reading import read_zones, suggest

MEANT = {
    "America/New_York": "EST|edt|Eastern Time|Eastern Standard Time|New York City|Boston|Nueva York|NYC|Ohio"
    "|new york|Portland, Maine|Miami|hora del este|America/New York",
    "America/Los_Angeles": "PST|Pacific Time|Seattle|California|Salem, Oregon|Portland OR|LA"
    "|hora del Pacífico",
    "America/Chicago": "Central Time|CST|Houston|St. Paul, MN|Saint Paul, Minnesota",
    "America/Lima": "PET|Perú|Cusco|lima",
    "America/Mexico_City": "Ciudad de México|CDMX|Mexiko-Stadt",
    "America/Bogota": "Colombia|Medellín|Kolumbien",
    "America/Argentina/Buenos_Aires": "Argentina|Buenos Aires",
    "America/Bahia": "America/Bahia",
    "Europe/Berlin": "München|Muenchen|Munich|Hamburg|Köln|Deutschland|Alemania|Germany|MEZ|CET"
    "|Mitteleuropäische Zeit|Central European Time|europe/berlin|Göttingen",
    "Europe/Vienna": "Wien|Österreich|Viena",
    "Europe/Zurich": "Schweiz|Zürich|Genf",
    "Europe/Madrid": "Madrid|Sevilla|Valencia, España|hora peninsular",
    "Europe/Lisbon": "WEST|Lisboa",
    "Europe/London": "London|Londres|UK|England|BST|United Kingdom",
    "Asia/Kolkata": "India|Mumbai|Indien|UTC+5:30|GMT+5.5|India Standard Time|Bangalore",
    "Asia/Tokyo": "JST|Japón|Tokio",
    "Asia/Shanghai": "Peking|Beijing",
    "Pacific/Honolulu": "Hawaii",
    "Atlantic/Reykjavik": "Iceland",
    "Etc/GMT-2": "UTC+2|GMT +2|+02:00|utc+0200",
    "Etc/GMT+5": "UTC-5|GMT−5|Etc/GMT+5",
    "UTC": "UTC|utc+0",
}
ASKED = {
    "Spain": ["Europe/Madrid", "Atlantic/Canary"],
    "GMT": ["UTC", "Europe/London"],
    "IST": ["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"],
    "San Juan": ["America/Puerto_Rico", "America/Argentina/San_Juan"],
    "Salem": ["America/Los_Angeles", "Asia/Kolkata"],
    "Valencia": ["Europe/Madrid", "America/Caracas"],
    "Georgia": ["America/New_York", "Asia/Tbilisi"],
    "USA": ["America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles"],
    "México": ["America/Mexico_City", "America/Tijuana"],
}


def test_a_name_with_one_meaning_is_taken():
    found = {text: read_zones(text) for texts in MEANT.values() for text in texts.split("|")}
    assert found == {text: [zone] for zone, texts in MEANT.items() for text in texts.split("|")}


def test_a_name_with_several_gives_each():
    for text, zones in ASKED.items():
        assert set(zones) <= set(read_zones(text)), text
    assert "America/Port_of_Spain" not in read_zones("Spain")


def test_nothing_is_guessed_but_near_misses_are_suggested():
    for text in ("Hambrug", "Ham burger", "UTC+25", "../etc/passwd", "", "Europe"):
        assert read_zones(text) == []
    assert next(iter(suggest("Hambrug", 5))) == "Europe/Berlin"
    assert next(iter(suggest("seatt", 5))) == "America/Los_Angeles"


def test_a_suggestion_is_understood_by_its_label():
    for typed in ("san", "Spain", "utc-3", "mün", "europe/l"):
        assert (found := suggest(typed, 25))
        assert {zone: read_zones(label) for zone, label in found.items()} == {zone: [zone] for zone in found}
