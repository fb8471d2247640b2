"""The layout tests of both games rest on `faults`, so each kind of fault is shown to be found."""

import pytest
from PIL import Image, ImageChops

from render.art.canvas import Box, Canvas

BLOCK = Image.new("RGBA", (100, 100), "red")


@pytest.fixture
def canvas():
    return Canvas(Image.new("RGB", (1200, 600), "white"))


def test_overlap_is_a_fault_but_touching_is_not(canvas):
    canvas.piece(BLOCK, 100, 100, "one")
    canvas.piece(BLOCK, 200, 100, "two")
    assert canvas.faults() == []
    canvas.text("three", 100, 100)
    (fault,) = canvas.faults()
    assert "'three'" in fault and "overlaps 'one'" in fault


def test_an_item_must_stay_on_its_ground_but_a_badge_may_jut_out(canvas):
    ground = canvas.piece(BLOCK, 100, 100, "ground")
    canvas.text("7", 100, 100, on=ground)
    canvas.text("8", 150, 150, over=ground)
    assert canvas.faults() == []
    canvas.text("9", 50, 100, on=ground)
    (fault,) = canvas.faults()
    assert "'9' leaves 'ground'" in fault


@pytest.mark.parametrize("spot", [(49, 100), (1151, 100), (100, 49), (100, 551)])
def test_clipping_is_a_fault(canvas, spot):
    canvas.piece(BLOCK, *spot, "block")
    (fault,) = canvas.faults()
    assert "leaves the picture" in fault


def test_text_under_eleven_pixels_on_a_phone_is_a_fault(canvas):
    canvas.text("enough", 200, 100, 33)
    canvas.text("tiny", 200, 300, 32)
    assert canvas.faults() == ["'tiny' is too small"]


def test_a_tall_picture_is_a_fault():
    assert Canvas(Image.new("RGB", (400, 500))).faults() == []
    assert Canvas(Image.new("RGB", (400, 501))).faults() == ["the picture is too tall"]


@pytest.mark.parametrize("align", ["left", "centre", "right"])
def test_the_box_of_a_text_holds_its_ink(canvas, align):
    blank = canvas.image.copy()
    item = canvas.text("Ängstlich jy", 600, 300, 50, align=align)
    ink = Box(*ImageChops.difference(blank, canvas.image).getbbox())
    assert item.box.holds(ink) and item.box.width - ink.width < 8


def test_the_box_of_a_piece_is_its_own_ink_and_not_its_originals(canvas):
    image = Image.new("RGBA", (100, 100))
    image.paste("red", (0, 0, 20, 100))
    assert canvas.piece(image, 50, 50, "left").box == (0, 0, 20, 100)
    assert canvas.piece(image.rotate(180), 50, 50, "right").box == (80, 0, 100, 100)


def test_the_backdrop_is_left_as_it_was():
    backdrop = Image.new("RGB", (200, 200))
    Canvas(backdrop).piece(BLOCK, 100, 100, "block")
    assert backdrop.getbbox() is None
