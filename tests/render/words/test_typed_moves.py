"""What people type, and what it is taken for. The positions are those of each game's `table.py`."""

from contextlib import suppress

import pytest

from engine.chance import Rng
from engine.errors import MoveError
from engine.games import ALL_KEYS, game_named
from engine.hawaii.components import Goods
from engine.moves import advance
from render.games import narrator
from render.i18n.catalogue import LANGUAGES, translator
from render.words.labels import longer, trail
from render.words.mistakes import explain
from render.words.suggestions import suggest
from render.words.typed_moves import understand
from tests.render.hawaii.words.table import hawaii
from tests.render.machu_picchu.words.table import give, machu
from tests.render.narrating import NAMES, played


def meant(table, text, draft=()):
    """Each reading as move text, with `!` if it is played at once; or the refusal."""
    try:
        found = understand(table.words, table.game, table.view, text, draft)
    except MoveError as error:
        return explain(table.words, table.game, table.view, error).splitlines()[0]
    return " | ".join(map(table.game.write, found.drafts)) + "!" * found.certain


def rich(language, district="potters"):
    return give(
        machu(language=language, district=district, corn=20, llama=6, coca=6, pottery=6, cloth=6), 0, corn=1
    )


HULA_2 = "buy hula 2 price 3 | buy hula 2 price 4 spear"
HAWAII = [
    ("en", "pass 2", "pass 2!"),
    ("en", "pass", "pass 1 | pass 2 | pass 3"),
    ("en", "sail", "sail 3 | sail 4"),
    ("en", "fish", "fish"),
    ("en", "buy level 2 hula", HULA_2),
    ("en", "hula 2", HULA_2),
    ("en", "I want a level two hula dancer please", HULA_2),
    ("en", "buy hula for 4", "buy hula 1 price 4 spear"),
    ("en", "buy hula for 6 shells", "buy hula 2 price 3"),
    ("en", "2 tikis for 6", "buy tiki 2 price 3"),
    ("en", "long hut 1 price 3 in a new village", "buy long-hut 1 price 3 village 2"),
    ("en", "pass first", "pass 1"),
    ("en", "hula 1 for 3 in the first village", "buy hula 1 price 3 village 1"),
    ("es", "ir a la isla de 4 pies", "sail 4"),
    ("en", "buy hula 2 village 1", "buy hula 2 price 3 village 1 | buy hula 2 price 4 spear village 1"),
    ("en", "buy hula village 1 pay 2 feet 3 shells", "buy hula 1 price 3 village 1 pay 2 feet 3 shells"),
    ("en", "buy hula with fruit", "You cannot pay 5 fruit; you have 0 fruit."),
    ("en", "a cheap small hula for my first village", "buy hula 1 price 3 village 1"),
    ("en", "hula II", HULA_2),
    ("en", "pass last", "pass 3"),
    ("en", "pass 2nd", "pass 2"),
    ("en", "I'm done", "pass 1 | pass 2 | pass 3"),
    ("en", "sail to the surfer island", "sail 4 take surfer"),
    ("en", "sail to the 5 points island", "sail 3"),
    ("es", "el barco grande más caro", "buy boat 2 price 4 spear"),
    ("es", "pasar turno", "pass 1 | pass 2 | pass 3"),
    ("de", "großes Boot am billigsten", "buy boat 2 price 3"),
    ("de", "Runde beenden", "pass 1 | pass 2 | pass 3"),
    ("en", "buy huls", "buy hula"),
    ("en", "buy bananna", "buy banana"),
    ("en", "byu kahuna", "buy kahuna"),
    ("en", "buy ka", "buy kahuna | buy kane | buy kanaloa"),
    ("en", "buy fruit", "buy banana | buy breadfruit | buy coconut | buy guava"),
    ("en", "go to island 4 and take the surfer", "sail 4 take surfer"),
    ("en", "go fishing 3 and 2", "fish 3+2"),
    ("en", "Pass for this round", "pass 1 | pass 2 | pass 3"),
    ("en", "buy huls level 3", "Tiles come at level 1 or 2, not 3."),
    ("en", "buy dragon", "I do not know “dragon” here."),
    ("en", "cabaña larga", "buy long-hut"),
    ("es", "comprar cabaña larga", "buy long-hut"),
    ("es", "comprar choza larga", "buy long-hut"),
    ("es", "compro una choza de trueque", "buy exchange-hut"),
    ("es", "fruta del pan", "buy breadfruit"),
    ("es", "frutipan nivel 2 precio 3", "buy breadfruit 2 price 3"),
    ("es", "comprar un bote", "buy boat"),
    ("es", "cabaña de almejas por 3 conchas en la aldea 2", "buy shell-hut 1 price 3 village 2"),
    ("es", "navegar", "sail 3 | sail 4"),
    ("es", "paso", "pass 1 | pass 2 | pass 3"),
    ("es", "bailar tango", "No entiendo “tango” aquí."),
    ("es", "zzz", "No entiendo “zzz” aquí."),
    ("de", "Langhuette kaufen", "buy long-hut"),
    ("de", "kaufe Tänzerin Stufe 2", HULA_2),
    ("de", "zur Insel 3 segeln", "sail 3"),
]
MACHU = [
    ("en", "go corn", "go corn!"),
    ("en", "go market, sell coca", "go market, sell coca!"),
    ("en", "go market", "go market"),
    ("en", "go to palace", "go palace"),
    ("en", "visit the llama pasture", "go llamas"),
    ("en", "go sundail", "go sundial"),
    ("en", "temple of the sun", "go sun-temple"),
    ("en", "sell 2 coca and buy 3 cloth", "go market, sell coca 2, buy cloth 3"),
    ("en", "Market › Sell Coca › 3 for 1 corn", "go market, sell coca 3"),
    ("en", "sell 2 coca for corn", "go market, sell coca 2"),
    ("en", "ok, I think I'll just go to the palace", "go palace"),
    ("en", "sell all coca", "go market, sell coca 6"),
    ("en", "market cloth", "go market, buy cloth | go market, sell cloth"),
    ("en", "buy a weaver", "go palace, hire weaver"),
    (
        "en",
        "recruit",
        "go virgins, recruit virgin ? | go priests, recruit puma ? | go priests, recruit condor ?",
    ),
    ("en", "take the moon tile with steps", "rest steps"),
    ("en", "visit the potters", "Potters: your prince is already there. He must move on, or rest."),
    ("en", "sacrifice 2", "Nobody is asking you now how many llamas to sacrifice."),
    ("en", "trade 2 coca for 3 cloth", "go market, sell coca 2, buy cloth 3"),
    ("en", "swap corn for cloth", "go market, buy cloth"),
    ("en", "fire a farmer", "go sundial, recall farmer"),
    ("en", "pray at the main temple", "go main-temple"),
    ("en", "harvest corn", "go corn"),
    ("en", "climb the trail", "go sun-temple | go puma-temple | go condor-temple | go main-temple"),
    ("es", "cambiar coca por tela", "go market, sell coca, buy cloth"),
    ("de", "Coca gegen Tuch tauschen", "go market, sell coca, buy cloth"),
    ("de", "einen Weber einstellen", "go palace, hire weaver"),
    ("de", "zum Palast", "go palace"),
    ("de", "Tempel des Kondors", "go condor-temple"),
    ("de", "Kondortempel", "go condor-temple"),
    ("de", "gehe zur Hütte des Wächters", "go watchman"),
    ("de", "Wächterhaus Lamahüter anwerben", "go watchman, hire herder"),
    ("de", "2 Tuch verkaufen und 1 Koka kaufen", "go market, sell cloth 2, buy coca"),
    ("de", "Coca verkaufen", "go market, sell coca"),
    ("de", "Jungfrau erwerben", "go virgins, recruit virgin"),
    ("de", "Mondscheibe Mais", "rest corn"),
    ("es", "ir al mercado y vender dos telas", "go market, sell cloth 2"),
    ("es", "templo del condor", "go condor-temple"),
]


@pytest.mark.parametrize(("language", "text", "wanted"), HAWAII)
def test_hawaii(language, text, wanted):
    assert meant(hawaii(language=language, boats=(4,)), text) == wanted


@pytest.mark.parametrize(("language", "text", "wanted"), MACHU)
def test_machu_picchu(language, text, wanted):
    assert meant(rich(language), text) == wanted


RULED_OUT = {
    "hawaii": """
        don't pass | Don’t pass 1 | do not pass | no fishing | kein Tiki kaufen | no pescar |
        nicht passen | buy hula not level 2 | never fish | buy hula without spear | sin pescar |
        ohne Boot fischen | can't sail | anything but pass | pass or fish | pass if nobody fishes |
        forget the hula | skip the hula | sell hula | instead of tiki | statt Tiki | en vez de pasar |
        pass later | maybe fish | Pass to order space 1 not | buy hula level 1 level 2 | small big boat |
        cheap expensive hula | buy hula 2 3 4 | pass 1 2 | sail 3 4 | pass last 1 | fish level 2 |
        fish in village 1 | buy hula last village | sail with the big boat
    """,
    "machu-picchu": """
        don't rest | no market | nicht zum Markt | no vender coca | sell no coca | keine Koka verkaufen |
        go market, sell coca, not cloth | buy nothing | decline the market | sell all but 2 coca |
        buy all cloth | sell 2 3 coca | market 2 | rest with a farmer | rest 5 corn | avoid the palace |
        Cornfields tomorrow
    """,
}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("key", RULED_OUT)
def test_no_move_is_made_of_a_text_by_leaving_a_word_out(key, language):
    table = hawaii(language=language, boats=(4,)) if key == "hawaii" else rich(language)
    wrong = {}
    for text in (each.strip() for each in RULED_OUT[key].split("|")):
        with suppress(MoveError):
            wrong[text] = understand(table.words, table.game, table.view, text)
        # Enter takes the first suggestion, which must only send the text as it is.
        [(value, label), *_] = suggest(table.words, table.game, table.view, text).items()
        if value != text or not label.startswith("⚠️"):
            wrong[text] = label
    assert not wrong, wrong


def test_a_negation_is_named_as_the_reason():
    assert (
        meant(hawaii(), "don't pass") == "I did nothing, because of “don't”. Type the move that you do want."
    )


@pytest.mark.parametrize(
    "text", ["not 2", "not all", "no, 2", "nicht alle", "2 coca", "1 2", "don't go to the market"]
)
def test_an_answer_that_says_two_things_is_refused(text):
    table = give(rich("en"), 0, puma=2)
    table.play("go puma-temple")
    with pytest.raises(MoveError):
        understand(table.words, table.game, table.view, text)


def test_a_new_village_is_begun_with_any_hut():
    table = hawaii(language="de")
    found = understand(table.words, table.game, table.view, "neues Dorf")
    assert found.among == [f"buy {kind}-hut" for kind in ("shell", "foot", "spear", "exchange", "long")]
    assert all(draft[-1] == "village 2" for draft in found.drafts)


def test_a_visit_is_played_at_once_where_no_deal_is_possible():
    assert meant(machu(district="potters"), "go sundial") == "go sundial!"


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("alle", 2),
        ("nichts", 0),
        ("zwei Lamas opfern", 2),
        ("ein Lama", 1),
        ("keine Lamas opfern", 0),
        ("nein", 0),
        ("don't sacrifice", 0),
    ],
)
def test_an_answer_to_a_question(text, count):
    table = give(rich("de"), 0, puma=2)
    table.play("go puma-temple")
    assert meant(table, text) == f"sacrifice {count}"


def test_words_go_on_from_the_builders_draft():
    table, draft = hawaii(goods=Goods(7, 13, 9)), ("buy foot-hut", "level 1 price 3")
    assert meant(table, "new village", draft) == "buy foot-hut 1 price 3 village 2"
    draft += ("village 1", "pay 1 foot 3 shells")
    assert meant(table, "pay with fruit", draft) == "buy foot-hut 1 price 3 village 1 pay 4 fruit"
    assert meant(table, "level 2", draft[:2]) == "buy foot-hut 2 price 3"
    assert meant(table, "tiki", draft) == "buy tiki"
    assert (
        meant(rich("en"), "buy 2 cloth", ("go market", "sell coca", "1"))
        == "go market, sell coca, buy cloth 2"
    )


@pytest.mark.parametrize(
    ("language", "text"), [("es", "navegar"), ("en", "sail"), ("en", "sail 3"), ("de", "segeln")]
)
def test_when_no_trip_is_possible_the_reason_is_given_and_fishing_is_not_offered(language, text):
    table = hawaii(language=language)
    why = table.refusal("sail 3")[1]
    assert meant(table, text) == why
    assert suggest(table.words, table.game, table.view, text) == {text: f"⚠️ {why}"}


def test_suggestions_follow_a_word_that_is_half_typed():
    table = hawaii(language="es")
    assert list(suggest(table.words, table.game, table.view, "comprar cabaña l")) == [
        "buy spear-hut",
        "buy long-hut",
    ]


@pytest.mark.parametrize("key", ALL_KEYS)
@pytest.mark.parametrize("shift", range(3))
def test_every_label_is_understood_over_a_whole_game(key, shift):
    """Whatever language the label is in, whoever types it, and in any case."""
    game, rng, languages = game_named(key), Rng(shift), list(LANGUAGES)
    for turn, (view, move) in enumerate(played(key, "standard")[0][shift::3]):
        shown = narrator(key, translator(languages[turn % 3]), NAMES)
        reader = rng.pick((shown, narrator(key, translator(rng.pick(languages)), NAMES)))
        for taken in range(len(move)):
            draft = move[:taken]
            for further in {move[: taken + 1], rng.pick(longer(game, view, draft))}:
                label = shown.choice(view, draft, further[-1]).label
                for text, standing in ((label.lower(), draft), (trail(shown, view, further), ())):
                    [read] = understand(reader, game, view, text, standing).drafts
                    # Plain move text goes on through what has one answer, and takes an amount of 1.
                    assert read in (further, advance(game, view, further), (*further, "1")), text
        for text, label in list(suggest(shown, game, view, game.write(move[:1])).items())[:2]:
            by_label, by_text = (understand(reader, game, view, each).draft for each in (label, text))
            assert advance(game, view, by_label) == advance(game, view, by_text), label
