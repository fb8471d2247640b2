import pytest

from engine.errors import Ambiguous, Malformed
from engine.reader import NUMBER, Reader, words_of

TILES = ["shell-hut", "spear-hut", "hula", "ku", "kane", "kahuna", "boat", "corn", "corn-step", "steps"]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("hula", "hula"),
        ("  HÚLA ", "hula"),
        ("ｈｕｌａ", "hula"),
        ("hu\u200bla", "hula"),
        ("hul", "hula"),
        ("boats", "boat"),
        ("step", "steps"),
        ("shell hut", "shell-hut"),
        ("Shell_Huts", "shell-hut"),
        ("shell–hut", "shell-hut"),
        ("“shell‑hut”", "shell-hut"),
        ("shellhut", "shell-hut"),
        ("sh h", "shell-hut"),
        ("shell", "shell-hut"),
        ("ku", "ku"),
        ("corn", "corn"),
        ("corn step", "corn-step"),
    ],
)
def test_a_name_is_forgiven(text, meant):
    reader = Reader(text)
    assert reader.word(TILES) == meant
    reader.end()


def test_a_prefix_of_several_names_them():
    with pytest.raises(Ambiguous) as refused:
        Reader("ka 2").word(TILES)
    assert (refused.value.found, refused.value.candidates) == ("ka", ("kane", "kahuna"))


def test_synonyms_of_one_meaning_are_not_ambiguous():
    assert Reader("f").word({"foot": "feet", "feet": "feet"}) == "feet"


@pytest.mark.parametrize(("text", "found"), [("canoe", "canoe"), ("", ""), ("7", "7"), ("@", "@")])
def test_an_unknown_word_says_what_would_work(text, found):
    with pytest.raises(Malformed) as refused:
        Reader(text).word(["hula", "boat"])
    assert (refused.value.found, refused.value.expected) == (found, ("hula", "boat"))


def test_maybe_takes_nothing_when_nothing_fits():
    reader = Reader("4 hula")
    assert (reader.maybe(TILES), reader.maybe([]), reader.maybe_number()) == (None, None, 4)
    assert (reader.maybe_number(), reader.next_word) == (None, "hula")


def test_numbers_and_punctuation_part_words():
    assert words_of("Buy hula2,price:4; boats 4+2.") == ["buy", "hula", "2", "price", "4", "boats", "4", "2"]


@pytest.mark.parametrize("text", ["9" * 5000, "٣", "two?", "-1"])
def test_what_is_no_plain_number_is_refused(text):
    with pytest.raises(Malformed) as refused:
        Reader(text).number()
    assert refused.value.expected == (NUMBER,)


def test_what_is_left_over_is_refused():
    with pytest.raises(Malformed) as refused:
        Reader("please").end(["pay"])
    assert (refused.value.found, refused.value.expected) == ("please", ("pay",))
