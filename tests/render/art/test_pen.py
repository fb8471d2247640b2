import math

import pytest
from PIL import ImageStat

from render.art.colour import fade
from render.art.pen import Pen
from render.art.shapes import circle, path, rect


def test_a_disc_has_its_area_and_a_smooth_edge_of_its_own_colour():
    pen = Pen(100, 100)
    pen.shape(circle(50, 50, 40), "#ff0000")
    alpha = pen.image.getchannel("A")
    assert ImageStat.Stat(alpha).sum[0] / 255 == pytest.approx(math.pi * 40**2, rel=0.01)
    assert sum(alpha.histogram()[20:235]) > 150
    assert {colour[:3] for _, colour in pen.image.getcolors() if colour[3]} == {(255, 0, 0)}


def test_a_gradient_runs_down_its_shape():
    pen = Pen(10, 100)
    pen.shape(rect(0, 0, 10, 100), fade("#000000", "#ffffff"))
    assert [pen.image.getpixel((5, y))[0] for y in (10, 50, 90)] == pytest.approx([26, 128, 230], abs=5)


def test_moving_turning_and_clipping_nest_and_end():
    pen = Pen(100, 100)
    with pen.inside(rect(0, 0, 100, 80)), pen.at(50, 50, 2), pen.at(0, 0, turn=90):
        pen.shape(rect(0, 0, 20, 5), "#000000")
    assert pen.image.getbbox() == pytest.approx((40, 50, 50, 80), abs=1)
    pen.shape(rect(-20, 90, 10, 120), "#000000")
    assert pen.image.getpixel((5, 95))[3] == 255


def test_a_path_names_the_command_that_it_lacks():
    with pytest.raises(ValueError, match="command A"):
        path("M0 0 A5 5 0 0 1 9 9")
