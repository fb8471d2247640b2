"""The manual's tables are the standard edition's."""

import re
from collections import Counter

import pytest

from engine.formats.editions import load_edition
from engine.hawaii.components import FOR_SALE
from engine.hawaii.game import GAME
from render.hawaii.words.phrases import island_text
from render.hawaii.words.terms import name
from render.i18n.catalogue import translator
from render.words.phrases import numbers
from tests.render.narrating import columns_in, manual, rows_in

EDITION, MANUAL, tr = load_edition(GAME), manual("hawaii"), translator("en")

ROWS = {
    "Round": [(n, r.shells, r.feet, r.shield, numbers(r.bonus)) for n, r in enumerate(EDITION.rounds, 1)],
    "Place sells": [(numbers(name(tr, t) for t in p.sells), p.spaces, p.limit) for p in EDITION.places],
    "Island": list(Counter(island_text(tr, island) for island in EDITION.islands).items()),
    "Tile": [(name(tr, t), f"`{t}`", EDITION.supply[t], *EDITION.effects.get(t, (1, 2))) for t in FOR_SALE],
}
COLUMNS = {
    "Place in the first order": list(enumerate(EDITION.start_fruit, 1)),
    "Token value": [(mix.value, mix.count, mix.spears, mix.fish) for mix in EDITION.tokens],
    "Dock's feet": [(dock.feet, dock.points) for dock in EDITION.docks],
    "Kahuna": [(n, kahuna.shells, kahuna.points) for n, kahuna in enumerate(EDITION.kahunas, 1)],
    "Tikis": list(zip(range(5), ("–", *EDITION.tiki_feet), EDITION.lengths_needed, strict=True)),
    "Kinds of fruit in an irrigation's village": list(enumerate(EDITION.irrigation_points, 1)),
}


@pytest.mark.parametrize("heading", [*ROWS, *COLUMNS])
def test_a_table_has_the_edition_s_numbers(heading):
    found = rows_in(MANUAL, heading) if heading in ROWS else columns_in(MANUAL, heading)
    expected = [tuple(map(str, line)) for line in (ROWS | COLUMNS)[heading]]
    assert [line[: len(expected[0])] for line in found] == expected


def test_the_numbers_in_sentences():
    paths = {path.upper() for path in EDITION.paths if "beach" not in path}
    assert set(re.findall(r"\b[A-J]-[A-J]\b", MANUAL)) == paths
    assert f"adds {EDITION.long_hut_length}† to its village's length" in MANUAL
