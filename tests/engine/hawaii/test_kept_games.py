"""Whole games kept as records. A change that alters one of them breaks people's saved games."""

import json

import pytest

from engine.formats.records import positions, record_from
from engine.hawaii.game import GAME
from tests.engine.hawaii.positions import FIXTURES

FRUITS = {"banana", "breadfruit", "coconut", "guava"}


@pytest.fixture(params=["two", "four", "five-rulebook"])
def kept(request):
    return json.loads((FIXTURES / "records" / f"hawaii-{request.param}.json").read_text(encoding="utf-8"))


def by_the_rules(seat):
    """A final score worked out with nothing of the engine."""
    needed = 7 - seat["tikis"]
    rows = {row: dict(village) for row, village in enumerate(seat["villages"])}
    rows = {row: tiles for row, tiles in rows.items() if len(tiles) + ("long-hut" in tiles) >= needed}
    symbols = sum(tiles.get(fruit, 0) for tiles in rows.values() for fruit in FRUITS)
    afloat = seat["boats"] + sum("surfer" in tiles for tiles in rows.values())
    points = seat["points_in_play"]
    for row, tiles in rows.items():
        points += (5, 5, 10, 10, 15)[row] * (row < seat["kahunas"])
        points += tiles.get("hula", 0) * len(tiles)
        points += (0, 1, 3, 6, 10)[len(FRUITS & tiles.keys())] * ("irrigation" in tiles)
        points += 5 * (tiles.get("long-hut") == 2)
        points += tiles.get("laka", 0) * symbols + 2 * tiles.get("kanaloa", 0) * afloat
    return points


def test_a_kept_game_replays_to_its_exact_result(kept):
    *_, last = positions(record_from(kept))
    result = GAME.result(GAME.view(last.state, None))
    assert not last.state.board.to_act
    assert {"winners": result.winners, "scores": result.scores, "seats": result.seats} == kept["result"]
    assert result.scores == [by_the_rules(seat) for seat in result.seats]
    assert list(last.events[-1].scores) == result.scores
