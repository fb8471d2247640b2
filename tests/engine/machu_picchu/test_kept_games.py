"""Whole games kept as records: they replay to their results, and the results follow from the rules."""

import json
import re
from collections import Counter
from pathlib import Path

import msgspec
import pytest

from engine.formats.records import positions, record_from, result_of
from engine.machu_picchu.game import GAME

RECORDS = Path(__file__).parents[2] / "fixtures" / "records"
GOLD = {"corn": 1, "llama": 1, "virgin": 1, "coca": 2, "pottery": 2, "cloth": 2, "puma": 2, "condor": 3}
WORKS_IN = {"farmer": "corn", "herder": "llama", "planter": "coca", "potter": "pottery", "weaver": "cloth"}

pytestmark = [
    pytest.mark.parametrize("edition", ["standard", "rulebook"]),
    pytest.mark.parametrize("ending", ["rescue", "conquest"]),
]


@pytest.fixture
def kept(edition, ending):
    return json.loads((RECORDS / f"machu-picchu-{edition}-{ending}.json").read_text(encoding="utf-8"))


def test_it_replays_to_its_exact_result(kept):
    *_, last = positions(record_from(kept))
    result = msgspec.to_builtins(result_of(GAME, last.state))
    assert result.pop("places") and result == kept["result"]


def owned_by_the_moves(kept):
    owned = [Counter() for _ in range(kept["players"])]
    for seat, text in kept["moves"]:
        for verb, name, count in re.findall(r"(place|hire|recall|recruit) (\w+) ?(\d*)", text):
            owned[seat][WORKS_IN.get(name, name)] += -1 if verb == "recall" else int(count or 1)
    return owned


def test_its_result_follows_from_its_moves_and_cards(kept, edition, ending):
    result, owned = kept["result"], owned_by_the_moves(kept)
    assert [Counter(seat["owned"]) for seat in result["seats"]] == owned
    taken = sum(counts[kind] for counts in owned for kind in ("virgin", "puma", "condor"))
    assert result["ending"] == ending == ("rescue" if taken == 15 else "conquest")

    symbols = [[symbol for card in seat["cards"] for symbol in card["symbols"]] for seat in result["seats"]]
    points = [sum(counts[symbol] for symbol in held) for counts, held in zip(owned, symbols, strict=True)]
    gold = [sum(GOLD[symbol] for symbol in held) for held in symbols]
    if ending == "rescue":
        ranks = list(zip(points, gold, strict=True))
    elif edition == "standard":
        ranks = list(zip(gold, points, strict=True))
    else:
        places = [sorted(gold, reverse=True).index(held) for held in gold]
        ranks = [(points[seat] * max(1, 3 - place), gold[seat]) for seat, place in enumerate(places)]
    assert result["scores"] == [score for score, _ in ranks]
    assert result["winners"] == [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]
    *_, before, last = positions(record_from(kept))
    best_first = sorted(ranks, reverse=True)
    assert result_of(GAME, last.state).places == [best_first.index(rank) + 1 for rank in ranks]
    assert [GAME.score_now(GAME.view(before.state, None), seat) for seat in range(len(ranks))] == [
        None
    ] * len(ranks)
