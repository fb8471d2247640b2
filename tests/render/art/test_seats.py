import math
from itertools import combinations

import pytest
from PIL import ImageChops

from render.art.colour import channels
from render.art.seats import SEATS, seat_emblem

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISIONS = {
    "typical": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.01182, 0.04294, 0.968881),
    ),
    "tritanopia": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.3039),
    ),
}
TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))
"""Scaled so that white is (1, 1, 1)."""
PLAINLY_DIFFERENT = 30
"""In CIELAB, where about 2 can just be seen."""


def times(matrix, vector):
    return [min(1, max(0, sum(a * b for a, b in zip(row, vector, strict=True)))) for row in matrix]


def linear(colour):
    return [v / 3294.6 if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in channels(colour)[:3]]


def seen(colour, vision):
    xyz = times(TO_XYZ, times(VISIONS[vision], linear(colour)))
    x, y, z = (v ** (1 / 3) if v > 0.008856 else 7.787 * v + 16 / 116 for v in xyz)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def test_the_simulation_confuses_what_it_should():
    red, green = "#c0504d", "#5b8a3c"
    assert math.dist(seen(red, "typical"), seen(green, "typical")) > 60
    assert math.dist(seen(red, "deuteranopia"), seen(green, "deuteranopia")) < 15


@pytest.mark.parametrize("vision", VISIONS)
def test_the_colours_differ_to_every_eye(vision):
    for one, other in combinations(SEATS, 2):
        distance = math.dist(seen(one.colour, vision), seen(other.colour, vision))
        assert distance >= PLAINLY_DIFFERENT, (one.colour, other.colour)


@pytest.mark.parametrize("seat", SEATS)
def test_names_stand_out_on_their_colour(seat):
    dark, light = sorted(times(TO_XYZ, linear(colour))[1] + 0.05 for colour in (seat.colour, seat.ink))
    assert light / dark >= 3


def test_the_shapes_differ_without_colour():
    outlines = [seat_emblem(seat, 40).getchannel("A") for seat in range(5)]
    for one, other in combinations(outlines, 2):
        assert sum(ImageChops.difference(one, other).histogram()[128:]) > 100
