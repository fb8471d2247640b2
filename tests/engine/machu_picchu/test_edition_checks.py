"""Editions that could not be played are refused, by key."""

import re

import pytest

from engine.errors import FileError
from engine.formats.editions import edition_from
from engine.machu_picchu.game import GAME
from tests.engine.machu_picchu.table import changed, data_of

LLAMA = {"name": "llama", "llama": 1}


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("city.rows", [["market"] * 5] * 3),
        ("days.first", [1, 2, 3, 10]),
        ("days.last", 10**9),
        ("days.most_moves", 0),
        ("market.stock", 5),
        ("market.prices", [2, 3, 4]),
        ("market.prices", [4, 2, 0]),
        ("moon.sun_disc", 8),
        ("moon.tiles", [LLAMA] * 3),
        ("moon.tiles", [{"name": "empty"}]),
        ("moon.tiles", [{"name": "2", "corn": 2}]),
        ("trail.put_back", 3),
        ("trail.summit", 0),
        ("start.incas", [12, 10, 8, 0]),
        ("sacrifice.cards", [{"symbols": ["corn", "puma"], "gold": 1}] * 4),
    ],
)
def test_a_bad_value_is_refused_by_its_key(key, value):
    table, name = key.split(".")
    with pytest.raises(FileError, match=re.escape(key)):
        changed(**{table: {name: value}})


@pytest.mark.parametrize(("table", "name"), [("production", "coca"), ("priests", "puma")])
def test_a_missing_table_is_refused(table, name):
    data = data_of()
    del data[table][name]
    with pytest.raises(FileError, match=f"{table}.{name}"):
        edition_from(GAME, data)
