import pytest

from render.art import text
from render.art.names import seat_name
from render.art.text import check_fonts, drawable, fit, width_of
from render.i18n.catalogue import translator


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Jürgen Núñez-Groß", "Jürgen Núñez-Groß"),
        ("Жанна Nguyễn", "Жанна Nguyễn"),
        ("Jose\u0301", "José"),
        ("𝓐𝓷𝓪 Ｂｏ", "Ana Bo"),
        ("Kai 🌺👩\u200d👧", "Kai"),
        ("\u202eAna\u200f\x00\x1b", "Ana"),
        ("two\nlines\t here", "two lines here"),
        ("Z\u0336\u0359\u0353x\u035b\u0346", "Zx"),
        ("Ana 山田太郎さん", "Ana"),
        ("{name} %s", "{name} %s"),
        (":-)", ":-)"),
        ("山田太郎", "Player 3"),
        ("[ 山田 ]", "Player 3"),
        ("محمد", "Player 3"),
        ("Παπαδημόπουλος", "Papadimopoylos"),
        ("🌺🌺", "Player 3"),
        ("\u3164\u200b", "Player 3"),
        ("\ud800", "Player 3"),
        ("", "Player 3"),
    ],
)
def test_a_name_is_drawn_as_far_as_it_can_be(name, shown):
    assert seat_name(["", "", name], 2, translator("en")) == shown


def test_the_font_has_every_letter_and_sign_of_our_languages():
    signs = "áéíóúüñÁÉÍÓÚÑ¿¡äöÄÖÜß×−·…’"
    assert drawable(signs) == signs


def test_text_shrinks_before_it_is_cut():
    assert fit("Leilani", 60, 1000) == ("Leilani", 60)
    shown, size = fit("Leilani", 60, width_of("Leilani", 45))
    assert shown == "Leilani" and 40 <= size <= 45


@pytest.mark.parametrize("name", ["W" * 32, "i" * 16 + "W" * 16, "W" * 8 + "i" * 24])
@pytest.mark.parametrize("room", [40, 120, 300])
def test_cut_text_fits_and_stays_legible(name, room):
    shown, size = fit(name, 60, room)
    assert size == 33 and shown.endswith("…") and name.startswith(shown[:-1])
    assert width_of(shown, size) <= room


def test_the_doctor_hears_of_a_broken_font(monkeypatch, tmp_path):
    assert check_fonts() == "Nunito"
    monkeypatch.setattr(text, "_FOLDER", tmp_path)
    with pytest.raises(OSError, match=r"Nunito-ExtraBold\.ttf"):
        check_fonts()
    (tmp_path / "Nunito-ExtraBold.ttf").write_text("not a font")
    with pytest.raises(OSError, match="cannot be used"):
        check_fonts()
