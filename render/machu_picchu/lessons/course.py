"""Machu Picchu's lessons: how to win, each kind of move, and then which ending a hand wants."""

from render.i18n.catalogue import tr_later
from render.lessons import Course, Lesson, right, wrong
from render.machu_picchu.lessons.positions import Position, Prince, facts

_POTTERY = ("pottery-puma", "coca-pottery")
_NO_DEAL = tr_later("Right place, but you did nothing there. Choose the deal too, before you confirm.")

WINNING = Lesson(
    key="winning",
    title=tr_later("How to win"),
    idea=tr_later(
        "The Spanish are searching for your hidden city, and **only your secret sacrifice cards score**. If"
        " the city is rescued, each symbol on them gives a point for each of your workers (**Incas**) or"
        " priests of that kind. If it is conquered first, the most gold on cards wins instead."
    ),
    task=tr_later(
        "Your first Inca is free. Look at your card, place an Inca who scores for it, and confirm."
    ),
    position=Position(day=1, own=Prince(), rival=Prince(), hand=("pottery-puma",), used=()),
    spotlight=("hand", "endings"),
    solution="place potter",
    answers=(
        right(
            "place potter",
            tr_later(
                "Your card shows pottery, so every potter is a point. So is every puma priest, later on."
            ),
        ),
        wrong("*", tr_later("Your card shows pottery and a puma, so that Inca would score nothing for it.")),
    ),
)

CLIMBING = Lesson(
    key="climbing",
    title=tr_later("Climb for more cards"),
    idea=tr_later(
        "You gain a card each time your runner reaches the **summit**, space {summit} of the trail. He is on"
        " {space}. On your turn you move your prince to another district, and a temple's first visitor of"
        " the day climbs {stone} steps."
    ),
    task=tr_later("Go to a temple that nobody has visited today."),
    position=Position(
        day=2, own=Prince(at="market", goods={"corn": 3}, incas={"pottery": 2}, space=17), hand=_POTTERY[:1]
    ),
    spotlight=("trail", "district condor-temple"),
    solution="go condor-temple",
    answers=(
        right(
            "go main-temple* | go condor-temple",
            tr_later("The summit! You draw {draw} cards, and your runner starts again from the bottom."),
        ),
        wrong("go sun-temple", tr_later("Your rival was there first. A temple works only once a day.")),
        wrong("rest *", tr_later("A moon tile pays only at night. A temple takes you to the summit now.")),
        wrong("*", tr_later("That is no temple, so your runner would stay where he is.")),
    ),
)

KEEPING = Lesson(
    key="keeping",
    title=tr_later("Keep like cards"),
    idea=tr_later(
        "At the summit you draw {draw} cards and return any {put_back} of your whole hand. Your people score"
        " again on **every** card that shows their symbol, and you have {potters} potters."
    ),
    task=tr_later("Return the cards that give you no points."),
    position=Position(
        day=2,
        own=Prince(at="condor-temple", goods={"corn": 3}, incas={"pottery": 2}),
        hand=_POTTERY[:1],
        drawn=("cloth-virgin", "coca-pottery", "corn-llama"),
        used=("sun-temple", "condor-temple"),
    ),
    spotlight=("hand", "incas"),
    solution="return cloth-virgin, return corn-llama",
    answers=(
        wrong(
            "*pottery*",
            tr_later("You would give up a card with pottery, and the points of your potters on it."),
        ),
        right(
            "*", tr_later("Both your cards show pottery, so each potter scores twice: {points_after} points.")
        ),
    ),
)

PRODUCING = Lesson(
    key="producing",
    title=tr_later("Make goods"),
    idea=tr_later(
        "People are paid for with goods. The day's first visitor to a field or workshop takes a bonus, and"
        " then **everyone's** Incas there produce. Moving to a neighbouring district is free, and to any"
        " other costs {fare}."
    ),
    task=tr_later("Go where your own Incas work."),
    position=Position(
        day=3, own=Prince(at="palace", goods={"corn": 3, "llama": 1}, incas={"pottery": 2}), hand=_POTTERY
    ),
    spotlight=("district potters", "incas"),
    solution="go potters",
    answers=(
        right(
            "go potters",
            tr_later(
                "The bonus and your potters make {pottery_made} pottery. That district is done for today."
            ),
        ),
        wrong(
            "go weavers",
            tr_later("You would get only the bonus, while your rival's weavers produce for free."),
        ),
        wrong(
            "go corn | go llamas | go coca",
            tr_later("You would pay {fare} to ride there, and get only the bonus. Your Incas are potters."),
        ),
        wrong("*", tr_later("None of your Incas would produce. They work at the Potters.")),
    ),
)

HIRING = Lesson(
    key="hiring",
    title=tr_later("Hire Incas"),
    idea=tr_later(
        "More Incas make more goods, and more points if they match your cards. The Royal Palace hires out"
        " potters, weavers and coca planters, and the Watchman's Hut the others. A potter costs"
        " {potter_cost}."
    ),
    task=tr_later("Go to the Royal Palace and hire a Potter."),
    position=Position(
        day=3,
        own=Prince(at="potters", goods={"coca": 1, "pottery": 7, "cloth": 1}, incas={"pottery": 2}),
        hand=_POTTERY,
        used=("sun-temple", "potters"),
    ),
    spotlight=("district palace", "hiring"),
    solution="go palace, hire potter",
    answers=(
        right(
            "go palace, hire potter",
            tr_later(
                "Your cards go from {points} to {points_after} points. If you ever regret an Inca, the"
                " Sundial takes him back and returns his cost."
            ),
        ),
        wrong("go palace", _NO_DEAL),
        wrong("go palace, *", tr_later("Only a potter scores on both of your cards.")),
        wrong("*", tr_later("Nobody is hired that way. The Royal Palace is next door.")),
    ),
)

TRADING = Lesson(
    key="trading",
    title=tr_later("Trade"),
    idea=tr_later(
        "**Corn** is money: the Market buys and sells every other good for it. Buying raises a price, and"
        " selling lowers it. You want a puma priest, who costs {puma_cost}."
    ),
    task=tr_later("Go to the Market and buy the good that you lack for him."),
    position=Position(
        day=4, own=Prince(at="coca", goods={"corn": 4, "pottery": 3}, incas={"pottery": 3}), hand=_POTTERY
    ),
    spotlight=("district market", "market", "purse"),
    solution="go market, buy cloth",
    answers=(
        wrong(
            "*sell pottery*", tr_later("You need all of that pottery for the priest. Your corn is enough.")
        ),
        right(
            "*buy cloth*",
            tr_later(
                "Now you can pay for him. One visit allows any number of deals, however many came before you."
            ),
        ),
        wrong("go market", _NO_DEAL),
        wrong("go market, *", tr_later("You have the pottery already. What you lack is cloth.")),
        wrong("*", tr_later("That gets you no cloth now. The Market next door sells it.")),
    ),
)

RECRUITING = Lesson(
    key="recruiting",
    title=tr_later("Recruit priests"),
    idea=tr_later(
        "**Priests and virgins** score on cards just as Incas do, and help you up the trail. Each kind has"
        " its own temple. One of your cards shows a puma."
    ),
    task=tr_later("Go to the House of Priests and recruit a Puma Priest."),
    position=Position(
        day=4,
        own=Prince(at="main-temple", goods={"coca": 2, "pottery": 3, "cloth": 1}, incas={"pottery": 3}),
        hand=_POTTERY,
        used=("sun-temple", "main-temple"),
    ),
    spotlight=("district priests", "priests", "hand"),
    solution="go priests, recruit puma",
    answers=(
        right(
            "go priests, recruit puma",
            tr_later(
                "That makes {points_after} points. Every priest or virgin also brings the rescue closer: it"
                " comes when the last of them is recruited."
            ),
        ),
        wrong("go priests", _NO_DEAL),
        wrong(
            "go priests, *", tr_later("None of your cards shows a condor, so he would score nothing for you.")
        ),
        wrong("*", tr_later("Priests are recruited only at the House of Priests, next door.")),
    ),
)

SACRIFICING = Lesson(
    key="sacrificing",
    title=tr_later("Sacrifice llamas"),
    idea=tr_later(
        "When **anyone** is the day's first at a temple, you may sacrifice a llama for each of your priests"
        " of that temple. Your rival has just visited the Puma Temple, where a llama now gives {worth} steps."
        " Your runner is on {space} of {summit}."
    ),
    task=tr_later("Sacrifice enough llamas to reach the summit."),
    position=Position(
        day=5,
        own=Prince(at="priests", goods={"llama": 2}, incas={"pottery": 3}, priests={"puma": 2}, space=9),
        rival=Prince(at="puma-temple", goods={"corn": 3}, incas={"cloth": 2}, space=9),
        hand=_POTTERY,
        used=("puma-temple",),
        offering="puma",
    ),
    spotlight=("district puma-temple", "trail"),
    solution="sacrifice 2",
    answers=(
        right(
            "sacrifice 2",
            tr_later(
                "{climbed} steps and a new card, and it did not even take your turn. Keep llamas ready. With"
                " no priest, you can still sacrifice goods at the Main Temple, for fewer steps."
            ),
        ),
        wrong("sacrifice 0", tr_later("You would keep your llamas, but this temple is done for today.")),
        wrong(
            "*",
            tr_later("{climbed} steps stop short of the summit. Your second priest allows a second llama."),
        ),
    ),
)

RESTING = Lesson(
    key="resting",
    title=tr_later("Rest, and end the day"),
    idea=tr_later(
        "Instead of moving you may **rest** and take a **moon tile**, which pays at night. Once {sun_disc}"
        " tiles are gone, everyone has one more turn and night falls. Your potters have worked today, so you"
        " want a new day."
    ),
    task=tr_later("Rest, and take any moon tile."),
    position=Position(
        day=5,
        own=Prince(at="potters", goods={"pottery": 10}, incas={"pottery": 3}, priests={"puma": 2}, space=1),
        rival=Prince(at="weavers", goods={"cloth": 7}, incas={"cloth": 2}, space=9, tiles=("corn", "steps")),
        hand=(*_POTTERY, "pottery-puma"),
        used=("puma-temple", "potters", "weavers"),
    ),
    spotlight=("moon", "sun disc"),
    solution="rest llama",
    answers=(
        right(
            "rest *",
            tr_later(
                "That tile brings the night, and gives you the sun disc: you begin the next day, when every"
                " district works again. After day {last_day} the Spanish come."
            ),
        ),
        wrong("*", tr_later("Moving brings the night no closer. Only resting does.")),
    ),
)

RESCUE = Lesson(
    key="rescue",
    title=tr_later("Which ending do your cards want?"),
    idea=tr_later(
        "Beginners forget to steer the ending. Recruiting the last priest or virgin brings the **rescue**,"
        " where points win; the end of day {last_day} brings the **conquest**, where gold wins. Your cards"
        " have {points} points but only {gold} gold."
    ),
    task=tr_later("It is the last day, and one priest is left. Bring about the ending that suits you."),
    position=Position(
        day=9,
        own=Prince(
            at="sundial",
            goods={"coca": 2, "pottery": 1, "cloth": 1},
            incas={"llama": 3},
            priests={"virgin": 3, "condor": 5},
            space=2,
        ),
        rival=Prince(
            at="sun-temple",
            incas={"corn": 1, "pottery": 1},
            priests={"virgin": 1, "puma": 5},
            space=5,
            tiles=("corn", "coca"),
        ),
        hand=("llama-virgin", "llama-virgin", "llama-condor", "llama-condor"),
    ),
    spotlight=("endings", "hand"),
    solution="go priests, recruit condor",
    answers=(
        right(
            "go priests, recruit condor",
            tr_later(
                "The city is rescued, and you win with {points_after} points. A conquest would have"
                " cost you the game."
            ),
        ),
        wrong("rest *", tr_later("Resting hurries the conquest, which your {gold} gold would lose.")),
        wrong("go priests", _NO_DEAL),
        wrong("*", tr_later("Why wait? Points win a rescue, and you can pay for the last priest right now.")),
    ),
)

CONQUEST = Lesson(
    key="conquest",
    title=tr_later("The same day, with other cards"),
    idea=tr_later(
        "Again you can pay for the last priest. But this time your cards have {gold} gold and only {points}"
        " points, and your rival has far more people than you."
    ),
    task=tr_later("Bring about the ending that suits you now."),
    position=Position(
        day=9,
        own=Prince(
            at="sundial",
            goods={"coca": 2, "pottery": 1, "cloth": 1},
            incas={"corn": 1},
            priests={"virgin": 1},
            space=2,
        ),
        rival=Prince(
            at="sun-temple",
            incas={"llama": 3, "coca": 2, "pottery": 2},
            priests={"virgin": 3, "puma": 5, "condor": 5},
            space=5,
            tiles=("corn", "coca"),
        ),
        hand=("corn-virgin", "corn-virgin", "corn-virgin", "corn-puma"),
    ),
    spotlight=("endings", "hand"),
    solution="rest llama",
    answers=(
        right(
            "rest *",
            tr_later(
                "One more turn each, then the Spanish come and your {gold} gold wins. With gold, hurry the"
                " days and leave the priests alone."
            ),
        ),
        wrong(
            "*recruit*",
            tr_later(
                "That rescues the city, so points decide, and your {points_after} would lose. You want"
                " gold to count."
            ),
        ),
        wrong(
            "*", tr_later("That gives your rival time to afford the last priest. Which move ends the day?")
        ),
    ),
)

PLANNING = Lesson(
    key="planning",
    title=tr_later("Plan ahead"),
    idea=tr_later(
        "After each move I ask **And then?** Whatever you choose there, I play when your turn comes, so"
        " nobody waits for you. Games by post then take days, not weeks."
    ),
    task=tr_later("And then? Choose the Cornfields for your next turn."),
    position=Position(day=3, own=Prince(at="watchman", incas={"corn": 1}), hand=("corn-virgin",)),
    spotlight=("district corn", "purse"),
    solution="go corn",
    answers=(
        right(
            "go corn",
            tr_later(
                "In a real game you now plan a few turns more, and press **Done**. If a rival harvests"
                " there first, I skip to your next turn's move. **Or else …** names a fallback, and"
                " **Always do this** answers a question for good."
            ),
        ),
        wrong("*", tr_later("That could be planned too. For now, choose the Cornfields.")),
    ),
)

COURSE = Course(
    (
        WINNING,
        CLIMBING,
        KEEPING,
        PRODUCING,
        HIRING,
        TRADING,
        RECRUITING,
        SACRIFICING,
        RESTING,
        RESCUE,
        CONQUEST,
        PLANNING,
    ),
    facts,
    advice=tr_later(
        "- Hire Incas early, most of all herders, and get the people that your cards show.\n"
        "- Recruit, and sacrifice llamas: every summit is one more card.\n"
        "- With points, recruit for the rescue. With gold, rest for the conquest.\n"
        "- `/hand` shows your cards, and what they are worth in each ending."
    ),
)
