"""What people look up, for each topic of the rules."""

from engine.hawaii.components import FOR_SALE, GODS, HUTS
from render.hawaii.words.vocabulary import vocabulary
from render.i18n.catalogue import Translator
from render.words.keywords import common_keywords

_TYPED_AS = {
    "buying": ("buy", "level", "price"),
    "villages": ("village",),
    "sailing": ("sail",),
    "fishing": ("fish",),
    "passing": ("pass",),
    "paying": ("pay", "feet", "shells", "fruit"),
    "spear-hut": ("spear",),
}


def keywords(tr: Translator) -> dict[str, list[str]]:
    words = common_keywords(tr) | {
        "buying": tr.typed("move, movement, walk, diagonal, distance, chief, beach, cost, upgrade"),
        "villages": tr.typed(
            "length, too short, count, realm, placement, new village, flag, dashed line, duplicate, twice"
        ),
        "tiles": tr.typed("tile, buildings, supply, sold out"),
        "bonus": tr.typed("shield, total, threshold, qualify, end of round"),
        "scoring": tr.typed("win, winner, score, points, victory points, vp, tie, tiebreak, end, star"),
        "sailing": tr.typed("treasure, gift, pier, voyage, whale"),
        "passing": tr.typed("turn order, order space, first player, start player, starts, begins"),
        "paying": tr.typed("money, currency, resources, wild, substitute, pineapple, out of feet"),
        "rounds": tr.typed("income, round, setup, bag, refill, game length, duration"),
    }
    # The overview is where the four kinds of turn are told.
    words["overview"] += tr.typed("turn, actions")
    typed = vocabulary(tr)
    # What is typed for any hut, or any god, finds the list of them.
    for topic, kind in (("tiles", HUTS), ("gods", GODS)):
        shared = set(typed[kind[0]]) & set(typed[kind[1]])
        words.setdefault(topic, []).extend(sorted(shared))
        for tile in kind:
            typed[tile] = [word for word in typed[tile] if word not in shared]
    for tile in FOR_SALE:
        words[tile] = typed[tile]
    for topic, keys in _TYPED_AS.items():
        words.setdefault(topic, []).extend(word for key in keys for word in typed[key])
    return words
