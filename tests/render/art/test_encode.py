from io import BytesIO

import pytest
from PIL import Image, ImageColor

from bench.drawing import crispness, saved
from bench.scenes import canvas_painter, scenes
from engine.games import KEYS
from render.art.encode import encode
from render.art.seats import SEATS


@pytest.mark.parametrize("key", KEYS)
def test_a_board_is_smaller_than_as_a_jpeg_and_its_text_is_sharper(key):
    canvas = canvas_painter(key).draw_board(scenes(key, 5, 1, "random")[40])
    picture, jpeg = encode(canvas.image), saved(canvas.image, "JPEG", quality=74, optimize=True)
    assert Image.open(BytesIO(picture.data)).format == "PNG" and picture.extension == "png"
    assert len(picture.data) < 0.8 * len(jpeg)
    assert min(crispness(canvas, picture.data)) > min(crispness(canvas, jpeg))


def test_a_seats_colour_survives_however_little_of_it_there_is():
    image = Image.merge("RGB", [Image.linear_gradient("L").rotate(angle) for angle in (0, 90, 180)])
    colours = [ImageColor.getrgb(seat.colour) for seat in SEATS]
    for x, colour in enumerate(colours):
        image.putpixel((x, 0), colour)
    shown = Image.open(BytesIO(encode(image).data)).convert("RGB")
    assert [shown.getpixel((x, 0)) for x in range(len(colours))] == colours
