"""Hawaii's lessons: how to win, each kind of move, and then where the points come from."""

from engine.hawaii.components import Goods
from render.hawaii.lessons.positions import Position, facts
from render.i18n.catalogue import tr_later
from render.lessons import Course, Lesson, right, wrong

_TOO_SOON = wrong("pass *", tr_later("Passing ends your round, and you still have something to spend."))
_NEW_VILLAGE = wrong(
    "* village [2-5] *",
    tr_later(
        "That opens a second village, and each must grow long enough by itself. Fill the first one first."
    ),
)
_FIRST = "home-hut shell-hut banana:2 coconut hula"
_SECOND = "foot-hut hula:2 guava surfer"

WINNING = Lesson(
    key="winning",
    title=tr_later("How to win"),
    idea=tr_later(
        "You buy tiles and lay them in rows, called **villages**. The most points after {rounds} rounds win,"
        " but **a village scores only if it is long enough**. Yours has {length} tiles and needs {needed}."
    ),
    task=tr_later(
        "Open “Buy a tile” under the board, choose the Hula Dancer, take either price, and confirm."
    ),
    position=Position(
        round=5, goods=Goods(1, 4), villages=("home-hut irrigation banana:2 coconut",), tikis=2
    ),
    spotlight=("village 1", "place hula"),
    solution="buy hula 1 price 3 village 1",
    answers=(
        right(
            "buy * village 1 *",
            tr_later(
                "Your village counts now, so your score jumps from {score} to {score_after}. That was a"
                " game's last round. Next, see how one begins."
            ),
        ),
        _NEW_VILLAGE,
        wrong("*", tr_later("Your village would still be one tile short, and would score nothing.")),
    ),
)

BUYING = Lesson(
    key="buying",
    title=tr_later("Walk and buy"),
    idea=tr_later(
        "On most turns you walk to a place and buy one tile. Each step costs a **foot**, and the numbered"
        " **tokens** there are its prices in **shells**. Your income falls every round, so begin with tiles"
        " that add to it."
    ),
    task=tr_later("Buy a Shell Hut with the cheaper token, and put it in village 1."),
    position=Position(round=1, goods=Goods(7, 13)),
    spotlight=("place shell-hut", "purse"),
    solution="buy shell-hut 1 price 2 village 1",
    answers=(
        _NEW_VILLAGE,
        right(
            "buy shell-hut ? price 2 *",
            tr_later(
                "It gives you shells every round from the next one on. You also keep the token, so nobody"
                " else gets that price. A place with no token left is closed for the round."
            ),
        ),
        wrong(
            "buy shell-hut *",
            tr_later("That costs {paid} shells. The other token buys the same hut for less."),
        ),
        wrong(
            "buy foot-hut *",
            tr_later("Right place, but a Foot Hut gives feet. The Shell Hut is sold there too."),
        ),
        _TOO_SOON,
        wrong("*", tr_later("That is not the Shell Hut. Its place is marked, right by the beach.")),
    ),
)

LEVELS = Lesson(
    key="levels",
    title=tr_later("Level 2"),
    idea=tr_later(
        "Every tile is also sold at **level 2**, for twice the token's price. It mostly does twice as much,"
        " and you cannot upgrade a tile later."
    ),
    task=tr_later("Buy any fruit tile at level 2."),
    position=Position(
        round=1, goods=Goods(6, 11), villages=("home-hut shell-hut",), took=(("shell-hut", 2),)
    ),
    spotlight=("place banana", "purse"),
    solution="buy banana 2 price 3 village 1",
    answers=(
        right(
            "buy banana 2 * | buy breadfruit 2 * | buy coconut 2 * | buy guava 2 *",
            tr_later(
                "For {paid} shells you now get {fruit_income} fruit every round. A village holds each kind"
                " of tile only once, but every fruit is a kind of its own."
            ),
        ),
        wrong(
            "buy banana * | buy breadfruit * | buy coconut * | buy guava *",
            tr_later("That is level 1: half the price, but half the fruit for the rest of the game."),
        ),
        _TOO_SOON,
        wrong(
            "*",
            tr_later("That is no fruit tile. Banana, Breadfruit, Coconut and Guava share the marked place."),
        ),
    ),
)

FRUIT = Lesson(
    key="fruit",
    title=tr_later("Pay with fruit"),
    idea=tr_later(
        "**Fruit** pays in place of feet or shells, but only for a whole walk or a whole price. Your"
        " {shells} shells are too few for a Hula Dancer, and you cannot top them up. Your {fruit} fruit are"
        " enough."
    ),
    task=tr_later("Buy a Hula Dancer, and see how she is paid for."),
    position=Position(round=3, goods=Goods(1, 2, 3), villages=("home-hut shell-hut banana:2",)),
    spotlight=("place hula", "purse"),
    solution="buy hula 1 price 3 village 1",
    answers=(
        right(
            "buy hula *",
            tr_later(
                "Fruit paid her whole price, and you keep your shells. At the end she scores for every tile"
                " in her village, if it is long enough."
            ),
        ),
        _TOO_SOON,
        wrong("*", tr_later("That is not the Hula Dancer. Choose her, and I will work out the payment.")),
    ),
)

BONUS = Lesson(
    key="bonus",
    title=tr_later("The round's bonus"),
    idea=tr_later(
        "The tokens that you take in a round add up to your **total**. If it ends **above the shield**, you"
        " score a bonus: {bonus} points this round for the highest total. Yours is {total}, and the shield"
        " is {shield}."
    ),
    task=tr_later("Buy any tile with a token that takes your total above the shield."),
    position=Position(
        round=1,
        goods=Goods(2, 5),
        villages=("home-hut shell-hut:2 hula",),
        took=(("shell-hut", 2), ("hula", 4)),
    ),
    spotlight=("shield", "totals"),
    solution="buy tiki 1 price 4",
    answers=(
        right(
            "buy * price [4-6] *",
            tr_later("{total_after} beats {shield}, so you will get a bonus. A dear token is not all bad."),
        ),
        wrong(
            "buy * price 3 * | pass 2",
            tr_later("That makes exactly {shield}, and equal is not enough. Take a higher token."),
        ),
        wrong(
            "fish *",
            tr_later("Fish do raise your total, as the next step shows. Do it with a purchase here."),
        ),
        wrong("*", tr_later("Your total would be {total_after}, which is not above {shield}.")),
    ),
)

SPEARS = Lesson(
    key="spears",
    title=tr_later("Spears"),
    idea=tr_later(
        "Some tokens show **spears**. They do nothing until you own a **Spear Hut** or the god Ku. Your hut"
        " scores {per_spear} points for each one that you take, all game long."
    ),
    task=tr_later("Buy any tile with a token that shows spears."),
    position=Position(round=2, goods=Goods(3, 5), villages=("home-hut shell-hut spear-hut:2",)),
    spotlight=("place kahuna", "place long-hut", "place spear-hut"),
    solution="buy long-hut 1 price 4 spear village 1",
    answers=(
        right(
            "buy * price ? spear *",
            tr_later(
                "That scores {score_after} points at once, whatever becomes of your villages. Spear Huts in"
                " different villages add up, so an early one pays again and again."
            ),
        ),
        wrong("buy *", tr_later("That token has no spears. Look at the marked places.")),
        wrong("fish *", tr_later("Spears in the cove do not count, only the fish. Buy a tile.")),
        _TOO_SOON._replace(moves="*"),
    ),
)

FISHING = Lesson(
    key="fishing",
    title=tr_later("Go fishing"),
    idea=tr_later(
        "Out of shells? Each **fish** from the cove adds 1 to your total too, which is {total} against a"
        " shield of {shield}. Every token that you catch takes a foot and a space in a boat, and your first"
        " boat has {first_boat}."
    ),
    task=tr_later("Catch enough fish to beat the shield."),
    position=Position(
        round=2,
        goods=Goods(2),
        villages=("home-hut shell-hut banana:2 hula:2",),
        tikis=1,
        took=(("hula", 4), ("tiki", 3)),
    ),
    spotlight=("cove", "shield", "totals"),
    solution="fish 3+2",
    answers=(
        right(
            "fish 3+2 *",
            tr_later("That makes {total_after}, without a single shell. Each boat goes out once a round."),
        ),
        wrong(
            "fish *",
            tr_later(
                "That makes only {total_after}, and your boat goes out just once. Take the biggest catch."
            ),
        ),
        _TOO_SOON._replace(moves="*"),
    ),
)

SAILING = Lesson(
    key="sailing",
    title=tr_later("Sail to an island"),
    idea=tr_later(
        "Pay a **dock's** feet to score its points and take its island's treasure. Your boats need a space"
        " for each of those feet, so the first boat alone gets nowhere. You have bought a second, and have"
        " {room} spaces."
    ),
    task=tr_later("Sail to the island whose treasure is points."),
    position=Position(
        round=3, goods=Goods(5), villages=("home-hut shell-hut banana:2",), has_bought_boat=True
    ),
    spotlight=("docks", "boats"),
    solution="sail 4",
    answers=(
        right(
            "sail 4 *",
            tr_later(
                "Dock and island give {score_after} points, which are yours whatever becomes of your"
                " villages. Sailing gives no token, so it does not help with the bonus."
            ),
        ),
        wrong("sail 3 *", tr_later("That island's treasure is fruit. Look at the island to its right.")),
        wrong("sail *", tr_later("That island's treasure is a tile. Look at the island to its left.")),
        wrong("fish *", tr_later("Fishing stays in the cove, and scores nothing by itself. Choose a dock.")),
        _TOO_SOON._replace(moves="*"),
    ),
)

PASSING = Lesson(
    key="passing",
    title=tr_later("Pass"),
    idea=tr_later(
        "When you are done for the round, **pass** and take an **order space**: your place in the next"
        " round's turn order. Later spaces come with a token for this round's total. Yours is {total}, and"
        " the shield is {shield}."
    ),
    task=tr_later("Pass so that you get the bonus."),
    position=Position(
        round=2,
        goods=Goods(0, 1),
        villages=("home-hut shell-hut banana:2 hula:2 coconut",),
        took=(("hula", 4), ("banana", 5)),
    ),
    spotlight=("order", "shield", "totals"),
    solution="pass 2",
    answers=(
        right(
            "pass 2",
            tr_later(
                "The token makes it {total_after}. Once all have passed, bonuses are scored and new income"
                " and tokens arrive. You keep what you have not spent."
            ),
        ),
        wrong(
            "*", tr_later("You would start the next round, but space 1 has no token: {total} wins no bonus.")
        ),
    ),
)

KAHUNAS = Lesson(
    key="kahunas",
    title=tr_later("Kahunas"),
    idea=tr_later(
        "A **kahuna** stands beside a village, and scores at the end if it is long enough. The first goes to"
        " village 1 for {first_kahuna} points, the next to village 2, and so on up to {last_kahuna} points."
        " Your village counts, but has none."
    ),
    task=tr_later("Buy a Kahuna."),
    position=Position(round=4, goods=Goods(2, 3), villages=(_FIRST,), tikis=2),
    spotlight=("place kahuna", "village 1"),
    solution="buy kahuna 1 price 2",
    answers=(
        right(
            "buy kahuna *",
            tr_later(
                "Your score goes from {score} to {score_after}. More kahunas need more villages, and you"
                " open one by buying a hut for it. From the third on, a kahuna also gives shells at once."
            ),
        ),
        _TOO_SOON,
        wrong("*", tr_later("That leaves your village without a kahuna, and his {first_kahuna} points.")),
    ),
)

TIKIS = Lesson(
    key="tikis",
    title=tr_later("Tikis"),
    idea=tr_later(
        "Each **tiki** shortens the length that **all** your villages need. Both of yours have {length}"
        " tiles and need {needed}, so neither counts yet."
    ),
    task=tr_later("Make both villages count with one purchase."),
    position=Position(
        round=4, goods=Goods(2, 3), villages=(_FIRST, f"{_SECOND} coconut"), tikis=1, kahunas=2
    ),
    spotlight=("tikis", "village 1", "village 2", "place tiki"),
    solution="buy tiki 1 price 3",
    answers=(
        right(
            "buy tiki *",
            tr_later(
                "Now {needed_after} tiles are enough, and your score goes from {score} to {score_after}. From"
                " the second on, a tiki also gives feet at once."
            ),
        ),
        wrong("* village [12] *", tr_later("A tile lengthens just one village. A tiki helps both at once.")),
        wrong("buy kahuna *", tr_later("A kahuna makes no village longer. Both would still score nothing.")),
        wrong("*", tr_later("Both villages would still be too short. A tiki helps both at once.")),
    ),
)

SHORT_VILLAGES = Lesson(
    key="short-villages",
    title=tr_later("Long Huts and irrigation"),
    idea=tr_later(
        "**Irrigation** scores for the kinds of fruit in its village: {irrigation} points for your three. But"
        " **a short village scores nothing**, and village 1 has {length} of the {needed} that it needs. A"
        " **Long Hut** adds {long_hut} to the length."
    ),
    task=tr_later("Make village 1 count with your last purchase of the game."),
    position=Position(
        round=5,
        goods=Goods(1, 4),
        villages=("home-hut irrigation banana coconut guava", "foot-hut hula:2 surfer"),
        kahunas=2,
        took=(("banana", 3),),
    ),
    spotlight=("village 1", "village 2", "place long-hut"),
    solution="buy long-hut 1 price 4 spear village 1",
    answers=(
        right(
            "buy long-hut * village 1 *",
            tr_later(
                "Irrigation and kahuna take you from {score} to {score_after} points. Village 2 stays short,"
                " so its dancer and its kahuna were bought for nothing."
            ),
        ),
        wrong("* village 1 *", tr_later("That adds only 1, and the village lacks {long_hut}.")),
        wrong("* village 2 *", tr_later("Village 2 lacks too much to be saved now. Finish village 1.")),
        wrong(
            "* village *", tr_later("A new village can never get long enough now. Finish one that you have.")
        ),
        wrong("buy tiki *", tr_later("One tiki takes only 1 off the length that you need.")),
        wrong("*", tr_later("Your village would still be too short, and would score nothing.")),
    ),
)

PLANNING = Lesson(
    key="planning",
    title=tr_later("Plan ahead"),
    idea=tr_later(
        "After each move I ask **And then?** Whatever you choose there, I play when your turn comes, so"
        " nobody waits for you. Games by post then take days, not weeks."
    ),
    task=tr_later("And then? Choose a Foot Hut for your next turn."),
    position=Position(round=1, goods=Goods(7, 13)),
    spotlight=("place foot-hut", "purse"),
    solution="buy foot-hut 1 price 2 village 1",
    answers=(
        right(
            "buy foot-hut *",
            tr_later(
                "In a real game you now plan a few turns more, and press **Done**. If a rival takes that"
                " token first, I skip to your next turn's move. **Or else …** names a fallback, and"
                " **Up to …** lets me pay more."
            ),
        ),
        wrong("pass *", tr_later("Put a pass last in a plan: nothing can be planned beyond it.")),
        wrong("*", tr_later("That could be planned too. For now, choose the Foot Hut.")),
    ),
)

COURSE = Course(
    (
        WINNING,
        BUYING,
        LEVELS,
        FRUIT,
        SPEARS,
        BONUS,
        FISHING,
        SAILING,
        PASSING,
        KAHUNAS,
        TIKIS,
        SHORT_VILLAGES,
        PLANNING,
    ),
    facts,
    advice=tr_later(
        "- Buy income in the first two rounds.\n"
        "- Beat the shield every round, and take spears: they are half of a winner's points.\n"
        "- Get a boat, and sail.\n"
        "- Finish two or three villages, with tikis, dancers and kahunas."
    ),
)
