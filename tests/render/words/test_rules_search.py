"""What a newcomer looks up, and the topic that answers it."""

import pytest

from engine.formats.editions import load_edition
from engine.games import ALL_KEYS, game_named
from render.games import narrator
from render.i18n.catalogue import LANGUAGES, translator
from render.words.rules_search import index
from tests.render.narrating import played

LOOKED_UP = {
    (
        "hawaii",
        "en",
    ): "how do I win?=scoring;"
    "points=scoring; tie=scoring; shield=bonus; "
    "sheild=bonus; spears=spear-hut;"
    "income=rounds; diagonal=buying; turn order=passing; kahunna=kahuna; dancer=hula;"
    "money=paying; islands=sailing;"
    "why does my village not count=villages; level 2=buying; huts=tiles; god=gods; pineapple fruit=paying;"
    "flag=villages; pineapple=paying; game length=rounds; who starts=passing; actions=overview;"
    "symbols=board;"
    "legend=board; irigation=irrigation; what does Pele do=pele; leftover=scoring; long=long-hut; tikis=tiki",
    (
        "hawaii",
        "es",
    ): "cabaña larga=long-hut; choza de trueque=exchange-hut; almejas=paying; conchas=paying; bote=boat;"
    "escudo=bonus; tesoro=sailing; cómo se gana=scoring; fruta del pan=breadfruit; ficha de lugar=tiles;"
    "bandera=villages; quién empieza=passing; piña=paying;"
    "cacique=buying; puntos de victoria=scoring; surfer=surfer; pueblo=villages",
    (
        "machu-picchu",
        "en",
    ): "winning=endings;"
    "harvest=incas; how long=endings; ship=endings; once a day=turn; my turn=turn; fire=sundial;"
    "gold=cards; summit=cards; wages=incas; sun disc=night; spanish=endings;"
    "sundail=sundial; weaver=weavers; llama=llamas; stone=temples; neighbours=city; sell=market; moon=night;"
    "puma priest=priests; conquest=endings; how many cards do I draw=cards; temple=temples; virgin=virgins",
    (
        "machu-picchu",
        "de",
    ): "Tuch=weavers; Stoff=weavers; Läufer=cards; Mondscheibe=night; Opferstein=temples;"
    "Hütte des Wächters=watchman; Wächterhaus=watchman; Tempel des Kondors=condor-temple;"
    "Marktplatz=market; Anleitung=overview; wie lange=endings;"
    "Lohn=incas; Maisbauer=corn; wie gewinne ich=endings;"
    "Opferkarten=cards; Spanier=endings; Sonnenscheibe=night",
}


def best(key, language, typed):
    found = index(key, language).search(typed)
    return max(found, key=found.get, default=None)


@pytest.mark.parametrize(("key", "language"), LOOKED_UP)
def test_a_word_finds_its_topic(key, language):
    wanted = dict(pair.strip().split("=") for pair in LOOKED_UP[key, language].split(";"))
    assert {typed: best(key, language, typed) for typed in wanted} == wanted


@pytest.mark.parametrize("key", ALL_KEYS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_title_finds_its_own_topic_and_every_keyword_has_one(key, language):
    words = narrator(key, translator(language))
    topics = words.topics(load_edition(game_named(key)))
    found = {topic.title: best(key, language, topic.title) for topic in topics}
    assert found == {t.title: t.key for t in topics}
    assert set(words.keywords()) <= {topic.key for topic in topics}


@pytest.mark.parametrize("key", ALL_KEYS)
def test_the_rule_for_a_draft_is_a_topic(key):
    words = narrator(key, translator("en"))
    moves, _, last = played(key, "standard")
    asked = {words.topic_for(view, move[:n]) for view, move in moves for n in range(len(move) + 1)}
    assert asked <= {None, *(topic.key for topic in words.topics(last.board.edition))}


def test_a_word_that_is_nowhere_has_only_nearest_topics():
    assert (
        best("hawaii", "en", "xylophone")
        is best("hawaii", "en", "?!")
        is best("hawaii", "en", "undo")
        is None
    )
    near = index("hawaii", "en").nearest("kanaloooaaa")
    assert max(near, key=near.get) == "kanaloa"
