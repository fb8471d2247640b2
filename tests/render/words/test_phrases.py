from render.contract import Choice
from render.i18n.catalogue import translator
from render.words.phrases import fitted, winners_text, within


def test_within_keeps_whole_parts_from_the_start():
    assert within(7, ["one", "two", "a"], " ") == "one two"
    assert within(6, ["one", "two", "a"], " ") == "one"


def test_a_choice_is_cut_only_when_too_long():
    assert fitted(Choice("a" * 80, "b" * 100, "c")) == ("a" * 80, "b" * 100, "c")
    label, detail, _ = fitted(Choice("word " * 30, "word " * 30))
    assert (label, detail) == (" ".join(["word"] * 16) + "…", " ".join(["word"] * 20) + "…")


def test_a_shared_win_is_plural():
    assert winners_text(translator("en"), ["Ana"], "9 gold") == "Ana wins with 9 gold!"
    assert (
        winners_text(translator("de"), ["Ana", "Ben"], "9 Gold")
        == "Ana und Ben teilen sich den Sieg: 9 Gold!"
    )
