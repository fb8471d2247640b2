"""What people look up, for each topic of the rules."""

from chasqui.render.i18n.catalogue import Translator
from chasqui.render.machu_picchu.words.vocabulary import vocabulary
from chasqui.render.words.keywords import with_common_keywords
from engine.machu_picchu.components import DISTRICTS, INCA, WORKPLACE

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
    words = with_common_keywords(
        tr,
        {
            "turn": tr.sense("typed", "prince, movement, fare, action, setup, once a day"),
            "incas": tr.sense("typed", "inca, worker, goods, resources, produce, bonus, reserve, harvest"),
            "temples": tr.sense("typed", "temple, stone, offering"),
            "cards": tr.sense(
                "typed", "card, hand, deck, summit, peak, climb, symbol, gold, score, points, vp"
            ),
            "night": tr.sense("typed", "day, round, sun disc, start player, turn order"),
            "endings": tr.sense(
                "typed",
                "win, winner, victory, end, tie, tiebreak, Spanish, Spaniards, ship, last day, game "
                "length, how long, duration",
            ),
            "inbox": tr.sense("typed", "question, waiting, standing orders"),
            "city": tr.sense("typed", "map, district, neighbour, adjacent"),
            "market": tr.sense("typed", "price, stock, exchange"),
        },
    )
    typed = vocabulary(tr)
    for district in DISTRICTS:
        own = (word for word in typed[f"go {district}"] if word not in words["temples"])
        words.setdefault(district, []).extend(own)
    for topic, keys in _TYPED_AS.items():
        words.setdefault(topic, []).extend(word for key in keys for word in typed[key])
    return words
