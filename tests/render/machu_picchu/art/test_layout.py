"""Nothing overlaps, is cut off or is too small for a phone, judged from the layout's boxes."""

from io import BytesIO

import pytest
from msgspec import structs
from PIL import Image

from engine.machu_picchu.components import DISTRICTS
from engine.machu_picchu.game import GAME
from render.i18n.catalogue import LANGUAGES
from render.machu_picchu.art.painter import PAINTER
from tests.render.machu_picchu.art.positions import (
    AWKWARD_NAMES,
    crowded,
    finished,
    host_edition,
    opening,
    scene,
    whole_game,
)

GAMES = [
    (2, "standard", "es"),
    (3, "first-rulebook", "en"),
    (4, "first-standard", "de"),
    (5, "rulebook", "de"),
]


def check(canvas, names=()):
    """Only a player's name may be cut short."""
    assert canvas.faults() == []
    cut = [item.name for item in canvas.items if item.cut]
    assert [text for text in cut if not any(text[:2] == name[:2] for name in names)] == []


@pytest.mark.parametrize(("players", "edition", "language"), GAMES)
def test_played_games(players, edition, language):
    game = whole_game(players, edition)
    for state, last in [*game[:: len(game) // 3], game[-1]]:
        check(PAINTER.draw_board(scene(state, language, last=last)))
    state, _ = game[0 if players == 2 else len(game) // 2]
    check(PAINTER.draw_closeup(scene(state, language), players - 1))
    check(
        PAINTER.draw_result(scene(game[-1][0], language), [GAME.view(state, None) for state, _ in game[::5]])
    )


@pytest.mark.parametrize("index", range(len(DISTRICTS)))
def test_five_princes_in_a_district_and_five_runners_on_a_space(index):
    space = (0, 1, 4, 5, 6, 9, 10, 11, 12, 14, 15, 16, 17, 18, 19)[index]
    state, last = crowded(DISTRICTS[index], space=space)
    check(PAINTER.draw_board(scene(state, list(LANGUAGES)[index % 3], AWKWARD_NAMES, last)), AWKWARD_NAMES)


@pytest.mark.parametrize("princes", [1, 2, 3, 4])
def test_princes_keep_clear_of_each_other(princes):
    state, last = crowded("sun-temple", princes)
    for seat, player in enumerate(state.board.seats):
        player.climbed = 18 + (seat < princes)
    canvas = PAINTER.draw_board(scene(state, last=last))
    assert "walk to sun-temple" in {mark.name for mark in canvas.highlights}
    check(canvas)


@pytest.mark.parametrize("first", range(4))
def test_runners_on_any_space_keep_clear_of_the_city(first):
    state, _ = crowded("market")
    for seat, player in enumerate(state.board.seats):
        player.district, player.climbed = None, first * 5 + seat
    check(PAINTER.draw_board(scene(state)))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("phase", ["placing", "before-move", "after-move"])
def test_a_long_name_gives_way_to_the_rest_of_the_banner(language, phase):
    state, _ = crowded("market")
    state.board.phase = phase
    canvas = PAINTER.draw_board(scene(state, language, AWKWARD_NAMES))
    (call,) = (item for item in canvas.items if item.size and item.on and item.on.name == "banner")
    assert "WW" in call.name and "W…" in call.name and not call.cut


@pytest.mark.parametrize("language", LANGUAGES)
def test_fullest_closeups(language):
    state, _ = crowded("priests", space=19)
    for seat in 0, 1:
        check(PAINTER.draw_closeup(scene(state, language, AWKWARD_NAMES), seat), AWKWARD_NAMES)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("ending", "edition", "sizes"),
    [
        ("rescue", "standard", (24, 1, 1, 1, 1)),
        ("conquest", "standard", (1, 2, 13, 7, 5)),
        ("conquest", "rulebook", (6, 6, 6, 5, 5)),
    ],
)
def test_fullest_results(language, ending, edition, sizes):
    state = finished(crowded("market", edition=edition)[0], ending, sizes)
    canvas = PAINTER.draw_result(scene(state, language, AWKWARD_NAMES), [])
    check(canvas, AWKWARD_NAMES)
    assert any(item.name.endswith("!") for item in canvas.items), "the headline has lost its end"


@pytest.mark.parametrize("large", [True, False])
def test_a_hosts_edition(large):
    edition = host_edition(large)
    state, last = crowded("corn", edition=edition)
    for seat, player in enumerate(state.board.seats):
        player.climbed = seat * 2
    for canvas in (
        PAINTER.draw_board(scene(opening(2, edition))),
        PAINTER.draw_board(scene(state, last=last)),
        PAINTER.draw_closeup(scene(state), 0),
        PAINTER.draw_result(scene(finished(state, "rescue", [3] * 5)), []),
    ):
        assert canvas.faults() == []


@pytest.mark.parametrize(
    "cost",
    [{"llama": 1, "coca": 1, "pottery": 1, "cloth": 1}, {"corn": 3, "coca": 2, "pottery": 1}, {"coca": 4}],
)
def test_a_priest_of_four_goods_is_priced_in_full_size_pieces(cost):
    state = opening(5)
    priests = {key: structs.replace(row, cost=cost) for key, row in state.board.edition.priests.items()}
    state.board.edition = structs.replace(state.board.edition, priests=priests)
    canvas = PAINTER.draw_board(scene(state))
    check(canvas)
    assert canvas.specks() == []


def test_pictures_are_files_that_fit_a_post():
    busy, over = scene(crowded("market")[0]), scene(finished(crowded("corn")[0], "rescue", (6, 6, 6, 5, 5)))
    for picture in *PAINTER.leaves(busy), PAINTER.closeup(busy, 0), PAINTER.result(over, []):
        width, height = Image.open(BytesIO(picture.data)).size
        assert len(picture.data) <= 500_000 and height <= 1.25 * width
