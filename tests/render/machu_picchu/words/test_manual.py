"""The manual's tables are the standard edition's."""

import re

import pytest

from engine.formats.editions import load_edition
from engine.machu_picchu.components import HIRED_AT, HOUSE, INCA, SEATS, TEMPLE, WORKPLACE
from engine.machu_picchu.game import GAME
from render.i18n.catalogue import translator
from render.machu_picchu.words.phrases import bundle, tile_text
from render.machu_picchu.words.terms import amount, district_name, person
from render.words.phrases import numbers
from tests.render.narrating import columns_in, manual, rows_in

EDITION, MANUAL, tr = load_edition(GAME), manual("machu-picchu"), translator("en")

ROWS = {
    "Inca": [
        (
            person(tr, good),
            f"`{INCA[good]}`",
            district_name(tr, HIRED_AT[good]),
            bundle(tr, work.inca_cost),
            district_name(tr, WORKPLACE[good]),
            amount(tr, good, work.bonus),
            amount(tr, good, work.output),
        )
        for good, work in EDITION.production.items()
    ],
    "Card": [
        (
            person(tr, priest),
            district_name(tr, HOUSE[priest]),
            len(row.steps),
            bundle(tr, row.cost),
            numbers(row.steps),
            district_name(tr, TEMPLE[priest]),
        )
        for priest, row in EDITION.priests.items()
    ],
    "Limits and rates": [
        ("Steps for each good at the Main Temple", EDITION.temples.main_steps),
        ("Of each good, on one visit to the Main Temple", EDITION.temples.main_most),
        ("Incas recalled on one visit to the Sundial", EDITION.sundial.most_incas),
        ("Moves in a day, after which you can only rest", EDITION.days.most_moves),
    ],
    "Moon tile": [(f"`{tile.name}`", tile_text(tr, tile)) for tile in EDITION.moon.tiles],
}
COLUMNS = {
    "Players": [(n, EDITION.first_day_for(n)) for n in SEATS],
    "In stock": list(enumerate(EDITION.market.prices)),
}


@pytest.mark.parametrize("heading", [*ROWS, *COLUMNS])
def test_a_table_has_the_edition_s_numbers(heading):
    found = rows_in(MANUAL, heading) if heading in ROWS else columns_in(MANUAL, heading)
    assert found == [tuple(map(str, line)) for line in (ROWS | COLUMNS)[heading]]


def test_the_deck():
    listed = [
        (tuple(card.lower().split(" + ")), int(gold))
        for gold, cards in rows_in(MANUAL, "Gold")
        for card in cards.split(", ")
    ]
    assert sorted((card.symbols, card.gold) for card in EDITION.sacrifice.cards) == sorted(3 * listed)


def test_the_incas_to_hire():
    assert all(f"and {EDITION.incas_for(n)} Incas" in MANUAL for n in SEATS)


def test_the_map():
    assert re.findall(r"\[ ([a-z-]+) +\]", MANUAL) == [
        district for row in EDITION.city.rows for district in row
    ]
