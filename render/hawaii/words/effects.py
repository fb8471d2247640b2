"""What each tile does, in a few words, with the edition's numbers."""

from collections.abc import Callable, Sequence

from engine.hawaii.components import FRUITS, LEVELS, Tile
from engine.hawaii.edition import Edition
from render.hawaii.words.terms import amount
from render.i18n.catalogue import Translator


def _by_level(tr: Translator, values: Sequence[int], word: Callable[[int], str] = str) -> str:
    """For one level "2 shells", and for both "1 or 2 shells"."""
    first, last = values[0], values[-1]
    if first == last:
        return word(last)
    return tr.either([word(first) if last == 1 else str(first), word(last)])


def effect_text(
    tr: Translator, edition: Edition, tile: Tile, levels: Sequence[int] = LEVELS, *, income: bool = True
) -> str:
    """`income` is whether a round is still to come, in which income would be paid."""
    if tile == "kahuna":
        return tr("scores at the end if his village counts")
    if tile == "tiki":
        return tr("lets shorter villages count")
    if tile == "home-hut":
        return tr("no effect")
    values = [edition.effect(tile, level) for level in levels]

    def so_many(key: str, of: Sequence[int] = values) -> str:
        return _by_level(tr, of, lambda n: amount(tr, key, n))

    def and_also(text: str, more: Callable[[Sequence[int]], str]) -> str:
        """For an effect that a level may lack."""
        if all(values):
            return f"{text}, {more(values)}"
        having = {level: value for level, value in zip(levels, values, strict=True) if value}
        return "; ".join(
            [text, *(tr("level {n}: {effect}", n=n, effect=more([v])) for n, v in having.items())]
        )

    match tile:
        case "shell-hut" | "foot-hut" | "kane" if not income:
            return tr("only lengthens a village: no income is left")
        case "banana" | "breadfruit" | "coconut" | "guava" if not income:
            return tr("fruit for irrigation and Laka: no income is left")
        case "shell-hut" | "kane":
            return tr("{income} each round", income=so_many("shells"))
        case "foot-hut":
            return tr("{income} each round", income=so_many("feet"))
        case "ku" if income:
            feet = so_many("feet", [edition.ku_feet[level - 1] for level in levels])
            return tr("{points} per spear token, {feet} each round", points=so_many("points"), feet=feet)
        case "spear-hut" | "ku":
            return tr("{points} per spear token", points=so_many("points"))
        case "exchange-hut":
            return tr("each turn, pay {n} with any resource", n=_by_level(tr, values))
        case "long-hut":
            text = tr("village length +{n}", n=edition.long_hut_length)
            return and_also(text, lambda of: tr("{points} at the end", points=so_many("points", of)))
        case "irrigation":
            text = tr(
                "up to {points} for its village's fruit",
                points=so_many("points", [max(edition.irrigation_points)]),
            )
            if not income:
                return text
            return and_also(text, lambda of: tr("+{n} free income", n=_by_level(tr, of)))
        case "hula":
            return tr("{points} at the end per tile in her village", points=so_many("points"))
        case "boat":
            text = tr("size {n}", n=_by_level(tr, [edition.boat_sizes[level] for level in levels]))
            return and_also(text, lambda of: tr("saves {feet} a trip", feet=so_many("feet", of)))
        case "surfer":
            return tr("lowers your shield by {n}", n=_by_level(tr, values))
        case "pele":
            return tr("a walk costs at most {feet}", feet=so_many("feet"))
        case "lono":
            return tr("{points} with each round's bonus", points=so_many("points"))
        case "laka":
            return tr("{points} at the end per fruit symbol", points=so_many("points"))
        case "kanaloa":
            return tr("{points} at the end per boat and surfer", points=so_many("points"))
    assert tile in FRUITS
    return tr("{income} each round", income=so_many("fruit"))
