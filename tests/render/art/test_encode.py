from io import BytesIO
from random import Random

import pytest
from PIL import Image

from render.art.encode import encode


def test_even_noise_is_encoded_within_the_limit():
    picture = encode(Image.frombytes("RGB", (1200, 1500), Random(1).randbytes(1200 * 1500 * 3)))
    assert len(picture.data) <= 500_000
    assert Image.open(BytesIO(picture.data)).format == "JPEG" and picture.extension == "jpg"


def _forbidden(name):
    raise PermissionError(name)


@pytest.mark.parametrize("system", ["not Linux", "a sandbox"])
def test_a_picture_is_the_same_where_memory_has_no_descriptors(monkeypatch, system):
    image = Image.radial_gradient("L").convert("RGB")
    usual = encode(image)
    monkeypatch.setattr("os.memfd_create", _forbidden, raising=False)
    if system == "not Linux":
        monkeypatch.delattr("os.memfd_create")
    assert encode(image) == usual
