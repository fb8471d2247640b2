"""What people look up, for each topic of the rules."""

from engine.machu_picchu.components import DISTRICTS, INCA, WORKPLACE
from render.i18n.catalogue import Translator
from render.machu_picchu.words.vocabulary import vocabulary
from render.words.keywords import common_keywords

_TYPED_AS: dict[str, tuple[str, ...]] = {
    "turn": ("go",),
    "incas": ("hire", "pay"),
    "temples": ("sacrifice", "recruit"),
    "cards": ("steps", "return"),
    "night": ("rest",),
    "market": ("buy", "sell"),
    "sundial": ("recall",),
    "virgins": ("virgin",),
    "priests": ("puma", "condor"),
    **{district: (good, INCA[good]) for good, district in WORKPLACE.items()},
}


def keywords(tr: Translator) -> dict[str, list[str]]:
    words = common_keywords(tr) | {
        "turn": tr.typed("prince, movement, fare, action, setup, once a day"),
        "incas": tr.typed("inca, worker, goods, resources, produce, bonus, reserve, harvest"),
        "temples": tr.typed("temple, stone, offering"),
        "cards": tr.typed("card, hand, deck, summit, peak, climb, symbol, gold, score, points, vp"),
        "night": tr.typed("day, round, sun disc, start player, turn order"),
        "endings": tr.typed(
            "win, winner, victory, end, tie, tiebreak, Spanish, Spaniards, ship, last day, game "
            "length, how long, duration"
        ),
        "inbox": tr.typed("question, waiting, standing orders"),
        "city": tr.typed("map, district, neighbour, adjacent"),
        "market": tr.typed("price, stock, exchange"),
    }
    typed = vocabulary(tr)
    for district in DISTRICTS:
        own = (word for word in typed[f"go {district}"] if word not in words["temples"])
        words.setdefault(district, []).extend(own)
    for topic, keys in _TYPED_AS.items():
        words.setdefault(topic, []).extend(word for key in keys for word in typed[key])
    return words
