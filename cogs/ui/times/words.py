"""The ways to say a time in our three languages, rewritten as one: figures and a few English words."""

import re
from collections.abc import Callable
from functools import cache

from babel.dates import get_day_names, get_month_names

from engine.reader import fold
from render.i18n.catalogue import LANGUAGES

_NUMBERS = {
    word: number
    for number, words in {
        1: "one un uno una ein eins eine einer einem einen", 2: "two dos zwei", 3: "three tres drei",
        4: "four cuatro vier", 5: "five cinco funf fuenf", 6: "six seis sechs", 7: "seven siete sieben",
        8: "eight ocho acht", 9: "nine nueve neun", 10: "ten diez zehn", 11: "eleven once elf",
        12: "twelve doce zwolf zwoelf", 13: "thirteen trece dreizehn", 14: "fourteen catorce vierzehn",
        15: "fifteen quince funfzehn fuenfzehn", 16: "sixteen dieciseis sechzehn",
        17: "seventeen diecisiete siebzehn", 18: "eighteen dieciocho achtzehn",
        19: "nineteen diecinueve neunzehn", 20: "twenty veinte zwanzig", 30: "thirty treinta dreissig",
        40: "forty cuarenta vierzig", 50: "fifty cincuenta funfzig", 60: "sixty sesenta sechzig",
    }.items()
    for word in words.split()
}  # fmt: skip
_ONES = "|".join(word for word, number in _NUMBERS.items() if number < 10)
_TENS = "|".join(word for word, number in _NUMBERS.items() if number >= 20)
_GERMAN_DAY = "(?:montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonnabend|sonntag)"
_UNIT = "(min|hour|day|week|month)"
# In order. Each matches whole words, and digits count as the end of one.
_REWRITES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"([ap])\. ?m\.?", r"\1m"),
    (rf"am(?= (?:{_GERMAN_DAY}|abend|morgen|(?:nach|vor)?mittag|[0-9]+\.(?![0-9]{{2}}\b(?!\.))))", "on"),
    (rf"({_GERMAN_DAY})(abend|morgen|nacht|(?:nach|vor)?mittag)", r"\1 \2"),
    (r"(?:the )?day after tomorrow|pasado manana|ue?bermorgen", "2 day"),
    (rf"(heute|on|{_GERMAN_DAY}) morgen", r"\1 morning"),
    (r"(?:la|esta) manana|(?:la )?madrugada|morgens|frue?h|vormittags?", "morning"),
    (r"manana|morgen|tmrw?", "tomorrow"),
    (r"tonight|tonite|esta noche", "today night"),
    (r"(?:this|esta) (?=afternoon|evening|tarde|morning)(\w+)", r"today \1"),
    (r"hoy|heute", "today"),
    (r"tarde|nachmittags?|afternoon", "afternoon"),
    (r"noche|nachts?|abends?|evening", "night"),
    (r"(?:del |al? )?mediodia|mittags?|midday", "noon"),
    (r"(?:a )?medianoche|mitternacht", "midnight"),
    (r"end of next week|ende nae?chster woche|fin(?:al|ales)? de la (?:proxima semana|semana que viene)",
     "sunday next week"),
    (r"fin de semana|finde|wochenende|end of (?:the )?week|ende der woche", "weekend"),
    (r"(?:fin|final|finales) del?|ende(?: des)?|end of", "end"),
    (r"monatsende", "end month"),
    (r"proxim[oa]|que viene|nae?chste[nrs]?|kommende[nrs]?|coming", "next"),
    (r"este|esta|diese[nrs]?", "this"),
    (r"a las?|um|gegen|sobre las?|(?<=hasta )las?|(?<=desde )las?", "at"),
    (r"from (?:now|today)|a partir de (?:ahora|today)|ab (?:jetzt|today)", "now"),
    (r"en|dentro de|for|por|durante|fue?r", "in"),
    (rf"({_TENS})(?: y |[ -])({_ONES})", lambda found: str(_NUMBERS[found[1]] + _NUMBERS[found[2]])),
    (rf"({_ONES})und({_TENS})", lambda found: str(_NUMBERS[found[1]] + _NUMBERS[found[2]])),
    (rf"veinti({_ONES})", lambda found: str(20 + _NUMBERS[found[1]])),
    (r"(twenty|thirty)[ -]first", lambda found: f"{_NUMBERS[found[1]] + 1}st"),
    (r"(?:the )?first|primero|ersten?", "1st"),
    (r"([a-z]+)einhalb", lambda found: f"{_NUMBERS[found[1]]}.5" if found[1] in _NUMBERS else found[0]),
    (r"anderthalb", "1.5"),
    (r"a couple(?: of)?|un par de", "2"),
    ("|".join(_NUMBERS), lambda found: str(_NUMBERS[found[0]])),
    (r"(?:a |1 )?(?:fortnight|quincena)", "2 week"),
    (r"(?:1 )?dreiviertel ?stunde|3 (?:quarters of an hour|cuartos de hora)", "45 min"),
    (r"(?:a |1 )?(?:quarter (?:of an )?hour|cuarto de hora|viertel ?stunde)", "15 min"),
    (r"minutes?|minutos?|minuten|mins", " min"),
    (r"(?<=[0-9])m|(?<=[0-9] )m", " min"),
    (r"hours?|hrs?|stunden?|std\.?", " hour"),
    (r"(?<=[0-9])(?:horas?|hs)|(?<=[0-9] )(?:horas?|hs)", "h"),
    (r"hora(?= y media)|(?<=media )hora", "hour"),
    (r"days?|dias?|tage?n?|(?<=[0-9])d", " day"),
    (r"weeks?|wks?|semanas?|wochen?|(?<=[0-9])w", " week"),
    (r"months?|mes|meses|monat(?:s|en?)?", " month"),
    (r"([0-9]+) and a half", r"\1.5"),
    (rf"(?:a |1 )?(?:half(?: an?)?|medi[oa]|halben?) {_UNIT}", r"0.5 \1"),
    (rf"an? {_UNIT}", r"1 \1"),
    (rf"(?:([0-9]+) )?{_UNIT} (?:and a half|y medi[oa])", lambda found: f"{found[1] or 1}.5 {found[2]}"),
    (r"(in [0-9]+) ?h y media", r"\1.5 hour"),
    (rf"(?:([0-9]+) )?([13])/([24]) (?:an? |1 )?(?={_UNIT}|h\b)(\w+)",
     lambda found: f"{int(found[1] or 0) + int(found[2]) / int(found[3])} {found[5]}"),
    (r"half(?: past)? ([0-9]{1,2})", r"\1:30"),
    (r"halb ([0-9]{1,2})", r"30 to \1"),
    (r"dreiviertel ([0-9]{1,2})", r"15 to \1"),
    (r"(?:a )?quarter|viertel|cuarto", "15"),
    (r"([0-9]{1,2}) y media", r"\1:30"),
    (r"([0-9]{1,2}) y ([0-9]{1,2})", lambda found: f"{found[1]}:{found[2]:0>2}"),
    (r"([0-9]{1,2}) (?:past|nach) ([0-9]{1,2})", lambda found: f"{found[2]}:{found[1]:0>2}"),
    (r"([0-9]{1,2}) menos ([0-9]{1,2})", r"\2 to \1"),
    (r"(5|10|15|20|25|30) (?:to|vor) ([1-9]|1[0-9]|2[0-4])",
     lambda found: f"{int(found[2]) - 1 or 12}:{60 - int(found[1])}"),
    (r"o'? ?clock|in punto", "uhr"),
]  # fmt: skip
FILLERS = frozenset({
    "on", "this", "the", "in", "of", "and", "at", "around", "about", "sharp",
    "el", "la", "de", "del", "y", "para",
    "am", "den", "dem", "der", "und",
})  # fmt: skip
# These say nothing only of the right end of a span of time, and turn the other's meaning round.
OF_AN_END = frozenset({
    "until", "till", "til", "to", "through", "thru", "incl", "inclusive",
    "hasta", "al", "incluido",
    "bis", "zum", "einschliesslich",
})  # fmt: skip
OF_A_START = frozenset({"from", "starting", "desde", "ab", "von"})


def plain(text: str) -> str:
    text = re.sub("[¼½¾]", r" \g<0> ", text)
    text = fold(text).replace("⁄", "/").replace("’", "'").replace("@", " at ")
    text = re.sub(r"(?<=[0-9])t(?=[0-9])|(?<![0-9]),|,(?![0-9])|[()!?]", " ", text)
    for pattern, instead in _REWRITES:
        text = re.sub(rf"(?<![a-z])(?:{pattern})(?![a-z])", instead, " ".join(text.split()))
    return " ".join(text.split())


@cache
def months() -> dict[str, int]:
    names = (get_month_names(width, locale=code) for code in LANGUAGES for width in ("wide", "abbreviated"))
    found = {fold(name).rstrip("."): number for each in names for number, name in each.items()}
    return found | {"maerz": 3, "mrz": 3, "janner": 1, "setiembre": 9}


@cache
def weekdays(language: str) -> dict[str, int]:
    """Monday is 0. "Do" is Thursday in German and Sunday in Spanish, so one's own language decides."""
    found = {"tues": 1, "weds": 2, "thur": 3, "thurs": 3, "sonnabend": 5, "mier": 2}
    for code in (*LANGUAGES, language):
        for width in ("wide", "abbreviated", "short"):
            found |= {fold(name).rstrip("."): day for day, name in get_day_names(width, locale=code).items()}
    return found
