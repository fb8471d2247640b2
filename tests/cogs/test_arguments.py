"""Keys as released buttons carry them, and as anyone could send them."""

import pytest

from cogs.features.board import Position
from cogs.features.league.standings import Ruling
from cogs.features.learn.lessons import InCourse
from cogs.features.lobby import Chosen
from cogs.messages.arguments import HistoryPage, Page, Setting


@pytest.mark.parametrize(
    ("key", "meant"),
    [
        ("12.", Position(12)),
        ("12.0", Position(12, 0)),
        ("", Position()),
        ("void.7", Ruling("void", 7)),
        ("hawaii.walking.show", InCourse("hawaii", "walking", solved=True)),
        ("0a1b.hawaii.", Chosen("0a1b", "hawaii")),
        ("0a1b.hawaii.live", Chosen("0a1b", "hawaii", "live")),
        ("option.moon=on", Setting("option.moon", "on")),
    ],
)
def test_a_released_buttons_key_reads_as_it_was_meant(key, meant):
    assert type(meant).read(key) == meant
    assert type(meant).read(meant.key) == meant


@pytest.mark.parametrize("key", ["-1", "here", "9" * 19, "١٢", "1e3", " 1", ".."])
def test_what_does_not_fit_has_its_default(key):
    assert (Page.read(key), HistoryPage.read(key), Ruling.read(key)) == (Page(), HistoryPage(), Ruling())
