"""Machu Picchu's lessons: how to win, each kind of move, and then which ending a hand wants."""

from chasqui.render.i18n.catalogue import mark
from chasqui.render.lessons import Course, Lesson, right, wrong
from chasqui.render.machu_picchu.lessons.positions import Position, Prince, facts

_POTTERY = ("pottery-puma", "coca-pottery")
_NO_DEAL = mark("Right place, but you did nothing there. Choose the deal too, before you confirm.")

WINNING = Lesson(
    key="winning",
    title=mark("How to win"),
    idea=mark(
        "The Spanish are searching for your hidden city, and **only your secret sacrifice cards score**. If"
        " the city is rescued, each symbol on them gives a point for each of your workers (**Incas**) or"
        " priests of that kind. If it is conquered first, the most gold on cards wins instead."
    ),
    task=mark("Your first Inca is free. Look at your card, place an Inca who scores for it, and confirm."),
    position=Position(day=1, own=Prince(), rival=Prince(), hand=("pottery-puma",), used=()),
    marks=("hand", "endings"),
    solution="place potter",
    answers=(
        right(
            "place potter",
            mark("Your card shows pottery, so every potter is a point. So is every puma priest, later on."),
        ),
        wrong("*", mark("Your card shows pottery and a puma, so that Inca would score nothing for it.")),
    ),
)

CLIMBING = Lesson(
    key="climbing",
    title=mark("Climb for more cards"),
    idea=mark(
        "You gain a card each time your runner reaches the **summit**, space {summit} of the trail. He is on"
        " {space}. On your turn you move your prince to another district, and a temple's first visitor of"
        " the day climbs {stone} steps."
    ),
    task=mark("Go to a temple that nobody has visited today."),
    position=Position(
        day=2, own=Prince(at="market", goods={"corn": 3}, incas={"pottery": 2}, space=17), hand=_POTTERY[:1]
    ),
    marks=("trail", "district condor-temple"),
    solution="go condor-temple",
    answers=(
        right(
            "go main-temple* | go condor-temple",
            mark("The summit! You draw {draw} cards, and your runner starts again from the bottom."),
        ),
        wrong("go sun-temple", mark("Your rival was there first. A temple works only once a day.")),
        wrong("rest *", mark("A moon tile pays only at night. A temple takes you to the summit now.")),
        wrong("*", mark("That is no temple, so your runner would stay where he is.")),
    ),
)

KEEPING = Lesson(
    key="keeping",
    title=mark("Keep like cards"),
    idea=mark(
        "At the summit you draw {draw} cards and return any {put_back} of your whole hand. Your people score"
        " again on **every** card that shows their symbol, and you have {potters} potters."
    ),
    task=mark("Return the cards that give you no points."),
    position=Position(
        day=2,
        own=Prince(at="condor-temple", goods={"corn": 3}, incas={"pottery": 2}),
        hand=_POTTERY[:1],
        drawn=("cloth-virgin", "coca-pottery", "corn-llama"),
        used=("sun-temple", "condor-temple"),
    ),
    marks=("hand", "incas"),
    solution="return cloth-virgin, return corn-llama",
    answers=(
        wrong(
            "*pottery*", mark("You would give up a card with pottery, and the points of your potters on it.")
        ),
        right("*", mark("Both your cards show pottery, so each potter scores twice: {points_after} points.")),
    ),
)

PRODUCING = Lesson(
    key="producing",
    title=mark("Make goods"),
    idea=mark(
        "People are paid for with goods. The day's first visitor to a field or workshop takes a bonus, and"
        " then **everyone's** Incas there produce. Moving to a neighbouring district is free, and to any"
        " other costs {fare}."
    ),
    task=mark("Go where your own Incas work."),
    position=Position(
        day=3, own=Prince(at="palace", goods={"corn": 3, "llama": 1}, incas={"pottery": 2}), hand=_POTTERY
    ),
    marks=("district potters", "incas"),
    solution="go potters",
    answers=(
        right(
            "go potters",
            mark("The bonus and your potters make {pottery_made} pottery. That district is done for today."),
        ),
        wrong(
            "go weavers", mark("You would get only the bonus, while your rival's weavers produce for free.")
        ),
        wrong(
            "go corn | go llamas | go coca",
            mark("You would pay {fare} to ride there, and get only the bonus. Your Incas are potters."),
        ),
        wrong("*", mark("None of your Incas would produce. They work at the Potters.")),
    ),
)

HIRING = Lesson(
    key="hiring",
    title=mark("Hire Incas"),
    idea=mark(
        "More Incas make more goods, and more points if they match your cards. The Royal Palace hires out"
        " potters, weavers and coca planters, and the Watchman's Hut the others. A potter costs"
        " {potter_cost}."
    ),
    task=mark("Go to the Royal Palace and hire a Potter."),
    position=Position(
        day=3,
        own=Prince(at="potters", goods={"coca": 1, "pottery": 7, "cloth": 1}, incas={"pottery": 2}),
        hand=_POTTERY,
        used=("sun-temple", "potters"),
    ),
    marks=("district palace", "hiring"),
    solution="go palace, hire potter",
    answers=(
        right(
            "go palace, hire potter",
            mark(
                "Your cards go from {points} to {points_after} points. If you ever regret an Inca, the"
                " Sundial takes him back and returns his cost."
            ),
        ),
        wrong("go palace", _NO_DEAL),
        wrong("go palace, *", mark("Only a potter scores on both of your cards.")),
        wrong("*", mark("Nobody is hired that way. The Royal Palace is next door.")),
    ),
)

TRADING = Lesson(
    key="trading",
    title=mark("Trade"),
    idea=mark(
        "**Corn** is money: the Market buys and sells every other good for it. Buying raises a price, and"
        " selling lowers it. You want a puma priest, who costs {puma_cost}."
    ),
    task=mark("Go to the Market and buy the good that you lack for him."),
    position=Position(
        day=4, own=Prince(at="coca", goods={"corn": 4, "pottery": 3}, incas={"pottery": 3}), hand=_POTTERY
    ),
    marks=("district market", "market", "purse"),
    solution="go market, buy cloth",
    answers=(
        wrong("*sell pottery*", mark("You need all of that pottery for the priest. Your corn is enough.")),
        right(
            "*buy cloth*",
            mark(
                "Now you can pay for him. One visit allows any number of deals, however many came before you."
            ),
        ),
        wrong("go market", _NO_DEAL),
        wrong("go market, *", mark("You have the pottery already. What you lack is cloth.")),
        wrong("*", mark("That gets you no cloth now. The Market next door sells it.")),
    ),
)

RECRUITING = Lesson(
    key="recruiting",
    title=mark("Recruit priests"),
    idea=mark(
        "**Priests and virgins** score on cards just as Incas do, and help you up the trail. Each kind has"
        " its own temple. One of your cards shows a puma."
    ),
    task=mark("Go to the House of Priests and recruit a Puma Priest."),
    position=Position(
        day=4,
        own=Prince(at="main-temple", goods={"coca": 2, "pottery": 3, "cloth": 1}, incas={"pottery": 3}),
        hand=_POTTERY,
        used=("sun-temple", "main-temple"),
    ),
    marks=("district priests", "priests", "hand"),
    solution="go priests, recruit puma",
    answers=(
        right(
            "go priests, recruit puma",
            mark(
                "That makes {points_after} points. Every priest or virgin also brings the rescue closer: it"
                " comes when the last of them is recruited."
            ),
        ),
        wrong("go priests", _NO_DEAL),
        wrong("go priests, *", mark("None of your cards shows a condor, so he would score nothing for you.")),
        wrong("*", mark("Priests are recruited only at the House of Priests, next door.")),
    ),
)

SACRIFICING = Lesson(
    key="sacrificing",
    title=mark("Sacrifice llamas"),
    idea=mark(
        "When **anyone** is the day's first at a temple, you may sacrifice a llama for each of your priests"
        " of that temple. Your rival has just visited the Puma Temple, where a llama now gives {worth} steps."
        " Your runner is on {space} of {summit}."
    ),
    task=mark("Sacrifice enough llamas to reach the summit."),
    position=Position(
        day=5,
        own=Prince(at="priests", goods={"llama": 2}, incas={"pottery": 3}, priests={"puma": 2}, space=9),
        rival=Prince(at="puma-temple", goods={"corn": 3}, incas={"cloth": 2}, space=9),
        hand=_POTTERY,
        used=("puma-temple",),
        offering="puma",
    ),
    marks=("district puma-temple", "trail"),
    solution="sacrifice 2",
    answers=(
        right(
            "sacrifice 2",
            mark(
                "{climbed} steps and a new card, and it did not even take your turn. Keep llamas ready. With"
                " no priest, you can still sacrifice goods at the Main Temple, for fewer steps."
            ),
        ),
        wrong("sacrifice 0", mark("You would keep your llamas, but this temple is done for today.")),
        wrong(
            "*", mark("{climbed} steps stop short of the summit. Your second priest allows a second llama.")
        ),
    ),
)

RESTING = Lesson(
    key="resting",
    title=mark("Rest, and end the day"),
    idea=mark(
        "Instead of moving you may **rest** and take a **moon tile**, which pays at night. Once {sun_disc}"
        " tiles are gone, everyone has one more turn and night falls. Your potters have worked today, so you"
        " want a new day."
    ),
    task=mark("Rest, and take any moon tile."),
    position=Position(
        day=5,
        own=Prince(at="potters", goods={"pottery": 10}, incas={"pottery": 3}, priests={"puma": 2}, space=1),
        rival=Prince(at="weavers", goods={"cloth": 7}, incas={"cloth": 2}, space=9, tiles=("corn", "steps")),
        hand=(*_POTTERY, "pottery-puma"),
        used=("puma-temple", "potters", "weavers"),
    ),
    marks=("moon", "sun disc"),
    solution="rest llama",
    answers=(
        right(
            "rest *",
            mark(
                "That tile brings the night, and gives you the sun disc: you begin the next day, when every"
                " district works again. After day {last_day} the Spanish come."
            ),
        ),
        wrong("*", mark("Moving brings the night no closer. Only resting does.")),
    ),
)

RESCUE = Lesson(
    key="rescue",
    title=mark("Which ending do your cards want?"),
    idea=mark(
        "Beginners forget to steer the ending. Recruiting the last priest or virgin brings the **rescue**,"
        " where points win; the end of day {last_day} brings the **conquest**, where gold wins. Your cards"
        " have {points} points but only {gold} gold."
    ),
    task=mark("It is the last day, and one priest is left. Bring about the ending that suits you."),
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
    marks=("endings", "hand"),
    solution="go priests, recruit condor",
    answers=(
        right(
            "go priests, recruit condor",
            mark(
                "The city is rescued, and you win with {points_after} points. A conquest would have"
                " cost you the game."
            ),
        ),
        wrong("rest *", mark("Resting hurries the conquest, which your {gold} gold would lose.")),
        wrong("go priests", _NO_DEAL),
        wrong("*", mark("Why wait? Points win a rescue, and you can pay for the last priest right now.")),
    ),
)

CONQUEST = Lesson(
    key="conquest",
    title=mark("The same day, with other cards"),
    idea=mark(
        "Again you can pay for the last priest. But this time your cards have {gold} gold and only {points}"
        " points, and your rival has far more people than you."
    ),
    task=mark("Bring about the ending that suits you now."),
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
    marks=("endings", "hand"),
    solution="rest llama",
    answers=(
        right(
            "rest *",
            mark(
                "One more turn each, then the Spanish come and your {gold} gold wins. With gold, hurry the"
                " days and leave the priests alone."
            ),
        ),
        wrong(
            "*recruit*",
            mark(
                "That rescues the city, so points decide, and your {points_after} would lose. You want"
                " gold to count."
            ),
        ),
        wrong("*", mark("That gives your rival time to afford the last priest. Which move ends the day?")),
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
    ),
    facts,
    advice=mark(
        "- Hire Incas early, and get the people that your cards show.\n"
        "- Keep climbing: every summit is one more card.\n"
        "- With points, recruit for the rescue. With gold, rest for the conquest.\n"
        "- `/hand` shows your cards, and what they are worth in each ending."
    ),
)
