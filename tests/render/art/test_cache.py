from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from render.art.cache import CACHES, MEGABYTE, Cache


def square():
    return Image.new("RGBA", (100, 100))


def never():
    pytest.fail("drawn again")


def test_it_forgets_what_was_used_longest_ago():
    cache = Cache(90_000)  # Two squares of 40,000 bytes.
    first, second = cache.get(1, square), cache.get(2, square)
    cache.get(1, never)
    cache.get(3, square)
    assert cache.get(1, never) is first
    assert cache.get(2, square) is not second


def test_a_picture_larger_than_the_cache_is_given_but_not_kept():
    cache = Cache(1000)
    assert cache.get(1, square).size == (100, 100)
    assert cache.images.currsize == 0


def test_one_picture_may_be_drawn_from_another():
    cache = Cache(MEGABYTE)
    assert cache.get("half", lambda: cache.get("whole", square).reduce(2)).size == (50, 50)


def test_threads_keep_it_within_its_limit():
    cache = Cache(210_000)
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda key: cache.get(key % 13, square), range(2000)))
    assert 5 * 40_000 <= cache.images.currsize <= cache.images.maxsize


def test_all_caches_together_are_modest():
    assert sum(cache.images.maxsize for cache in CACHES) <= 80 * MEGABYTE
