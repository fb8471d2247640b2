"""The rules look-up. Every number that an edition can change comes from the edition."""

from collections.abc import Iterator

from engine.contract import Move
from engine.machu_picchu.actions import action_of
from engine.machu_picchu.components import (
    DISTRICTS,
    GOODS,
    HIRED_AT,
    HOUSE,
    ONCE_A_DAY,
    PRIESTS,
    PRODUCES,
    SERVED_BY,
    TEMPLE,
    TEMPLES,
    WORKPLACE,
    District,
    Good,
    Priest,
)
from engine.machu_picchu.edition import Edition
from engine.machu_picchu.rules.queries import question
from engine.machu_picchu.state import Board, Harvest, Offering, PutBack
from render.contract import Topic
from render.i18n.catalogue import Translator
from render.machu_picchu.words.phrases import bundle, tile_text
from render.machu_picchu.words.position import neighbours_text
from render.machu_picchu.words.result import deciding_rule
from render.machu_picchu.words.terms import amount, district_name, person
from render.words.phrases import numbers

EXAMPLES = (
    "go potters",
    "go market, sell coca, buy cloth 2",
    "go palace, hire weaver",
    "rest llama",
    "sacrifice 2",
)


def _overview(tr: Translator, edition: Edition) -> str:
    return tr(
        "You are a prince of a hidden Inca city. On your turn, **move** to another district and use it, "
        "or **rest** and take a moon tile, which brings the night closer.\n\n"
        "- Fields and workshops make **goods**, for everyone who has Incas there.\n"
        "- Goods pay for more **Incas**, and for **priests and virgins**.\n"
        "- At the temples, priests and virgins let you sacrifice llamas to climb the **Inca trail**.\n"
        "- Each time you reach its summit, you gain a secret **sacrifice card**.\n\n"
        "Only those cards score. Each has some gold, and two symbols that give points for your matching "
        "Incas, priests or virgins. The game ends in one of two ways:\n"
        "- **Rescue**, as soon as all {priests} priests and virgins are taken. {rescue}\n"
        "- **Conquest**, otherwise, after day {last}. {conquest}\n\n"
        "A good start: look at your card with `/hand`, hire Incas that match it, and steer towards the "
        "ending that suits you. **Play** offers only legal moves, and nothing happens until you confirm.",
        priests=edition.priest_count,
        last=edition.days.last,
        rescue=deciding_rule(tr, edition, "rescue"),
        conquest=deciding_rule(tr, edition, "conquest"),
    )


def _turn(tr: Translator, edition: Edition) -> str:
    return tr(
        "**Move** your prince to a neighbouring district for free, or to any other for {fare}, and use it. "
        "He cannot stay and use the same one again. Princes never block each other.\n"
        "- Only **the day's first visitor** sets off a production district or a temple.\n"
        "- The remaining six can be used again and again.\n"
        "- Whatever costs something is optional. The rest happens whether you like it or not.\n\n"
        "Or **rest** where you are, and take a moon tile. You may move again on a later turn. After {moves} "
        "moves in one day, you can only rest.\n\n"
        "You begin with {goods}, {cards} and one free Inca, whom you place first. On your first turn your "
        "prince enters any district for free.",
        fare=amount(tr, "llama", edition.city.fare),
        moves=edition.days.most_moves,
        goods=bundle(tr, edition.start.goods),
        cards=amount(tr, "cards", edition.start.cards),
    )


def _inca(tr: Translator, edition: Edition, good: Good) -> str:
    work = edition.production[good]
    makes = amount(tr, good, work.output)
    if work.wage:
        makes = tr("{goods} for an optional wage of {wage}", goods=makes, wage=amount(tr, "corn", work.wage))
    return tr(
        "- **{person}** ({district}): costs {cost}, makes {goods}.",
        person=person(tr, good),
        district=district_name(tr, HIRED_AT[good]),
        cost=bundle(tr, work.inca_cost),
        goods=makes,
    )


def _incas(tr: Translator, edition: Edition) -> Iterator[str]:
    yield tr(
        "The day's first prince in a production district takes its bonus goods. "
        "Then **every** player's Incas there produce. Corn is also the money. "
        "Players never trade with each other.\n\n"
        "Hire as many Incas on one visit as you can pay for. With 2 to 5 players, each has {incas} in all.",
        incas=numbers(edition.start.incas),
    )
    yield from (_inca(tr, edition, good) for good in GOODS)


def _priest(tr: Translator, edition: Edition, priest: Priest) -> str:
    row = edition.priests[priest]
    return tr(
        "- **{person}** ({house}; {n} in all): costs {cost}. {temple}: {steps} steps a llama.",
        person=person(tr, priest),
        house=district_name(tr, HOUSE[priest]),
        n=len(row.steps),
        cost=bundle(tr, row.cost),
        temple=district_name(tr, TEMPLE[priest]),
        steps=numbers(row.steps),
    )


def _stone(tr: Translator, edition: Edition) -> str:
    steps = amount(tr, "steps", edition.temples.stone_steps)
    return tr("The day's first visitor to a temple climbs {steps} for each stone there.", steps=steps)


def _sacrifice(tr: Translator) -> str:
    return tr(
        "Then **every** player may sacrifice one llama for each of their priests or virgins of that temple. "
        "The more of that kind have been taken, the fewer steps a llama gives, for everyone."
    )


def _temples(tr: Translator, edition: Edition) -> Iterator[str]:
    yield f"{_stone(tr, edition)} {_sacrifice(tr)}"
    yield from (_priest(tr, edition, priest) for priest in PRIESTS)
    yield f"- **{district_name(tr, 'main-temple')}**: {_main_temple(tr, edition)}"


def _main_temple(tr: Translator, edition: Edition) -> str:
    return tr(
        "Only the visitor sacrifices here: any good but corn, at most {most} of a kind, for {steps} apiece.",
        most=edition.temples.main_most,
        steps=amount(tr, "steps", edition.temples.main_steps),
    )


def _cards(tr: Translator, edition: Edition) -> str:
    golds = [card.gold for card in edition.sacrifice.cards]
    return tr(
        "The summit is space {summit} of the trail. When you reach it, you start again with your spare "
        "steps, draw {draw}, and secretly return {put_back} from your **whole** hand. "
        "They go under the deck. If the deck is short, you draw what is left and return fewer.\n\n"
        "There are {cards}, each with two symbols and {least} to {most} gold. "
        "A symbol scores 1 point for each of your Incas who make that good, or each of your priests or "
        "virgins of that kind. So with two potters and one puma priest, Pottery + Puma scores 3.\n\n"
        "Everyone knows how many cards you hold, but only you see them, with `/hand`.",
        summit=edition.trail.summit,
        draw=amount(tr, "cards", edition.trail.draw),
        put_back=edition.trail.put_back,
        cards=amount(tr, "cards", len(golds)),
        least=min(golds),
        most=max(golds),
    )


def _night(tr: Translator, edition: Edition) -> str:
    return tr(
        "Resting takes one of the moon tiles: {tiles}. You may hold several.\n\n"
        "Whoever takes the day's tile number {nth} gets the **sun disc**. Everyone has one more turn, that "
        "player last, and then night falls:\n"
        "- Moon tiles pay out, and go back.\n"
        "- Each production district gains a bonus and each temple a stone, up to {limit}. All work again.\n"
        "- Whoever has the sun disc opens the new day. No prince is moved.\n\n"
        "With 2 to 5 players the game starts on day {first}. The last is day {last}.",
        tiles="; ".join(tile_text(tr, tile) for tile in edition.moon.tiles),
        nth=edition.moon.sun_disc,
        limit=edition.city.pile_limit,
        first=numbers(edition.days.first),
        last=edition.days.last,
    )


def _endings(tr: Translator, edition: Edition) -> str:
    return tr(
        "**Rescue.** Recruiting the last priest or virgin stops the game on the spot, and moon tiles still "
        "held pay nothing. {rescue}\n\n"
        "**Conquest.** Otherwise it ends after day {last}, once its moon tiles have paid. {conquest}\n\n"
        "Points and gold come only from sacrifice cards. Open questions are answered before scoring. Players "
        "who are still tied share the win.",
        last=edition.days.last,
        rescue=deciding_rule(tr, edition, "rescue"),
        conquest=deciding_rule(tr, edition, "conquest"),
    )


def _inbox(tr: Translator) -> Iterator[str]:
    yield tr(
        "Another player's move can give you a choice: llamas to sacrifice, wages to pay, or cards to return. "
        "The table's option `reactions` says when you answer.\n"
        "- `now`: the game waits for you.\n"
        "- `later`: it goes in your **inbox**, and you answer at the start of your next turn.\n\n"
        "An inbox keeps its order, and the numbers of the moment. "
        "Goods that arrive behind a question wait there too, so a llama made after a temple visit cannot be "
        "sacrificed at it. You are never asked a question with one answer."
    )
    yield tr("With `/plan`, standing orders can answer for you about llamas and wages.")


def _city(tr: Translator, edition: Edition) -> Iterator[str]:
    yield tr(
        "The districts lie in three rows, like bricks in a wall, with the middle row half a district to the "
        "right. Those that touch are neighbours."
    )
    yield from (
        f"- {', '.join(district_name(tr, district) for district in row)}" for row in edition.city.rows
    )


def _strategy(tr: Translator) -> str:
    """`bench/strategy.py` checks each claim."""
    return tr(
        "These come from games among three Expert players, with the standard edition's numbers.\n"
        "- **Climb.** Winners end with five or six cards, and in four games of five nobody has more.\n"
        "- **Recruit.** Priests and virgins turn llamas into steps, and winners have about five. A player"
        " who recruits none all but never wins.\n"
        "- **Hire, and most of all herders.** Winners have about nine Incas, six of them herders. Without"
        " herders, a player wins one game in twenty.\n"
        "- **Be ready for both endings.** With three players, the city is rescued in about half of the "
        "games.\n"
        "- **The market matters less.** A player who never goes there still wins about one game in four."
    )


def _ours(tr: Translator) -> str:
    return tr(
        "This is an unofficial version, which follows a summary of the rulebook. For what that does not say, "
        "it uses descriptions of the printed game, or values and rulings of our own:\n"
        "- The city's layout, walking and riding, and the limit on moves in a day.\n"
        "- The number of Incas, how much they and the bonuses yield, and the Sundial's terms.\n"
        "- Most market prices and trading rules, the Main Temple, and the moon tiles' gifts.\n"
        "- The priests' costs, how many there are of each kind, and the steps that a llama gives.\n"
        "- The trail's length, the mix of sacrifice cards and their gold, and a short deck.\n"
        "- The inbox, tie-breaks, and finer points about resting, hiring, recruiting and the last night.\n\n"
        "We leave out the printed game's trail rewards and price push, whose terms we do not know. The "
        "manual marks the rest with †. A host who owns the box can put its numbers in an edition file."
    )


def _story(tr: Translator) -> str:
    return tr(
        "The Spanish have come for gold, and your people have fled to a city in the clouds. Every day the "
        "search comes closer.\n\n"
        "If every priest and virgin is called to the temples in time, the sun god Inti will keep the city "
        "hidden, and the prince who served it best will be honoured. If not, the strangers will climb the "
        "trail, and ask only who has gold. Nobody knows yet which it will be, and each prince is secretly "
        "preparing for one or the other."
    )


def _board(tr: Translator) -> str:
    return tr(
        "From the top, the board shows:\n"
        "- **The race** between the two endings: the day, and the priests and virgins left.\n"
        "- **The moon tiles** and the sun disc, and **the trail** with each runner.\n"
        "- **Fifteen districts**, each with what a visit gives. Those in gold are a free walk away.\n"
        "- **One player's goods and Incas**, what Incas and priests cost, and the market's prices.\n"
        "- **Everyone's figures**: goods, Incas, priests and the number of their cards.\n\n"
        "The picture explains each sign. `/board` shows any player close up, or all of this as text."
    )


def _typing(tr: Translator, edition: Edition) -> str:
    return tr(
        "`/move` understands your own words and the buttons' labels, and suggests the rest as you type. "
        "It shows what it understood and waits for you to confirm. A whole move in this English form is "
        "played at once:\n"
        "- `place weaver`: your free Inca. The others are `farmer`, `herder`, `planter` and `potter`.\n"
        "- `go potters`, or just `potters`.\n"
        "- `go market, sell coca, buy cloth 2`. Without an amount, it is 1.\n"
        "- `go palace, hire weaver 2` and `go sundial, recall potter`.\n"
        "- `go virgins, recruit virgin` and `go priests, recruit puma`.\n"
        "- `go main-temple, sacrifice llama, sacrifice coca`.\n"
        "- `rest` with a moon tile: {tiles}.\n"
        "- When asked: `sacrifice 2`, `pay 1` (or `all`, or `none`), `return corn-llama, return "
        "coca-puma`.\n\n"
        "You may shorten words. Districts: {districts}",
        tiles=", ".join(f"`{tile}`" for tile in edition.tiles),
        districts=", ".join(f"`{district}`" for district in DISTRICTS),
    )


def _market(tr: Translator, edition: Edition) -> str:
    market = edition.market
    return tr(
        "Buy and sell llamas, coca, pottery and cloth for corn, as many as you like. With 0 to {top} in "
        "stock, a good is worth {prices} corn, to buy or to sell, and each trade moves the stock by one. At "
        "either end, trade goes on at that price. The stock starts at {stock}.\n"
        "A good that you have bought today cannot be sold until tomorrow, nor the other way round.",
        top=len(market.prices) - 1,
        prices=numbers(market.prices),
        stock=market.stock,
    )


def _district(tr: Translator, edition: Edition, district: District) -> Iterator[str]:
    if good := PRODUCES.get(district):
        bonus = amount(tr, good, edition.production[good].bonus)
        yield tr(
            "The day's first visitor takes the bonus lying here, which is {bonus} for each unit. "
            "Then **every** player's Incas here produce.",
            bonus=bonus,
        )
        yield _inca(tr, edition, good)
    elif priest := SERVED_BY.get(district):
        yield f"{_stone(tr, edition)} {_sacrifice(tr)}"
        yield _priest(tr, edition, priest)
    elif district in TEMPLES:
        yield f"{_stone(tr, edition)} {_main_temple(tr, edition)}"
    elif district == "market":
        yield _market(tr, edition)
    elif district == "sundial":
        most = amount(tr, "incas", edition.sundial.most_incas)
        yield tr(
            "Recall up to {most} to your reserve and get the hiring cost back, even for your free first one.",
            most=most,
        )
    elif district in HOUSE.values():
        yield tr("Recruit as many as you can pay for. Taking the very last priest or virgin ends the game.")
        yield from (_priest(tr, edition, priest) for priest in PRIESTS if HOUSE[priest] == district)
    else:
        yield tr("Hire as many Incas from your reserve as you can pay for.")
        yield from (_inca(tr, edition, good) for good in GOODS if HIRED_AT[good] == district)
    works = tr("It works once a day.") if district in ONCE_A_DAY else tr("It works on every visit.")
    yield f"\n{works} {neighbours_text(tr, edition.neighbours[district])}"
    yield tr("Typed as `go {word}`.", word=district)


def topics(tr: Translator, edition: Edition) -> list[Topic]:
    return [
        Topic("overview", tr("How to play The Princes of Machu Picchu"), _overview(tr, edition)),
        Topic("story", tr("The story"), _story(tr)),
        Topic("board", tr("A key to the board"), _board(tr)),
        Topic("turn", tr("Your turn: move or rest"), _turn(tr, edition)),
        Topic("incas", tr("Goods, production and hiring Incas"), "\n".join(_incas(tr, edition))),
        Topic("temples", tr("Temples, priests and virgins"), "\n".join(_temples(tr, edition))),
        Topic("cards", tr("The trail, sacrifice cards, points and gold"), _cards(tr, edition)),
        Topic("night", tr("Moon tiles, the sun disc and night"), _night(tr, edition)),
        Topic("endings", tr("The two endings: rescue and conquest"), _endings(tr, edition)),
        Topic("strategy", tr("What wins games"), _strategy(tr)),
        Topic("inbox", tr("Reactions and your inbox"), "\n\n".join(_inbox(tr))),
        Topic("city", tr("The city"), "\n".join(_city(tr, edition))),
        Topic("typed-moves", tr("Typed moves"), _typing(tr, edition)),
        Topic("ours", tr("Our own values and rulings"), _ours(tr)),
        *(Topic(d, district_name(tr, d), "\n".join(_district(tr, edition, d))) for d in DISTRICTS),
    ]


def topic_for(board: Board, draft: Move) -> str | None:
    match question(board):
        case Offering() as offering:
            return offering.temple
        case Harvest() as harvest:
            return WORKPLACE[harvest.good]
        case PutBack():
            return "cards"
    if board.phase == "placing":
        return "incas"
    if not draft:
        return None
    first = action_of(draft[0])
    return first.name if first.verb == "go" else "night"
