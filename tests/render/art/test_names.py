import pytest

from render.art.names import readable, seat_name
from render.art.text import SMALLEST, width_of
from render.i18n.catalogue import translator

TR = translator("en")


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Kαtε", "Kate"),
        ("Aηηa", "Anna"),
        ("ᴋᴀᴛᴇ", "kate"),
        ("🅺🅰🆃🅴", "KATE"),
        ("𝓚𝓪𝓽𝓮 🦙", "Kate"),
        ("Νίκος", "Nikos"),
        ("Jürgen Ж", "Jürgen Ж"),
    ],
)
def test_a_name_is_drawn_readably(name, drawn):
    assert readable(name).casefold() == drawn.casefold()


@pytest.mark.parametrize(
    "names",
    [
        ("Kate", "Kαtε"),
        ("Alex", "Аlex"),
        ("Ian", "lan"),
        ("Ana 🦙", "Ana 🌽"),
        ("Christopher Smith", "Christopher Jones"),
        ("Player 2", "🦙"),
        ("Alex", "Alex", "Alex 2"),
    ],
)
def test_names_that_would_look_alike_are_numbered_within_their_room(names):
    shown = [seat_name(names, seat, TR, 190) for seat in range(len(names))]
    assert [name[-2:] for name in shown] == [f" {seat + 1}" for seat in range(len(names))]
    assert max(width_of(name, SMALLEST, True) for name in shown) <= 190


def test_other_names_are_left_alone():
    assert [seat_name(("Ana", "Anna", "🦙"), seat, TR) for seat in range(3)] == ["Ana", "Anna", "Player 3"]
