"""The rules look-up. Every number that an edition can change comes from the edition."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import get_args

from engine.hawaii.actions import Action
from engine.hawaii.components import FOR_SALE, FRUITS, GODS, HUTS, LEVELS, PAIRED, Goods, Tile
from engine.hawaii.edition import Edition
from render.contract import Topic
from render.hawaii.words.effects import effect_text
from render.hawaii.words.phrases import goods_text, island_text, least_total, points
from render.hawaii.words.terms import amount, name
from render.i18n.catalogue import Translator, tr_later
from render.words.phrases import numbers

EXAMPLES = ("buy hula 2 price 4 village 1", "buy tiki 1 price 3 pay fruit", "sail 5", "fish 3+2", "pass 2")


def _overview(tr: Translator) -> str:
    return tr(
        "You are a chief, with five rounds to build as many as five villages. The highest score wins.\n\n"
        "You spend **feet** to get about, **shells** to buy, and **fruit** in place of either. What you do "
        "not spend, you keep.\n\n"
        "On your turn, do one thing:\n"
        "- **Buy**: walk to a place, take one of its price tokens, and pay that price for a tile.\n"
        "- **Sail** to an island for points and a gift.\n"
        "- **Fish** to raise your total.\n"
        "- **Pass**: you are done for this round, and choose your place in the next.\n\n"
        "When all have passed, your tokens and fish make your **total**. A high total wins a bonus, so a "
        "dear token is not all bad.\n\n"
        "Bonuses, spears and sailing score as you play. Kahunas, hula dancers, irrigation and gods score at "
        "the end, but **only villages that are long enough count**. Tikis lower the length that you need.\n\n"
        "A good start: buy income early, and open no more villages than you can finish. **Play** offers only "
        "legal moves, and nothing happens until you confirm."
    )


def _buying(tr: Translator) -> str:
    return tr(
        "Walk to a place that still has a price token, and buy one of the tiles that it sells.\n"
        "- Each step of the shortest way costs 1 foot, and diagonal steps count like any other."
        " Buying again where you stand costs 1 foot. Nothing "
        "blocks the way.\n"
        "- It costs nothing to return to the beach, so your walk starts there when that is cheaper.\n"
        "- Take any token of the place. Level 1 costs its value in shells, and level 2 costs double.\n"
        "- Keep the token: its value adds to this round's total, the same at either level. A token with "
        "spears scores if you have a Spear Hut or Ku.\n"
        "- You must have room for the tile. Tiles are never moved or upgraded."
    )


def _villages(tr: Translator, edition: Edition) -> str:
    return tr(
        "A village is a row of tiles. You begin with a Home Hut in village 1, and may open four more, in "
        "order.\n"
        "- A new village begins with {huts}.\n"
        "- A village holds each kind of tile once, whatever its level. Each fruit is a kind of its own.\n"
        "- A village holds one god, and your realm each god once.\n"
        "- Boats, kahunas and tikis go in no village.\n\n"
        "With 0 to 4 tikis, a village counts at the end from length **{lengths}**. Each tile adds 1, and a "
        "Long Hut {long}. During the game, tiles work however short their village is, and copies add up.",
        huts=tr.either(name(tr, hut) for hut in HUTS),
        lengths=numbers(edition.lengths_needed),
        long=edition.long_hut_length,
    )


def _bonus(tr: Translator, edition: Edition) -> str:
    rule = tr(
        "Your **total** is the value of the tokens that you took this round, plus your fish. When all have "
        "passed, it is measured against the round's **shield**, which surfers lower for you.\n\n"
        "Of those who qualify, the highest total takes the top bonus and the runner-up the middle one; the "
        "lowest is for everyone else. A tie pays each player in it the higher bonus, and the next rank is "
        "skipped."
    )
    rounds = (
        tr(
            "- Round {n}: shield {shield}, so you need {least}. Bonus {bonus}.",
            n=number,
            shield=this.shield,
            least=least_total(edition, this.shield),
            bonus=numbers(this.bonus, " / "),
        )
        for number, this in enumerate(edition.rounds, 1)
    )
    return "\n".join([rule, *rounds])


def _scoring(tr: Translator, edition: Edition) -> str:
    rule = tr(
        "After the last bonus, every village that is too short is ignored: its tiles, its god and its "
        "kahuna. The rest add to the points that you have:\n"
        "- Kahunas of villages 1 to 5: {kahunas} points.",
        kahunas=numbers(kahuna.points for kahuna in edition.kahunas),
    )
    scoring: tuple[Tile, ...] = ("hula", "irrigation", "long-hut", "laka", "kanaloa")
    tiles = (f"- {name(tr, tile)}: {effect_text(tr, edition, tile)}." for tile in scoring)
    ties = tr(
        "Where there are two numbers, level 2 has the second. "
        "A tie goes to the most leftover resources, or is shared."
    )
    return "\n".join([rule, *tiles, "", ties])


def _sailing(tr: Translator, edition: Edition) -> str:
    docks = (f"- {amount(tr, 'feet', dock.feet)}: {points(tr, dock.points)}" for dock in edition.docks)
    islands = Counter(island_text(tr, island) for island in edition.islands)
    return tr(
        "Pay a dock's feet, score its points, and take what its island gives. Sailing gives no price token.\n"
        "{docks}\n\n"
        "You also need ready boats whose sizes add up to the dock's feet. Take no boat that the trip can do "
        "without. Each boat goes out once a round, and your chief ends on the beach.\n\n"
        "You take as much of the gift as fits and is in supply. The dock then stays empty for the round. "
        "Between rounds, the remaining islands move to the cheaper docks and new ones arrive behind "
        "them.\n\n"
        "The islands: {islands}.",
        docks="\n".join(docks),
        islands="; ".join(gift if n == 1 else f"{gift} (×{n})" for gift, n in islands.items()),
    )


def _fishing(tr: Translator) -> str:
    return tr(
        "Pick as many tokens in the cove as you like. Each costs 1 foot and needs 1 space in your ready "
        "boats; a boat that fishes cannot go out again this round.\n\n"
        "The fish on the tokens add to your total for the bonus. Their values and spears do not count. Your "
        "chief ends on the beach."
    )


def _passing(tr: Translator, edition: Edition) -> str:
    rule = tr(
        "Passing ends your round. Take a free order space: it is your place in next round's turn order. "
        "Space 1 has no token. Later spaces have ever higher ones, which add to **this** round's total.\n\n"
        "If your irrigation gives income, you name it now."
    )
    if not edition.last_first_space_points:
        return rule
    scored = points(tr, edition.last_first_space_points)
    return f"{rule} {tr('In the last round, space 1 scores {points}.', points=scored)}"


def _paying(tr: Translator) -> str:
    return tr(
        "You may owe two things in a turn: feet and shells. Pay each one either all in its own resource or "
        "all in fruit. So a price of 4 takes 4 shells or 4 fruit, never 2 of each.\n\n"
        "Exchange Huts bend this: each turn, they let you pay a few single units with any resource.\n\n"
        "You pay before you gain, so nothing helps to pay for itself. The bot proposes a payment, and you "
        "can change it before you confirm."
    )


def _rounds(tr: Translator, edition: Edition) -> str:
    rule = tr(
        "At the start of a round, boats are ready again, chiefs stand on the beach, and every place gets new "
        "price tokens from the bag. Where they add up to more than the place's limit, the last goes to the "
        "cove as fish.\n\n"
        "The first order is drawn by lot, and its players start with {fruit} fruit. "
        "Each round, everyone gets the income of their tiles, and:",
        fruit=numbers(edition.start_fruit),
    )
    incomes = (
        tr("- Round {n}: {goods}", n=number, goods=goods_text(tr, Goods(this.feet, this.shells)))
        for number, this in enumerate(edition.rounds, 1)
    )
    first, last = (this.feet + this.shells for this in (edition.rounds[0], edition.rounds[-1]))
    falls = [tr("This base income falls as the game goes on, so buy income early.")] if last < first else []
    return "\n".join([rule, *incomes, *falls])


def _strategy(tr: Translator) -> str:
    """`bench/strategy.py` checks each claim."""
    return tr(
        "These come from games among three Expert players, with the standard edition's numbers.\n"
        "- **Score as you go.** Winners have about 60% of their points before the end. The rounds' "
        "bonuses are 30% of their score, and spears 20%.\n"
        "- **Beat the shield.** Winners do in nine rounds of ten. Fish help: a player who never fishes "
        "wins half as often.\n"
        "- **Buy income in the first two rounds.** A player who does not wins half as often.\n"
        "- **Get a boat, and sail.** A player who never does wins little more than a third as often.\n"
        "- **Finish two or three villages**, with about two tikis. Give them hula dancers and kahunas: "
        "without dancers, a player wins a third as often."
    )


def _ours(tr: Translator) -> str:
    return tr(
        "This is an unofficial version, which follows a summary of the rulebook. For what that does not say, "
        "it uses descriptions of the printed game, or values and rulings of our own:\n"
        "- The island's layout, what each place sells, and the mix and dealing of price tokens.\n"
        "- The amounts of base income, shields and bonuses, and starting fruit.\n"
        "- Passing, turn order and all ties.\n"
        "- The docks' points, most islands and how they are replaced, and what fishing costs.\n"
        "- The lengths that villages need, a Long Hut's length, irrigation's points, surfers' amounts, Pele, "
        "and the supply of each tile.\n"
        "- Finer points about spears, Exchange Huts, boats, and pairs of kahunas or tikis.\n"
        "- Resources are public.\n\n"
        "The manual marks each one with †. A host who owns the box can put its numbers in an edition file."
    )


def _story(tr: Translator) -> str:
    return tr(
        "Your canoes have come ashore on a green island under a smoking mountain, and other chiefs have "
        "landed beside you. All you have is one hut, a small boat and a bag of shells.\n\n"
        "There are builders, dancers and fruit growers inland, and treasure on the islands offshore. The "
        "island gives less with every season, so your villages must learn to feed themselves. After five "
        "seasons, only those that have grown as far as the tikis will be remembered."
    )


def _board(tr: Translator) -> str:
    return tr(
        "From the top, the board shows:\n"
        "- **The round**, its shield, and the bonuses for the first, the second and the others.\n"
        "- **Ten places**, each with its tiles, its price tokens, and the feet that the walk there costs.\n"
        "- **The shore**: the fish in the cove, the order spaces for passing, and the docks with their feet, "
        "points and islands.\n"
        "- **One player's villages**, and how far each is from counting.\n"
        "- **Everyone's figures**, with the score if the game ended now.\n\n"
        "The picture explains each sign. `/board` shows any player close up, or all of this as text."
    )


def _typing(tr: Translator) -> str:
    return tr(
        "`/move` understands your own words and the buttons' labels, and suggests the rest as you type. "
        "It shows what it understood and waits for you to confirm. A whole move in this English form is "
        "played at once:\n"
        "- `buy hula 2 price 4 village 1`: level 2, with the token of value 4. "
        "Write `price 4 spear` for the token with spears, and `village new` to open a village.\n"
        "- `sail 5`: docks go by their feet. Name a gift and boats with `sail 5 take surfer village 1 boats "
        "4+2`.\n"
        "- `fish 3+2`: the fish on each token that you take.\n"
        "- `pass 2`: the order space. With irrigation, `pass 2 income fruit`.\n\n"
        "To choose the payment, end with `pay fruit` or `pay 1 foot 4 fruit`. "
        "You may shorten words, and leave out whatever has only one answer.\n\n"
        "Tiles: {tiles}",
        tiles=", ".join(f"`{tile}`" for tile in FOR_SALE),
    )


_NOTES: dict[Tile, str] = {
    "home-hut": tr_later("It begins your first village. It has no effect, but is a tile like any other."),
    **dict.fromkeys(
        ("spear-hut", "ku"),
        tr_later("Tokens taken by buying or passing score, but not fish, nor the token that buys this tile."),
    ),
    "exchange-hut": tr_later("Feet and shells share the allowance. The rest of each cost is paid as usual."),
    "long-hut": tr_later("For a hula dancer it is still one tile."),
    "hula": tr_later("She counts herself, a Home Hut and a god."),
    "surfer": tr_later("He helps you to qualify for the bonus, but adds nothing to your total."),
    "lono": tr_later("He pays in every round in which you qualify."),
    "laka": tr_later("Only fruit tiles in villages that count are scored."),
    "kanaloa": tr_later("Your first boat scores too. Surfers score only in villages that count."),
    **dict.fromkeys(
        FRUITS, tr_later("It shows as many fruit symbols, for Laka, and is one kind for irrigation.")
    ),
}


def _note(tr: Translator, edition: Edition, tile: Tile) -> str:
    match tile:
        case "kahuna":
            return tr(
                "Kahunas go to villages 1 to 5 in order, even before the village is opened. "
                "They score {points} points at the end, each only if his village counts, and pay {shells} "
                "shells at once.",
                points=numbers(kahuna.points for kahuna in edition.kahunas),
                shells=numbers(kahuna.shells for kahuna in edition.kahunas),
            )
        case "tiki":
            return tr(
                "With 0 to 4 tikis, a village counts from length {lengths}. "
                "The first to the fourth tiki pay {feet} feet at once.",
                lengths=numbers(edition.lengths_needed),
                feet=numbers(edition.tiki_feet),
            )
        case "irrigation":
            return tr(
                "At the end, 1 to 4 kinds of fruit in its village score {points} points. "
                "You name its income, if any, when you pass.",
                points=numbers(edition.irrigation_points),
            )
        case "boat":
            return tr(
                "Boats sail and fish, once a round each. A new one is ready at once. "
                "Your first has size {n}.",
                n=edition.boat_sizes[0],
            )
    return tr(_NOTES[tile]) if tile in _NOTES else ""


def _tile(tr: Translator, edition: Edition, tile: Tile) -> Iterator[str]:
    if tile in FOR_SALE and tile not in PAIRED:
        for level in LEVELS:
            yield f"- {tr('Level {n}', n=level)}: {effect_text(tr, edition, tile, [level])}"
        yield ""
    if note := _note(tr, edition, tile):
        yield note
    if tile in PAIRED:
        yield tr("Level 2 is two of them, and both must fit.")
    if tile in HUTS:
        yield tr("As a hut, it can open a new village.")
    if tile in GODS:
        yield tr("A god works for your whole realm. A village holds one god, and a realm each god once.")
    if tile in FOR_SALE:
        yield tr("Supply: {n}. Typed as `{word}`.", n=edition.supply[tile], word=tile)


def _listing(tr: Translator, edition: Edition, tiles: Iterable[Tile]) -> str:
    lines = (f"- **{name(tr, tile)}**: {effect_text(tr, edition, tile)}" for tile in tiles)
    return "\n".join([tr("Where there are two numbers, level 2 has the second."), *lines])


def topics(tr: Translator, edition: Edition) -> list[Topic]:
    return [
        Topic("overview", tr("How to play Hawaii"), _overview(tr)),
        Topic("story", tr("The story"), _story(tr)),
        Topic("board", tr("A key to the board"), _board(tr)),
        Topic("buying", tr("Walking and buying"), _buying(tr)),
        Topic("villages", tr("Villages"), _villages(tr, edition)),
        Topic("tiles", tr("The tiles"), _listing(tr, edition, [t for t in FOR_SALE if t not in GODS])),
        Topic("bonus", tr("Total, shield and bonus"), _bonus(tr, edition)),
        Topic("scoring", tr("Final scoring"), _scoring(tr, edition)),
        Topic("strategy", tr("What wins games"), _strategy(tr)),
        Topic("gods", tr("Gods"), _listing(tr, edition, GODS)),
        Topic("sailing", tr("Sailing, docks and islands"), _sailing(tr, edition)),
        Topic("fishing", tr("Fishing in the cove"), _fishing(tr)),
        Topic("passing", tr("Passing and turn order"), _passing(tr, edition)),
        Topic("paying", tr("Paying: feet, shells and fruit"), _paying(tr)),
        Topic("rounds", tr("Rounds, income and price tokens"), _rounds(tr, edition)),
        Topic("typed-moves", tr("Typed moves"), _typing(tr)),
        Topic("ours", tr("Our own values and rulings"), _ours(tr)),
        *(Topic(tile, name(tr, tile), "\n".join(_tile(tr, edition, tile))) for tile in get_args(Tile)),
    ]


def topic_for(action: Action) -> str | None:
    return action.tile or {"sail": "sailing", "fish": "fishing", "pass": "passing"}.get(action.verb)
